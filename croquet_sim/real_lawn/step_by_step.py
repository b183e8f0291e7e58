"""The questions by which any stroke can be told: how it was struck, what was called, and what happened."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import get_args

from croquet_sim.common.text import Phrase
from croquet_sim.croquet.aiming.calling import offered_items
from croquet_sim.croquet.witness.happenings import Passage, passage_of, way_ahead
from croquet_sim.croquet.witness.reconstruct import Flaw, Happening
from croquet_sim.croquet.witness.report import MOST_HAPPENINGS, Croquet
from croquet_sim.physics.court import MOUSETRAP
from croquet_sim.real_lawn.draft import Draft
from croquet_sim.real_lawn.question import Answer, Outcome, Question, answer, ask, conclude, grouped
from croquet_sim.referee.findings import Finding, Kind
from croquet_sim.referee.intent import Fault, Item
from croquet_sim.referee.words import ball_name, hoop_name, item_name, point_name

STORY = "story"  # the name of the question that asks what happened next


def first_step(draft: Draft) -> Question:
    if not (target := draft.turn.croquet):
        return _call_question(draft)
    kinds: tuple[Croquet, ...] = get_args(Croquet)
    answers = (answer(kind, partial(_take_croquet, draft, kind), other=ball_name(target)) for kind in kinds)
    return ask("croquet", draft, answers)


def _take_croquet(draft: Draft, kind: Croquet) -> Outcome:
    if kind == "foot" and not draft.turn.may_foot:
        return Finding(Kind.NO_FOOT_STROKE, draft.striker)
    return _call_question(draft.saying(croquet=kind))


def _call_question(draft: Draft) -> Question:
    if not draft.position.options.calls or draft.played.stuck_in(draft.striker):
        return story_question(draft)
    call = draft.report.call
    done = answer("whole_call" if call else "no_call", partial(story_question, draft))
    items = _items(draft)
    barred = [item for item in items if _bar_to_adding(draft, item)]
    answers = [done._replace(is_main=True), *_calling(draft, (item for item in items if item not in barred))]
    if barred:
        answers.append(answer("other_call", lambda: ask("other_call", draft, _calling(draft, barred))))
    return ask("more_called" if call else "call", draft, answers)


def _calling(draft: Draft, items: Iterable[Item]) -> Iterator[Answer]:
    for kind, alike in itertools.groupby(items, lambda item: item.kind):
        named = (
            Answer(_item_key(item), item_name(draft.position, item), partial(_call, draft, item))
            for item in alike
        )
        yield from grouped(f"call_{kind}", draft, named)


def _item_key(item: Item) -> str:
    return "call_" + ".".join(str(part) for part in item if part)


def _items(draft: Draft) -> list[Item]:
    """Return all that might be added to the call, allowed or not."""
    position, ball = draft.position, draft.striker
    hoops = position.route(ball).hoops_ahead(position.balls[ball].made)
    others = (item for item in offered_items(position, ball) if item.kind != "hoop")
    items = (*(Item("hoop", hoop=point.number) for point in hoops), *others)
    return [item for item in items if item not in draft.report.call]


def _bar_to_adding(draft: Draft, item: Item) -> Finding | None:
    """A roquet that begins a call is taken even if it is forbidden, since it may have been played."""
    call = (*draft.report.call, item)
    if call[0].kind != "roquet" or not draft.bar_to(call[:1]):
        return draft.bar_to(call)
    if item.kind == "roquet" and (call[1:] or not draft.position.on_lawn(item.ball)):
        return Finding(Kind.ROQUET_NOT_FIRST, draft.striker)
    return draft.bar_to(call[1:])


def _call(draft: Draft, item: Item) -> Outcome:
    called = draft.saying(call=(*draft.report.call, item))
    return _bar_to_adding(draft, item) or _call_question(called)._replace(
        note=draft.bar_to(called.report.call)
    )


def foul_question(draft: Draft, then: Callable[[Draft], Outcome]) -> Question:
    def commit(fault: Fault) -> Outcome:
        told = draft.saying(faults=draft.report.faults | {fault})
        return then(told.saying(croquet="foot") if fault == "slipped" else told)

    faults: tuple[Fault, ...] = get_args(Fault)
    is_held = draft.report.croquet == "foot" or (draft.turn.may_foot and then is conclude)
    answers = (
        Answer(fault, Phrase(f"real_lawn.fault.{fault}"), partial(commit, fault))
        for fault in faults
        if fault not in draft.report.faults and (fault != "slipped" or is_held)
    )
    return ask("foul", draft, answers)


def story_so_far(draft: Draft) -> Iterator[Question]:
    """Yield the question before each happening of a report and after the last, so that each can be undone."""
    told = draft.report.happenings
    return (story_question(draft.saying(happenings=told[:count])) for count in range(len(told) + 1))


def story_question(draft: Draft, actor: str = "") -> Question:
    """Ask what a moving ball did next: the `actor`, or else the first that is still rolling."""
    hearing, report = draft.hear(), draft.report
    if isinstance(hearing.answer, Flaw):
        return Question(STORY, draft, Phrase("real_lawn.question.impossible"), (), hearing.answer)
    answers = [answer("done", partial(conclude, draft))._replace(is_main=True)]
    rolling = hearing.rolling if len(report.happenings) < MOST_HAPPENINGS else ()
    text = Phrase("real_lawn.question.anything_more")
    if rolling and hearing.lawn:
        actor = actor if actor in rolling else rolling[0]
        made = min(hearing.lawn.made(actor), draft.position.route(actor).home_peg)
        answers += [*_all_as_called(draft), *_NextEvents(draft, actor, made).answers()]
        others = (
            answer(f"actor.{ball}", partial(story_question, draft, ball), other=ball_name(ball))
            for ball in rolling
            if ball != actor
        )
        answers += grouped("actor", draft, others)
        text = Phrase("real_lawn.question.what_next", {"ball": ball_name(actor)})
    if hearing.lawn:
        answers.append(answer("foul", partial(foul_question, draft, story_question)))
    bar = draft.bar_to(report.call) if draft.position.options.calls else None
    return Question(STORY, draft, text, tuple(answers), bar)


def _all_as_called(draft: Draft) -> Iterator[Answer]:
    call = draft.report.call
    if call and not draft.report.happenings and all(item.kind != "oil" for item in call):
        met = draft.as_called(call)
        if len(met.report.happenings) <= MOST_HAPPENINGS and not isinstance(met.hear().answer, Flaw):
            yield answer("as_called", partial(story_question, met))


class _NextEvents:
    """What one moving ball may do next. It has made `made` points by now."""

    def __init__(self, draft: Draft, ball: str, made: int) -> None:
        self._draft, self._ball, self._made = draft, ball, made
        self._route, self._court = draft.position.route(ball), draft.position.court

    def _add(self, happening: Happening, draft: Draft | None = None) -> Outcome:
        longer = (draft or self._draft).adding(happening)
        flaw = longer.hear().answer
        return flaw if isinstance(flaw, Flaw) else story_question(longer, self._ball)

    def _deed(self, name: str, happening: Happening, **values: object) -> Answer:
        return answer(name, partial(self._add, happening), **values)

    def answers(self) -> Iterator[Answer]:
        draft, ball, due = self._draft, self._ball, self._route.points[self._made]
        yield self._deed("ran" if due.number else "peg", draft.making(ball, due), point=point_name(due))
        touches = (
            self._deed(f"touched.{other}", Happening("touch", ball, other), other=ball_name(other))
            for other in draft.position.balls
            if other != ball and (draft.position.on_lawn(other) or other == draft.striker)
        )
        yield from grouped("touched", draft, touches)
        yield answer("at_a_hoop", self._hoop_or_peg_question)
        yield answer("stopped", self._stop_question)

    def _hoop_or_peg_question(self) -> Question:
        ball, passages = self._ball, get_args(Passage)
        answers = [answer(f"hoop_{each}", partial(self._which_hoop, each)) for each in passages]
        answers.append(self._deed("leg", Happening("wire", ball)))
        if self._court.has_mousetrap:
            answers.append(self._deed("side_exit", Happening("side-exit", ball)))
        answers += (
            self._deed(f"peg.{point.kind}", self._draft.making(ball, point), point=point_name(point))
            for point in self._route.points
            if not point.number
        )
        return ask("at_a_hoop", self._draft, answers, ball=ball_name(ball))

    def _which_hoop(self, passage: Passage) -> Question:
        """Each hoop stands once, by its number on the ball's present half of the route if it has one."""
        court, route, answers = self._court, self._route, []
        hoops = [*court.hoops, *[(MOUSETRAP, 0j)] * court.has_mousetrap]
        numbered = ((route.number_of(hoop, self._made), hoop, at) for hoop, at in hoops)
        for number, hoop, at in sorted(numbered, key=lambda each: (not each[0], each[0])):
            ahead = way_ahead(route, self._made, hoop)
            add = partial(self._add, passage_of(court, self._ball, hoop, ahead, passage))
            label = hoop_name(self._draft.position, number)
            label = Phrase(f"real_lawn.{'hoop' if number else 'named_hoop'}", {"hoop": label, "name": hoop})
            answers.append(Answer(f"hoop.{number or hoop}", label, add, mark=(at, number)))
            if hoop == MOUSETRAP and passage != "stuck":
                across = passage_of(court, self._ball, hoop, ahead.conjugate(), passage)
                answers.append(self._deed("other_diagonal", across))
        return ask("which_hoop", self._draft, answers)

    def _stop_question(self) -> Question:
        """A spot matters only where a knocked ball has to go back to it (§16)."""
        draft, ball, lawn = self._draft, self._ball, self._draft.hear().lawn
        knocked = (other for other in draft.position.spots(but=ball) if lawn and other in lawn.paths)
        answers = [
            self._deed("on_the_lawn", Happening("stop", ball)),
            self._deed("out", Happening("out", ball)),
            answer("hoop_stuck", partial(self._which_hoop, "stuck")),
            *(answer(f"in_place.{b}", partial(self._in_place_of, b), other=ball_name(b)) for b in knocked),
        ]
        question = ask("where", draft, answers, ball=ball_name(ball))
        return question._replace(note=Phrase("real_lawn.note.click_the_spot"), at_spot=self._stop_at)

    def _in_place_of(self, other: str) -> Outcome:
        position = self._draft.position
        known = self._draft._replace(position=position._replace(guessed=position.guessed - {other}))
        return self._add(self._stopping(position.spot(other)), known)

    def _stop_at(self, spot: complex) -> Outcome:
        return self._add(self._stopping(complex(round(spot.real, 3), round(spot.imag, 3))))

    def _stopping(self, at: complex) -> Happening:
        if not self._court.contains(at):
            return Happening("out", self._ball, at=at)
        return Happening("stop", self._ball, self._court.hoop_at(at) or "", at=at)
