from pathlib import Path

import pytest

from croquet_sim.players.settings import SETTINGS, Settings, load_settings, save_settings

SAMPLE = Path(__file__).parents[1] / "samples" / "settings-1.yaml"
SAVED = Settings("ru", 0.25, True, "contact", "expert", 1.5, True, False)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CROQUET_SIM_HOME", str(tmp_path))


@pytest.mark.parametrize("typed", [str, lambda text: "\ufeff" + text.upper().replace("\n", " \r\n")])
def test_version_1_opens_whole(typed):
    SETTINGS.path.write_bytes(typed(SAMPLE.read_text()).encode())
    assert load_settings() == (SAVED, None)


def test_version_2_opens_whole():
    SETTINGS.path.write_bytes(SAMPLE.with_name("settings-2.yaml").read_bytes())
    settings, error = load_settings()
    assert (settings.swing, settings.bot_pace, settings.hand, error) == (True, "natural", "expert", None)


@pytest.mark.parametrize("settings", [Settings(), SAVED])
def test_what_is_saved_comes_back(settings):
    save_settings(settings)
    assert load_settings() == (settings, None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("volume: 7", "from 0 to 1"), ("volme: 1", "'volume'"), ("", "empty")],
)
def test_a_damaged_file_is_set_aside_whole(tmp_path, text, cause):
    SETTINGS.path.write_text(text)
    settings, error = load_settings()
    assert settings == Settings() and cause in str(error)
    assert [path.read_text() for path in tmp_path.glob("settings-damaged-*")] == [text]
    assert not SETTINGS.path.exists()
