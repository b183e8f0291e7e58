"""`croquet-sim host` opens a game to guests on other computers."""

import argparse
from pathlib import Path

from croquet_sim.cli.arguments import Commands, kinds, seed, whole_number
from croquet_sim.cli.cards import SEAT_COUNTS
from croquet_sim.cli.play import add_court
from croquet_sim.common.player_kinds import OWN_FORM, SEAT_KINDS
from croquet_sim.common.text import LANGUAGES


def register(commands: Commands) -> None:
    parser = commands.add_parser("host")
    seats = kinds((*SEAT_KINDS, OWN_FORM), SEAT_COUNTS)
    parser.add_argument("--cards", action="store_true")
    parser.add_argument("--players", type=seats, metavar="KIND,…")
    add_court(parser, argparse.SUPPRESS)
    parser.add_argument("--bind", metavar="ADDRESS")
    parser.add_argument("--port", type=whole_number(0, 65535), metavar="N")
    parser.add_argument("--seed", type=seed, metavar="N")
    parser.add_argument("--save", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--language", choices=LANGUAGES)
    parser.set_defaults(run=run, saves="game")


def run(arguments: argparse.Namespace) -> int:
    from croquet_sim.cli.network_run import host

    return host(arguments)
