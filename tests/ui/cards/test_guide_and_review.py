import itertools
from dataclasses import replace

import pytest

from cardgame import Move, Options
from cardgame.bots import play_out
from cardgame.moves import completions
from cardgame.series import Series
from croquet_sim.cards.advice import advise, appraise, judge
from croquet_sim.cards.guide import first_game
from croquet_sim.cards.review import Mistake
from croquet_sim.cards.saves import CardPlayer, CardSave, finished_folder
from croquet_sim.ui.cards.review import CardReviewScene
from croquet_sim.ui.replay.library import LibraryScene
from croquet_sim.ui.setup.cards import CardSetupScene
from croquet_sim.ui.setup.open_cards import open_cards
from tests.cardgame.stories import DECK, Story
from tests.cards.stored import finished_card_games, saved_card_games
from tests.ui.cards.seating import EVEN, click_move, play_by_mouse, sit, wait, written


def start_guide(driver):
    open_cards(driver.app)
    driver.click("guided")
    wait(driver)
    return driver.scene.presenter


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_guided_game_shows_each_colour_and_is_won_by_following_it(driver, language):
    driver.speak(language)
    presenter, colours = start_guide(driver), []
    while presenter.picking:
        card = presenter.suggested_card
        assert driver.cut_short() == []
        assert card is None or card.name(language) in written(driver)
        colours.append(card and card.colour)
        click_move(driver, Move.play(card.id) if card else advise(presenter.picking.view).move)
        wait(driver)
    assert colours == ["grey", "blue", "red", "yellow", "green", None]
    assert [team.place for team in presenter.result.teams] == [1, 2]
    own, theirs = (sum(member.strength for member in team.members) for team in presenter.result.teams)
    assert own < theirs  # before the count
    assert driver.cut_short() == saved_card_games() == finished_card_games() == []
    driver.click("real")
    assert isinstance(driver.scene, CardSetupScene)


def test_the_guided_game_starts_from_a_table_that_real_play_reaches():
    start = first_game()[1]
    story = Story("", "", hands=[" ".join(member.card.id for member in team) for team in start.teams])
    for member in itertools.chain(*zip(*start.teams, strict=True)):
        story.make(list(completions(story.game.view(), Move.play(member.card.id)))[-1])
    assert [[member[1:] for member in team] for team in story.game.teams] == [
        [member[1:] for member in team] for team in start.teams
    ]


def test_the_guide_goes_along_with_a_player_who_ignores_it(driver):
    presenter = start_guide(driver)
    driver.click("swap")
    play_by_mouse(driver)
    assert presenter.result and driver.has("real")


def last_turn():
    return Story(
        "tramp:50", "tramp " * 8 + "tramp:20", hands=["sage", "tramp beauty"], deck=EVEN, turn=1
    ).game


def test_a_move_costs_what_the_better_one_would_have_gained():
    view = last_turn().view()
    assert judge(view, Move.play("tramp")) == (20, Move.play("beauty"))  # she doubles the 20
    assert judge(view, Move.play("beauty")) is None


def test_a_move_is_judged_alike_whatever_was_hidden():
    game = replace(last_turn(), options=replace(last_turn().options, first=1))
    other = replace(game, hands=((EVEN["general"],), game.hands[1]), pile=(*game.pile[-2::-1], game.pile[-1]))
    assert judge(game.view(), Move.play("tramp")) == judge(other.view(), Move.play("tramp")) is not None


def test_a_past_game_is_listed_and_stepped_through_with_all_hands_open(driver):
    presenter = sit(driver, "human easy easy")
    deal = presenter.controller.game
    play_by_mouse(driver)
    totals = [team.total for team in presenter.result.teams]
    driver.click("review")
    assert driver.scene.review.positions[-1] == presenter.controller.game
    (finished_folder() / "broken.yaml").write_text("seats: [")
    driver.app.open(LibraryScene(driver.app))
    driver.settle()
    assert f"Player {totals[0]}" in written(driver) and "Damaged" in written(driver)
    driver.click("1.watch")
    wait(driver)
    review, state = driver.scene.review, driver.scene.state
    assert review.positions[0] == deal and review.totals[0] == [0, 0, 0] and review.totals[-1] == totals
    assert f"TOTAL {totals[2]}" in written(driver)
    costs = {index: mistake.cost for index, mistake in review.mistakes.items()}
    driver.key("enter")
    assert costs[state.at] == max(costs.values()) and all(index % 3 == 0 for index in costs)
    assert f"Lost about {max(costs.values())} points" in written(driver)
    for key in ("home", "right", "down"):
        driver.key(key)
    assert "Move 2 of" in written(driver) and "The hand of Crab" in written(driver)
    driver.click(driver.control("graph").rect.move(-2, 0).midright)
    assert state.at == len(review.moves)


@pytest.mark.parametrize(
    ("teams", "played", "better", "parts", "main"),
    [
        (("tramp:20", ""), "tramp", "beauty", (3, 0, 20, 0, 0), "in_count"),
        (("teacher", ""), "tramp", "nurse", (3, 6, 0, 0, 0), "at_once"),
        (("", "tramp:9"), "tramp", "mafioso", (3, 0, 0, 2, 0), "rivals"),
        (("", ""), "tramp", "yogi", (3, 0, 0, 0, 9), "later"),  # nine more turns fill his team
    ],
)
def test_the_better_move_is_explained_by_where_its_points_come_from(teams, played, better, parts, main):
    view = Story(*teams, hands=[f"{played} {better}"], deck=EVEN).game.view()
    mistake = Mistake(Move.play(better), *(appraise(view, Move.play(card)) for card in (played, better)))
    assert (mistake.played_worth, mistake.better_worth) == ((3, 0, 0, 0, 0), parts)
    assert (mistake.cost, mistake.main_part) == (sum(parts) - 3, main)


@pytest.mark.parametrize(
    ("players", "modes"), [(2, {}), (6, {"pairs": True}), (4, {"tactical": True})], ids=str
)
def test_every_move_of_a_review_fits_in_both_languages(driver, players, modes):
    series = Series(Options(players, **modes), 3)
    moves = tuple(move for move, _ in play_out(series.deal(DECK), ["random"] * players))
    seats = (CardPlayer(), *[CardPlayer("easy")] * (players - 1))
    driver.app.open(CardReviewScene(driver.app, CardSave(DECK, seats, series, moves=moves)))
    wait(driver)
    assert driver.scene.review.mistakes
    for at in range(len(moves) + 1):
        driver.scene.state.go_to(at)
        for language in ("ru", "en"):
            driver.speak(language)
            assert driver.cut_short() == []


def test_the_menu_offers_to_save_only_a_game_that_is_saved(driver):
    start_guide(driver)
    driver.click("menu")
    assert "Leave the table" in written(driver) and "Save" not in written(driver)
    driver.click("leave")
    sit(driver, "human easy")
    wait(driver)
    driver.click("menu")
    assert "Save and leave" in written(driver)
