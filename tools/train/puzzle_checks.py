"""What makes a goal a fair puzzle: its solution has leeway, and the obvious ways fail."""

import itertools
from collections.abc import Iterator, Sequence

from croquet_sim.croquet.aiming.aim import Aim, beyond
from croquet_sim.croquet.aiming.calling import propose
from croquet_sim.croquet.aiming.markers import solve
from croquet_sim.croquet.hand import Swing, misplaced
from croquet_sim.croquet.stroke import Stroke, launch_of, play_stroke
from croquet_sim.croquet.turn_summary import ends_turn
from croquet_sim.learn.puzzles.file import GoalPuzzle
from croquet_sim.learn.puzzles.goal import Goal
from croquet_sim.learn.puzzles.ideas import is_true
from croquet_sim.physics.lawn import play_on_lawn
from croquet_sim.physics.plane import unit
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import Position
from croquet_sim.referee.refusals import stroke_refusal
from croquet_sim.ui.play.croquet_markers import CroquetMarkers
from croquet_sim.ui.play.gestures import Gestures

AIM, STRENGTH = 0.5, 0.03  # the error that a solution must survive: degrees, and a share of the speed
# In units of those: of the aim, of the speed, and of the placing for croquet, which is in degrees too.
Error = tuple[float, float, float]
_STEPS = (-1, 0, 1)
CORNERS: tuple[Error, ...] = tuple((aim, speed, aim) for aim in (-1, 1) for speed in (-1, 1))
ERRORS: tuple[Error, ...] = tuple(filter(any, itertools.product(_STEPS, _STEPS, _STEPS)))
OVERSHOOTS = (0.5, 1.5, 3.0, 0.2, 1.0, 6.0, 2.2, 4.5, 12.0)  # m past what is aimed at; a click gives 0.5
_LONGEST_OBVIOUS = 6  # strokes


def as_called(position: Position, intent: Intent) -> Stroke:
    """Play a stroke with the call that the window would propose for it."""
    intent = intent._replace(call=())
    if stroke_refusal(position, intent):
        return play_stroke(position, intent)
    launch = launch_of(position, intent, Swing(intent.angle, intent.speed))
    shot = play_on_lawn(position.court, position.turf, launch)
    call = propose(position, intent, launch, shot)
    return play_stroke(position, intent._replace(call=call), engine=lambda *_: shot)


def _erring(position: Position, intent: Intent, error: Error, times: float) -> Intent:
    aim, speed, placing = (each * times for each in error)
    intent = intent._replace(angle=intent.angle + AIM * aim, speed=intent.speed * (1 + STRENGTH * speed))
    if (target := position.due.croquet) and intent.place is not None:
        return intent._replace(place=misplaced(position.spot(target), intent.place, AIM * placing))
    return intent


def _endings(
    puzzle: GoalPuzzle, position: Position, index: int, errors: Sequence[Sequence[Error]], times: float
) -> Iterator[bool]:
    """Yield whether the goal is reached, with each choice of `errors` for the strokes from `index` on.

    Each stroke is aimed at its written spot, from wherever the last has left the ball.
    """
    intent = puzzle.solution[index].intent(position)
    for error in errors[index]:
        stroke = play_stroke(position, _erring(position, intent, error, times))
        is_met = puzzle.goal.is_met_by(stroke)
        if is_met or stroke.ruling.refused or ends_turn(stroke) or index + 1 == len(errors):
            yield is_met
        else:
            yield from _endings(puzzle, stroke.after, index + 1, errors, times)


def survivals(puzzle: GoalPuzzle, errors: Sequence[Error] = ERRORS, times: float = 1.0) -> Iterator[bool]:
    """Yield whether the goal is reached with each error in each one stroke."""
    strokes = puzzle.lines["solution"]
    for index, stroke in enumerate(strokes):
        distinct = errors if stroke.intent.croquet else list(dict.fromkeys((*each[:2], 0) for each in errors))
        by_stroke = [distinct if each is stroke else [(0, 0, 0)] for each in strokes]
        yield from _endings(puzzle, stroke.before, index, by_stroke, times)


def survives(puzzle: GoalPuzzle) -> bool:
    """Return whether the solution bears any error in one stroke, and the largest in all of them at once."""
    at_once = _endings(puzzle, puzzle.position, 0, [CORNERS] * len(puzzle.solution), 1.0)
    return all(survivals(puzzle, CORNERS)) and all(at_once) and all(survivals(puzzle))


def _obvious_aims(goal: Goal, position: Position, overshoot: float) -> Iterator[Aim]:
    """Yield the strokes that take no thought: straight at the next point or a ball, or croquet as offered."""
    aim = Aim.fresh(position)
    point = position.next_point(aim.turn.ball)
    assert point, "a finished ball does not play"
    spots = [point.at]
    if target := aim.turn.croquet:
        CroquetMarkers(aim).solve(gestures := Gestures(aim, placing=True))
        yield gestures.aim
        for spot in (part.spot for part in goal.parts() if part.ball == target and part.spot is not None):
            sends = (spot, beyond(position.spot(target), spot))
            yield from (solve(aim._replace(foot=aim.turn.may_foot), send).aim for send in sends)
    else:
        spots += position.spots(but=aim.turn.ball).values()
    yield from (
        aim.stopping_at(spot + unit(spot - aim.spot) * overshoot) for spot in spots if spot != aim.spot
    )


def obvious_lines(
    goal: Goal, overshoot: float, so_far: tuple[Stroke, ...] = ()
) -> Iterator[tuple[Stroke, ...]]:
    """Yield every turn that is made of obvious strokes alone."""
    position = so_far[-1].after if so_far else goal.start
    for aim in _obvious_aims(goal, position, overshoot):
        line = (*so_far, stroke := as_called(position, aim.intent))
        if stroke.ruling.refused:
            continue
        if goal.is_met_by(stroke) or ends_turn(stroke) or len(line) == _LONGEST_OBVIOUS:
            yield line
        else:
            yield from obvious_lines(goal, overshoot, line)


def is_obvious(goal: Goal) -> bool:
    return any(goal.is_met_by(line[-1]) for each in OVERSHOOTS for line in obvious_lines(goal, each))


def flaw(puzzle: GoalPuzzle) -> str | None:
    """Return the first thing that makes a puzzle unfit to ship, if anything does."""
    goal, strokes, obvious = puzzle.goal, puzzle.lines["solution"], puzzle.lines["obvious"]
    if len(strokes) != len(puzzle.solution) or not goal.expect.is_met_by(strokes[-1]):
        return "the solution does not reach the goal with its last stroke"
    if any(stroke.ruling.is_foul for stroke in strokes):
        return "the solution has a foul"
    if not is_true(puzzle.idea, strokes):
        return "the idea is not true of the solution"
    if not survives(puzzle):
        return "the solution does not survive the error"
    if any(as_called(stroke.before, stroke.intent).intent != stroke.intent for stroke in strokes):
        return "the window would propose another call"
    if not obvious or goal.is_met_by(obvious[-1]) or not ends_turn(obvious[-1]):
        return "the obvious way in the file does not fail"
    return "an obvious way reaches the goal" if is_obvious(goal) else None
