"""Whatever is written goes through the one queue: it is tried again, and quitting asks meanwhile."""

import ast
import contextlib
import re
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from croquet_sim.cards.deck_editor.files import DeckFile
from croquet_sim.cards.deck_file import load_deck
from croquet_sim.cards.saves import CardAutosave, keep_finished, load_card_save
from croquet_sim.cards.score_pad.file import Pad, PadFile
from croquet_sim.common.resources import home
from croquet_sim.common.write_queue import WRITES
from croquet_sim.croquet.files.court import save_court, standard_court
from croquet_sim.learn.drills.file import copy_drill
from croquet_sim.learn.progress import Achievements, record_achievements, record_progress
from croquet_sim.learn.puzzles.file import keep_puzzle, load_puzzle
from croquet_sim.match.excerpts import save_scenario, save_shot
from croquet_sim.match.saves import Autosave
from croquet_sim.net.files import GuestFiles, HostFiles
from croquet_sim.net.invitation import Invitation
from croquet_sim.players.profiles import rename_profile
from croquet_sim.players.settings import Settings, save_settings
from croquet_sim.real_lawn.controller import open_question
from croquet_sim.setup.last_setup import MatchSetup, remember
from croquet_sim.ui.court.plan import export_plan
from croquet_sim.ui.menu.main import MenuScene
from tests.disk import Disk
from tests.matches import short_match
from tests.net.rig import croquet
from tests.players.playing import Sitting, new_match, results
from tests.real_lawn.telling import new_game, tell

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"


def saved(saver, game):
    with contextlib.closing(saver):
        saver.save(game)


def card_game():
    return load_card_save(SAMPLES / "card-save-2.yaml")


def in_play(files):
    """Return a network game's files as they are once it is open, when a failure no longer stops it."""
    files.report = print
    return files


def host(app):
    files = in_play(HostFiles(None, ".json"))
    files.write_hosting(croquet("human remote").hosting)
    files.close(False)


def guest(app):
    files = in_play(GuestFiles(Invitation("127.0.0.1", 1, "2" * 10), "", None))
    files.write_ticket()
    files.close(False)


def question(app):
    tell(open_question(short_match().position), "else pass").close()


# For each constant that versions a format: its files in the home folder, and how each is written.
WRITERS = {
    "cardgame/deck_reader.py DECK_FORMAT": {
        "decks/*": lambda app: DeckFile(None).keep(load_deck(SAMPLES / "deck-2.yaml"))
    },
    "cards/saves.py FORMAT": {
        "card-games/*.yaml": lambda app: saved(CardAutosave(), card_game()),
        "card-games/finished/*": lambda app: keep_finished(card_game()),
    },
    "cards/score_pad/file.py FORMAT": {"score-pad.yaml": lambda app: PadFile(Pad()).keep(Pad(pairs=True))},
    "cards/table_file.py TABLE_FORMAT": {},  # only ever read
    "croquet/files/court.py FORMAT": {
        "courts/*": lambda app: save_court(replace(standard_court(), name="Mine"))
    },
    "croquet/files/scenario.py FORMAT": {
        "scenarios/*": lambda app: save_scenario(short_match().position, "Mine"),
        "puzzles/*": lambda app: keep_puzzle(load_puzzle(SAMPLES / "puzzle-2.yaml")),
    },
    "croquet/files/trace_json.py FORMAT": {
        "saves/*.json": lambda app: saved(Autosave(), short_match()),
        "real-lawn/game.json": lambda app: new_game().close(),
        "real-lawn/question.json": question,
        "saves/real-lawn-*.json": lambda app: tell(new_game(), "else concession concedes.red").close(),
        "shots/*": lambda app: save_shot(short_match(), short_match().strokes[0], "Mine"),
    },
    "learn/drills/file.py FORMAT": {"drills/*": lambda app: copy_drill("position")},
    "learn/progress.py ACHIEVEMENTS_FORMAT": {
        "achievements.yaml": lambda app: record_achievements(Achievements(solved=frozenset("a")))
    },
    "learn/progress.py PROGRESS_FORMAT": {"progress.yaml": lambda app: record_progress(finished=["oil"])},
    "net/files.py FORMAT": {"network/hosted/.*.host.yaml": host, "network/joined/*.yaml": guest},
    "players/profiles.py FORMAT": {"profiles.yaml": lambda app: rename_profile("Anna")},
    "players/record_file.py FORMAT": {
        "record.jsonl": lambda app: Sitting(new_match()).concedes("black").close()
    },
    "players/settings.py FORMAT": {"settings.yaml": lambda app: save_settings(Settings(volume=0))},
    "players/window_size.py FORMAT": {},  # written when the window has gone, so there is nobody to ask
    "setup/last_setup.py FORMAT": {
        "setup.yaml": lambda app: remember(MatchSetup.usual(standard_court(), Settings()))
    },
    "tour/file.py FORMAT": {},  # only ever read
}
EXPORTS = {"pictures/*.png": lambda app: export_plan(app, standard_court())}
FILES = {pattern: write for each in (*WRITERS.values(), EXPORTS) for pattern, write in each.items()}

