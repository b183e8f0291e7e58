import os
from dataclasses import replace
from pathlib import Path

import pytest

from cardgame import Options, score
from cardgame.bots import play_out
from cardgame.series import Series
from croquet_sim.cards.controller import CardController
from croquet_sim.cards.deck_file import load_deck
from croquet_sim.cards.saves import (
    CardAutosave,
    CardPlayer,
    CardSave,
    card_save_text,
    card_saves_folder,
    load_card_save,
)
from croquet_sim.common.errors import FileError
from croquet_sim.common.files import write_atomically
from tests.cards.stored import saved_card_games

SAMPLE = Path(__file__).parent.parent / "samples" / "card-save-1.yaml"


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    monkeypatch.setenv("CROQUET_SIM_HOME", str(tmp_path / "home"))


def test_the_first_format_still_opens():
    save = load_card_save(SAMPLE)
    assert save.seats == (CardPlayer("human", "Аня"), CardPlayer("club"))
    assert (save.games, save.series.points) == (3, (1, 2))
    game = CardController(save).game
    teams = [[(member.card.id, member.strength) for member in team] for team in game.teams]
    assert teams == [[("giant", 6), ("eel", 1), ("giant", 6)], [("cook", 1)]]
    assert [team.total for team in score(game).teams] == [13, 1]


@pytest.mark.parametrize("options", [Options(2), Options(6, pairs=True, tactical=True, first=4)])
def test_a_whole_game_comes_back_the_same(tmp_path, options):
    names = ["<b>Ann", "{0}", "../x", "No", "null", "  Ёж: #1 "]
    seats = tuple(CardPlayer("human", name) for name in names[: options.players])
    series = Series(options, 2**63 - 1, (tuple(range(1, options.players + 1)),))
    played = list(play_out(series.deal(load_deck()), ["random"] * options.players))
    save = CardSave(load_deck(), seats, series, 2, tuple(move for move, _ in played))
    write_atomically(tmp_path / "game.yaml", card_save_text(save))
    assert load_card_save(tmp_path / "game.yaml") == save
    assert CardController(load_card_save(tmp_path / "game.yaml")).game == played[-1][1]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1\nseats", "format: 3\nseats", "line 2.*newer version"),
        ("kind: club", "kind: clubb", "line 5.*did you mean 'club'"),
        ("- {kind: club, name: ''}\n", "", "2 to 6 seats, found 1"),
        ("name: Аня", f"name: {'я' * 21}", "at most 20"),
        ("pairs: false", "pairs: true", "pairs need 4 or 6"),
        ("games: 3", "games: 1", "no game left"),
        ("first: 2", "first: 3", "from 1 to 2"),
        ("[1, 2]", "[1, 2, 2]", "points for 2 seats"),
        ("{swap: true}", "{pass: true}", "line 15.*cannot be played"),
        ("{swap: true}", "{jump: true}", "line 15"),
        ("targets: [2]", "targets: [99]", "line 18.*cannot be played"),
        ("strength: 6", "strength: many", "giant"),
    ],
)
def test_damage_is_named_with_its_place(tmp_path, old, new, message):
    path = tmp_path / "game.yaml"
    path.write_text(SAMPLE.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(FileError, match=message):
        load_card_save(path)


def test_two_copies_that_continue_one_game_keep_a_file_each():
    path = card_saves_folder() / "20260101-120000-0123abcd.yaml"  # as the first release named them
    write_atomically(path, card_save_text(save := load_card_save(SAMPLE)))
    first, second = CardAutosave(), CardAutosave()
    assert first.resume(path) == second.resume(path) == save
    assert saved_card_games() == [path]
    first.save(replace(save, moves=save.moves[:1]))
    second.save(replace(save, moves=save.moves[:2]))
    (other,) = set(saved_card_games()) - {path}
    assert [len(load_card_save(each).moves) for each in (path, other)] == [1, 2]
    first.close()
    second.save(None)
    assert list(card_saves_folder().iterdir()) == [path]


def test_the_latest_is_listed_first():
    paths = [card_saves_folder() / f"{name}.yaml" for name in "abc"]
    for path, moment in zip(paths, (200, 300, 100), strict=True):
        write_atomically(path, card_save_text(load_card_save(SAMPLE)))
        os.utime(path, (moment, moment))
    assert saved_card_games() == [paths[1], paths[0], paths[2]]
