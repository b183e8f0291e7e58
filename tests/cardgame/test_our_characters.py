"""The twenty characters that we invented."""

import pytest

from cardgame.moves import PASS, SWAP
from tests.cardgame.stories import DECK, Story, printed


@pytest.mark.parametrize(("team", "after"), [("tramp:5", 3), ("tramp:1", 0), ("teacher tramp:5", 1)])
def test_the_strongman_treads_on_his_neighbour_even_to_your_loss(team, after):
    assert Story(team, "", hands=["strongman"]).play("strongman").strengths(0)[-2] == after


def test_the_granny_feeds_the_weakest_but_never_herself():
    story = Story("tramp:9 sage:8 nurse:8", "tramp:0", hands=["granny"])
    assert story.refusal(story.move("granny", (0, 0))) == "bad-target"
    assert story.play("granny", (0, 2)).strengths(0) == [9, 8, 11, printed("granny")]


def test_the_bodyguard_protects_his_neighbours_in_play():
    story = Story("", "bodyguard:1 tramp:9", hands=["judge"]).play("judge", (1, 1))
    assert (story.cards(1), story.kinds) == ("bodyguard tramp", ["joined", "protected", "drew"])


def test_the_bodyguard_protects_in_the_count_though_not_himself_nor_when_blocked():
    story = Story("mermaid", "tramp:5 bodyguard:5 tramp:5 tramp:5", "bodyguard:5! tramp:5")
    assert (story.counted(1), story.counted(2)) == ([5, 4, 5, 4], [4, 4])


def test_the_bodyguard_does_not_protect_from_his_own_side():
    assert Story("bodyguard tramp:5", "", hands=["strongman"]).play("strongman").strengths(0)[1] == 3


def test_the_mermaid_weakens_opposing_men_after_they_are_doubled():
    story = Story("mermaid:4 tramp:3", "tramp:3 beauty:2 zombie:2 ninja:0")
    assert (story.counted(0), story.counted(1)) == ([4, 3], [5, 2, 2, 0])


def test_the_vampire_bites_any_opposing_character():
    story = Story("tramp:5", "tramp:5 nurse:9", hands=["vampire"])
    assert story.refusal(story.move("vampire", (0, 0))) == "bad-target"
    assert story.play("vampire", (1, 0)).strengths(1) == [2, 9]


def test_the_witch_curses_only_the_next_card_of_each_opponent():
    story = Story("", "", "", hands=["witch tramp", "tramp tramp", "tramp"])
    for card in ("witch", "tramp", "tramp", "tramp", "tramp"):
        story.play(card)
    whole = printed("tramp")
    assert [story.strengths(seat)[-2:] for seat in (1, 2)] == [[whole - 2, whole], [whole - 2]]
    assert story.strengths(0)[1] == whole


def test_a_turn_without_a_card_uses_up_the_curse():
    story = Story("", "", hands=["witch tramp", ""]).play("witch").make(PASS).play("tramp")
    assert story.holding("", "tramp").play("tramp").strengths(1) == [printed("tramp")]


def test_the_pirate_takes_only_a_weakling():
    story = Story("tramp", "nurse:2 sage:1", hands=["pirate"])
    assert story.refusal(story.move("pirate", (1, 0))) == "bad-target"
    story.play("pirate", (1, 1))
    assert (story.cards(0), story.cards(1)) == ("tramp pirate sage", "nurse")


def test_the_captain_leads_the_team_and_counts_its_other_men():
    story = Story("tramp nurse ninja zombie", "tramp", hands=["captain"])
    assert story.refusal(story.move("captain", place=4)) == "bad-place"
    assert (story.play("captain").cards(0), story.bonus()) == ("captain tramp nurse ninja zombie", 2)


def test_each_team_includes_the_cooks_own():
    story = Story("tramp:1 tramp:1", "tramp:1 tramp:1", "", hands=["cook"]).play("cook")
    assert (story.strengths(0), story.strengths(1)) == ([3, 1, printed("cook")], [3, 1])


def test_the_cook_does_not_feed_himself():
    assert Story("", "", hands=["cook"]).play("cook").strengths(0) == [printed("cook")]


