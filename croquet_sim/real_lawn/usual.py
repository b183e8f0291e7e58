"""The first question about a stroke, with the strokes that one answer tells. The rarer are one further on."""

from collections.abc import Iterator
from functools import partial

from croquet_sim.common.text import Phrase
from croquet_sim.croquet.witness.happenings import Passage, passage_of, way_ahead
from croquet_sim.croquet.witness.reconstruct import Flaw, Happening
from croquet_sim.physics.court import ROUNDING, Point
from croquet_sim.physics.plane import unit
from croquet_sim.real_lawn.draft import Draft
from croquet_sim.real_lawn.question import Answer, Question, answer, ask, conclude, grouped
from croquet_sim.real_lawn.step_by_step import first_step, foul_question
from croquet_sim.referee.intent import Call, Item
from croquet_sim.referee.position import OTHER_TEAM, Turn
from croquet_sim.referee.words import ball_name, point_name, team_name


def first_question(draft: Draft) -> Question:
    if draft.position.turn is None:
        return ask("over", draft, ())
    if hoop := draft.played.stuck_in(draft.striker):
        usual = list(_from_a_hoop(draft, hoop))
    elif draft.turn.croquet:
        usual = [*_croquet(draft, draft.turn.croquet), *_points(draft), *_mishaps(draft)]
    else:
        usual = [*_points(draft), *_no_point(draft), *_roquets(draft), *_releases(draft), *_mishaps(draft)]
    usual = [each._replace(is_main=index == 0) for index, each in enumerate(usual)]
    name = "out_of_turn" if draft.report.by else "first"
    more = answer("else", partial(_rarer_question, draft))
    question = ask(name, draft, [*usual, more], ball=ball_name(draft.striker))
    return question._replace(note=_what_is_due(draft))


def _what_is_due(draft: Draft) -> Phrase:
    turn = draft.turn
    if turn.croquet:
        return Phrase("real_lawn.note.croquet", {"other": ball_name(turn.croquet)})
    if draft.played.stuck_in(turn.ball):
        return Phrase("real_lawn.note.stuck")
    due = draft.position.next_point(turn.ball)
    if due and isinstance(flaw := _running(draft, due).hear().answer, Flaw) and flaw.kind == "blocked":
        return Phrase("real_lawn.note.blocked", {"other": ball_name(flaw.other), "point": point_name(due)})
    return Phrase(f"real_lawn.note.{'two_strokes' if turn.strokes > 1 else 'what_happened'}")


def _offer(name: str, told: Draft, **values: object) -> Iterator[Answer]:
    """Yield the answer that tells a whole stroke, if that stroke is possible and allowed."""
    ruling = told.far_apart().hear().answer
    if not (isinstance(ruling, Flaw) or ruling.refused):
        yield answer(name, partial(conclude, told), **values)


def _turn_after(told: Draft) -> Turn | None:
    ruling = told.far_apart().hear().answer
    return None if isinstance(ruling, Flaw) else ruling.position.turn


def _call_of(*points: Point) -> Call:
    return tuple(Item("hoop", hoop=point.number) for point in points if point.number)


def _running(draft: Draft, *points: Point) -> Draft:
    call = _call_of(*points) if draft.position.options.calls else ()
    return draft.saying(call=call).adding(*(draft.making(draft.striker, point) for point in points))


def _points(draft: Draft) -> Iterator[Answer]:
    """Yield the next point, and the next two if they stand in line."""
    position, ball = draft.position, draft.striker
    due, *later = position.route(ball).points[position.balls[ball].made :]
    called = "_as_called" if position.options.calls else ""
    yield from _offer(f"ran{called}" if due.number else "peg", _running(draft, due), point=point_name(due))
    if due.number and not draft.turn.croquet and abs(unit(later[0].at - due.at) - due.heading) < ROUNDING:
        name = ("ran_two" if later[0].number else "ran_and_peg") + called
        yield from _offer(
            name, _running(draft, due, later[0]), point=point_name(due), then=point_name(later[0])
        )


def _no_point(draft: Draft) -> Iterator[Answer]:
    """A hoop that was called and missed is an answer of its own only where it costs more than silence."""
    position, due = draft.position, draft.position.next_point(draft.striker)
    assert due
    yield from _offer("nothing" if position.on_lawn(draft.striker) else "not_in", draft)
    missed = draft.saying(call=_call_of(due))
    if _turn_after(missed) != _turn_after(draft):
        yield from _offer("missed", missed, point=point_name(due))


