"""A stroke as far as it has been told."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from croquet_sim.common.text import Catalogue, capital
from croquet_sim.croquet.witness.happenings import passage_of, story
from croquet_sim.croquet.witness.reconstruct import Flaw, Happening
from croquet_sim.croquet.witness.report import JudgedReport, WitnessReport, judge_report
from croquet_sim.physics.court import Point
from croquet_sim.real_lawn.guesses import within_a_handle
from croquet_sim.referee.findings import Finding, Kind
from croquet_sim.referee.intent import Call, Intent, Item
from croquet_sim.referee.position import Position, Turn
from croquet_sim.referee.refusals import call_refusal
from croquet_sim.referee.stance import as_played
from croquet_sim.referee.words import ball_name, call_text

_PLAINLY_APART = 2.0  # mallet handles between two balls that were set out by eye


class Draft(NamedTuple):
    position: Position
    report: WitnessReport = WitnessReport()
    measured: bool = False  # the distance of a roquet is to be taken from the position

    @property
    def played(self) -> Position:
        """Return the position with the turn of whoever strikes."""
        return as_played(self.position, Intent(by=self.report.by))[0]

    @property
    def turn(self) -> Turn:
        return self.played.due

    @property
    def striker(self) -> str:
        return self.turn.ball

    def hear(self) -> JudgedReport:
        return judge_report(self.position, self.report)

    def saying(self, **facts: Any) -> "Draft":
        return self._replace(report=self.report._replace(**facts))

    def adding(self, *happenings: Happening) -> "Draft":
        return self.saying(happenings=(*self.report.happenings, *happenings))

    def bar_to(self, call: Call) -> Finding | None:
        """Return why a call is forbidden, whatever the distance between the balls."""
        played = self.far_apart().played
        return call_refusal(played, played.due, call, held=self.report.croquet == "foot")

    def far_apart(self) -> "Draft":
        """Return the draft with no ball too near to be roqueted, as no rule measures from a guess."""
        position = self.position
        guessed = position.guessed | ({self.striker} & position.spots().keys())
        return self._replace(position=position._replace(guessed=guessed), measured=True)

    def too_near(self, target: str) -> "Draft":
        return self._replace(position=within_a_handle(self.position, self.striker, target), measured=True)

    def ball_to_measure(self) -> str | None:
        """Return the target of a roquet, if the ruling turns on how far away it lay and that is in doubt."""
        if self.measured:
            return None
        position = self.position
        rulings = (draft.hear().answer for draft in (self, self.far_apart()))
        findings = (each for ruling in rulings if not isinstance(ruling, Flaw) for each in ruling.findings)
        target = next((f.other for f in findings if f.kind in (Kind.ROQUET, Kind.ROQUET_TOO_NEAR)), None)
        if target and position.guessed.isdisjoint((self.striker, target)):
            apart = abs(position.spot(target) - position.spot(self.striker))
            return target if apart < _PLAINLY_APART * position.court.handle else None
        return target

    def making(self, ball: str, point: Point) -> Happening:
        """Return the running of a hoop, or the hitting of a peg."""
        if point.number:
            return passage_of(self.position.court, ball, point.name, point.heading, "ran")
        return Happening("peg", ball, point.name)

    def as_called(self, call: Call) -> "Draft":
        """Return the stroke that does all that is called, but for oil, which names no hoop."""
        happenings = (each for item in call for each in self._meeting(item))
        return self.saying(call=call if self.position.options.calls else ()).adding(*happenings)

    def _meeting(self, item: Item) -> Iterator[Happening]:
        position, ball = self.position, item.ball
        if item.kind == "hoop" and (point := position.route(self.striker).hoop(item.hoop)):
            yield self.making(self.striker, point)
        elif item.kind == "chain":
            yield Happening("touch", ball, item.other)
        elif item.kind != "oil" and ball != self.turn.croquet:
            yield Happening("touch", self.striker, ball)
        if item.kind == "drive" and (point := position.next_point(ball)):
            yield self.making(ball, point)
        elif item.kind == "stake":
            yield self.making(ball, position.route(ball).points[-1])
        elif item.kind == "release":
            yield Happening("side-exit", ball)

    def account(self, say: Catalogue) -> Iterator[str]:
        """Yield what has been told, a fact at a time."""
        report, ball = self.report, ball_name(self.striker)
        if report.by:
            yield capital(say("real_lawn.told.out_of_turn", ball=ball))
        if report.action != "strike":
            yield say(f"real_lawn.answer.{report.action}")
        if report.croquet != "free":
            yield say(f"real_lawn.answer.{report.croquet}", other=ball_name(self.turn.croquet or "red"))
        if report.call:
            yield say("real_lawn.told.call", call=call_text(say, self.position, report.call))
        yield from (say(f"real_lawn.fault.{fault}") for fault in sorted(report.faults))
        yield from (f"{n}. {text}" for n, text in enumerate(story(say, self.position, report), 1))
