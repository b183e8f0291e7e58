"""Turns, the deck, the end of the game, the modes and a series."""

from dataclasses import replace
from random import Random

import pytest

from cardgame import Move, Options, SetupError, apply, build_deck, legal_moves, new_game, score
from cardgame.moves import PASS, SWAP, why_not
from cardgame.series import Series
from cardgame.state import MAX_ROUNDS
from tests.cardgame.stories import DECK, Story, card_data


def tramps(number):
    return "tramp " * number


def test_five_cards_each_and_the_back_of_the_top_card_in_view():
    game = new_game(DECK, Options(3), seed=1)
    view = game.view(1)
    assert ([len(hand) for hand in game.hands], view.pile_size) == ([5, 5, 5], 75)
    assert (view.hand, view.top_back) == (game.hands[1], game.pile[-1].copies)
    assert view.backs[0] == tuple(card.copies for card in game.hands[0])


def test_the_seed_decides_the_deal():
    assert new_game(DECK, Options(), 1) == new_game(DECK, Options(), 1)
    assert new_game(DECK, Options(), 1).hands != new_game(DECK, Options(), 2).hands


def test_a_seed_deals_the_same_in_every_release_since_saved_games_rest_on_it():
    ids = "abcdefghij"
    draws = Random("deck 1 0")
    keys = {card: draws.random() for card in ids}
    deck = build_deck({"characters": [card_data(card, copies=1) for card in ids]})
    dealt = [card.id for hand in new_game(deck, Options(), seed=1).hands for card in hand]
    assert dealt == sorted(ids, key=keys.get, reverse=True)


def test_a_card_joins_at_the_right_end_and_the_top_card_is_drawn():
    story = Story("sage", "", hands=["tramp nurse"])
    top = story.game.pile[-1]
    story.play("tramp")
    assert (story.cards(0), story.game.hands[0], story.game.turn) == ("sage tramp", (DECK["nurse"], top), 1)


