"""Russian garden croquet: physics, referee, bots and window."""

__version__ = "1.0.0"
