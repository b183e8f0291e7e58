import pytest

from cardgame import score
from tests.cardgame.stories import Story


def standings(*totals, **options):
    teams = score(Story(*[f"tramp:{total}" for total in totals], **options).game).teams
    return [team.place for team in teams], [team.points for team in teams]


def test_the_rulebooks_example_comes_to_29():
    result = score(Story("tramp:2 beauty:3 coach:1! nurse:2 general:3 sage:1 teacher:1").game)
    (team,) = result.teams
    assert (team.strengths, team.bonus, team.total) == ((6, 4, 4, 3, 4, 1, 2), 5, 29)
    steps = [(step.stage, step.member.card.id, step.totals) for step in result.steps]
    assert steps == [
        ("red", "coach", (13,)),
        ("red", "sage", (19,)),
        ("yellow", "beauty", (24,)),
        ("green", "general", (29,)),
    ]


@pytest.mark.parametrize("team", ["hysteric tramp:0 coach", "coach tramp:0 hysteric"])
def test_red_additions_are_summed_before_the_floor(team):
    assert Story(team).counted()[1] == 1


def test_red_comes_before_yellow_wherever_the_cards_stand():
    assert Story("beauty:0 tramp:1 coach:0").counted()[1] == 6


def test_green_waits_for_the_red_and_yellow_of_every_team():
    doubled = "tramp:3 beauty:1"
    assert Story("mermaid", doubled).counted(1) == Story(doubled, "mermaid").counted(0) == [5, 1]


def test_green_cards_all_see_strengths_as_yellow_left_them():
    assert (
        Story("mermaid", "cheerleader tramp:4").bonus(1)
        == Story("cheerleader tramp:4", "mermaid").bonus()
        == 0
    )


def test_blocked_cards_of_every_colour_do_nothing():
    story = Story("sage:1! beauty:1! general:1! mermaid:1!", "tramp:1")
    assert [team.total for team in score(story.game).teams] == [4, 1]


@pytest.mark.parametrize(
    ("totals", "places", "points"),
    [
        ((9, 9, 7), [1, 1, 3], [3, 3, 1]),
        ((1, 5, 3, 3), [4, 1, 2, 2], [1, 4, 3, 3]),
        ((4, 4), [1, 1], [2, 2]),
        ((0,), [1], [1]),
    ],
)
def test_tied_teams_share_the_better_place(totals, places, points):
    assert standings(*totals) == (places, points)


def test_pairs_are_placed_by_the_sum_of_those_who_sit_opposite():
    assert standings(9, 6, 1, 5, pairs=True) == ([2, 1, 2, 1], [3, 4, 3, 4])
    assert standings(9, 1, 5, 0, 9, 5, pairs=True)[0] == [3, 1, 1, 3, 1, 1]


def test_on_a_table_too_large_to_weigh_its_ties_they_go_to_the_leftmost():
    assert Story("gorgon gorgon", "tramp:8 " * 1000).counted(1) == [2] + [8] * 999


def test_two_gorgons_share_out_a_tie():
    assert Story("gorgon gorgon", "tramp:8 tramp:8").counted(1) == [4, 4]
