"""Words of the vocabulary that the shipped deck does not use, and chains of abilities."""

from cardgame.moves import PASS
from cardgame.selectors import LARGEST_PRODUCT
from tests.cardgame.stories import DECK, Story, deck_with


def hero(ability, *teams, hands=("hero",), **options):
    return Story(*teams, hands=hands, deck=deck_with(hero=ability), **options)


def test_set_gives_a_whole_chosen_team_one_strength():
    story = hero({"when": "entry", "set": 4, "target": {"team": "opponent"}}, "", "tramp:9", "tramp:9 sage:1")
    story.play("hero", (2, 0))
    assert (story.strengths(1), story.strengths(2)) == ([9], [4, 4])


def test_a_card_affects_itself_when_it_says_so():
    story = hero({"when": "entry", "add": 1, "target": {"team": "own", "self": True}}, "tramp:1", "")
    assert story.play("hero").strengths(0) == [2, 4]


def test_an_amount_may_count_for_each_card_of_a_colour():
    ability = {"when": "entry", "add": 2, "target": "self", "per": {"team": "table", "colour": "red"}}
    assert hero(ability, "sage", "coach beauty").play("hero").strengths(0)[-1] == 7


def test_a_condition_must_be_met():
    ability = {"when": "green", "bonus": -3, "players": "opponents", "if": {"place": "right", "above": 4}}
    assert [hero(ability, f"hero tramp:{strength}", "").bonus(1) for strength in (4, 5)] == [0, -3]


def test_a_pick_in_each_team_asks_once_for_each():
    ability = {"when": "entry", "do": "discard", "target": {"team": "each", "pick": "weakest"}}
    story = hero(ability, "sage:1 nurse:1", "coach:2 tramp:2")
    assert story.refusal(story.move("hero", (0, 1))) == "needs-target"
    story.play("hero", (0, 1), (1, 0))
    assert (story.cards(0), story.cards(1)) == ("sage hero", "tramp")


def test_a_teacher_doubles_the_change_that_a_multiplication_makes():
    story = hero({"when": "entry", "multiply": 2, "target": "left"}, "teacher tramp:3", "")
    assert story.play("hero").strengths(0)[1] == 9


def test_a_trap_that_discards_the_newcomer_stops_its_entry_and_hits_nobody_else():
    traps = [
        {"when": "opponent-plays", "do": "discard", "target": "newcomer"},
        {"when": "opponent-plays", "add": -1, "target": "newcomer"},
    ]
    story = (
        hero(traps, "", "tramp:5 tramp:5", hands=["hero", "acrobat"]).play("hero").play("acrobat", place=0)
    )
    assert (story.strengths(1), story.game.discards) == ([5, 5], (DECK["acrobat"],))


def test_two_who_discard_each_other_and_come_back_do_so_once():
    grudge = [
        {"when": "discarded", "do": "discard", "target": {"team": "table"}},
        {"when": "discarded", "do": "return"},
    ]
    story = hero(grudge, "hero", "hero", hands=["judge"]).play("judge", (1, 0))
    assert (story.cards(0), story.cards(1), story.kinds.count("returned")) == ("hero", "hero", 2)


def test_a_strength_stops_growing_at_the_limit():
    story = hero({"when": "after-each-turn", "multiply": 10, "target": "self"}, "hero", "", hands=[])
    assert story.make(*[PASS] * 40).strengths(0) == [LARGEST_PRODUCT]


def test_every_event_names_its_cause_and_shows_the_table_after_it():
    story = Story("teacher tramp:2", "", hands=["nurse"]).play("nurse")
    joined, gained, drew = story.events
    assert (joined.member.card.id, joined.teams[0][1].strength) == ("nurse", 2)
    assert (gained.cause.card.id, gained.booster.card.id, gained.amount) == ("nurse", "teacher", 6)
    assert (drew.teams, drew.amount, drew.cards) == (story.game.teams, 1, ())
