import pytest

from croquet_sim.bots.habits import Habit, habits
from croquet_sim.bots.plans import Plan
from croquet_sim.common.player_kinds import HABITS
from croquet_sim.croquet.files.trace import load_trace, save_trace
from croquet_sim.croquet.match import Match
from croquet_sim.match.croquet import think
from croquet_sim.match.selfplay import bot
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import RuleOptions
from tests.bots.lawns import lawn

SELF_RELEASE = RuleOptions(self_release=True)
HOOP_3 = -1.25 - 1.25j


def moves(positions, habit):
    return [think(position, bot("club")._replace(habit=habit), seed=1) for position in positions]


def test_a_bonus_is_for_its_tactics_at_its_speed():
    habit = Habit(("hoop",), 0.05, least_speed=2)
    plans = [Plan("hoop", Intent(0, 2)), Plan("hoop", Intent(0, 1.9)), Plan("move", Intent(0, 3))]
    assert [habit.bonus_for(plan) for plan in plans] == [0.05, 0, 0]
    assert tuple(habits()) == HABITS


def test_a_rusher_shoots_from_further_off_and_a_creeper_from_nearer():
    spots = (HOOP_3 - back * (1 - 0.55j) for back in (0.4, 0.55, 0.7, 0.85, 1.0, 1.2, 1.4, 1.7))
    positions = [lawn(options=SELF_RELEASE, red=(at, 2), black=(-2.5 - 2j, 2)) for at in spots]
    creeping, plain, rushing = (
        sum(bool(move.intent.call) for move in moves(positions, habit))
        for habit in ("creeping", "", "rushing")
    )
    assert creeping <= plain <= rushing and creeping < rushing


def test_a_blocker_gets_in_the_way_more_often():
    spots = [HOOP_3 + complex(x, y) for x in (-0.3, 0.3, 0.9) for y in (-0.6, 0.6)]
    positions = [lawn(options=SELF_RELEASE, red=(at, 1), black=(HOOP_3 + 0.8, 12)) for at in spots]
    positions += [lawn(options=SELF_RELEASE, red=(-at, 2), black=(-HOOP_3 + 0.8, 2)) for at in spots]
    plain, blocking = (
        sum(move.reason.key == "bots.reason.block" for move in moves(positions, habit))
        for habit in ("", "blocking")
    )
    assert blocking > plain


@pytest.mark.parametrize("level", ["casual", "keen", "veteran"])
def test_a_saved_game_keeps_the_level_and_the_habit(tmp_path, level):
    players = {"red": bot(level)._replace(habit="roqueting"), "black": bot("club")}
    save_trace(tmp_path / "game.json", Match.begin(lawn(), players, seed=1))
    assert load_trace(tmp_path / "game.json").match.players == players
