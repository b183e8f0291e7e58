"""Puzzles: their goals and files, judging an answer, and making one from a mistake."""
