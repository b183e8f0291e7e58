"""The tour: its screen, its hosts, and what it adds to a game."""