# The modules that may call `write_atomically`, and why what they write is not queued.
DIRECT = {
    "common/home_file.py": "within a queued write",
    "common/write_queue.py": "it is the queue",
    "cards/deck_editor/files.py": "within a queued write; and a picture is refused if it cannot be kept",
    "cards/saves.py": "for tools and tests",
    "cli/network_run.py": "a command fails instead",
    "cli/referee_run.py": "a command fails instead",
    "croquet/files/trace.py": "for commands and the Python interface, which fail instead",
    "match/saves.py": "a renaming is refused instead",
    "ui/menu/window.py": "the report of a crash is printed instead",
}


def sources():
    for package in ("cardgame", "croquet_sim"):
        for path in (ROOT / package).rglob("*.py"):
            yield path.relative_to(ROOT).as_posix().removeprefix("croquet_sim/"), path.read_text("utf-8")


def test_every_format_is_in_the_table():
    constant = re.compile(r"(?m)^(\w*FORMAT) = ")
    assert {f"{name} {each}" for name, text in sources() for each in constant.findall(text)} == WRITERS.keys()


def test_nothing_else_is_written_past_the_queue():
    def writes(text):
        calls = (ast.unparse(node.func) for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call))
        return any(call.endswith(("write_atomically", ".write_text", ".write_bytes")) for call in calls)

    assert {name for name, text in sources() if writes(text)} <= DIRECT.keys()


@pytest.fixture
def full_disk(driver, monkeypatch):
    driver.app.open(MenuScene(driver.app))
    (disk := Disk(monkeypatch)).fill(home())
    return disk


@pytest.mark.parametrize("pattern", FILES)
def test_it_is_told_of_asked_about_and_written_when_there_is_room(driver, full_disk, pattern):
    FILES[pattern](driver.app)
    driver.tick()
    assert "No space left" in driver.app._notice and not list(home().glob(pattern))
    driver.send(pygame.QUIT)
    assert "No space left" in driver.scene.text
    full_disk.free()
    driver.click("retry")
    assert not driver.app.running and len(list(home().glob(pattern))) == 1


def test_two_new_files_that_are_waiting_do_not_take_one_name(full_disk):
    first, second = copy_drill("position"), copy_drill("position")
    first.write_text("by another window")
    full_disk.free()
    assert not WRITES.retry() and first != second
    assert first.read_text() == "by another window" and len(list(first.parent.iterdir())) == 3


def test_a_rated_win_is_still_entered_after_the_player_has_left_it_unsaved(monkeypatch):
    game, disk = Sitting(new_match(rated=True)).passes(), Disk(monkeypatch)
    disk.fill(home())
    game.concedes("black").close()
    WRITES.give_up()
    assert not WRITES.retry()  # so nothing more is asked
    disk.free()
    WRITES.retry()
    WRITES.discard()
    assert [result.won for result in results()] == [True]
