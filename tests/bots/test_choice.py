import pickle
from dataclasses import replace
from random import Random
from typing import get_args

import numpy as np
import pytest

from croquet_sim.bots import choose, search
from croquet_sim.bots.candidates import candidates
from croquet_sim.bots.choice import announced
from croquet_sim.bots.evaluation import Evaluator
from croquet_sim.bots.lookahead import lookahead_gains
from croquet_sim.bots.model import Network, shipped_model
from croquet_sim.bots.plans import Plan, Tactic
from croquet_sim.bots.random_bot import random_stroke
from croquet_sim.common.player_kinds import CROQUET_LEVELS, HAND_OF
from croquet_sim.common.text import LANGUAGES, Catalogue
from croquet_sim.croquet.hand import HANDS
from croquet_sim.croquet.stroke import play_stroke
from croquet_sim.physics.plane import heading
from croquet_sim.referee.faults import MALLET_FAULTS
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.intent import PASS, Item
from croquet_sim.referee.position import Ball, RuleOptions, Turn
from tests.bots.lawns import COURTS, ROVER, lawn, played
from tests.referee.wild import wild_position

CROWDED = lawn(
    Turn("red", may_roquet=True), red=(1 + 0.5j, 5), black=(2j, 6), yellow=(2.2 + 0j, 5), blue=(-1 + 0j, 11)
)
CROQUET = Turn("red", 2, croquet="black")
AWKWARD = {
    "hemmed in": lawn(
        red=(2j, 4),
        **{ball: (2j + 0.101 * heading(120 * i), 4) for i, ball in enumerate(("black", "yellow", "blue"))},
    ),
    "in a corner": lawn(red=(5.5 + 2.5j, 4), black=(5.4 + 2.5j, 4), yellow=(5.5 + 2.4j, 4)),
    "croquet in a corner": lawn(CROQUET, red=(2j, 4), black=(5.5 + 2.5j, 4), blue=(5.39 + 2.5j, 4)),
    "croquet from a rover in the mousetrap": lawn(
        Turn("red", croquet="black"), red=(2j, 4), black=(0j, ROVER)
    ),
    "the usual start is taken": lawn(black=(-4.58 + 0j, 7)),
    "on the very spot that it would aim for": lawn(red=(0j, ROVER), black=(-5 + 0.065j, 7)),
    "every ball is a mouse": lawn(red=(0.06 + 0.06j, 3), black=(-0.06 - 0.06j, 3)),
}


def is_clean(stroke):
    return not stroke.ruling.refused and not stroke.ruling.has(*MALLET_FAULTS.values())


@pytest.mark.parametrize("start", AWKWARD.values(), ids=AWKWARD)
def test_an_awkward_position_gets_a_fair_stroke(start):
    strokes = [played(start, level) for level in CROQUET_LEVELS] + [
        play_stroke(start, random_stroke(start, 1))
    ]
    assert all(is_clean(stroke) and stroke.shot for stroke in strokes)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(15))
def test_any_position_gets_a_fair_stroke_and_a_reason_in_each_language(seed):
    rng, level = Random(seed), CROQUET_LEVELS[seed % 4]
    position, hand = wild_position(rng), HANDS[rng.choice(list(HANDS))]
    for _ in range(3):
        if position.turn:
            intent, reason = choose(position, level, hand, seed)
            stroke = play_stroke(position, intent, hand.swing(intent, rng))
            assert is_clean(stroke) and 0 < intent.speed <= 8
            assert all(
                Catalogue(language)(reason.key, **reason.values).endswith(".") for language in LANGUAGES
            )
            position = stroke.after


def test_a_start_is_found_with_room_for_the_mallet():
    stroke = played(lawn(black=(-4.77 - 0.02j, 7)), "club")
    assert is_clean(stroke) and stroke.after.balls["red"].made >= 1


def test_a_ball_with_nowhere_to_start_passes():
    start = lawn(black=(-4.66 - 0.11j, 7), yellow=(-4.66 + 0.11j, 7))
    start = start._replace(court=replace(COURTS["big balls"], west_peg=-4.85 + 0j))
    assert choose(start, "club", HANDS["club"], 1).intent == random_stroke(start, 1) == PASS


def test_with_calls_off_nothing_is_called():
    stroke = played(lawn(options=RuleOptions(calls=False), red=(-1.6 - 1.25j, 2)))
    assert stroke.intent.call == () and stroke.after.balls["red"].made >= 3


