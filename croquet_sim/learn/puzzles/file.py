"""Puzzle files, ours and the player's own. Each is a scenario with more under the key `puzzle`."""

import functools
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from croquet_sim.common.files import newest_first
from croquet_sim.common.localized import LocalizedText, read_localized
from croquet_sim.common.node import Node, non_null, one_or_more
from croquet_sim.common.resources import data_path, home
from croquet_sim.common.write_queue import WRITES
from croquet_sim.common.yaml_file import dump_yaml, read_yaml
from croquet_sim.croquet.files.expectation import read_expectation
from croquet_sim.croquet.files.intent import intent_data
from croquet_sim.croquet.files.position import fingerprint
from croquet_sim.croquet.files.scenario import ScenarioStep, read_scenario, read_step, scenario_data
from croquet_sim.croquet.hand import HANDS
from croquet_sim.croquet.stroke import Stroke, play_stroke
from croquet_sim.croquet.turn_summary import ends_turn
from croquet_sim.learn.puzzles.goal import Goal
from croquet_sim.learn.puzzles.ideas import IDEAS, MOTIVES
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import Position
from croquet_sim.referee.refusals import stroke_refusal

LEVELS = ("easy", "medium", "hard")
OWN = "own"  # the level of a puzzle in the player's folder
LONGEST_REASON = 300  # characters
LONGEST_LINE = 40  # strokes


@dataclass(frozen=True, kw_only=True)
class _Puzzle:
    position: Position
    idea: str | None = None  # one of IDEAS or MOTIVES
    reason: LocalizedText | None = None
    level: str = OWN


@dataclass(frozen=True, kw_only=True)
class GoalPuzzle(_Puzzle):
    """It is played with no hand error, and solved by any strokes of one turn that reach the goal."""

    goal: Goal
    solution: tuple[ScenarioStep, ...]
    obvious: tuple[ScenarioStep, ...]
    name: str  # tells a goal that has no words of its own

    @functools.cached_property
    def key(self) -> str:
        return fingerprint([self.position], self.goal.expect.values)

    @functools.cached_property
    def lines(self) -> dict[str, list[Stroke]]:
        """Return the strokes of the `solution` and of the `obvious` way, if it has one."""
        return {"solution": self._played(self.solution), "obvious": self._played(self.obvious)}

    def _played(self, steps: Iterable[ScenarioStep]) -> list[Stroke]:
        strokes: list[Stroke] = []
        for step in steps:
            position = strokes[-1].after if strokes else self.position
            strokes.append(stroke := play_stroke(position, step.intent(position)))
            if stroke.ruling.refused or ends_turn(stroke) or self.goal.is_met_by(stroke):
                break
        return strokes


@dataclass(frozen=True, kw_only=True)
class ChancePuzzle(_Puzzle):
    """It has no goal, and is solved by one stroke with as good a chance of winning as the solution's."""

    solution: Intent
    obvious: Intent  # the stroke that was played in the game
    hands: Mapping[str, str]  # a key of HANDS for each ball

    @functools.cached_property
    def key(self) -> str:
        return fingerprint([self.position], self.hands)

    @functools.cached_property
    def lines(self) -> dict[str, list[Stroke]]:
        intents = {"solution": self.solution, "obvious": self.obvious}
        return {name: [play_stroke(self.position, intent)] for name, intent in intents.items()}


Puzzle: TypeAlias = GoalPuzzle | ChancePuzzle


def load_puzzle(path: Path) -> Puzzle:
    """Return the puzzle in a file, once its solution has been played and found good."""
    puzzle = read_puzzle(root := read_yaml(path))
    for name, place in (("solution", ["strokes"]), ("obvious", ["puzzle", "obvious"])):
        for index, stroke in enumerate(puzzle.lines[name]):
            if stroke.intent.by or stroke_refusal(stroke.before, stroke.intent):
                root.find([*place, index]).fail("drill.unplayable")
    if isinstance(puzzle, GoalPuzzle) and not puzzle.goal.is_met_by(puzzle.lines["solution"][-1]):
        root.find(["strokes"]).fail("drill.goal-not-reached")
    return puzzle


def read_puzzle(root: Node) -> Puzzle:
    scenario = read_scenario(root)
    start, steps, node = scenario.start, scenario.steps, root.find(["puzzle"])
    if node is root or start.turn is None or not steps:
        root.fail("drill.not-a-puzzle")
    fields = non_null(node.fields((), ("goal", "idea", "reason", "obvious", "level", "hands")))
    idea = fields["idea"].choice((*IDEAS, *MOTIVES)) if "idea" in fields else None
    reason = read_localized(fields["reason"], LONGEST_REASON) if "reason" in fields else None
    level = fields["level"].choice((*LEVELS, OWN)) if "level" in fields else OWN
    obvious = (
        tuple(read_step(each, start) for each in one_or_more(fields["obvious"]))
        if "obvious" in fields
        else ()
    )
    if max(len(steps), len(obvious)) > LONGEST_LINE:
        root.fail("scenario.too-long", most=LONGEST_LINE)
    if "goal" in fields:
        goal = Goal(read_expectation(fields["goal"], start), start)
        if not goal.expect.values:
            fields["goal"].fail("drill.empty-goal")
        name = read_localized(root.find(["name"]), LONGEST_REASON).by_language["en"] if scenario.name else ""
        if not (goal.has_words or name):
            fields["goal"].fail("drill.goal-needs-name")
        return GoalPuzzle(
            position=start,
            idea=idea,
            reason=reason,
            level=level,
            goal=goal,
            solution=steps,
            obvious=obvious,
            name=name,
        )
    if (len(steps), len(obvious)) != (1, 1):
        node.fail("drill.no-goal")
    hands = non_null(fields["hands"].fields((), start.balls)) if "hands" in fields else {}
    return ChancePuzzle(
        position=start,
        idea=idea,
        reason=reason,
        level=level,
        solution=steps[0].intent(start),
        obvious=obvious[0].intent(start),
        hands={ball: hands[ball].choice(HANDS) if ball in hands else "club" for ball in start.balls},
    )


def puzzle_text(puzzle: ChancePuzzle) -> str:
    about = {
        "idea": puzzle.idea,
        "level": puzzle.level,
        "reason": puzzle.reason and puzzle.reason.by_language,
        "hands": dict(puzzle.hands),
        "obvious": intent_data(puzzle.obvious),
    }
    about = {key: value for key, value in about.items() if value}
    return dump_yaml(scenario_data(puzzle.lines["solution"][0]) | {"puzzle": about})


def shipped_paths() -> list[Path]:
    """Return the files of the puzzles that come with the game, from the easiest to the hardest."""
    return sorted(data_path("puzzles").glob("*.yaml"))


@functools.cache
def shipped_puzzle(path: Path) -> Puzzle:
    """Return one of ours. Its solution is played only when it is needed."""
    return read_puzzle(read_yaml(path))


def puzzles_folder() -> Path:
    return home() / "puzzles"


def own_puzzle_paths() -> list[Path]:
    return newest_first(puzzles_folder(), suffixes=(".yaml", ".yml"))


def keep_puzzle(puzzle: ChancePuzzle) -> bool:
    """Write a puzzle down. Return False if its position is there already."""
    path = puzzles_folder() / f"{puzzle.key}.yaml"
    if is_new := not (os.path.lexists(path) or WRITES.pending(path)):
        WRITES.write(path, puzzle_text(puzzle).encode())
    return is_new
