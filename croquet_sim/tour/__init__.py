"""The tour of the gardens: its hosts, its tasks and the stars that they earn."""
