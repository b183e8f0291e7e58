"""Saved games: the list and the viewer."""
