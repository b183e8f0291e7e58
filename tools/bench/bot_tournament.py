"""Play croquet bots against each other, count their tactics, and time their thinking.

python -m tools.bench.bot_tournament PAIRING... [--games N] [--seed N] [--jobs N] [--agree OPTION]...
    [--court COURT] [--save FOLDER]

A pairing is two or four kinds in playing order, such as `expert,club`. `expert:club` is the expert's profile
with the club hand, and `club+rushing` has a habit. The games are those that `croquet-sim selfplay` plays with
the same seed. An OPTION is `self_release` or a house rule.
"""

import argparse
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, median, quantiles, stdev

from croquet_sim.bots.evaluation import PROGRESS
from croquet_sim.bots.progress_bonus import plays_alone
from croquet_sim.cli.arguments import seed, whole_number
from croquet_sim.common.jobs import cores
from croquet_sim.common.player_kinds import BOT_LEVELS, HABITS, RANDOM
from croquet_sim.croquet.files.court import find_court
from croquet_sim.croquet.files.trace import save_trace
from croquet_sim.croquet.hand import HANDS
from croquet_sim.croquet.match import Player
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.match.selfplay import SelfplayResult, bot, nth_match, play_all
from croquet_sim.referee.faults import MALLET_FAULTS
from croquet_sim.referee.findings import Kind, Ruling
from croquet_sim.referee.position import HOUSE_RULES, OTHER_TEAM, TEAM, Position, RuleOptions
from tools.bench.bot_calibration import lucks

# What the referee found, by the side of the ball that it is about: the striker's or the other.
OWN = {
    Kind.HOOP_CALLED: "hoop run as called",
    Kind.HOOP_UNCALLED: "hoop run uncalled",
    Kind.OUT_OF_OIL: "got out of oil",
    Kind.MOUSE: "own ball made a mouse",
    Kind.MOUSE_FREED: "partner freed",
    Kind.MOUSE_FREED_THROUGH: "partner freed",
    Kind.DRIVEN: "partner driven",
    Kind.ROQUET: "roquet made",
    Kind.FOOT_STROKE: "foot stroke",
    Kind.KILLED: "own ball lost to a dead one",
    Kind.STAKED: "own ball staked",
    Kind.WRONG_WAY: "wrong way",
    **dict.fromkeys(MALLET_FAULTS.values(), "foul of the mallet"),
}
OPPOSING = {
    Kind.MOUSE: "opponent made a mouse",
    Kind.MOUSE_FREED: "opposing mouse freed",
    Kind.MOUSE_FREED_THROUGH: "opposing mouse freed",
    Kind.KILLED: "opponent killed",
    Kind.STAKED: "opponent staked",
}


def pairing(text: str) -> list[Player]:
    words = (word.partition("+") for word in text.split(","))
    players = [bot(*kind.split(":", 1))._replace(habit=habit) for kind, _, habit in words]
    known = all(player.kind in (RANDOM, *BOT_LEVELS) and player.hand in HANDS for player in players)
    if (
        not known
        or any(player.habit not in ("", *HABITS) for player in players)
        or len(players) not in (2, 4)
    ):
        raise argparse.ArgumentTypeError(f"'{text}' is not two or four of KIND[:HAND][+HABIT]")
    return players


def jostles_partner(before: Position, ruling: Ruling) -> bool:
    """Return whether a stroke that gained nothing knocked the striker's partner, which was put back."""
    team = TEAM[before.due.ball]
    knocked = any(f.kind is Kind.PUT_BACK and TEAM[f.ball] == team for f in ruling.findings)
    return knocked and not ruling.has(Kind.ROQUET, *PROGRESS)


def happenings(stroke: Stroke) -> Iterator[str]:
    """Yield a name for each thing that the stroke did, or that the striker had to reckon with."""
    before, team = stroke.before, TEAM[stroke.striker]
    for finding in stroke.ruling.findings:
        if name := (OWN if TEAM.get(finding.ball) == team else OPPOSING).get(finding.kind):
            yield name
    opponents = [ball for ball in before.balls if TEAM[ball] != team]
    partners = [ball for ball in before.balls if TEAM[ball] == team and ball != stroke.striker]
    if jostles_partner(before, stroke.ruling) and not (stroke.intent.call or stroke.intent.croquet):
        yield "knocked its partner, with no call"
    if stroke.ruling.refused:
        yield "refused"
    if any(before.is_mouse(ball) for ball in opponents):
        yield "played with an opposing mouse"
    if any(before.balls[ball].dead for ball in opponents):
        yield "played with an opposing dead ball"
    helping = before.is_rover(stroke.striker) and not all(map(before.is_finished, partners))
    if helping and not stroke.after.is_finished(stroke.striker):
        yield "stayed a rover"