def test_all_players_include_the_fortune_tellers_own():
    story = Story("", "", hands=["fortune-teller judge", "shaman gorgon"]).play("fortune-teller")
    assert story.game.discards == (DECK["judge"], DECK["shaman"], DECK["gorgon"])
    assert [len(hand) for hand in story.game.hands] == [2, 2]


def test_the_fortune_teller_swaps_nothing_in_tactical_mode():
    story = Story("", "", hands=["fortune-teller judge", "shaman"], tactical=True).play("fortune-teller")
    assert story.game.hands == ((DECK["judge"],), (DECK["shaman"],))


def test_the_heartthrob_doubles_the_women_next_to_him():
    assert Story("nurse:3 heartthrob:2 beauty:1 nurse:3").counted() == [6, 4, 2, 3]


def test_the_genie_doubles_whoever_is_on_his_left():
    assert Story("genie:1 zombie:3 genie:1 tramp:3").counted() == [1, 6, 1, 3]


@pytest.mark.parametrize(("neighbour", "after"), [("nurse", 8), ("zombie", 8), ("tramp", 4)])
def test_the_werewolf_doubles_unless_a_man_is_next_to_it(neighbour, after):
    assert Story(f"werewolf:4 {neighbour} tramp").counted()[0] == after


def test_the_yeti_scares_off_women_for_a_round_its_owners_too():
    story = Story("", "", hands=["yeti nurse", "nurse"]).play("yeti")
    assert story.refusal(story.move("nurse")) == "forbidden"
    assert story.make(PASS).refusal(story.move("nurse")) == "forbidden"
    assert story.make(SWAP).play("nurse").cards(1) == "nurse"


def test_the_gorgon_halves_the_strongest_as_red_and_yellow_leave_them():
    story = Story("gorgon tramp:20", "tramp:4 beauty:1 nurse:7", "nurse:7 sage:1 zombie:8")
    assert [story.counted(seat) for seat in (1, 2)] == [[4, 1, 7], [8, 1, 4]]
    assert story.counted(0)[1] == 20


def test_a_tie_in_the_count_is_settled_as_suits_the_cards_owner():
    assert Story("gorgon", "tramp:8 bodyguard:1 nurse:1 ninja:8").counted(1) == [8, 1, 1, 4]


def test_the_cheerleader_counts_the_weak_after_red_cards():
    assert Story("cheerleader:1 tramp:2 tramp:3 sage:1", "tramp:0").bonus() == 2


def test_the_yogi_grows_after_each_later_turn_until_blocked():
    story = Story("", "", hands=["yogi tramp tramp tramp", "tramp tramp shaman"]).play("yogi").play("tramp")
    assert story.strengths(0) == [printed("yogi")]
    story.play("tramp").play("tramp").play("tramp").play("shaman", (0, 0)).play("tramp")
    assert story.strengths(0)[0] == printed("yogi") + 2


def test_the_bomber_goes_off_after_his_owners_next_turn_in_each_team():
    story = Story("sage", "zombie nurse", hands=["bomber tramp", "tramp"]).play("bomber").play("tramp")
    assert story.cards(0) == "sage bomber"
    story.play("tramp")
    assert (story.cards(0), story.cards(1)) == ("bomber tramp", "nurse tramp zombie")


def test_a_bomber_blocked_in_time_never_goes_off():
    story = Story("sage", "nurse", hands=["bomber tramp", "librarian"]).play("bomber").play("librarian")
    assert story.play("tramp").cards(0) == "sage bomber tramp"


def test_the_acrobat_strengthens_those_she_lands_between():
    story = Story("tramp:1 tramp:1 tramp:1", "", hands=["acrobat"]).play("acrobat", place=1)
    assert story.strengths(0) == [2, printed("acrobat"), 2, 1]


def test_the_librarian_hushes_the_last_of_each_opposing_team():
    story = Story("general", "general general", "general", hands=["librarian"]).play("librarian")
    assert [story.bonus(seat) for seat in range(3)] == [5, 5, 0]
