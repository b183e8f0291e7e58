"""Puzzles: their files, their goals, how an answer is judged, and those that come with the game."""

import dataclasses
import datetime
from collections import Counter
from pathlib import Path

import pytest

from croquet_sim.bots.alternatives import chances_after
from croquet_sim.cli import main
from croquet_sim.common.errors import FileError
from croquet_sim.common.resources import data_path
from croquet_sim.common.text import LANGUAGES, Catalogue
from croquet_sim.common.yaml_file import parse_yaml
from croquet_sim.croquet.hand import HANDS
from croquet_sim.croquet.match import Match, Player
from croquet_sim.croquet.stroke import play_stroke
from croquet_sim.learn.progress import ACHIEVEMENTS, Achievements, record_achievements
from croquet_sim.learn.puzzles.controller import PuzzleController
from croquet_sim.learn.puzzles.file import LEVELS, OWN, load_puzzle, puzzle_text, read_puzzle
from croquet_sim.learn.puzzles.from_review import puzzle_from
from croquet_sim.learn.puzzles.judging import judge
from croquet_sim.learn.puzzles.listing import (
    PuzzleListing,
    daily_listing,
    next_unsolved,
    shipped_listings,
    title,
)
from croquet_sim.learn.puzzles.words import about_solution, hints
from croquet_sim.match.croquet import CroquetMove
from croquet_sim.physics.plane import bearing, heading
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.intent import PASS, Intent, Item
from croquet_sim.review.strokes import case_of, review_stroke

SAMPLES = Path(__file__).parents[1] / "samples"
STAKING, TWO_STROKES = (load_puzzle(SAMPLES / f"puzzle-{version}.yaml") for version in (2, 3))
SHIPPED = [offer.load() for offer in shipped_listings()]
EN, RU = Catalogue("en"), Catalogue("ru")
GOAL = "{balls: {red: {next: 7}}}"


def changed(version, *pairs):
    text = (SAMPLES / f"puzzle-{version}.yaml").read_text("utf-8")
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    return text


def attempt_at(puzzle):
    return PuzzleController(PuzzleListing(1, OWN, "key", lambda: puzzle))


def strike(attempt, toward, distance):
    position = attempt.match.position
    intent = Intent(bearing(toward - position.spot("red")), position.turf.speed_for(distance))
    return attempt.play(CroquetMove(intent))


def test_a_released_puzzle_opens_whole_and_is_written_back():
    assert (STAKING.idea, STAKING.level) == ("stake", "easy")
    assert STAKING.hands == {"red": "club", "black": "expert"}
    assert STAKING.solution.call == (Item("stake", "black"),) and STAKING.obvious.call == ()
    assert RU.words(STAKING.reason) == "Чёрный начнёт заново."
    assert read_puzzle(parse_yaml(puzzle_text(STAKING), "copy")) == STAKING


@pytest.mark.parametrize(
    ("version", "old", "new", "message"),
    [
        (2, "idea: stake", "idea: steak", "line 10: puzzle.idea: "),
        (2, "obvious: {croquet: free, send:", "obvious: {toward:", "the referee would refuse this stroke"),
        (2, "strokes:\n", "strokes:\n  - pass: true\n", "give a 'goal', or else one stroke"),
        (3, "distance: 0.92", "distance: 0.3", "do not reach the puzzle's goal"),
        (3, "strokes: 2", "strokes: 1", "do not reach the puzzle's goal"),
        (3, GOAL, "{}", "the goal asks for nothing"),
        (3, GOAL, "{balls: {blue: {next: 7}}}", "line 11: puzzle.goal.balls"),
    ],
)
def test_a_slip_in_a_file_is_named(tmp_path, version, old, new, message):
    (path := tmp_path / "bad.yaml").write_text(changed(version, (old, new)), "utf-8")
    with pytest.raises(FileError) as caught:
        load_puzzle(path)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("goal", "english", "russian"),
    [
        (GOAL, "Run hoop 6 this turn.", "За один ход пройдите воротца 6."),
        (
            "{balls: {red: {next: 8}}}",
            "Run two hoops and hit the far peg this turn.",
            "За один ход пройдите двое воротец и попадите в чужой колышек.",
        ),
        (
            "{balls: {black: {status: in-hand}}, turn: red}",
            "Stake Black on its own peg and keep the turn.",
            "Заколите чёрного о его колышек и сохраните ход.",
        ),
        ("{rules: [24]}", "In front, and then through", "In front, and then through"),
    ],
)
def test_a_goal_is_put_into_words_or_else_told_by_its_name(goal, english, russian):
    puzzle = read_puzzle(parse_yaml(changed(3, (GOAL, goal)), "goal"))
    assert (EN.words(title(puzzle)), RU.words(title(puzzle))) == (english, russian)


def test_any_way_to_the_goal_counts_and_so_does_going_past_it():
    attempt = attempt_at(TWO_STROKES)
    strike(attempt, 1.8 + 0j, abs(0.5 + 0.9j))
    assert not attempt.is_answered
    assert strike(attempt, 2.5 + 0j, 2.5).after.next_point("red").label == "far-peg"
    assert attempt.is_solved and ACHIEVEMENTS.load()[0].solved == {"key"}


def test_an_attempt_ends_with_the_turn():
    attempt = attempt_at(TWO_STROKES)
    strike(attempt, 2.3 + 2j, 0.3)
    strike(attempt, 2.3 + 2j, 0.3)
    assert attempt.is_answered and not attempt.is_solved and not ACHIEVEMENTS.load()[0].solved


