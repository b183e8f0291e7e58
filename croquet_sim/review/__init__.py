"""What the strokes of a game were worth, by the chance of winning. See docs/learning.md."""
