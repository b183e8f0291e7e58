"""The record of finished lessons."""

import shutil
from pathlib import Path

import pytest

from croquet_sim.learn.progress import PROGRESS, Progress, load_progress, record_progress

SAMPLE = Path(__file__).parents[1] / "samples" / "progress-1.yaml"


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    monkeypatch.setenv("CROQUET_SIM_HOME", str(tmp_path))
    return tmp_path


def test_with_no_file_nothing_is_finished():
    assert load_progress().finished == frozenset()


def test_the_first_format_opens():
    shutil.copy(SAMPLE, PROGRESS.path)
    assert load_progress().finished == {"aiming", "opening", "calls"}


def test_a_lesson_is_added_to_those_in_the_file_known_or_not():
    PROGRESS.path.write_bytes(b"\xef\xbb\xbfFinished: [Aiming , cannons]\r\n")
    record_progress(finished=["oil"])
    assert load_progress().finished == {"aiming", "cannons", "oil"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("finished: [aiming", "not closed"),
        ("finished: {oil: 1}", "expected text"),
    ],
)
def test_a_damaged_file_is_set_aside_whole(home, text, cause):
    PROGRESS.path.write_text(text)
    progress, error = PROGRESS.load()
    assert progress == Progress() and cause in str(error)
    assert [path.read_text() for path in home.glob("progress-damaged-*.yaml")] == [text]
    record_progress(finished=["oil"])
    assert load_progress().finished == {"oil"}


def test_the_second_format_opens():
    shutil.copy(SAMPLE.with_name("progress-2.yaml"), PROGRESS.path)
    assert load_progress() == (
        {"aiming", "opening", "swing"},
        {"oil"},
        {"yard/feat", "yard/win"},
    )