@pytest.mark.parametrize("level", CROQUET_LEVELS)
def test_a_choice_depends_on_its_arguments_alone_and_crosses_processes(level):
    arguments = (CROWDED, level, HANDS[HAND_OF[level]], 7)
    first = choose(*arguments)
    choose(CROWDED, level, HANDS["none"], 8)
    assert pickle.loads(pickle.dumps(first)) == choose(*pickle.loads(pickle.dumps(arguments)))


@pytest.mark.parametrize(
    ("level", "most"), [("easy", 800), ("club", 1280), ("expert", 2592), ("master", 20_300)]
)
def test_thinking_is_bounded_by_a_count_of_strokes(level, most, monkeypatch):
    counts, real = [], search.try_swings

    def counting(*swings):
        counts.extend(len(each.angles) for each in swings)
        return real(*swings)

    monkeypatch.setattr(search, "try_swings", counting)
    choose(CROWDED, level, HANDS["club"], 1)
    assert most / 4 < sum(counts) <= most


def test_looking_ahead_finds_the_reply_that_the_rough_estimate_misses():
    """To a model that knows only the race, only a trial shows that Black can knock Red on to its peg."""
    start = lawn(Turn("black"), red=(-4.85 + 0.15j, 14), black=(-4.4 + 0.6j, 2))
    hand = HANDS["expert"]
    race_alone = Network(*map(np.zeros_like, shipped_model()))
    race_alone.bias[-1] = 1
    evaluator = Evaluator("red", dict.fromkeys(start.balls, hand), model=race_alone)
    safe, over = start.with_ball("red", Ball(-3.3 + 0j, 14)), start._replace(turn=None, winner="red")
    gains = lookahead_gains([over, start, safe], evaluator, Random(1))
    assert gains[0] == 0 and gains[1] < -0.05 and abs(gains[2]) < 0.05


def test_the_reason_names_the_balls_and_the_hoops():
    reason = choose(lawn(red=(-1.7 - 1.25j, 4), yellow=(-1.27 - 1.25j, 2)), "club", HANDS["club"], 1).reason
    assert [Catalogue(language)(reason.key, **reason.values) for language in LANGUAGES] == [
        "Drive Yellow through hoop 3: the point counts, and it pays a stroke.",
        "Провести жёлтого через воротца 3: проход засчитывается и даёт удар.",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tactic_has_its_sentence(language):
    assert all(Catalogue(language).has(f"bots.reason.{tactic}") for tactic in get_args(Tactic))


def test_a_stroke_that_stakes_an_opponent_on_its_way_says_so():
    start = lawn(Turn("red", 2, croquet="black"), red=(1.6 + 0.9j, 5), black=(2.4 + 1.3j, 6))
    evaluator = Evaluator("red", dict.fromkeys(start.balls, HANDS["none"]))
    staking = next(plan for plan in candidates(start) if plan.tactic == "stake")
    plan = Plan("croquet_position", staking.intent._replace(call=()), "black")
    _, reason = announced(start, search.try_plans(start, [plan], HANDS["none"], 4, evaluator)[0], evaluator)
    assert play_stroke(start, plan.intent).ruling.has(Kind.STAKED)
    assert [Catalogue(language)(reason.key, **reason.values) for language in LANGUAGES] == [
        "Send Black against its own peg, so that it must start again, and play on for hoop 6.",
        "Заколоть чёрного, чтобы он начал заново, и тем же ударом идти на воротца 6.",
    ]


@pytest.mark.parametrize("level", ["expert", "master"])
def test_no_level_is_barred_from_a_long_roquet(level):
    start = lawn(Turn("red", may_roquet=True), red=(4.3 + 1.6j, 5), black=(1.8 + 0.6j, 13))
    assert choose(start, level, HANDS["expert"], 1).intent.call == (Item("roquet", "black"),)


def test_misuse_is_named():
    with pytest.raises(ValueError, match="'wizard' is not one of the levels: easy, casual, keen, club,"):
        choose(CROWDED, "wizard", HANDS["club"], 1)
    with pytest.raises(ValueError, match="the game is over"):
        choose(CROWDED._replace(turn=None, winner="red"), "club", HANDS["club"], 1)


@pytest.mark.parametrize(("level", "looks_ahead"), [("expert", False), ("master", True)])
def test_only_the_master_searches_on_from_where_its_strokes_lead(monkeypatch, level, looks_ahead):
    searched = []
    monkeypatch.setattr(
        "croquet_sim.bots.lookahead.best_outcomes", lambda positions, *_: searched.extend(positions)
    )
    start = lawn(red=(1.2 + 0.9j, 5), black=(1.9 + 0.4j, 5))
    choose(start, level, HANDS["expert"], 1)
    assert bool(searched) == looks_ahead and start not in searched
