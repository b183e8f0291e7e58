"""What games of either kind put into the record."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

from cardgame import Options
from cardgame.bots import choose_move
from cardgame.series import Series
from croquet_sim.cards.controller import CardController
from croquet_sim.cards.deck_file import load_deck
from croquet_sim.cards.saves import CardPlayer, CardSave, card_save_text, load_card_save
from croquet_sim.common.files import newest_first, write_atomically
from croquet_sim.common.yaml_file import parse_yaml
from croquet_sim.croquet.files.scenario import read_scenario
from croquet_sim.croquet.files.trace import load_trace
from croquet_sim.croquet.match import Aid, Match, Player, RecordEntry
from croquet_sim.croquet.stroke import play_stroke
from croquet_sim.match.croquet import CroquetMove
from croquet_sim.match.saves import delete_save, latest_unfinished, saves_folder
from croquet_sim.physics.plane import bearing
from croquet_sim.physics.turf import Turf
from croquet_sim.players.history import standings
from croquet_sim.players.recording import RecordWriter, with_record_key
from croquet_sim.players.results import Opponent, Result
from croquet_sim.referee.intent import PASS, Intent, Item
from croquet_sim.review.statistics import hoop_tries, losses_by_skill, skill_of
from croquet_sim.review.strokes import StrokeReview
from tests.players.playing import ANNA, CLUB, Sitting, new_match, results

SAMPLES = Path(__file__).parents[1] / "samples"
HOOP_6 = (Item("hoop", hoop=6),)  # for red it is at (2.5, 0), and is run eastward


def position(red, extra=""):
    text = f"balls: {{red: {red}, black: {{at: [-3, 1.5], next: 6}}}}\n{extra}"
    return read_scenario(parse_yaml(text, "test")).start


def stroke_for(distance, angle=0.0, call=()):
    return Intent(angle, Turf.of(8).speed_for(distance), call)


def test_only_finished_games_are_recorded_and_replays_may_go():
    Sitting(new_match()).passes().close()
    Sitting(new_match(ANNA, Player("anna "))).passes().concedes("red").close()
    assert results() == []
    Sitting(new_match(ANNA, Player("Boris"), ANNA, CLUB._replace(name="Robot"))).concedes("black").close()
    for path in newest_first(saves_folder()):
        delete_save(path)
    anna, boris = results()
    assert (anna.player, anna.won, anna.aids, anna.bot_rating) == ("Anna", True, (), None)
    assert anna.against == (Opponent("human", "Boris", 1), Opponent("club", "", 1))
    assert (boris.player, boris.won, boris.against) == ("Boris", False, (Opponent("human", "Anna", 0),))


def test_undo_after_the_win_and_redo_count_nothing_twice():
    game = Sitting(new_match()).passes().concedes("black")
    (first,) = results()
    assert game.request(0, "undo") is None and game.request(0, "redo") is None
    assert game.request(0, "undo") is None
    game.passes(3).close()
    Sitting.resumed(latest_unfinished()).concedes("red").close()
    assert results() == [first] and first.won and first.aids == ()


@pytest.mark.parametrize("aid", ["hint", "undo"])
def test_help_is_remembered_in_the_save_and_marks_its_own_game_and_team(aid):
    game = Sitting(new_match(ANNA, Player("Boris"), best_of=3)).passes(3 if aid == "undo" else 2)
    assert game.request(0, aid) is None
    game.close()
    game = Sitting.resumed(latest_unfinished()).concedes("black")
    game.request(0, "next")
    game.concedes("black").close()
    assert [result.aids for result in results()] == [(aid,), (), (), ()]


@pytest.mark.parametrize(
    ("own", "rival", "aids"),
    [
        ("none", CLUB, ("handicap",)),
        ("beginner", CLUB, ()),
        ("club", Player(kind="easy", hand="beginner"), ()),
        ("club", Player(kind="expert", hand="club"), ("handicap",)),
        ("club", Player(hand="beginner"), ("handicap",)),
        ("none", Player(hand="none"), ()),
    ],
)
def test_a_handicap_is_help(own, rival, aids):
    Sitting(new_match(ANNA._replace(hand=own), rival)).concedes("black").close()
    assert results()[0].aids == aids


def test_hoops_the_break_and_accuracy_are_recorded():
    players = {"red": ANNA._replace(hand="none"), "black": CLUB}
    game = Sitting(
        with_record_key(Match.begin(position("{at: [2.1, 0], next: 6}"), players, 1)), reviews=True
    )
    game.play(CroquetMove(stroke_for(0.7, call=HOOP_6)))  # from 40 cm, to 2.8
    game.play(CroquetMove(stroke_for(0.5, 30, (Item("hoop", hoop=7),))))  # wide of hoop 7, 95 cm away
    game.concedes("black")
    assert results()[0].play[:4] == (1, (40,), (95,), None)
    assert not game.recorder.poll(patience=120)
    game.close()
    play = results()[0].play
    assert play[:3] == (1, (40,), (95,)) and 0 < play.accuracy < 100
    assert "straight-hoops" in dict(play.losses)


def test_without_calls_a_try_is_a_stroke_that_was_aimed_through():
    start = position("{at: [2.1, 0], next: 6}", "options: {calls: false}")
    aimed = play_stroke(start, stroke_for(0.7))
    strayed = play_stroke(start, stroke_for(0.7), aimed.swing._replace(angle=25))
    elsewhere = play_stroke(start, stroke_for(0.7, 90))
    tries = list(hoop_tries([aimed, strayed, elsewhere], "red"))
    assert tries == [(pytest.approx(0.4), True), (pytest.approx(0.4), False)]


@pytest.mark.parametrize(
    ("red", "intent", "skill"),
    [
        ("{at: [2, 0.1], next: 6}", stroke_for(1, call=HOOP_6), "straight-hoops"),  # 11° off the line
        ("{at: [2, -0.2], next: 6}", stroke_for(1, call=HOOP_6), "angled-hoops"),  # 22°
        ("{at: [-1, -1], next: 4}", stroke_for(2, bearing(1 + 1j), (Item("hoop", hoop=4),)), "mousetrap"),
        ("{at: [2, 1], next: 6}", stroke_for(1), "position"),
        ("{at: [2, 1], next: 6}", stroke_for(1, call=(Item("roquet", "black"),)), "roquets"),
        ("{at: [2, 1], next: 6}", stroke_for(1)._replace(croquet="free"), "split"),
        ("{at: [2, 1], next: 6}", stroke_for(1, call=(Item("stake", "black"),)), "staking"),
    ],
)
def test_the_skill_of_a_stroke(red, intent, skill):
    assert skill_of(position(red), intent) == skill


def test_a_loss_goes_to_the_better_strokes_skill_and_bad_luck_is_none():
    stroke, hoop = play_stroke(position("{at: [2, 0], next: 6}"), PASS), stroke_for(1, call=HOOP_6)
    reviews = [
        StrokeReview("red", 0.6, 0.5, 0.5, hoop),
        StrokeReview("red", 0.5, 0.5, 0.2, PASS),
        StrokeReview("red", 0.5, 0.5, 0.3, hoop, swung=True),
    ]
    assert losses_by_skill((stroke, each) for each in reviews) == {"straight-hoops": pytest.approx(0.3)}


def card_table(*seats, pairs=False, games=1):
    save = CardSave(load_deck(), seats, Series(Options(len(seats), pairs), 7), games)
    return CardController(save, writer=RecordWriter(), on_finished=(finished := []).append), finished


def play_cards(table):
    while (seat := table.to_move()) is not None:
        if seat in table.people:
            view = table.view(seat)
            assert table.submit(seat, choose_move("easy", view.game, seed=1), view.version) is None
        table.tick()


def test_card_results_join_the_record():
    seats = CardPlayer(name="Anna"), CardPlayer("easy", "Robot"), CardPlayer(), CardPlayer(name="Boris")
    table, finished = card_table(*seats, pairs=True)
    play_cards(table)
    totals = [team.total for team in finished[0].score.teams]
    anna, boris = results()
    partner = finished[0].save.series.options.side_of(0)[1]
    ahead = totals[0] + totals[partner] - sum(totals) / 2
    assert partner == 2 and ahead != 0
    assert (anna.game, anna.won, boris.won) == ("cards", ahead > 0, ahead < 0)
    assert anna.against == (Opponent("easy", "", anna.won), Opponent("human", "Boris", anna.won))
    assert boris.against == (Opponent("human", "Anna", boris.won), Opponent("human", "", boris.won))


def test_help_at_cards_survives_a_save_and_marks_one_game(tmp_path):
    table, _ = card_table(CardPlayer(name="Anna"), CardPlayer("easy"), games=2)
    assert table.request(0, "hint") is None
    view = table.view(0)
    table.submit(0, choose_move("easy", view.game, seed=1), view.version)
    assert table.request(0, "undo") is None
    write_atomically(tmp_path / "save.yaml", card_save_text(table.played))
    save = load_card_save(tmp_path / "save.yaml")
    assert save == replace(table.played, aids=frozenset({(0, "hint"), (0, "undo")}))
    table = CardController(save, writer=RecordWriter())
    play_cards(table)
    table.request(0, "next")
    play_cards(table)
    assert [result.aids for result in results()] == [("hint", "undo"), ()]


def test_the_samples_with_help_noted_open():
    assert load_card_save(SAMPLES / "card-save-2.yaml").aids == {(0, "hint")}
    entry = load_trace(SAMPLES / "trace-2-recorded.json").match.entry
    assert entry == RecordEntry("00000000000000a1", False, frozenset({Aid(1, "red", "undo")}))


def test_only_wins_are_counted_as_assisted():
    def game(key, score, aids):
        against = (Opponent("club", "", score),)
        return Result(key, "Anna", datetime(2030, 1, 1), "croquet", 2 - score, against, aids)

    games = [game("a", 1, ("hint",)), game("b", 0, ("undo",)), game("c", 0, ("hint",)), game("d", 1, ())]
    (row,) = standings(games)
    assert (row.won, row.lost, row.assisted) == (2, 2, 1)
