"""How balls move: the turf law, the stroke, and the engines that play it."""
