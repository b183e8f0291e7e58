"""A question of the referee's. Each answer leads to another question, or to a ruling."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, TypeAlias

from croquet_sim.common.text import Phrase
from croquet_sim.croquet.stroke import Stroke, told_stroke
from croquet_sim.croquet.witness.reconstruct import Flaw
from croquet_sim.real_lawn.draft import Draft
from croquet_sim.referee.findings import Finding
from croquet_sim.referee.words import ball_name

Objection: TypeAlias = Finding | Flaw  # to an answer that the rules forbid, or that cannot be true
Outcome: TypeAlias = "Question | Stroke | Objection"


class Answer(NamedTuple):
    name: str
    label: Phrase
    follow: Callable[[], Outcome]
    is_main: bool = False
    mark: tuple[complex, int] | None = None  # the spot and number of a hoop that may be clicked instead


class Question(NamedTuple):
    name: str
    draft: Draft
    text: Phrase
    answers: tuple[Answer, ...]
    note: Phrase | Objection | None = None
    at_spot: Callable[[complex], Outcome] | None = None  # if a spot on the lawn is an answer too


def ask(name: str, draft: Draft, answers: Iterable[Answer], **values: object) -> Question:
    return Question(name, draft, Phrase(f"real_lawn.question.{name}", values), tuple(answers))


def answer(name: str, follow: Callable[[], Outcome], **values: object) -> Answer:
    """Return an answer whose words are under the part of its name before any dot."""
    return Answer(name, Phrase(f"real_lawn.answer.{name.partition('.')[0]}", values), follow)


def grouped(name: str, draft: Draft, answers: Iterable[Answer]) -> list[Answer]:
    """Return answers that differ only by a ball as one that leads to them, if there are several."""
    several = list(answers)
    if len(several) < 2:
        return several
    return [Answer(name, Phrase(f"real_lawn.group.{name}"), partial(ask, "which", draft, several))]


def conclude(draft: Draft) -> Outcome:
    """Return the stroke with its ruling, once any distance that matters to it has been asked."""
    if isinstance(flaw := draft.hear().answer, Flaw):
        return flaw
    if target := draft.ball_to_measure():
        answers = (
            answer("far", partial(conclude, draft.far_apart()))._replace(is_main=True),
            answer("near", partial(conclude, draft.too_near(target))),
        )
        return ask("distance", draft, answers, other=ball_name(target), handle=draft.position.court.handle)
    return told_stroke(draft.position, draft.report)
