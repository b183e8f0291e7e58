"""The eighteen characters that the rulebook names."""

import pytest

from cardgame.moves import PASS, SWAP
from tests.cardgame.stories import DECK, Story, printed


def test_the_sage_strengthens_everyone_but_himself():
    assert Story("tramp:2 sage:1 nurse:0", "tramp:2").counted() == [3, 1, 1]


def test_two_sages_strengthen_each_other():
    assert Story("sage:1 sage:1 tramp:0").counted() == [2, 2, 2]


def test_the_beauty_doubles_only_the_men_next_to_her():
    assert Story("tramp:3 tramp:3 beauty:2 nurse:3 zombie:3 beauty:2").counted() == [3, 6, 2, 3, 3, 2]


def test_a_man_between_two_beauties_counts_four_times():
    assert Story("beauty:2 tramp:3 beauty:2").counted() == [2, 12, 2]


def test_the_general_adds_to_the_team_and_is_not_doubled_for_it():
    story = Story("general:3 beauty:2 general:1", "tramp")
    assert (story.counted(), story.bonus(0), story.bonus(1)) == ([6, 2, 2], 10, 0)


def test_the_blogger_strengthens_the_other_women_of_her_team():
    story = Story("nurse:1 blogger:3 tramp:1 mummy:1 teacher:0", "nurse:1")
    assert (story.counted(0), story.counted(1)) == ([3, 3, 1, 1, 2], [1])


def test_the_coach_strengthens_his_neighbours():
    assert Story("tramp:1 tramp:1 coach:4 nurse:1").counted() == [1, 3, 4, 3]


def test_the_hysteric_weakens_her_neighbours_down_to_nothing():
    assert Story("tramp:0 hysteric:8 tramp:5 tramp:5").counted() == [0, 8, 4, 5]


def test_the_mummy_forbids_opponents_a_card_weaker_than_four_for_one_turn():
    assert printed("nurse") == 3 and printed("coach") == 4
    story = Story("", "", hands=["mummy tramp", "nurse coach"]).play("mummy")
    assert story.refusal(story.move("nurse")) == "forbidden"
    assert story.refusal(PASS) == "must-play"
    assert story.play("coach").play("tramp").play("nurse").cards(1) == "coach nurse"


@pytest.mark.parametrize("way_out", [SWAP, PASS])
def test_one_whom_the_mummy_leaves_no_card_swaps_or_passes(way_out):
    story = Story("", "", hands=["mummy", "nurse sage"]).play("mummy").make(way_out)
    assert (story.cards(1), story.game.turn, len(story.game.hands[1])) == ("", 0, 2)
    assert len(story.game.discards) == (2 if way_out == SWAP else 0)


def test_the_mummy_holds_every_opponent_but_not_her_owner():
    story = Story("", "", "", hands=["mummy nurse", "tramp", "nurse"]).play("mummy").play("tramp")
    assert story.refusal(story.move("nurse")) == "forbidden"
    assert story.make(PASS).play("nurse").cards(0) == "mummy nurse"


def test_the_mummy_does_not_hold_a_partner():
    story = Story("", "", "", "", hands=["mummy", "tramp", "nurse", "nurse"], pairs=True)
    story.play("mummy").play("tramp").play("nurse")
    assert story.refusal(story.move("nurse")) == "forbidden"


def test_a_mummy_already_on_the_table_has_acted():
    assert Story("", "mummy", hands=["nurse"]).play("nurse").cards(0) == "nurse"


def test_a_blocked_mummy_lets_the_later_seats_go():
    story = Story("", "", "", hands=["mummy", "shaman", "nurse"]).play("mummy").play("shaman", (0, 0))
    assert story.play("nurse").cards(2) == "nurse"


@pytest.mark.parametrize(
    ("team", "after"),
    [
        ("tramp:2", 5),
        ("teacher tramp:2", 8),
        ("teacher teacher tramp:2", 8),
        ("teacher! tramp:2", 5),
        ("teacher! teacher tramp:2", 8),
    ],
)
def test_the_nurse_gives_three_or_six_with_a_teacher(team, after):
    assert Story(team, "teacher", hands=["nurse"]).play("nurse").strengths(0)[-2:] == [
        after,
        printed("nurse"),
    ]


def test_a_nurse_with_nobody_on_her_left_does_nothing():
    assert Story("", "tramp:2", hands=["nurse"]).play("nurse").kinds == ["joined", "drew"]


def test_the_teacher_doubles_losses_and_gains_alike_and_gains_herself():
    story = (
        Story("teacher:1", "tramp:7", hands=["stand-up mafioso"]).play("stand-up").make(PASS).play("mafioso")
    )
    assert (story.strengths(0)[0], story.strengths(1)) == (3, [3])


def test_the_teacher_does_nothing_for_earlier_members_or_for_the_count():
    story = Story("tramp:2", "", hands=["nurse teacher sage"])
    story.play("nurse").make(PASS).play("teacher").make(PASS).play("sage")
    assert (story.strengths(0)[0], story.counted()[0]) == (5, 6)


def test_the_teacher_does_not_double_a_delayed_ability():
    story = Story("teacher", "", hands=["witch", "tramp"]).play("witch").play("tramp")
    assert story.strengths(1) == [printed("tramp") - 2]


def test_the_stand_up_comic_strengthens_only_those_already_there():
    story = Story("tramp:2 nurse:0", "tramp:2", hands=["stand-up tramp"])
    story.play("stand-up").make(PASS).play("tramp")
    assert story.strengths(0) == [3, 1, printed("stand-up"), printed("tramp")]
    assert story.strengths(1) == [2]


