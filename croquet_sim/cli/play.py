"""`croquet-sim` alone opens the menu, and `croquet-sim play` goes straight into a game."""

import argparse
import secrets
from pathlib import Path
from typing import TYPE_CHECKING

from croquet_sim.cli.arguments import Commands, kinds, seed
from croquet_sim.cli.paths import check_outputs
from croquet_sim.cli.streams import complain
from croquet_sim.common.errors import FileError, InputError, error_message
from croquet_sim.common.player_kinds import BOT_LEVELS, HUMAN, OWN_FORM

if TYPE_CHECKING:
    from croquet_sim.physics.court import Court
    from croquet_sim.referee.position import Position
    from croquet_sim.ui.shell.app import App

KINDS = (HUMAN, *BOT_LEVELS)


def register(commands: Commands) -> None:
    parser = commands.add_parser("play")
    parser.add_argument("--players", type=kinds((*KINDS, OWN_FORM), (2, 4)), metavar="KIND,…")
    parser.add_argument("--scenario", type=Path, metavar="FILE")
    parser.add_argument("--seed", type=seed, metavar="N")
    parser.add_argument("--save", type=Path, metavar="TRACE")
    add_court(parser, argparse.SUPPRESS)
    parser.set_defaults(run=play)


def add_court(parser: argparse.ArgumentParser, default: str | None = None) -> None:
    parser.add_argument("--court", type=Path, default=default, metavar="COURT")


def open_menu(arguments: argparse.Namespace) -> int:
    from croquet_sim.ui.menu.main import MenuScene
    from croquet_sim.ui.menu.window import run_window

    court = chosen_court(arguments)

    return run_window(lambda app: app.open(MenuScene(app, court)))


def play(arguments: argparse.Namespace) -> int:
    from croquet_sim.cli.bots import named_bot
    from croquet_sim.croquet.files.trace import save_trace
    from croquet_sim.croquet.match import Match, Player
    from croquet_sim.match.saves import Autosave
    from croquet_sim.ui.menu.main import MenuScene
    from croquet_sim.ui.menu.window import run_window
    from croquet_sim.ui.play.scene import PlayScene

    court = chosen_court(arguments)
    start = _start(arguments, court)
    check_outputs(arguments)
    seats = dict(zip(start.balls, arguments.players or (HUMAN,) * len(start.balls), strict=True))
    bots = {ball: named_bot(kind) for ball, kind in seats.items() if kind != HUMAN}
    chosen_seed = secrets.randbits(31) if arguments.seed is None else arguments.seed

    def begin(app: "App") -> None:
        person = Player("", HUMAN, app.settings.hand, app.settings.swing)
        players = {ball: bots.get(ball, person) for ball in seats}
        match = Match.begin(start, players, chosen_seed, guide=app.settings.guide)
        if arguments.save and not arguments.save.is_file():
            save_trace(arguments.save, match)  # so that a place that cannot be written is refused now
        app.open(MenuScene(app, court))
        app.open(PlayScene(app, match, Autosave(also=arguments.save)))

    return run_window(begin)


def chosen_court(arguments: argparse.Namespace) -> "Court":
    """Return the court that `--court` asks for, and print any remarks on it."""
    from croquet_sim.croquet.court_checks import court_remarks
    from croquet_sim.croquet.files.court import find_court, standard_court

    court = find_court(arguments.court) if arguments.court else standard_court()
    for remark in court_remarks(court):
        complain(FileError(arguments.court, remark.cause), None)
    return court


def _start(arguments: argparse.Namespace, court: "Court") -> "Position":
    from croquet_sim.croquet.files.scenario import load_scenario
    from croquet_sim.referee.position import RuleOptions, opening_position

    count = len(arguments.players or ())
    if not arguments.scenario:
        return opening_position(court, count or 2, RuleOptions(self_release=True).in_force(count or 2))
    if arguments.court:
        raise InputError(error_message("command.scenario-and-court"))
    start = load_scenario(arguments.scenario).start
    if count not in (0, len(start.balls)):
        raise FileError(
            arguments.scenario, error_message("command.players", balls=len(start.balls), players=count)
        )
    return start
