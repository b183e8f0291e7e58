"""Each idea is found in strokes that were made to show it, and not in others that are like them."""

import pytest

from croquet_sim.common.text import LANGUAGES, Catalogue
from croquet_sim.common.yaml_file import parse_yaml
from croquet_sim.croquet.files.scenario import read_scenario
from croquet_sim.learn.puzzles.ideas import IDEAS, MOTIVES, is_true

# On the standard court hoop 6 is at (2.5, 0), and Black's peg, which is Red's far peg, at (5, 0).
FAR = "black: {at: [-3, 1.5], next: 6}"
FOUR = FAR + ", blue: {at: [-3, -2], next: 6}"
THROUGH = "{call: [hoop: 6], toward: [2.5, 0], distance: 0.9}"
CASES = {
    "a plain hoop": (f"red: {{at: [2.1, 0], next: 6}}, {FAR}", "red", THROUGH, ""),
    "a hoop by way of its leg": (
        f"red: {{at: [2.1, 0.03], next: 6}}, {FAR}",
        "red",
        "{call: [hoop: 6], angle: 0, distance: 1.2}",
        "off_the_leg",
    ),
    "two hoops in turn": (
        f"red: {{at: [2.1, 0], next: 6}}, {FAR}",
        "red",
        THROUGH + ", {call: [hoop: 7], angle: 0, distance: 1.4}",
        "",
    ),
    "two hoops at once": (
        f"red: {{at: [2.1, 0], next: 6}}, {FAR}",
        "red",
        "{call: [hoop: 6, hoop: 7], angle: 0, distance: 2.2}, {angle: 90, distance: 1}",
        "double",
    ),
    "position, and then the hoop": (
        f"red: {{at: [2.1, 1], next: 6}}, {FAR}",
        "{ball: red, strokes: 2}",
        "{angle: -90, distance: 1}, " + THROUGH,
        "spare_stroke",
    ),
    "a hoop, and then a roquet": (
        "red: {at: [2.1, 0], next: 6}, black: {at: [3, 1], next: 6}",
        "red",
        THROUGH + ", {call: [roquet: black], toward: black, distance: 1.3}",
        "roquet",
    ),
    "a straight staking": (
        "red: {at: [4.3, 0.7], next: 7}, black: {at: [4.7, 0.3], next: 9}",
        "red",
        "{call: [stake: black], toward: black, distance: 2}",
        "stake",
    ),
    "a staking at 34 degrees to the aim": (
        "red: {at: [4.1, 0.255], next: 7}, black: {at: [4.7, 0.2], next: 9}",
        "red",
        "{call: [stake: black], toward: [4.617, 0.255], distance: 2}",
        "stake cut",
    ),
    "a roquet towards the peg, and a staking": (
        "red: {at: [3, 2], next: 7}, black: {at: [3.7, 1.3], next: 9}",
        "{ball: red, may_roquet: true}",
        "{call: [roquet: black], toward: black, distance: 2.8},"
        "{call: [stake: black], croquet: free, send: [5, 0], distance: 2}",
        "rush send roquet stake",
    ),
    "a soft roquet, and a staking": (
        "red: {at: [3, 2], next: 7}, black: {at: [3.7, 1.3], next: 9}",
        "{ball: red, may_roquet: true}",
        "{call: [roquet: black], toward: black, distance: 1.1},"
        "{call: [stake: black], croquet: free, send: [5, 0], distance: 3}",
        "send roquet stake",
    ),
    "croquet that stakes, and then the hoop": (
        "red: {at: [2, 0.3], next: 6}, black: {at: [1.15, 0], next: 9}",
        "{ball: red, croquet: black}",
        "{call: [stake: black], croquet: free, roll: stop, send: [5, 0], distance: 6}, " + THROUGH,
        "split stake croquet_position",
    ),
    "croquet that sends the partner through": (
        f"red: {{at: [2, 0.3], next: 7}}, yellow: {{at: [2.2, 0], next: 6}}, {FOUR}",
        "{ball: red, croquet: yellow}",
        "{call: [drive: yellow], croquet: free, roll: stop, send: [2.5, 0], distance: 1.2}",
        "peel drive",
    ),
    "croquet that runs the hoop": (
        "red: {at: [2, 0.3], next: 6}, black: {at: [2.2, 0], next: 9}",
        "{ball: red, croquet: black}",
        "{call: [hoop: 6], croquet: free, send: [2.5, 0], roll: full-roll, distance: 2.5}",
        "croquet_hoop",
    ),
    "a plain drive": (
        f"red: {{at: [1.8, 0], next: 7}}, yellow: {{at: [2.2, 0], next: 6}}, {FOUR}",
        "red",
        "{call: [drive: yellow], toward: yellow, distance: 1.5}",
        "drive",
    ),
    "a glance into the hoop": (
        "red: {at: [1.9, 0.1], next: 6}, black: {at: [2.29, -0.1], next: 9}",
        "red",
        "{toward: [2.3, 0], distance: 1.6}",
        "in_off",
    ),
    "a dead ball's touch": (
        "red: {at: [4.5, 1], next: 8, dead: true}, black: {at: [4.5, 1.5], next: 9}",
        "red",
        "{toward: black, distance: 1}",
        "kill",
    ),
    "off the far peg on to Black": (
        "red: {at: [4.6, 0], next: far-peg}, black: {at: [4.95, 0.3], next: 9}",
        "red",
        "{toward: [4.95, 0.04], distance: 2}",
        "rebound kill",
    ),
    "Black into the mousetrap": (
        "red: {at: [-1, -0.5], next: home-peg}, black: {at: [-0.4, -0.4], next: 9}",
        "{ball: red, croquet: black}",
        "{croquet: foot, send: [0, 0], distance: 0.57}",
        "trap",
    ),
    "the partner knocked out of the mousetrap": (
        f"red: {{at: [-0.4, -0.4], next: 7}}, yellow: {{at: [0, 0], next: 4}}, {FOUR}",
        "red",
        "{call: [release: yellow], toward: yellow, distance: 1.3}",
        "release",
    ),
    "the partner knocked out on the way through": (
        f"red: {{at: [-0.4, -0.4], next: 4}}, yellow: {{at: [0.03, 0.03], next: 11}}, {FOUR}",
        "red",
        "{call: [release: yellow, hoop: 4], toward: yellow, distance: 5}",
        "release hoop_release",
    ),
}


