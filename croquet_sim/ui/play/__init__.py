"""A game of croquet: aiming, showing the stroke, and the ruling."""
