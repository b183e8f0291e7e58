"""The player's settings, and the record of results and ratings. See docs/learning.md."""
