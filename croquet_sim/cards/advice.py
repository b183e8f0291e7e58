"""The expert's hint with its reason, and the cost of a move. Both are worked out from one seat's view."""

from random import Random
from typing import NamedTuple

from cardgame import Character, Move, View
from cardgame.board import Board
from cardgame.bots import choose_move
from cardgame.bots.judgement import advantage, worth
from cardgame.bots.simple import ranked, situation_of
from cardgame.game import preview
from cardgame.moves import work_out
from cardgame.scoring import totals

_ADVISER, _SEED = "expert", 0
LEAST_COST = 1.0  # points; a move that loses less is not called a mistake


class Advice(NamedTuple):
    move: Move
    gain: int = 0  # to the seat's side, if the game were counted after the move
    rivals_gain: int = 0  # to all the other teams together
    tempting: Character | None = None  # another card that looks better until one looks ahead


class MoveValue(NamedTuple):
    """What a move does for its side's lead, in whole points, by where that comes from."""

    card: int  # its printed strength
    at_once: int  # what abilities do to the side's own members in this turn
    in_count: int  # the change in what the final count will add to them
    rivals: int  # what the other sides lose
    later: int  # a guess at delayed abilities, and at turns won and lost


class CostlyMove(NamedTuple):
    cost: float  # points of advantage over the other teams
    better: Move


def advise(view: View) -> Advice:
    """Return the expert's move for the seat to move, with the facts that speak for it."""
    move = choose_move(_ADVISER, view, _SEED)
    if move.kind == "exchange":
        return Advice(move)
    sums = zip(totals(view.teams, view.options), preview(view, move).totals, strict=True)
    gains = [after - before for before, after in sums]
    own = sum(gains[seat] for seat in view.options.side_of(view.seat))
    got = _worth(view, move)
    flashier = (trial.move.card for trial in ranked(view, Random(_SEED)) if trial.worth > got)
    tempting = next((view.deck[card] for card in flashier if card not in ("", move.card)), None)
    return Advice(move, own, sum(gains) - own, tempting)


def judge(view: View, played: Move) -> CostlyMove | None:
    """Return how far the move falls short of the hint's, or None if it is about as good."""
    if played.kind == "exchange":
        return None
    got = _worth(view, played)
    if ranked(view, Random(_SEED))[0].worth - got < LEAST_COST:
        return None  # no move is much better, so the slow look ahead is spared
    better = choose_move(_ADVISER, view, _SEED)
    cost = _worth(view, better) - got
    return CostlyMove(cost, better) if cost >= LEAST_COST else None


def appraise(view: View, move: Move) -> MoveValue:
    """Return the parts of a move's worth. But for rounding, two moves' sums differ by `judge`'s cost."""
    options, side, after = view.options, view.options.side_of(view.seat), preview(view, move)
    sums = totals(view.teams, options)
    printed = view.deck[move.card].strength if move.kind == "play" else 0
    old, new = (sum(m.strength for seat in side for m in teams[seat]) for teams in (view.teams, after.teams))
    gain = sum(after.totals[seat] - sums[seat] for seat in side)
    was_ahead, ahead = (advantage(each, options, view.seat) for each in (sums, after.totals))
    was_expected = worth(Board(view.teams, options), situation_of(view)) - was_ahead
    rivals, later = round(ahead - was_ahead - gain), round(_worth(view, move) - ahead - was_expected)
    return MoveValue(printed, new - old - printed, gain - (new - old), rivals, later)


def _worth(view: View, move: Move) -> float:
    return worth(work_out(view, move), situation_of(view))
