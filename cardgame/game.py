"""Dealing, and going from one state of the game to the next."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from cardgame.board import Board
from cardgame.cards import Character, Deck
from cardgame.causes import why
from cardgame.events import Event
from cardgame.moves import IllegalMove, Move, ban, why_not, work_out
from cardgame.scoring import totals
from cardgame.state import MAX_ROUNDS, PLAYER_COUNTS, Game, Member, Options, SetupError, Table, View


@dataclass(frozen=True, slots=True)
class Preview:
    """What a move would do to the table. It is worked out from a view, so it gives nothing away."""

    teams: Table
    events: tuple[Event, ...]
    totals: tuple[int, ...]  # if the game were then counted
    last_round: bool


def new_game(deck: Deck, options: Options, seed: int) -> Game:
    if options.players not in PLAYER_COUNTS:
        raise SetupError(why("setup.too-few-players", fewest=PLAYER_COUNTS[0]))
    needed = options.players * options.hand_size
    if len(deck.cards) < needed:
        raise SetupError(why("setup.small-deck", players=options.players, needed=needed, n=len(deck.cards)))
    pile = _shuffled(deck.cards, seed, 0)
    hands = [[pile.pop() for _ in range(options.hand_size)] for _ in range(options.players)]
    game = lay_out(deck, options, [()] * options.players, hands, options.first, seed)
    return replace(game, pile=tuple(pile), phase="opening" if options.tactical else "play")


def lay_out(
    deck: Deck,
    options: Options,
    teams: Sequence[Sequence[Member]],
    hands: Sequence[Sequence[Character]],
    turn: int = 0,
    seed: int = 0,
) -> Game:
    """A game in the middle. It may hold any cards; the rest of the deck is shuffled into the pile."""
    members = [member for team in teams for member in team]
    used = Counter(member.card for member in members) + Counter(card for hand in hands for card in hand)
    full = options.full_team
    return Game(
        deck=deck,
        options=options,
        teams=tuple(map(tuple, teams)),
        discards=(),
        turn=turn,
        turns=(turn - options.first) % options.players,
        phase="play",
        last_round=full is not None and any(len(team) >= full for team in teams),
        next_uid=max((member.uid for member in members), default=-1) + 1,
        hands=tuple(map(tuple, hands)),
        pile=tuple(_shuffled((Counter(deck.cards) - used).elements(), seed, 0)),
        seed=seed,
        shuffles=0,
    )


def apply(game: Game, move: Move) -> tuple[Game, tuple[Event, ...]]:
    """The game after the seat to move has made this move, and what happened. Raises `IllegalMove`."""
    view = game.view()
    if refusal := why_not(view, move):
        raise IllegalMove(refusal)
    turn = _Turn(game)
    if move.kind == "exchange":
        turn.exchange([game.deck[card] for card in move.cards])
    else:
        turn.take(view, move)
    return turn.result(), tuple(turn.events)


def preview(view: View, move: Move) -> Preview:
    """Raises `IllegalMove`, also if a target is still to be chosen."""
    if refusal := why_not(view, move):
        raise IllegalMove(refusal)
    events: list[Event] = []
    board = work_out(view, move, events)
    last_round = view.last_round or board.filled is not None
    return Preview(board.table(), tuple(events), tuple(totals(board.teams, view.options)), last_round)


def _shuffled(cards: Iterable[Character], seed: int, shuffles: int) -> list[Character]:
    # Saved games rest on this order, and `random()` is the one method that Python promises never to change.
    generator = random.Random(f"deck {seed} {shuffles}")
    return sorted(cards, key=lambda _: generator.random())


class _Turn:
    """Carries one legal move through: the table, then the hands, then whose turn is next."""

    def __init__(self, game: Game) -> None:
        self.game, self.options = game, game.options
        self.events: list[Event] = []
        self.board = Board(game.teams, game.options, self.events)
        self.hands = [list(hand) for hand in game.hands]
        self.pile, self.discards = list(game.pile), list(game.discards)
        self.seat, self.turns, self.phase = game.turn, game.turns, game.phase
        self.last_round, self.next_uid, self.shuffles = game.last_round, game.next_uid, game.shuffles

    def result(self) -> Game:
        return replace(
            self.game,
            teams=self.board.table(),
            hands=tuple(map(tuple, self.hands)),
            pile=tuple(self.pile),
            discards=tuple(self.discards),
            turn=self.seat,
            turns=self.turns,
            phase=self.phase,
            last_round=self.last_round,
            next_uid=self.next_uid,
            shuffles=self.shuffles,
        )

    def exchange(self, cards: list[Character]) -> None:
        for card in cards:
            self.hands[self.seat].remove(card)
        self.discards += cards
        self.board.note("exchanged", self.seat, cards=tuple(cards))
        self._draw(self.seat, len(cards))
        self.seat = (self.seat + 1) % self.options.players
        if self.seat == self.options.first:
            self.phase = "play"

    def take(self, view: View, move: Move) -> None:
        if move.kind == "play":
            self.hands[self.seat].remove(view.deck[move.card])
            self.next_uid += 1
        elif move.kind == "swap":
            self._swap_hand(self.seat, None)
        else:
            self.board.note("passed", self.seat)
        self.board = work_out(view, move, self.events)
        self._settle()
        if move.kind == "play" and not self.options.tactical:
            self._draw(self.seat, 1)
        self._pass_turn()
        while self.options.tactical and self.phase == "play" and not self._can_play():
            if self.hands[self.seat]:
                self.board.note("skipped", self.seat)
            self.board.rest(self.seat)
            self._settle()
            self._pass_turn()

    def _can_play(self) -> bool:
        return any(not ban(self.board.teams, self.seat, card) for card in self.hands[self.seat])

    def _settle(self) -> None:
        """Carry out what the abilities left for the game to do."""
        board = self.board
        self.discards += board.discarded
        for seat, cause in board.redraws:
            self._swap_hand(seat, cause)
        board.discarded, board.redraws = [], []
        if board.filled is not None and not self.last_round:
            self.last_round = True
            board.note("last-round", board.filled, amount=self.options.full_team)

    def _swap_hand(self, seat: int, cause: Member | None) -> None:
        cards, self.hands[seat] = tuple(self.hands[seat]), []
        self.discards += cards
        self.board.note("hand-swapped", seat, cards=cards, cause=cause)
        self._draw(seat, len(cards))

    def _draw(self, seat: int, count: int) -> None:
        """Draw as many as there are. The deck is rebuilt as soon as it is empty, so a back stays in view."""
        self._rebuild_pile()
        while count and self.pile:
            drawn = min(count, len(self.pile))
            self.hands[seat] += [self.pile.pop() for _ in range(drawn)]
            self.board.note("drew", seat, amount=drawn)
            count -= drawn
            self._rebuild_pile()

    def _rebuild_pile(self) -> None:
        if self.discards and not self.pile:
            self.shuffles += 1
            self.pile, self.discards = _shuffled(self.discards, self.game.seed, self.shuffles), []
            self.board.note("reshuffled", self.seat, amount=len(self.pile))

    def _pass_turn(self) -> None:
        players = self.options.players
        self.turns += 1
        self.seat = (self.seat + 1) % players
        played_out = not any(self.hands) and (self.options.tactical or not self.pile)
        if played_out or (self.last_round and self.seat == self.options.first):
            self.phase = "over"
            self.board.note("game-over", self.seat)
        elif self.turns == (MAX_ROUNDS - 1) * players and not self.last_round:
            self.last_round = True
            self.board.note("last-round", self.seat)
