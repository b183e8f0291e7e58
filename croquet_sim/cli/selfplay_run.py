"""The work of `croquet-sim selfplay`."""

import argparse
import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, median
from typing import TypedDict

from croquet_sim.cli.bots import named_bot
from croquet_sim.cli.output_kinds import refuse_other_kind
from croquet_sim.cli.play import chosen_court
from croquet_sim.common.errors import InputError
from croquet_sim.common.jobs import cores
from croquet_sim.common.text import Catalogue, Phrase, capital, system_language
from croquet_sim.croquet.files.trace import save_trace
from croquet_sim.match.selfplay import SelfplayResult, nth_match, play_all
from croquet_sim.referee.position import OTHER_TEAM, Position, RuleOptions
from croquet_sim.referee.words import team_name


class _CroquetResult(TypedDict):
    winner: str | None
    strokes: int
    turns: int


def play_series(arguments: argparse.Namespace) -> int:
    say = Catalogue(arguments.language or system_language())
    players, total = [named_bot(kind) for kind in arguments.bots], arguments.games
    court = chosen_court(arguments)
    options = RuleOptions(self_release=arguments.self_release)
    matches = (nth_match(court, players, arguments.seed, number, options) for number in range(total))
    results: list[_CroquetResult] = []
    seconds: list[float] = []
    for number, played in enumerate(play_all(matches, min(arguments.jobs or cores(), total)), 1):
        end = played.match.position
        saved = _save(arguments, played, number) if arguments.save else None
        if played.failure:
            stopped = Phrase("own_bot.stopped", {"error": played.failure, "file": saved})
            raise InputError(stopped) if saved else played.failure
        results.append(_CroquetResult(winner=end.winner, strokes=len(played.seconds), turns=played.turns))
        seconds += played.seconds
        if not arguments.json:
            print(_game_line(say, end, number, total, results[-1]), flush=True)
        elif sys.stderr.isatty():
            progress = say("bots.selfplay.progress", done=number, total=total)
            print(progress, end="\r" if number < total else "\n", file=sys.stderr, flush=True)
    if arguments.json:
        thinking = {"median": round(median(seconds), 6), "max": round(max(seconds), 6)}
        print(json.dumps({"games": results, "think_seconds": thinking}))
    else:
        _report(say, end, arguments.bots, results, seconds)
    return 0


def _save(arguments: argparse.Namespace, played: SelfplayResult, number: int) -> Path:
    """Write a game's trace. One that a bot has stopped has its own name, so as to replace no whole game."""
    bots = (re.sub(r"\W", "_", Path(kind).name) for kind in arguments.bots)
    place = f"{number:0{len(str(arguments.games))}}{'-stopped' if played.failure else ''}"
    path: Path = arguments.save / f"{'-'.join(bots)}-seed{arguments.seed}-{place}.json"
    refuse_other_kind(path, "trace")
    save_trace(path, played.match)
    return path


def _game_line(say: Catalogue, end: Position, number: int, total: int, result: _CroquetResult) -> str:
    if end.winner is None:
        return say("bots.selfplay.unfinished", n=number, total=total, **result)
    return say("bots.selfplay.won", n=number, total=total, team=team_name(end, end.winner), **result)


def _report(
    say: Catalogue,
    end: Position,
    kinds: Sequence[str],
    results: Sequence[_CroquetResult],
    seconds: Sequence[float],
) -> None:
    for seat, team in enumerate(OTHER_TEAM):
        wins = sum(result["winner"] == team for result in results)
        standing = say(
            "bots.selfplay.standing",
            team=team_name(end, team),
            kinds=", ".join(kinds[seat::2]),
            wins=wins,
            total=len(results),
            share=wins / len(results),
        )
        print(capital(standing))
    strokes = [result["strokes"] for result in results]
    print(say("bots.selfplay.length", mean=fmean(strokes), most=max(strokes)))
    print(say("bots.selfplay.thinking", median=median(seconds), most=max(seconds)))