def longest_wait(strokes: Sequence[Stroke], team: str) -> int:
    """Return the most strokes in a row in which a team got nowhere while its opponents were mice."""
    idle = (
        TEAM[s.striker] == team and plays_alone(s.before) and not s.ruling.has(*PROGRESS) for s in strokes
    )
    return max((len(list(run)) for is_idle, run in itertools.groupby(idle) if is_idle), default=0)


class Tally:
    """Counts wins, tactics and thinking time for each team."""

    def __init__(self) -> None:
        self.wins: Counter[str | None] = Counter()
        self.earned: list[float] = []  # each result for red's team, less its luck
        self.lengths: list[int] = []
        self.counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.seconds: defaultdict[str, list[float]] = defaultdict(list)

    def add(self, played: SelfplayResult) -> None:
        strokes = played.match.game.strokes
        self.wins[played.match.position.winner] += 1
        if winner := played.match.position.winner:
            self.earned.append((winner == "red") - lucks(played.match).sum())
        self.lengths.append(len(strokes))
        waits = self.counts["longest wait against a mouse"]
        for team in OTHER_TEAM:
            waits[team] = max(waits[team], longest_wait(strokes, team))
        for stroke, reason, seconds in zip(strokes, played.reasons, played.seconds, strict=True):
            team = TEAM[stroke.striker]
            self.seconds[team].append(seconds)
            for name in (f"chose {reason.key.rpartition('.')[2]}", *happenings(stroke)):
                self.counts[name][team] += 1

    def lines(self) -> Iterator[str]:
        lengths, games = self.lengths, len(self.lengths)
        rate = self.wins["red"] / games
        error = math.sqrt(rate * (1 - rate) / games)
        yield f"red won {self.wins['red']} of {games}: {rate:.1%}, standard error {error:.1%}"
        if len(self.earned) > 1:
            error = stdev(self.earned) / math.sqrt(len(self.earned))
            yield f"with luck taken out: {fmean(self.earned):.1%}, standard error {error:.1%}"
        yield f"unfinished {self.wins[None]}"
        yield f"strokes a game {fmean(lengths):.1f}, median {median(lengths)}, most {max(lengths)}"
        for team, seconds in sorted(self.seconds.items(), reverse=True):
            cuts = quantiles(seconds, n=100, method="inclusive")
            yield (
                f"{team}: {len(seconds)} strokes; processor seconds each: median {cuts[49]:.3f},"
                f" 99th percentile {cuts[98]:.3f}, most {max(seconds):.3f}"
            )
        yield f"{'':36}{'red':>7}{'black':>7}"
        for name in sorted({*self.counts, "refused", "foul of the mallet"}):
            yield f"{name:36}" + "".join(f"{self.counts[name][team]:7}" for team in OTHER_TEAM)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pairings", nargs="+", type=pairing, metavar="PAIRING")
    parser.add_argument("--games", type=whole_number(1, 10**5), default=100)
    parser.add_argument("--seed", type=seed, default=0)
    parser.add_argument("--jobs", type=whole_number(1, 256), default=cores())
    parser.add_argument("--agree", action="append", default=[], choices=("self_release", *HOUSE_RULES))
    parser.add_argument("--court", type=Path, default="garden")
    parser.add_argument("--save", type=Path, help="a folder for the traces")
    arguments = parser.parse_args(argv)
    court = find_court(arguments.court)
    options = RuleOptions(**dict.fromkeys(arguments.agree, True))
    for players in arguments.pairings:
        tally = Tally()
        matches = (nth_match(court, players, arguments.seed, n, options) for n in range(arguments.games))
        for number, played in enumerate(play_all(matches, arguments.jobs)):
            tally.add(played)
            if arguments.save:
                kinds = "-".join(player.kind for player in players)
                save_trace(arguments.save / f"{kinds}-seed{arguments.seed}-{number}.json", played.match)
        print(", ".join(f"{player.kind} ({player.hand} hand)" for player in players))
        print(*tally.lines(), "", sep="\n", flush=True)


if __name__ == "__main__":
    main()
