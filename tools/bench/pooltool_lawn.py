"""A pooltool 0.6 table that is as like the lawn as pooltool allows, for `tools.bench.batch_speed`.

Posts are circular cushions, and the lines are cushions that stop a ball dead. Every impact uses
pooltool's cheapest frictionless model that has a restitution. Its rolling friction is constant, its
posts share one restitution, a ball that is out still stands in the way, and it reports no gates.

Install `pooltool-billiards` with `--no-deps` in an environment of its own, then its dependencies with
panda3d 1.10.16.
"""

import importlib
from collections.abc import Sequence
from typing import Any

import numpy as np

from croquet_sim.physics.court import Court
from croquet_sim.physics.impacts import RESTITUTION
from croquet_sim.physics.turf import SLIDING, Turf

GRAVITY = 9.81  # m/s²
MATCHED_DISTANCE = 3.0  # m; the constant friction is set so that this stroke goes as far as on the lawn
MAX_EVENTS = 1000  # pooltool has no least parting speed, so a jam may not end by itself


def _load(module: str) -> Any:
    """Import a module of pooltool, which is no dependency of ours and so is loaded only on demand."""
    return importlib.import_module(f"pooltool.{module}")


class _StopAtLine:
    def resolve(self, ball: Any, cushion: Any, inplace: bool = False) -> tuple[Any, Any]:
        ball.state.rvw[1:] = 0.0
        ball.state.s = _load("constants").stationary
        return ball, cushion


class PoolLawn:
    def __init__(self, court: Court) -> None:
        self._objects, self._simulate = _load("objects"), _load("evolution").simulate
        self._system, self._sliding = _load("system").System, _load("constants").sliding
        self._table, self._engine = self._table_like(court), self._frictionless_engine()
        speed = Turf.of(court.plummers).speed_for(MATCHED_DISTANCE)
        rolled = MATCHED_DISTANCE - 12 * speed**2 / (49 * SLIDING)
        self._params = self._objects.BallParams(
            m=court.ball_mass,
            R=court.ball_radius,
            u_s=SLIDING / GRAVITY,
            u_r=(5 * speed / 7) ** 2 / (2 * rolled * GRAVITY),
            u_b=1e-9,  # it must be positive
            e_b=RESTITUTION["ball"],
            e_c=RESTITUTION["leg"],
        )

    def _table_like(self, court: Court) -> Any:
        objects, height = self._objects, court.ball_radius
        x, y = court.length / 2 + court.ball_radius, court.width / 2 + court.ball_radius
        corners = [np.array([*corner, height]) for corner in ((-x, -y), (x, -y), (x, y), (-x, y))]
        lines = [objects.LinearCushionSegment(f"line {i}", corners[i - 1], corners[i]) for i in range(4)]
        posts = [
            objects.CircularCushionSegment(
                f"post {i}", np.array([post.at.real, post.at.imag, height]), post.radius
            )
            for i, post in enumerate(court.posts)
        ]
        cushions = objects.CushionSegments(*({each.id: each for each in group} for group in (lines, posts)))
        return objects.Table(cushions, {}, objects.TableType.BILLIARD)

    @staticmethod
    def _frictionless_engine() -> Any:
        resolver = _load("physics.resolve.resolver").default_resolver()
        resolver.ball_ball.friction = _load("physics.resolve.ball_ball.friction").AverageBallBallFriction()
        resolver.ball_circular_cushion = _load(
            "physics.resolve.ball_cushion.unrealistic"
        ).UnrealisticCircular(True)
        resolver.ball_linear_cushion = _StopAtLine()
        return _load("physics.engine").PhysicsEngine(resolver)

    def set_up(self, spots: Sequence[complex], velocity: complex) -> Any:
        """Return a pooltool system in which the first ball has just been struck."""
        balls = [self._objects.Ball(str(index), params=self._params) for index in range(len(spots))]
        for ball, at in zip(balls, spots, strict=True):
            ball.state.rvw[0] = at.real, at.imag, self._params.R
        balls[0].state.rvw[1], balls[0].state.s = (velocity.real, velocity.imag, 0.0), self._sliding
        return self._system(cue=self._objects.Cue(cue_ball_id="0"), table=self._table, balls=balls)

    def play(self, system: Any) -> None:
        self._simulate(system, engine=self._engine, inplace=True, max_events=MAX_EVENTS)
