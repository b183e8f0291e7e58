"""The numpy integrator: many strokes at once, with no loop over strokes. docs/physics.md has the method."""

from croquet_sim.physics.batch.engine import play_in_batch

__all__ = ["play_in_batch"]
