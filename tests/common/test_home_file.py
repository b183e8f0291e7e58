"""The files that the game keeps for itself."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from croquet_sim.common.write_queue import WRITES
from croquet_sim.learn.progress import PROGRESS, load_progress, record_progress
from croquet_sim.players.settings import SETTINGS, Settings, load_settings, save_settings
from tests.disk import Disk, write_messages


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    monkeypatch.setenv("CROQUET_SIM_HOME", str(tmp_path))


def test_two_windows_keep_each_others_settings():
    start = Settings()
    save_settings(start._replace(volume=0.1), since=start)
    save_settings(start._replace(language="ru"), since=start)
    assert load_settings() == (Settings(language="ru", volume=0.1), None)


def test_changes_made_at_once_are_all_kept(patient_locks):
    lessons = {f"lesson-{n}" for n in range(12)}
    with ThreadPoolExecutor(4) as windows:
        list(windows.map(lambda name: record_progress(finished=[name]), lessons))
    assert load_progress().finished == lessons


@pytest.mark.parametrize(
    ("path", "load", "change"),
    [
        (lambda: SETTINGS.path, load_settings, lambda: save_settings(Settings(volume=0))),
        (lambda: PROGRESS.path, PROGRESS.load, lambda: record_progress(finished=["oil"])),
    ],
)
def test_a_newer_file_is_left_as_it_is(tmp_path, path, load, change):
    path().write_text("format: 99\nunheard-of: 1\n")
    assert "newer version" in str(load()[1])
    change()
    assert "left as it is" in write_messages()[0]
    assert [each.read_text() for each in tmp_path.iterdir()] == ["format: 99\nunheard-of: 1\n"]
    assert path().exists()


def test_a_lesson_that_could_not_be_recorded_is_tried_again(monkeypatch, tmp_path):
    disk = Disk(monkeypatch)
    disk.fill(tmp_path)
    record_progress(finished=["oil"])
    assert "No space left" in write_messages()[0]
    assert load_progress().finished == {"oil"}
    disk.free()
    WRITES.retry()
    assert "oil" in PROGRESS.path.read_text()


@pytest.mark.parametrize(
    "line", ["volume: loud", "volume: [0.5", "vol", "guide:\n  level: 3", "\udcff\udcd0"]
)
def test_one_damaged_line_hides_no_other_setting(tmp_path, line):
    damaged = f"format: 2\nlanguage: ru\n{line}\nhand: expert\n".encode(errors="surrogateescape")
    SETTINGS.path.write_bytes(damaged)
    settings, error = load_settings()
    assert (settings.language, error) == ("ru", None)
    assert settings.hand == "expert" or line in ("volume: [0.5", "vol")  # those swallow the next line
    (aside,), (told,) = tmp_path.glob("settings-damaged-*"), write_messages()
    assert aside.read_bytes() == damaged and aside.name in told and "line " in told
    assert load_settings() == (settings, None) and not write_messages()
