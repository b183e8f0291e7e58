from pathlib import Path

import pytest

from croquet_sim.physics.batch import play_in_batch
from croquet_sim.physics.lawn import play_on_lawn
from tools.calibrate import MEASURED, croquet_ratios, plot, rms_error, travel


@pytest.mark.parametrize("engine", [play_on_lawn, play_in_batch])
def test_the_model_is_within_11_percent_of_the_measured_strokes(engine):
    assert rms_error([travel(stroke.speed, stroke.spin, engine) for stroke in MEASURED]) <= 0.11


def test_the_error_is_relative_to_what_was_measured():
    assert rms_error([stroke.travel * 1.2 for stroke in MEASURED]) == pytest.approx(0.2)


def test_the_speeds_of_a_croquet_stroke_are_near_those_measured():
    assert croquet_ratios(2.0)[:2] == (pytest.approx(1.10, abs=0.025), pytest.approx(2.07, abs=0.06))


def test_the_plot_in_the_manual_is_of_the_present_model():
    shown = Path(__file__).parents[2] / "docs/images/calibration.svg"
    assert shown.read_text("utf-8") == plot([travel(stroke.speed, stroke.spin) for stroke in MEASURED])
