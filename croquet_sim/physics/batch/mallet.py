"""The free croquet stroke, for arrays."""

import numpy as np

from croquet_sim.physics.batch.arrays import TINY, Points
from croquet_sim.physics.impacts import (
    APPROACHING,
    LEAST_PARTING,
    MALLET_MASS,
    MALLET_RESTITUTION,
    RESTITUTION,
)


def free_croquets(lone: Points, line: Points) -> tuple[Points, Points]:
    """The velocities of strikers and targets: see `impacts.free_croquet`."""
    approach = (lone * line.conj()).real
    parting = np.maximum(RESTITUTION["ball"] * approach, LEAST_PARTING)
    target = line * np.where(approach > APPROACHING, (approach + parting) / 2, 0.0)
    speed = np.abs(lone)
    aim = lone / (speed + TINY)
    gain = (1 + MALLET_RESTITUTION) * MALLET_MASS / (1 + MALLET_MASS)
    mallet = speed / gain - speed / MALLET_MASS
    striker = lone - target
    return striker + aim * (gain * np.maximum(mallet - (striker * aim.conj()).real, 0.0)), target
