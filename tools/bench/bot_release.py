"""Play this master, as red, against the master of another checkout, with the same hand and self-release.

python -m tools.bench.bot_release PYTHON [--games N] [--seed N] [--balls 2|4] [--save FOLDER]

PYTHON is the interpreter of an environment in which the other checkout is installed.
"""

import argparse
import json
import subprocess
from collections.abc import Sequence
from pathlib import Path

from croquet_sim.cli.arguments import seed, whole_number
from croquet_sim.common.node import Node
from croquet_sim.common.text import Phrase
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.files.position import position_data
from croquet_sim.croquet.files.scenario import read_step
from croquet_sim.croquet.files.trace import save_trace
from croquet_sim.croquet.match import Match
from croquet_sim.match.croquet import CroquetMove, bot_work
from croquet_sim.match.selfplay import MOST_STROKES, SelfplayResult, bot, nth_match
from croquet_sim.referee.position import TEAM, RuleOptions
from tools.bench.bot_tournament import Tally

RIVAL = """
import json, sys, time
from croquet_sim import Game
for line in sys.stdin:
    position, seed = json.loads(line)
    started = time.process_time()
    stroke = Game(position, hand="expert", seed=seed).suggest("master")
    print(json.dumps([stroke, time.process_time() - started]), flush=True)
"""


def rival_move(match: Match, rival: "subprocess.Popen[str]") -> CroquetMove:
    assert rival.stdin and rival.stdout
    question = position_data(match.position), match.rng_for("think").getrandbits(48)
    print(json.dumps(question), file=rival.stdin, flush=True)
    stroke, seconds = json.loads(rival.stdout.readline())
    return CroquetMove(
        read_step(Node.of(stroke, "the rival's stroke"), match.position).intent(match.position), None, seconds
    )


def played(match: Match, rival: "subprocess.Popen[str]") -> SelfplayResult:
    moves: list[CroquetMove] = []
    while (turn := match.position.turn) and len(moves) < MOST_STROKES:
        moves.append(bot_work(match, "master")() if TEAM[turn.ball] == "red" else rival_move(match, rival))
        stroke = match.attempt(moves[-1].intent)
        assert not stroke.ruling.refused, "the two checkouts disagree about the rules"
        match = match.with_stroke(stroke)
    reasons = tuple(move.reason or Phrase("unsaid") for move in moves)
    return SelfplayResult(match, reasons, tuple(move.seconds for move in moves))


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("python")
    parser.add_argument("--games", type=whole_number(1, 10**5), default=400)
    parser.add_argument("--seed", type=seed, default=0)
    parser.add_argument("--balls", type=int, choices=(2, 4), default=2)
    parser.add_argument("--save", type=Path, help="a folder for the traces")
    arguments = parser.parse_args(argv)
    players, options, tally = [bot("master")] * arguments.balls, RuleOptions(self_release=True), Tally()
    command = [arguments.python, "-I", "-c", RIVAL]  # -I, or it would import this checkout
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as rival:
        for number in range(arguments.games):
            game = played(nth_match(standard_court(), players, arguments.seed, number, options), rival)
            tally.add(game)
            if arguments.save:
                save_trace(arguments.save / f"seed{arguments.seed}-{number}.json", game.match)
    print(*tally.lines(), sep="\n")


if __name__ == "__main__":
    main()
