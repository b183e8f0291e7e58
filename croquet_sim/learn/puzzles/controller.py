"""Runs an attempt at a puzzle."""

import functools

from croquet_sim.common.jobs import Job
from croquet_sim.croquet.hand import Swing
from croquet_sim.croquet.match import Match, Player
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.croquet.turn_summary import ends_turn
from croquet_sim.learn.progress import ACHIEVEMENTS, Achievements, record_achievements
from croquet_sim.learn.puzzles.file import ChancePuzzle, GoalPuzzle
from croquet_sim.learn.puzzles.judging import Judgement, judge
from croquet_sim.learn.puzzles.listing import PuzzleListing
from croquet_sim.match.croquet import CroquetController, CroquetMove


class PuzzleController(CroquetController):
    """Plays each stroke just as it was aimed. With no goal, the answer is judged in the background."""

    def __init__(self, offer: PuzzleListing) -> None:
        self.offer, self.puzzle = offer, (puzzle := offer.load())
        hands = (
            puzzle.hands if isinstance(puzzle, ChancePuzzle) else dict.fromkeys(puzzle.position.balls, "none")
        )
        self.judgement: Judgement | None = None
        self.gave_up = False  # so that no answer counts in this sitting
        self._was_solved = False
        self.streak = 0  # of days, once this has been solved as the puzzle of the day
        self._judging: Job[Judgement] | None = None
        players = {ball: Player(hand=hand) for ball, hand in hands.items()}
        super().__init__(Match.begin(puzzle.position, players, seed=0))

    @property
    def answer(self) -> tuple[Stroke, ...]:
        return self.match.game.strokes

    @property
    def is_solved(self) -> bool:
        if isinstance(self.puzzle, GoalPuzzle):
            return bool(self.answer) and self.puzzle.goal.is_met_by(self.answer[-1])
        return self.judgement is not None and self.judgement.is_solved

    @property
    def is_answered(self) -> bool:
        """Return whether this attempt has no stroke left to play."""
        return bool(self.answer) and (
            isinstance(self.puzzle, ChancePuzzle) or self.is_solved or ends_turn(self.answer[-1])
        )

    @property
    def is_judging(self) -> bool:
        return self._judging is not None

    def play(self, move: CroquetMove, swing: Swing | None = None) -> Stroke:
        stroke = super().play(move, Swing(move.intent.angle, move.intent.speed))
        if not stroke.ruling.refused:
            self._judge()
            self._record()
        return stroke

    def give_up(self) -> None:
        """Note that the solution is being shown, and have it weighed if there is no goal."""
        self.gave_up |= not self._was_solved
        if not (self.judgement or self._judging):
            self._judge()

    def rewind(self, strokes: int) -> None:
        """Go back to when this many strokes had been played."""
        self._stop_judging()
        self.commit(self.match.rewound(strokes))

    def poll(self) -> bool:
        """Take the judgement if it is ready, and return True if it was awaited."""
        if self._judging is None:
            return False
        if judgement := self._judging.result():
            self.judgement, self._judging = judgement, None
            self._record()
        return True

    def close(self) -> None:
        self._stop_judging()
        super().close()

    def _record(self) -> None:
        if self.is_solved and not self.gave_up:
            self._was_solved = True
            days = frozenset(filter(None, [self.offer.day]))
            record_achievements(Achievements(solved=frozenset([self.offer.key]), days=days))
            self.streak = ACHIEVEMENTS.load()[0].streak(self.offer.day) if self.offer.day else 0

    def _judge(self) -> None:
        self._stop_judging()
        if isinstance(self.puzzle, ChancePuzzle):
            answer = self.answer[0].intent if self.answer else None
            self._judging = Job(functools.partial(judge, self.puzzle, answer))

    def _stop_judging(self) -> None:
        if self._judging:
            self._judging.cancel()
        self.judgement = self._judging = None
