"""Computer players: they try strokes on the integrator, under their own hand error, and value the rulings."""

from croquet_sim.bots.choice import Choice, choose
from croquet_sim.bots.levels import HAND_OF, LEVELS

__all__ = ["HAND_OF", "LEVELS", "Choice", "choose"]
