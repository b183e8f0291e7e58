"""Any stroke can be told by answering questions, and gets the rulebook's ruling."""

import contextlib
import os
import random
from functools import partial
from pathlib import Path

import pytest

from croquet_sim.common.text import LANGUAGES, Catalogue
from croquet_sim.croquet import arranging
from croquet_sim.croquet.files.court import shipped_courts, standard_court
from croquet_sim.croquet.files.scenario import load_scenario
from croquet_sim.croquet.stroke import told_stroke
from croquet_sim.real_lawn.controller import open_question
from croquet_sim.real_lawn.files import load_book, question_path
from croquet_sim.real_lawn.scorebook import Scorebook
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.position import RuleOptions, Turn, opening_position
from tests.real_lawn.telling import offered, tell

STEPS = "else step_by_step"
CALL_5 = f"{STEPS} call_hoop.5 whole_call"
NO_CALL = f"{STEPS} no_call"


@pytest.fixture
def controller():
    """Doubles. Red, to play, and Black are due hoop 5; Yellow and Blue the mousetrap."""
    with contextlib.closing(
        open_question(arranging.with_count(arranging.starting_position(standard_court()), 4))
    ) as opened:
        yield opened


def ruling(controller):
    return controller.book.last_stroke.ruling


@pytest.mark.parametrize(
    ("answers", "rules", "turn"),
    [
        ("ran_as_called", [24], "red"),
        ("nothing", [], "black"),
        ("stuck", [21], "black"),
        ("out", [17], "black"),
        ("else uncalled", [20], "black"),
        ("else knocked knocked.blue", [16], "black"),
        ("else foul uprooted", [18], "red"),
        ("else touch", [13], "black"),
        ("else by by.blue at_once", [8], "red"),
        ("else by by.blue late else uncalled", [8, 20], "red"),
        (f"{CALL_5} as_called done", [24], "red"),
        (f"{CALL_5} touched touched.blue ran done", [9, 16, 24], "black"),
        (f"{CALL_5} ran touched touched.blue done", [16, 24], "red"),
        (f"{CALL_5} ran stopped out done", [17, 24], "black"),
        (f"{CALL_5} ran foul push done", [11, 12], "black"),
        (f"{NO_CALL} at_a_hoop hoop_backward hoop.3 done", [20], "black"),
        (f"{NO_CALL} touched touched.black actor.black at_a_hoop peg.home-peg done", [16], "black"),
        (f"{STEPS} call_stake call_stake.black whole_call as_called done", [26], "black"),
    ],
)
def test_a_stroke_gets_its_ruling(controller, answers, rules, turn):
    tell(controller, answers)
    assert (ruling(controller).rules, controller.position.turn.ball) == (rules, turn)


def test_the_first_question_has_few_answers_and_the_likeliest_first(controller):
    assert list(offered(controller)) == ["ran_as_called", "nothing", "stuck", "out", "else"]


def test_it_says_why_a_hoop_with_a_ball_in_it_is_not_offered(controller):
    tell(controller, "stuck")  # in hoop 5, which is Yellow's too
    controller.change(
        arranging.with_turn(arranging.with_next(controller.position, "yellow", 4), Turn("yellow"))
    )
    assert "ran_as_called" not in offered(controller)
    assert Catalogue("en").words(controller.book.question.note).startswith("Red lies in hoop 5")


def test_a_ball_in_oil_is_asked_how_it_got_out(controller):
    tell(controller, "stuck nothing nothing nothing")
    assert list(offered(controller)) == ["got_out", "still_stuck", "came_forward", "else"]
    assert tell(controller, "got_out").position.status("red") == "lawn"


@pytest.mark.parametrize(("distance", "croquet"), [("far", "black"), ("near", None)])
def test_the_distance_of_a_roquet_is_asked_when_nobody_has_placed_the_balls(controller, distance, croquet):
    tell(controller, "ran_as_called roqueted.black")
    assert controller.book.question.name == "distance"
    assert tell(controller, distance).position.turn.croquet == croquet
    assert ruling(controller).has(Kind.ROQUET_TOO_NEAR) == (distance == "near")


def test_the_distance_is_not_asked_of_balls_that_were_set_far_apart(controller):
    controller.change(arranging.with_turn(controller.position, Turn("red", may_roquet=True)))
    controller.change(arranging.moved(arranging.moved(controller.position, "red", 2j), "black", -2j))
    assert tell(controller, "roqueted.black").position.turn.croquet == "black"


