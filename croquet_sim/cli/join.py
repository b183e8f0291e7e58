"""`croquet-sim join` takes a guest's seat in a game on another computer."""

import argparse
from pathlib import Path

from croquet_sim.cli.arguments import Commands, Kind
from croquet_sim.common.player_kinds import BOT_LEVELS, OWN_FORM, RANDOM
from croquet_sim.common.text import LANGUAGES


def register(commands: Commands) -> None:
    parser = commands.add_parser("join")
    parser.add_argument("invitation", metavar="INVITATION")
    parser.add_argument("--name", default="", metavar="TEXT")
    parser.add_argument("--bot", type=Kind((*BOT_LEVELS, RANDOM, OWN_FORM)), metavar="KIND")
    parser.add_argument("--save", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--language", choices=LANGUAGES)
    parser.set_defaults(run=run, saves="game")


def run(arguments: argparse.Namespace) -> int:
    from croquet_sim.cli.network_run import join

    return join(arguments)