def test_smashing_a_hoop_reaches_no_goal():
    """Red keeps the turn whatever it does with the first of its two strokes."""
    puzzle = read_puzzle(parse_yaml(changed(3, (GOAL, "{balls: {red: {next: 6}}}")), "goal"))
    leg = min((post.at for post in puzzle.position.court.posts), key=lambda at: abs(at - 2.5 - 0.1j))
    gentle, smash = (play_stroke(puzzle.position, Intent(bearing(leg - 2.3 - 0.9j), each)) for each in (1, 7))
    assert smash.ruling.has(Kind.UPROOTED)
    assert puzzle.goal.is_met_by(gentle) and not puzzle.goal.is_met_by(smash)


def test_hints_and_reasons_are_given_only_where_the_solution_bears_them_out():
    assert hints(EN, TWO_STROKES) == [
        "Spend one stroke on getting into position.",
        "It can be done in 2 strokes.",
    ]
    assert hints(EN, dataclasses.replace(TWO_STROKES, idea="rush")) == ["It can be done in 2 strokes."]
    assert about_solution(EN, attempt_at(STAKING)) == "Black must start again."
    for idea in ("kill", "pace"):
        assert about_solution(EN, attempt_at(dataclasses.replace(STAKING, idea=idea))) == ""


def test_with_no_goal_any_stroke_as_good_as_the_solution_counts():
    harder = STAKING.solution._replace(speed=1.05 * STAKING.solution.speed)
    answers = (STAKING.solution, harder, STAKING.obvious, PASS, None)
    assert [judge(STAKING, answer).is_solved for answer in answers] == [True, True, False, False, False]


def test_an_answer_that_only_just_works_is_judged_by_its_odds():
    """The peg is 0.96 m off and the radii add up to 6.5 cm, so 3.9° is the edge and 3.5° only just hits."""
    black, turn = STAKING.position.spot("black"), heading(3.5)
    grazing = STAKING.solution._replace(
        angle=STAKING.solution.angle + 3.5, place=black + (STAKING.solution.place - black) * turn
    )
    assert play_stroke(STAKING.position, grazing).after.status("black") == "in-hand"
    judgement = judge(STAKING, grazing)
    assert judgement.obvious < judgement.answer and not judgement.is_solved
    assert judge(STAKING, grazing) == judgement


def test_a_stroke_that_changes_nothing_solves_nothing_however_good_its_chance():
    """The solution here gives up a place in front of the hoop, so staying put is better."""
    text = """
    balls: {red: {at: [2.1, 0], next: 6}, black: {at: [-3, 1.5], next: 6}}
    strokes: [{angle: 90, distance: 2}]
    puzzle: {obvious: {angle: 120, distance: 3}}
    """
    puzzle = read_puzzle(parse_yaml(text, "own"))
    nudge, step = (Intent(180, puzzle.position.turf.speed_for(each)) for each in (0.01, 0.1))
    smash = Intent(bearing(0.4 + 0.075j), 7)
    assert play_stroke(puzzle.position, smash).ruling.has(Kind.UPROOTED)
    assert [judge(puzzle, each).is_solved for each in (PASS, nudge, smash, step)] == [
        False,
        False,
        False,
        True,
    ]


def test_a_mistake_becomes_a_puzzle_and_a_good_stroke_does_not():
    hands = {"red": "club", "black": "club"}
    start = Match.begin(STAKING.position, dict.fromkeys(hands, Player()), seed=1)
    made = []
    for intent in (STAKING.obvious, None):
        match = start.with_stroke(start.attempt(intent or made[0].solution))
        made.append(puzzle_from(match.strokes[0], review_stroke(case_of(match, 0)), hands))
    own, none = made
    assert (own.position, own.obvious, own.level, none) == (STAKING.position, STAKING.obvious, "own", None)
    steady = dict.fromkeys(hands, HANDS["club"])
    found, staking = chances_after(own.position, [own.solution, STAKING.solution], steady, 1).mean(axis=1)
    assert found > staking - 0.03


def test_the_referee_accepts_every_shipped_puzzle(capsys):
    assert main(["referee", str(data_path("puzzles")), "--json"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == len({each.key for each in SHIPPED}) >= 100


def test_the_shipped_puzzles_are_varied_and_go_from_easy_to_hard():
    levels, ideas = [each.level for each in SHIPPED], Counter(each.idea for each in SHIPPED)
    assert levels == sorted(levels, key=LEVELS.index) and min(map(levels.count, LEVELS)) >= 30
    assert max(ideas.values()) <= 0.15 * len(SHIPPED)
    assert 60 <= sum(len(each.position.balls) == 2 for each in SHIPPED) <= len(SHIPPED) - 10
    assert sum(len(each.solution) > 1 for each in SHIPPED) >= 40
    assert sum(not each.position.court.ground.is_level for each in SHIPPED) >= 10


def test_every_shipped_goal_has_its_words_in_both_languages():
    for puzzle in SHIPPED:
        assert len({Catalogue(each).words(title(puzzle)) for each in LANGUAGES}) == len(LANGUAGES)


def test_every_puzzle_has_its_day():
    days = [datetime.date(2031, 1, 1) + datetime.timedelta(days=n) for n in range(len(SHIPPED))]
    chosen = [daily_listing(day) for day in days]
    assert len({each.key for each in chosen}) == len(SHIPPED)
    assert len({each.level for each in chosen[:14]}) > 1


def test_the_next_puzzle_is_the_next_unsolved_one_and_there_is_none_after_all():
    offers = shipped_listings()
    record_achievements(Achievements(solved=frozenset(offers[index].key for index in (0, 5))))
    assert [next_unsolved(after).number for after in (None, offers[4], offers[-1])] == [2, 7, 2]
    record_achievements(Achievements(solved=frozenset(each.key for each in offers[:-1])))
    assert next_unsolved(offers[-1]) is None
