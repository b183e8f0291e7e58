"""The strokes that the referee has heard, and the questions about the next. It is an immutable value."""

import contextlib
import secrets
from typing import NamedTuple

from croquet_sim.croquet.files.scenario import Scenario, ScenarioStep
from croquet_sim.croquet.match import CroquetGame, Match, Player
from croquet_sim.croquet.stroke import Stroke, told_stroke
from croquet_sim.croquet.witness.reconstruct import ImpossibleReportError
from croquet_sim.croquet.witness.report import WitnessReport
from croquet_sim.real_lawn.draft import Draft
from croquet_sim.real_lawn.guesses import lined_up
from croquet_sim.real_lawn.question import Outcome, Question
from croquet_sim.real_lawn.step_by_step import STORY, story_so_far
from croquet_sim.real_lawn.usual import first_question
from croquet_sim.referee.position import Position


class Scorebook(NamedTuple):
    match: Match
    questions: tuple[Question, ...]  # about the next stroke; all but the last have been answered
    to_come: tuple[ScenarioStep, ...] = ()  # the strokes of an opened scenario that are still to be heard

    @classmethod
    def at(cls, match: Match, position: Position, draft: Draft | None = None) -> "Scorebook":
        """Return the book at a position, with what has already been told of the next stroke."""
        told = story_so_far(draft) if draft and position.turn else ()
        return cls(match, (first_question(Draft(position)), *told))

    @classmethod
    def begin(cls, start: Position, players: dict[str, Player] | None = None) -> "Scorebook":
        return cls.at(Match.begin(start, players or {}, secrets.randbits(31)), start)

    @classmethod
    def of_scenario(cls, scenario: Scenario) -> "Scorebook":
        return cls.begin(scenario.start)._hearing(scenario.steps)

    @property
    def position(self) -> Position:
        """Return the position at hand. It may have been corrected since the last stroke."""
        return self.questions[0].draft.position

    @property
    def question(self) -> Question:
        return self.questions[-1]

    @property
    def draft(self) -> Draft | None:
        """Return what has been told of the next stroke, if anything."""
        draft = self.question.draft
        return None if draft.report == WitnessReport() else draft

    @property
    def last_stroke(self) -> Stroke | None:
        return next(reversed(self.match.game.strokes), None)

    @property
    def told(self) -> Stroke | None:
        """Return the stroke that is being told as if there were no more to it, if it can be true."""
        with contextlib.suppress(ImpossibleReportError):
            if draft := self.draft:
                return told_stroke(draft.position, draft.report)
        return None

    @property
    def at_issue(self) -> Stroke | Position:
        """Return what is worth saving as a scenario."""
        return self.told or self.last_stroke or self.position

    def after(self, outcome: Outcome) -> "Scorebook":
        """Return the book after an answer to its question."""
        if isinstance(outcome, Question):
            return self._replace(questions=(*self.questions, outcome))
        if not isinstance(outcome, Stroke):
            return self._replace(questions=(*self.questions[:-1], self.question._replace(note=outcome)))
        # A guess that was pinned down for this one ruling is a guess again.
        guessed = outcome.after.guessed | (self.position.guessed & _unmoved(outcome))
        position = outcome.after._replace(guessed=guessed)
        book = Scorebook.at(self.match.with_stroke(outcome), position if self.to_come else lined_up(position))
        return book._hearing(self.to_come)

    def _hearing(self, steps: tuple[ScenarioStep, ...]) -> "Scorebook":
        """Return the book with the first of these strokes told, unless it is aimed."""
        position = self.position
        report = steps[0].report(position) if steps and position.turn else None
        if report is None:
            return self
        told = Scorebook.at(self.match, position, Draft(position, report, measured=True))
        return told._replace(to_come=steps[1:])

    def with_players(self, players: dict[str, Player]) -> "Scorebook":
        return self._replace(match=self.match._replace(players=players))

    def back(self) -> "Scorebook":
        return self._replace(questions=self.questions[:-1] or self.questions)

    def before_ruling(self) -> "Scorebook":
        """Return what undoing a stroke goes back to: its story if it has one, or else its first question."""
        stories = (index for index, question in enumerate(self.questions) if question.name == STORY)
        return self._replace(questions=self.questions[: max(stories, default=0) + 1])

    def corrected(self, position: Position) -> "Scorebook":
        """Return the book at another position. What was told stays, to ask "and if it lay there?"."""
        old, position, match = self.position, lined_up(position), self.match
        is_same_game = (old.court, old.balls.keys()) == (position.court, position.balls.keys())
        if not (is_same_game and match.game.strokes):
            match = match._replace(games=(CroquetGame(position),))
        stays = is_same_game and old.red_home == position.red_home and _due(old) == _due(position)
        draft = Draft(position, self.draft.report) if self.draft and stays else None
        return Scorebook.at(match, position, draft)


def _unmoved(stroke: Stroke) -> set[str]:
    """Return the balls that lie where they did before the stroke."""
    return {ball for ball, at in stroke.after.spots().items() if at == stroke.before.balls[ball].at}


def _due(position: Position) -> tuple[str, str | None] | None:
    return position.turn and (position.turn.ball, position.turn.croquet)