def _roquets(draft: Draft) -> Iterator[Answer]:
    calls = {ball: (Item("roquet", ball),) for ball in draft.position.balls}
    calls = {ball: call for ball, call in calls.items() if not draft.bar_to(call)}
    made, missed = list[Answer](), list[Answer]()
    for ball, call in calls.items():
        made += _offer(f"roqueted.{ball}", draft.as_called(call), other=ball_name(ball))
        miss = draft.saying(call=call).adding(Happening("stop", draft.striker))
        if _turn_after(miss) != _turn_after(draft):
            missed += _offer(f"missed_roquet.{ball}", miss, other=ball_name(ball))
    yield from grouped("roqueted", draft, made)
    yield from grouped("missed_roquet", draft, missed)


def _releases(draft: Draft) -> Iterator[Answer]:
    for mouse in filter(draft.position.is_mouse, draft.position.balls):
        if not draft.bar_to(call := (Item("release", mouse),)):
            yield from _offer(f"released.{mouse}", draft.as_called(call), other=ball_name(mouse))


def _mishaps(draft: Draft) -> Iterator[Answer]:
    """A ball that comes from hand is only taken off again, however it fails."""
    position, ball = draft.position, draft.striker
    if position.on_lawn(ball):
        if (due := position.next_point(ball)) and due.number:
            yield from _offer("stuck", draft.adding(Happening("stop", ball, due.name)), point=point_name(due))
        yield from _offer("out", draft.adding(Happening("out", ball)))


def _croquet(draft: Draft, target: str) -> Iterator[Answer]:
    other = ball_name(target)
    yield from _offer("foot", draft.saying(croquet="foot"), other=other)
    yield from _offer("free", draft, other=other)
    yield from _offer("unmoved", draft.saying(croquet="unmoved"), other=other)


def _from_a_hoop(draft: Draft, hoop: str) -> Iterator[Answer]:
    position, ball = draft.position, draft.striker
    ahead = way_ahead(position.route(ball), position.balls[ball].made, hoop)
    names: dict[Passage, str] = {"backward": "got_out", "stuck": "still_stuck", "ran": "came_forward"}
    for passage, name in names.items():
        yield from _offer(name, draft.adding(passage_of(position.court, ball, hoop, ahead, passage)))


def _rarer_question(draft: Draft) -> Question:
    position, ball = draft.position, draft.striker
    answers = [answer("step_by_step", partial(first_step, draft))._replace(is_main=True)]
    knocks = (
        _offer(f"knocked.{other}", draft.adding(Happening("touch", ball, other)), other=ball_name(other))
        for other in position.spots(but=ball)
        if other != draft.turn.croquet
    )
    answers += grouped("knocked", draft, (each for offer in knocks for each in offer))
    due = position.next_point(ball)
    if due and due.number and position.options.calls and not draft.played.stuck_in(ball):
        answers += _offer("uncalled", draft.adding(draft.making(ball, due)), point=point_name(due))
    answers.append(answer("foul", partial(foul_question, draft, conclude)))
    answers += (answer(act, partial(conclude, draft.saying(action=act))) for act in ("pass", "touch"))
    if not draft.report.by:
        offenders = (
            answer(f"by.{other}", partial(_noticed_question, draft.saying(by=other)), other=ball_name(other))
            for other in position.balls
            if other != ball and not position.is_finished(other)
        )
        answers += [*grouped("by", draft, offenders), answer("concession", partial(_who_concedes, draft))]
    return ask("rarer", draft, answers)


def _noticed_question(draft: Draft) -> Question:
    late = draft.saying(noticed_late=True)
    ruling = late.hear().answer
    is_barred = not isinstance(ruling, Flaw) and ruling.refused
    answers = (
        answer("at_once", partial(conclude, draft)),
        answer("late", partial(conclude if is_barred else first_question, late)),
    )
    return ask("noticed", draft, answers)


def _who_concedes(draft: Draft) -> Question:
    answers = (
        answer(
            f"concedes.{team}",
            partial(conclude, draft.saying(by=team, action="concede")),
            team=team_name(draft.position, team),
        )
        for team in OTHER_TEAM
    )
    return ask("who_concedes", draft, answers)
