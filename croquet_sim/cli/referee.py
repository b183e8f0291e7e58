"""`croquet-sim referee`: play and judge scenario files."""

import argparse
from pathlib import Path

from croquet_sim.cli.arguments import Commands


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "referee",
        help="play and judge scenario files",
        description="Play the strokes of scenario files, and give each ruling with its paragraphs.",
        epilog="Exit status: 0 done, 1 an expectation failed, 2 bad input.",
    )
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a scenario, or a folder of them")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.add_argument(
        "--engine",
        type=str.lower,
        choices=("lawn", "batch"),
        default="lawn",
        help="the pymunk lawn (the default), or the numpy integrator",
    )
    parser.add_argument("--save", type=Path, metavar="TRACE", help="write one scenario's strokes as a trace")
    parser.add_argument("--language", choices=("en", "ru"), help="default: the system's; English for --json")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from croquet_sim.cli.referee_run import judge_files

    return judge_files(arguments)
