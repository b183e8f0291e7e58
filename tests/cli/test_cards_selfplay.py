import json

import pytest

from cardgame.bots import BOTS
from cardgame.state import PLAYER_COUNTS
from croquet_sim.cli import cards, main


@pytest.fixture
def games(capsys):
    def play(arguments):
        assert main(["cards", "selfplay", "--json", *arguments.split()]) == 0
        return json.loads(capsys.readouterr().out)["games"]

    return play


def test_the_parser_offers_what_the_game_has():
    assert (tuple(BOTS), PLAYER_COUNTS) == (cards.BOT_KINDS, cards.SEAT_COUNTS)


def test_the_seed_decides_the_games(games):
    first, again, other = (games(f"--bots easy,random --games 2 --seed {seed}") for seed in (5, 5, 6))
    assert first == again != other


def test_results_are_in_the_order_of_the_bots_while_the_first_turn_moves_on(games):
    played = games("--bots random,club,random --games 4")
    assert [game["first"] for game in played] == [1, 2, 3, 1]
    for game in played:
        assert game["places"] == [1 + sum(other > own for other in game["totals"]) for own in game["totals"]]
        assert game["turns"] % 3 == 0
    assert sum(game["places"][1] == 1 for game in played) >= 3


def test_pairs_and_tactical_mode_combine(games):
    (game,) = games("--bots random,club,random,club --pairs --tactical")
    assert game["places"] == [2, 1, 2, 1] and game["turns"] == 40


def test_a_seat_that_is_skipped_takes_no_turn(games):
    played = games("--bots random,random,random --tactical --games 10")
    assert [game["turns"] for game in played] == [30] * 10


def test_the_account_ends_with_each_seats_standing(capsys):
    assert main(["cards", "selfplay", "--bots", "club,random", "--games", "2", "--language", "en"]) == 0
    assert capsys.readouterr().out.splitlines()[-2].startswith("Seat 1, club: 2 wins, 4 points")


def test_pairs_need_four_or_six(capsys):
    assert main(["cards", "selfplay", "--bots", "club,club,club", "--pairs"]) == 2
    assert "--pairs: pairs need 4 or 6 players, not 3" in capsys.readouterr().err


def test_a_deck_too_small_for_the_table_is_named(tmp_path, capsys):
    deck = tmp_path / "deck.yaml"
    deck.write_text("characters: [{id: a, name: A, strength: 1, copies: 12, gender: man}]")
    assert main(["cards", "selfplay", "--bots", "club,club", "--tactical", "--deck", str(deck)]) == 2
    assert f"{deck}: dealing to 2 players takes 20 cards" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", ["", "--bots club", "--bots club,human", "--bots club,club --games 0"])
def test_bad_usage(arguments):
    with pytest.raises(SystemExit) as caught:
        main(["cards", "selfplay", *arguments.split()])
    assert caught.value.code == 2
