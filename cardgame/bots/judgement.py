"""Trying cards on a table, and judging the table that results."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from cardgame.board import Board, TargetNeeded
from cardgame.cards import Character
from cardgame.moves import Move, ban, places
from cardgame.scoring import lead, totals
from cardgame.state import TACTICAL_HAND, Member, Options

_WAYS_PER_CARD = 60  # a home-made card with a choice in every team can be played in thousands of ways
_BOOST_PER_TURN = 0.4  # about what a Teacher adds to each later card
_LONGEST_OUTLOOK = 10  # turns


class Moment(NamedTuple):
    """The table with a seat to move, real or imagined."""

    teams: Sequence[Sequence[Member]]
    options: Options
    seat: int
    uid: int  # for the card that it plays
    turns: int
    last_round: bool


class Trial(NamedTuple):
    worth: float
    move: Move
    board: Board


by_worth = attrgetter("worth")


def playable(moment: Moment, hand: Iterable[Character]) -> list[Character]:
    return [card for card in dict.fromkeys(hand) if not ban(moment.teams, moment.seat, card)]


def trials(moment: Moment, cards: Iterable[Character], ways: int = _WAYS_PER_CARD) -> list[Trial]:
    """The ways to play each of these cards, judged."""
    return [
        Trial(worth(board, moment), move, board)
        for card in cards
        for move, board in islice(_ways(moment, card), ways)
    ]


def resting(moment: Moment, move: Move) -> Trial:
    """A swap or a pass, judged."""
    board = Board(moment.teams, moment.options)
    board.rest(moment.seat)
    return Trial(worth(board, moment), move, board)


def worth(board: Board, moment: Moment) -> float:
    """How the seat that has just moved stands, with a guess at what delayed abilities will yet do."""
    delayed = [
        (seat, member)
        for seat, team in enumerate(board.teams)
        for member in team
        if member.card.lingers and not member.blocked
    ]
    sums = _outlook(board, moment, delayed) if delayed else totals(board.teams, board.options)
    return advantage(sums, board.options, moment.seat)


def advantage(sums: Sequence[float], options: Options, seat: int) -> float:
    """Halfway between the lead over the best rival and over the average one, as every place scores."""
    if options.players == 2:
        return sums[seat] - sums[1 - seat]
    own = sum(sums[each] for each in options.side_of(seat))
    average = (sum(sums) - own) / (len(options.sides) - 1)
    return (lead(sums, options, seat) + own - average) / 2


def _ways(moment: Moment, card: Character) -> Iterator[tuple[Move, Board]]:
    allowed = places(card, len(moment.teams[moment.seat]))
    pending: list[tuple[int, tuple[int, ...]]] = [(place, ()) for place in allowed]
    while pending:
        place, targets = pending.pop()
        board = Board(moment.teams, moment.options)
        try:
            board.play(moment.seat, card, moment.uid, place, targets)
        except TargetNeeded as needed:
            pending += [(place, (*targets, uid)) for uid in needed.uids]
        else:
            yield Move("play", card.id, place if len(allowed) > 1 else None, targets), board


def _turns_left(board: Board, moment: Moment, seat: int) -> int:
    """About how many more turns this seat will have."""
    options = moment.options
    if options.full_team is None:
        rounds = TACTICAL_HAND - 1 - moment.turns // options.players
    else:
        rounds = 0 if moment.last_round else options.full_team - max(map(len, board.teams))
    yet_to_move = (seat - options.first) % options.players > moment.turns % options.players
    return min(max(rounds, 0) + yet_to_move, _LONGEST_OUTLOOK)


def _outlook(board: Board, moment: Moment, delayed: list[tuple[int, Member]]) -> list[float]:
    future = Board(board.teams, board.options)
    guesses = [0.0] * len(board.teams)
    for seat, member in delayed:
        timed, left = member.card.timed, _turns_left(board, moment, seat)
        if "boost" in member.card.actions:
            guesses[seat] = max(guesses[seat], 0) + _BOOST_PER_TURN * left
        if "after-each-turn" in timed:
            _repeat(future, member, left)
        for awaited in member.waiting:
            if _turns_left(board, moment, awaited):
                future.fire(member.uid, "after-next-turn")
                traps = timed.get("opponent-plays", ())
                guesses[awaited] += sum(trap.amount for trap in traps if trap.action == "add")
    return [total + guess for total, guess in zip(totals(future.teams, board.options), guesses, strict=True)]


def _repeat(future: Board, member: Member, turns: int) -> None:
    """Let an ability that acts after each turn do so. One that only feeds itself is a multiplication."""
    abilities = member.card.timed["after-each-turn"]
    if not all(ability.is_self_gain for ability in abilities):
        for _ in range(turns):
            future.fire(member.uid, "after-each-turn")
    elif spot := future.find(member.uid):
        strength = future.strength(spot) + turns * sum(ability.amount for ability in abilities)
        future.teams[spot[0]][spot[1]] = Member(member.uid, member.card, strength)