def test_a_swap_changes_the_whole_hand_and_adds_nobody():
    story = Story("sage", "", hands=["tramp nurse"])
    before = story.game
    story.make(SWAP)
    assert (story.game.discards, story.game.hands[0]) == (before.hands[0], before.pile[:-3:-1])
    assert (story.cards(0), story.game.turn) == ("sage", 1)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Move.play("tramp", place=0), "bad-place"),
        (Move.play("ninja", place=2), "bad-place"),
        (Move.play("sage"), "not-in-hand"),
        (Move.play("nobody"), "not-in-hand"),
        (Move.play("tramp", targets=[0]), "no-target"),
        (Move.exchange(["tramp"]), "no-opening"),
        (PASS, "must-play"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(move, reason):
    assert Story("sage", "", hands=["tramp ninja"]).refusal(move) == reason


def test_nobody_moves_out_of_turn():
    view = Story("", "", hands=["tramp", "tramp"]).game.view(1)
    assert (why_not(view, Move.play("tramp")).reason, legal_moves(view)) == ("not-your-turn", [])


def test_legal_moves_hold_every_place_and_target_once():
    story = Story("sage", "tramp:5 nurse:5 coach:1", hands=["ninja judge tramp tramp"])
    plays = [
        ("ninja", 0, ()),
        ("ninja", 1, ()),
        ("judge", None, (1,)),
        ("judge", None, (2,)),
        ("tramp", None, ()),
    ]
    assert legal_moves(story.game.view()) == [*(Move.play(*play) for play in plays), SWAP]


def test_an_empty_deck_is_rebuilt_from_the_discards_in_the_middle_of_a_draw():
    story = Story("", "", hands=["tramp tramp tramp"])
    story.game = replace(story.game, pile=(DECK["sage"],), discards=(DECK["nurse"],) * 2)
    story.make(SWAP)
    assert story.kinds == ["hand-swapped", "drew", "reshuffled", "drew"]
    assert (story.game.hands[0][0].id, len(story.game.hands[0]), len(story.game.pile)) == ("sage", 3, 3)
    assert story.game.discards == ()


@pytest.mark.parametrize(("players", "size"), [(2, 10), (3, 9), (4, 8), (5, 8), (6, 7)])
def test_a_full_team_sets_off_the_end(players, size):
    others = [""] * (players - 1)
    assert not Story(tramps(size - 2), *others, hands=["tramp"]).play("tramp").game.last_round
    assert Story(tramps(size - 1), *others, hands=["tramp"]).play("tramp").game.last_round


def test_when_the_second_of_four_fills_a_team_the_third_and_fourth_play_once_more():
    story = Story("", tramps(7), "", "", hands=["tramp"] * 4, turn=1).play("tramp").play("tramp")
    assert not story.game.over
    assert story.play("tramp").game.over
    assert story.refusal(story.move("tramp")) == "game-over"


def test_the_round_is_counted_from_whoever_opened_the_game():
    story = Story(tramps(9), "", hands=["tramp"], first=1).play("tramp")
    assert story.game.over


def test_the_end_stays_set_off_if_the_team_loses_a_member():
    story = Story(tramps(9), "", hands=["tramp", "judge"]).play("tramp").play("judge", (0, 0))
    assert (len(story.game.teams[0]), story.game.over) == (9, True)


def test_a_member_taken_from_another_team_can_set_off_the_end():
    assert Story(tramps(8), "sage:1", hands=["pirate"]).play("pirate", (1, 0)).game.last_round


def test_players_who_only_swap_hands_still_finish():
    game = new_game(DECK, Options(2), seed=1)
    while not game.over:
        game, _ = apply(game, SWAP)
    assert game.turns == 2 * MAX_ROUNDS


def test_a_deck_too_small_to_fill_a_team_is_played_out():
    game = new_game(build_deck({"characters": [card_data(copies=11)]}), Options(2), seed=1)
    while not game.over:
        game, _ = apply(game, legal_moves(game.view())[0])
    assert [len(team) for team in game.teams] == [6, 5]


def test_tactical_mode_opens_with_an_exchange_of_up_to_three():
    story = Story("", "")
    story.game = new_game(DECK, Options(2, tactical=True, first=1), seed=1)
    hand = [card.id for card in story.game.hands[1]]
    assert story.refusal(Move.exchange(hand[:4])) == "too-many"
    assert story.refusal(Move.exchange(["nobody"])) == "not-in-hand"
    assert story.refusal(Move.play(hand[0])) == "opening"
    game = story.make(Move.exchange(hand[:3]), Move.exchange()).game
    assert ([len(hand) for hand in game.hands], [card.id for card in game.discards]) == ([10, 10], hand[:3])
    assert (game.phase, game.turn, game.turns) == ("play", 1, 0)


def test_tactical_mode_has_no_drawing_or_swapping_and_ignores_team_size():
    story = Story(tramps(9), "", hands=["tramp tramp", "tramp tramp"], tactical=True)
    assert story.refusal(SWAP) == "no-swapping"
    assert not story.play("tramp").play("tramp").play("tramp").game.over
    assert (story.play("tramp").game.over, story.game.hands) == (True, ((), ()))


def test_in_tactical_mode_one_who_cannot_play_is_skipped_and_plays_later():
    story = Story("", "", hands=["mummy tramp", "nurse sage"], tactical=True).play("mummy")
    assert (story.kinds[-1], story.game.turn) == ("skipped", 0)
    story.play("tramp").play("nurse").play("sage")
    assert (story.cards(1), story.game.over) == ("nurse sage", True)


@pytest.mark.parametrize(
    "options", [{"players": 1}, {"players": 7}, {"players": 3, "pairs": True}, {"pairs": True}, {"first": 2}]
)
def test_options_that_make_no_game_are_refused(options):
    with pytest.raises(SetupError):
        new_game(DECK, Options(**options), seed=1)


def test_a_deck_must_be_enough_to_deal():
    with pytest.raises(SetupError, match="takes 15 cards; the deck has 12"):
        new_game(build_deck({"characters": [card_data(copies=12)]}), Options(3), seed=1)


def test_in_a_series_points_add_up_and_the_first_turn_moves_on():
    series, firsts = Series(Options(3, first=1), seed=1), []
    for teams in (["tramp:9", "tramp:9", "tramp:7"], ["tramp:1", "tramp:2", "tramp:3"], ["", "", ""]):
        firsts.append(series.deal(DECK).turn)
        series = series.after(score(Story(*teams).game))
    assert (firsts, series.points) == ([1, 2, 0], (7, 8, 7))
    assert series.deal(DECK, 0).hands != series.deal(DECK, 3).hands


def test_the_lot_can_fall_on_any_seat():
    assert {Series.by_lot(Options(4), seed).options.first for seed in range(40)} == {0, 1, 2, 3}