def test_the_mafioso_weakens_the_last_of_each_opposing_team():
    story = Story("tramp:5", "tramp:5 tramp:5", "tramp:1", "", hands=["mafioso"]).play("mafioso")
    assert [story.strengths(seat) for seat in range(4)] == [[5, printed("mafioso")], [5, 3], [0], []]


def test_the_mafioso_spares_a_partner():
    story = Story("", "tramp:5", "tramp:5", "tramp:5", hands=["mafioso"], pairs=True).play("mafioso")
    assert [story.strengths(seat) for seat in (1, 2, 3)] == [[3], [5], [3]]


def test_the_judge_discards_the_strongest_of_the_team_chosen():
    story = Story("tramp:9", "tramp:8 nurse:1", "sage:2 coach:1", hands=["judge"])
    for spot in [(0, 0), (1, 1), (2, 1)]:
        assert story.refusal(story.move("judge", spot)) == "bad-target"
    story.play("judge", (2, 0))
    assert (story.cards(1), story.cards(2), story.game.discards) == ("tramp nurse", "coach", (DECK["sage"],))


def test_the_judge_goes_by_present_strength_and_not_by_the_count():
    story = Story("", "tramp:3 beauty:1 nurse:4", hands=["judge"])
    assert story.refusal(story.move("judge", (1, 0))) == "bad-target"
    assert story.play("judge", (1, 2)).cards(1) == "tramp beauty"


@pytest.mark.parametrize(("place", "left"), [(0, "tramp coach"), (2, "sage tramp")])
def test_the_player_of_the_schwarzenator_chooses_among_the_weakest(place, left):
    story = Story("", "sage:1 tramp:5 coach:1", hands=["schwarzenator"])
    assert story.refusal(story.move("schwarzenator", (1, 1))) == "bad-target"
    assert story.play("schwarzenator", (1, place)).cards(1) == left


def test_the_judge_must_discard_if_he_can_and_joins_anyway_if_he_cannot():
    story = Story("", "hysteric", hands=["judge"])
    assert story.refusal(story.move("judge")) == "needs-target"
    assert Story("tramp", "", hands=["judge"]).play("judge").cards(0) == "tramp judge"


@pytest.mark.parametrize(
    ("place", "team"),
    [(0, "ninja sage nurse"), (1, "sage ninja nurse"), (2, "sage nurse ninja"), (None, "sage nurse ninja")],
)
def test_the_ninja_joins_at_any_place(place, team):
    assert Story("sage nurse", "", hands=["ninja"]).play("ninja", place=place).cards(0) == team


def test_the_shaman_blocks_a_red_card_before_it_acts():
    assert Story("", "sage:1 tramp:2", hands=["shaman"]).play("shaman", (1, 0)).counted(1) == [1, 2]


def test_what_a_blocked_ability_did_stays():
    story = Story("tramp:2", "", hands=["nurse", "shaman"]).play("nurse").play("shaman", (0, 1))
    assert story.counted(0)[0] == 5


def test_the_shaman_must_block_one_of_his_own_if_there_is_nobody_else():
    story = Story("general", "", hands=["shaman"])
    assert story.refusal(story.move("shaman")) == "needs-target"
    assert story.refusal(story.move("shaman")._replace(targets=(story.game.next_uid,))) == "bad-target"
    assert story.play("shaman", (0, 0)).bonus() == 0


def test_a_blocked_character_is_still_affected_by_others():
    assert Story("coach:1! beauty:1 sage:1").counted() == [4, 2, 2]


def test_the_hypnotist_swaps_members_with_their_tokens():
    story = Story("sage nurse:1!", "coach tramp:9", "zombie", hands=["hypnotist"])
    assert story.refusal(story.move("hypnotist", (1, 0))) == "bad-target"
    story.play("hypnotist", (1, 1))
    assert (story.cards(0), story.cards(1)) == ("sage tramp hypnotist", "coach nurse")
    assert (story.strengths(0)[1], story.strengths(1)[1], story.game.teams[1][1].blocked) == (9, 1, True)


@pytest.mark.parametrize(("own", "theirs"), [("", "tramp"), ("tramp", "")])
def test_the_hypnotist_needs_both_halves_of_a_swap(own, theirs):
    story = Story(own, theirs, hands=["hypnotist"]).play("hypnotist")
    assert (story.cards(0), story.cards(1)) == (f"{own} hypnotist".strip(), theirs)


def test_a_swapped_member_does_not_enter_again_but_a_teacher_serves_her_new_team():
    story = Story("tramp:2 stand-up", "tramp:2 teacher:1", hands=["hypnotist nurse"]).play(
        "hypnotist", (1, 1)
    )
    assert story.strengths(1)[0] == 2
    assert story.make(PASS).play("nurse").strengths(0)[2] == printed("hypnotist") + 6


def test_the_zombie_comes_back_at_the_right_end_as_printed():
    story = Story("", "zombie:20 tramp:2", hands=["judge"]).play("judge", (1, 0))
    assert (story.cards(1), story.strengths(1)) == ("tramp zombie", [2, printed("zombie")])
    assert story.game.discards == ()


def test_the_zombie_comes_back_every_time():
    story = Story("", "zombie", hands=["judge schwarzenator"]).play("judge", (1, 0)).make(PASS)
    assert story.play("schwarzenator", (1, 0)).cards(1) == "zombie"


def test_a_blocked_zombie_stays_dead_and_so_does_one_discarded_from_a_hand():
    story = Story("", "zombie!", hands=["judge", "zombie"]).play("judge", (1, 0)).make(SWAP)
    assert (story.cards(1), story.game.discards) == ("", (DECK["zombie"],) * 2)


def test_the_tramp_only_pulls():
    story = Story("nurse:1", "nurse:1", hands=["tramp"]).play("tramp")
    assert (story.counted(0), story.counted(1)) == ([1, printed("tramp")], [1])
