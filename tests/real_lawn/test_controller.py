"""A real game is saved as it goes, can be undone, and ends in the record."""

import contextlib
import shutil
from pathlib import Path

import pytest

from croquet_sim.cli import main
from croquet_sim.common.errors import FileError, InputError
from croquet_sim.common.write_queue import WRITES
from croquet_sim.croquet import arranging
from croquet_sim.croquet.match import Player
from croquet_sim.match.saves import latest_unfinished, saves_folder
from croquet_sim.real_lawn.controller import continue_game
from croquet_sim.real_lawn.files import game_path, unfinished_real_game
from tests.players.playing import results
from tests.real_lawn.telling import CLEAN_ROUND, new_game, tell

SAMPLE = Path(__file__).parents[1] / "samples" / "real-game-3.json"


@pytest.fixture
def controller():
    with contextlib.closing(new_game()) as game:
        yield game


def again(controller=None):
    if controller:
        controller.close()
    return contextlib.closing(continue_game())


def outcomes():
    return sorted((each.player, each.won, each.real_lawn, each.play) for each in results())


def test_a_win_is_in_the_record_and_among_the_past_games(controller):
    tell(controller, "not_in", *CLEAN_ROUND)
    assert outcomes() == [("Ann", False, True, None), ("Boris", True, True, None)]
    [past] = saves_folder().glob("*.json")
    assert main(["replay", str(past), "--verify"]) == 0
    assert unfinished_real_game() is None and latest_unfinished() is None


def test_a_win_that_is_undone_leaves_the_record_and_comes_back_with_redo(controller):
    with again(tell(controller, *CLEAN_ROUND)) as later:
        later.undo()
        assert outcomes() == [] and not list(saves_folder().glob("*.json")) and unfinished_real_game()
        later.redo()
    assert [won for _, won, *_ in outcomes()] == [True, False]


def test_a_concession_counts_for_those_who_have_a_name_by_then():
    with contextlib.closing(new_game("", "")) as controller:
        tell(controller, "ran_as_called ran_as_called").seat({"black": Player("Vera")})
        controller.undo()
        tell(controller, "else concession concedes.red")
    assert outcomes() == [("Vera", True, True, None)]


def test_a_game_is_as_it_was_left_even_in_the_middle_of_a_stroke(controller):
    tell(controller, "ran_two_as_called else step_by_step call_hoop.3 whole_call ran")
    assert unfinished_real_game().length == 1
    with again(controller) as later:
        assert later.book.match.player("black").name == "Boris"
        assert tell(later, "done").position.next_point("red").number == 4


def test_undo_goes_back_through_strokes_from_before_the_game_was_opened(controller):
    with again(tell(controller, "ran_as_called nothing ran_as_called")) as later:
        for _ in range(3):
            later.undo()
        assert later.position.spots() == {} and not later.can_undo
        for _ in range(3):
            later.redo()
        assert [ball.made for ball in later.position.balls.values()] == [1, 1]


def test_a_correction_is_saved_and_undone_and_the_game_still_verifies(controller):
    tell(controller, "ran_as_called").change(arranging.with_next(controller.position, "red", 14))
    controller.undo()
    assert controller.position.next_point("red").number == 2
    controller.redo()
    controller.change(
        arranging.with_options(controller.position, controller.position.options._replace(calls=False))
    )
    with again(controller) as later:
        assert tell(later, "ran peg").position.winner == "red"
    assert main(["replay", str(*saves_folder().glob("*.json")), "--verify"]) == 0


def test_a_game_is_not_won_by_a_correction(controller):
    with pytest.raises(InputError, match="tell the winning stroke"):
        controller.change(arranging.with_state(controller.position, "red", "finished"))


def test_a_second_window_cannot_keep_the_same_game(controller):
    with pytest.raises(FileError):
        continue_game()


def test_the_stored_sample_opens():
    game_path().parent.mkdir(parents=True)
    shutil.copy(SAMPLE, game_path())
    with again() as controller:
        assert len(controller.book.match.strokes) == 3 and controller.book.match.player("red").name == "Ann"
        assert tell(controller, "done").position.next_point("black").number == 3


def test_a_damaged_file_is_set_aside_and_told_of():
    game_path().parent.mkdir(parents=True)
    game_path().write_bytes(broken := SAMPLE.read_bytes()[:-30])
    new_game().close()
    [aside] = game_path().parent.glob("game-damaged-*")
    assert aside.read_bytes() == broken and aside.name in str(*WRITES.take_messages())


def test_a_file_of_a_later_version_is_left_alone():
    game_path().parent.mkdir(parents=True)
    game_path().write_text(later := SAMPLE.read_text().replace('"format":3', '"format":99'))
    with pytest.raises(FileError, match="99"):
        new_game()
    assert game_path().read_text() == later
