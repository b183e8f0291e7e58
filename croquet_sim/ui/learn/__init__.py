"""Lessons, practice, and asking the referee."""