def test_a_partner_is_released_with_one_answer(controller):
    controller.change(arranging.with_state(controller.position, "yellow", "mouse"))
    assert tell(controller, "released.yellow").position.status("yellow") == "lawn"
    assert controller.position.next_point("yellow").number == 5  # the mousetrap was due, so it is made


def test_a_ball_may_slip_in_a_rover_s_foot_stroke(controller):
    rover = arranging.with_state(controller.position, "red", "rover")
    controller.change(arranging.with_turn(rover, arranging.croquet_turn(rover, "red", "black")))
    assert tell(controller, "foot").position.turn.ball == "red"
    controller.undo()
    assert ruling(tell(controller, "else foul slipped")).has(Kind.FOOT_SLIPPED)


def test_a_forbidden_call_is_answered_with_the_reason(controller):
    tell(controller, STEPS, "other_call call_hoop call_hoop.7")
    assert controller.book.question.note.kind is Kind.HOOP_NOT_DUE and controller.book.draft is None


def test_a_forbidden_roquet_is_refused_unless_it_was_played_all_the_same(controller):
    tell(controller, "ran_as_called", STEPS, "call_roquet call_roquet.blue")
    assert controller.book.question.note.kind is Kind.ROQUET_OF_LAMB
    assert ruling(tell(controller, "whole_call done")).refused
    controller.undo()
    assert tell(controller, "as_called done").position.turn.ball == "black"


def test_what_cannot_have_happened_is_not_added(controller):
    controller.change(
        arranging.with_state(arranging.with_next(controller.position, "blue", 4), "blue", "oil")
    )
    tell(controller, NO_CALL, "at_a_hoop hoop_ran hoop.3")
    assert controller.book.question.note.kind == "blocked" and controller.book.draft is None


def test_what_was_told_stays_while_the_position_is_changed(controller):
    tell(controller, CALL_5, "ran")
    controller.change(arranging.with_next(controller.position, "red", 5))
    assert ruling(tell(controller, "done")).refused and ruling(controller).rules == [20]


@pytest.mark.parametrize(
    "path",
    sorted((Path(__file__).parents[1] / "scenarios" / "told").glob("*.yaml")),
    ids=lambda path: path.stem,
)
def test_each_stroke_of_a_scenario_is_heard_in_turn(controller, path):
    scenario = load_scenario(path)
    controller.replace(Scorebook.of_scenario(scenario))
    position = scenario.start
    for step in scenario.steps:
        if not (position.turn and (report := step.report(position))):
            break
        stroke = told_stroke(position, report)
        assert ruling(tell(controller, "done")) == stroke.ruling
        position = stroke.after


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEY_ROUNDS", "1")) * 3))
def test_whatever_is_answered_has_words_and_is_read_back_from_the_file(seed):
    rng = random.Random(seed)
    court = rng.choice(list(shipped_courts().values()))
    options = RuleOptions(*(rng.random() < (0.8 if usual else 0.3) for usual in RuleOptions()))
    with contextlib.closing(
        open_question(opening_position(court, rng.choice((2, 4)), options))
    ) as controller:
        for _ in range(120):
            question, answers = controller.book.question, [*offered(controller).values()]
            for say in map(Catalogue, LANGUAGES):
                labels = [say.words(each.label) for each in answers]
                assert say.words(question.text) and len(set(labels)) == len(labels) == len(question.answers)
                assert all(controller.book.draft.account(say) if controller.book.draft else ())
            if not answers or rng.random() < 0.04:
                controller.undo()
            elif question.at_spot and rng.random() < 0.5:
                controller.answer(partial(question.at_spot, complex(rng.uniform(-6, 6), rng.uniform(-3, 3))))
            else:
                controller.answer(rng.choice([answers[0], rng.choice(answers), rng.choice(answers)]).follow)
            if rng.random() < 0.1:
                controller.save(even_if_unchanged=True)
                assert_same(load_book(question_path()), controller.book)


def assert_same(read, book):
    def rulings(each):
        return [stroke.ruling.findings for stroke in (*each.match.strokes, *filter(None, [each.told]))]

    assert rulings(read) == rulings(book)
    assert read.position._replace(balls={}) == book.position._replace(balls={})
    assert read.position.spots() == pytest.approx(book.position.spots(), abs=1e-3)
