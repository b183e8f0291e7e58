"""Each person at a computer has their own progress, and a record even before they have a name."""

import shutil
from pathlib import Path

import pytest

from croquet_sim.common.errors import InputError
from croquet_sim.common.resources import home
from croquet_sim.croquet.match import Player
from croquet_sim.learn.progress import ACHIEVEMENTS, Achievements, Progress, load_progress, record_progress
from croquet_sim.players.profiles import (
    PROFILES,
    Profile,
    add_profile,
    current_profile,
    delete_profile,
    rename_profile,
    use_profile,
)
from croquet_sim.players.results import recorded_names
from tests.players.playing import ANNA, CLUB, Sitting, new_match, results

SAMPLES = Path(__file__).parents[1] / "samples"


def store(*samples):
    home().mkdir()
    for sample in samples:
        stem, suffix = sample.split(".")
        shutil.copy(SAMPLES / sample, home() / f"{stem.rsplit('-', 1)[0]}.{suffix}")


def win(person):
    Sitting(new_match(person, CLUB)).concedes("black").close()


def test_the_first_win_counts_and_follows_the_name_that_is_given_later():
    win(Player())
    assert [(each.player, each.won) for each in results()] == [("", True)]
    rename_profile(" Vera ")
    win(Player())
    assert [each.player for each in results()] == ["Vera", "Vera"]


def test_what_a_release_stored_passes_whole_to_the_first_profile():
    store("progress-1.yaml", "achievements-1.yaml", "record-1.jsonl")
    before = results()
    assert current_profile().name in {each.player for each in before}
    assert load_progress().finished == {"aiming", "calls", "opening"}
    assert ACHIEVEMENTS.load()[0].solved and results() == before


def test_a_new_profile_starts_with_nothing_and_takes_nothing_away():
    store("progress-1.yaml", "achievements-1.yaml")
    first = current_profile()
    add_profile("Boris")
    assert (load_progress(), ACHIEVEMENTS.load()[0]) == (Progress(), Achievements())
    record_progress(stars=["yard/win"])
    use_profile(first)
    assert load_progress() == Progress(finished={"aiming", "calls", "opening"})


def test_a_window_starts_with_whoever_played_last():
    store("profiles-1.yaml")
    assert current_profile() == Profile(3, "Борис")


@pytest.mark.parametrize(("name", "cause"), [("  ", "needs a name"), ("ANNA", "already a player")])
def test_a_name_that_will_not_do_is_refused(name, cause):
    store("profiles-1.yaml")
    for change in (add_profile, rename_profile):
        with pytest.raises(InputError, match=cause):
            change(name)


def test_renaming_never_merges_two_named_peoples_games():
    rename_profile("Boris")
    win(Player())
    win(ANNA)
    rename_profile("Anna")
    assert [each.player for each in results()] == ["Boris", "Anna"]


def test_a_deleted_profile_leaves_nothing_to_the_next():
    first = current_profile()
    add_profile("Boris")
    record_progress(stars=["yard/win"])
    second = current_profile()
    use_profile(first)
    delete_profile(second)
    assert PROFILES.load()[0].everyone == [first]
    add_profile("Vera")
    assert load_progress() == Progress()


@pytest.mark.parametrize(
    ("seats", "names"),
    [
        ([("club", ""), ("human", "")], [None, "Anna"]),
        ([("human", ""), ("human", "")], ["Anna", None]),
        ([("human", ""), ("human", "anna")], [None, "anna"]),
        ([("human", "Boris"), ("human", "")], ["Boris", None]),
    ],
)
def test_only_the_first_person_is_taken_for_the_profiles_owner(seats, names):
    assert recorded_names(seats, "Anna") == names