def true_ideas(text):
    strokes = [each.stroke for each in read_scenario(parse_yaml(text, "case")).play()]
    assert not any(stroke.ruling.refused for stroke in strokes)
    return {idea for idea in (*IDEAS, *MOTIVES) if is_true(idea, strokes)}


@pytest.mark.parametrize("case", CASES)
def test_these_ideas_are_true_and_no_others(case):
    balls, turn, strokes, ideas = CASES[case]
    assert true_ideas(f"balls: {{{balls}}}\nturn: {turn}\nstrokes: [{strokes}]") == set(ideas.split())


def test_the_slope_is_the_idea_only_if_the_stroke_would_miss_on_the_level():
    """On the hillside a ball curls to the south, so from 1.5 m it must be aimed to the north of hoop 3."""
    balls = "{{red: {{at: [{}, -1.25], next: 3}}, black: {{status: in-hand}}}}"
    text = "court: hillside\nballs: " + balls + "\nstrokes: [{}]"
    assert "slope" in true_ideas(text.format(-2.75, "{call: [hoop: 3], angle: 2.5, distance: 1.9}"))
    assert "slope" not in true_ideas(text.format(-1.55, "{call: [hoop: 3], angle: 0, distance: 2.2}"))


def test_every_idea_has_a_case_and_its_words():
    assert {idea for *_, ideas in CASES.values() for idea in ideas.split()} | {"slope"} == IDEAS.keys()
    assert all(Catalogue(language).has(f"puzzles.idea.{idea}") for language in LANGUAGES for idea in IDEAS)
