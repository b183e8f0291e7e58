"""`croquet-sim replay`: watch, verify or export a trace."""

import argparse
from pathlib import Path

from croquet_sim.cli.arguments import Commands, whole_number

PICTURES = (".gif", ".png")


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "replay",
        help="watch, verify or export a saved game",
        description="Open a trace in the viewer. With --verify, --json or --export, no window opens.",
        epilog="Exit status: 0 done, 1 the verification failed, 2 bad input.",
    )
    parser.add_argument("trace", type=Path, metavar="TRACE", help="a saved game")
    parser.add_argument(
        "--verify",
        action="store_true",
        help="play and judge it again, and name the first stroke that differs",
    )
    parser.add_argument("--json", action="store_true", help="print the rulings, as 'referee --json' does")
    parser.add_argument(
        "--export", type=_picture, metavar="FILE", help="write one stroke as a .gif, or its paths as a .png"
    )
    parser.add_argument(
        "--stroke",
        type=whole_number(1, 10**9),
        metavar="N",
        help="the stroke to open at or to export, from 1; by default the first, and for --export the last",
    )
    parser.add_argument(
        "--language",
        choices=("en", "ru"),
        help="of text and pictures; default: the system's, or English for --json",
    )
    parser.set_defaults(run=run)


def _picture(text: str) -> Path:
    if Path(text).suffix.lower() not in PICTURES:
        raise argparse.ArgumentTypeError(f"'{text}' does not end in {' or '.join(PICTURES)}")
    return Path(text)


def run(arguments: argparse.Namespace) -> int:
    from croquet_sim.cli.replay_run import replay

    return replay(arguments)
