"""Saved games: the list of them, the viewer, and pictures of a stroke."""
