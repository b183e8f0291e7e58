"""A ruling says when it rests on one of our readings, and its sentences do not contradict one another."""

from pathlib import Path

import pytest

from croquet_sim.common.incremental import finish
from croquet_sim.common.text import Catalogue
from croquet_sim.common.yaml_file import parse_yaml
from croquet_sim.croquet.files.scenario import load_scenario, read_scenario
from croquet_sim.croquet.files.trace import load_trace
from croquet_sim.croquet.files.verify import verifying
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.intent import PASS
from croquet_sim.referee.words import account

TESTS = Path(__file__).parents[1]
SAMPLES = TESTS / "samples"


def told(source, language="en", **more):
    """The account of the first stroke of a scenario: one of the corpus, or one that is written out."""
    if "balls:" in source:
        scenario = read_scenario(parse_yaml(source, "test"))
    else:
        scenario = load_scenario(TESTS / "scenarios" / f"{source}.yaml")
    return account(Catalogue(language), next(iter(scenario.play())).stroke.ruling, **more)


@pytest.mark.parametrize(
    "option", ["uncalled_staking", "dead_kills_partner", "croquet_may_miss", "hoop_after_roquet"]
)
def test_a_ruling_names_the_house_rule_that_decides_it(option):
    file = "house-rules/" + option.replace("_", "-")
    assert f"our reading, see the option {option})" in told(f"{file}-off")
    assert f"by the agreed option {option})" in told(file) and "our reading" not in told(file)


def test_a_ball_that_is_revived_by_the_limit_names_the_house_rule():
    assert "by the agreed option dead_ball_limit)" in told("house-rules/dead-ball-limit")


def test_the_window_names_an_option_by_its_label():
    text = told("house-rules/croquet-may-miss-off", "ru", keys=False)
    assert "(§25; наше толкование, см. настройку «Крокетный удар без сдвига»)" in text


def test_a_missed_hoop_with_a_stroke_in_hand_names_strict_calls():
    assert "by the agreed option strict_calls" in told("09-calls/missed-hoop-strict")
    assert "one stroke left (our reading, see the option strict_calls)" in told("24-extra-strokes/side-exit")


PUSH = """
balls: {red: {at: [1, 1.8], next: 6}, black: {at: [%s, 1.8], next: 6}}
strokes: [{angle: 0, speed: 1%s}]
"""


def test_a_push_is_our_reading_only_if_it_was_found_by_measuring():
    assert "(§11, §12; our reading, see the option mallet_faults)" in told(PUSH % (1.11, ""))
    assert "reading" not in told(PUSH % (4, ", fault: push"))


STAKING = """
balls: {red: {at: [5, -0.8], next: 6}, black: {at: [5, -0.3], next: 5}}
strokes: [{call: [stake: black], toward: [5, 0], distance: 2}]
"""
OWN_PEG = "balls: {red: {at: [-5, -0.5], next: 6}, black: {}}\nstrokes: [{toward: [-5, 0], distance: 1}]"


def test_a_staking_says_who_did_it():
    assert told(STAKING).startswith("Red staked Black") and "reading" not in told(STAKING)
    assert told(STAKING, "ru").startswith("Чёрный заколот красным")
    assert told(OWN_PEG).startswith("Red staked itself") and told(OWN_PEG, "ru").startswith(
        "Красный закололся"
    )


def test_a_kill_is_the_dead_ball_s_doing():
    assert told("house-rules/dead-kills-partner").startswith("Red, which is dead, killed Yellow")


def test_the_croquet_stroke_is_counted_among_the_strokes_earned():
    assert told("25-roquet/on-a-ball-past-hoop-8").endswith("That is the first of the two strokes earned.")


def test_a_hoop_is_not_said_to_be_as_called_when_the_call_failed():
    text = told(
        "balls: {red: {at: [2, 0], next: 6}, black: {}}\n"
        "strokes: [{call: [hoop: 6, hoop: 7], angle: 0, distance: 1}]"
    )
    assert text.startswith("Red ran hoop 6, and it counts (§24). Red's call of “hoop 7” failed (§9).")


def test_a_second_stroke_is_not_said_to_be_lost_when_another_is_earned():
    text = told(
        "options: {mallet_faults: false}\n"
        "balls: {red: {at: [1, -2], next: 6}, black: {at: [2, 0.1], next: 5}}\n"
        "turn: {ball: red, croquet: black}\n"
        "strokes: [{call: [hoop: 6], croquet: free, send: [2, 2], angle: -0.5, distance: 1.1}]"
    )
    assert "did not move" in text and "lost" not in text and text.endswith("Red gets one more stroke.")


def test_getting_out_of_oil_is_told_before_what_came_of_it():
    text = told("balls: {red: {at: [-3.75, 0], next: 1}, black: {}}\nstrokes: [{angle: 180, distance: 2}]")
    assert text.startswith("Red got out of oil, which takes the whole turn (§21). Red staked itself")


def test_an_old_staking_is_put_into_words_without_blaming_anyone():
    ruling = load_trace(SAMPLES / "trace-1-unexplained.json").strokes[-1].ruling
    assert account(Catalogue("ru"), ruling).startswith("Синий заколот о свой колышек")


def test_an_old_roquet_on_a_ball_due_hoop_8_opens_and_plays_on_but_does_not_verify():
    trace = load_trace(SAMPLES / "corrected-roquet-trace-1.json")
    assert trace.match.position.turn.croquet == "black"
    assert trace.match.attempt(PASS).ruling.has(Kind.PASSED)
    difference = finish(verifying(trace))
    assert difference.number == 1 and difference.replayed.ruling.has(Kind.ROQUET_AFTER_FAR_PEG)
