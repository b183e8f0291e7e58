"""`croquet-sim selfplay`: bots play croquet with no window."""

import argparse
from pathlib import Path

from croquet_sim.cli.arguments import Commands, kinds, seed, whole_number
from croquet_sim.cli.play import add_court
from croquet_sim.common.player_kinds import BOT_LEVELS, OWN_FORM, RANDOM
from croquet_sim.common.text import LANGUAGES

BOT_KINDS = (RANDOM, *BOT_LEVELS)
MAX_GAMES = 100_000
MAX_JOBS = 256


def register(commands: Commands) -> None:
    parser = commands.add_parser("selfplay")
    parser.add_argument("--bots", type=kinds((*BOT_KINDS, OWN_FORM), (2, 4)), required=True, metavar="KIND,…")
    parser.add_argument("--games", type=whole_number(1, MAX_GAMES), default=1, metavar="N")
    parser.add_argument("--seed", type=seed, default=0, metavar="N")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--save", type=Path, metavar="FOLDER")
    parser.add_argument("--self-release", action="store_true")
    add_court(parser, argparse.SUPPRESS)
    parser.add_argument("--jobs", type=whole_number(1, MAX_JOBS), metavar="N")
    parser.add_argument("--language", choices=LANGUAGES)
    parser.set_defaults(run=run, saves="folder")


def run(arguments: argparse.Namespace) -> int:
    from croquet_sim.cli.selfplay_run import play_series

    return play_series(arguments)
