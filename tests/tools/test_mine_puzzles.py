"""The miner, and its checks on the puzzles that come with the game."""

import shutil
from pathlib import Path

import pytest

from croquet_sim.common.yaml_file import parse_yaml
from croquet_sim.learn.puzzles.file import load_puzzle, read_puzzle, shipped_paths
from tools.train.mine_puzzles import main, mine, write
from tools.train.puzzle_checks import flaw
from tools.train.puzzle_themes import Theme, ball_by_its_peg

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize("path", shipped_paths()[::10], ids=lambda path: path.stem)
def test_a_shipped_puzzle_is_sound(path):
    """If this fails, run `python -m tools.train.mine_puzzles --check`, and mine them again if need be."""
    assert flaw(load_puzzle(path)) is None


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("idea: spare_stroke", "idea: rush", "the idea is not true of the solution"),
        # The ball must roll 0.47 m to be clear of the hoop, and 3% of speed is 6% of distance.
        ("distance: 1}", "distance: 0.48}", "the solution does not survive the error"),
        ("call: [hoop: 6], ", "", "the window would propose another call"),
        (
            "{toward: [2.5, 0], distance: 1.5}\n    -",
            "{toward: [2.1, 0], distance: 0.92}\n    -",
            "does not fail",
        ),
        ("at: [2.3, 0.9]", "at: [1.18, 0]", "an obvious way"),
    ],
)
def test_each_flaw_is_found(old, new, found):
    text = (SAMPLES / "puzzle-3.yaml").read_text("utf-8")
    if "1.18" in new:
        text = text.replace("toward: [2.5, 0], distance: 1.5", "angle: 90, distance: 0.5")
    assert old in text and found in flaw(read_puzzle(parse_yaml(text.replace(old, new), "flawed")))


def test_what_is_mined_passes_the_check_and_a_puzzle_with_no_goal_does_not(tmp_path, capsys):
    write(list(mine(Theme(ball_by_its_peg, ("cut",), (1, 1), 1), seed=2)), tmp_path)
    assert load_puzzle(tmp_path / "001.yaml").lines["solution"][0].after.status("black") == "in-hand"
    assert main(["--check", "--folder", str(tmp_path)]) == 0
    shutil.copy(SAMPLES / "puzzle-2.yaml", tmp_path)
    assert main(["--check", "--folder", str(tmp_path)]) == 1
    assert "puzzle-2.yaml: it has no goal\n1 of 2 are sound" in capsys.readouterr().out
