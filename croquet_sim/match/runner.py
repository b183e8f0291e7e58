"""The one runner of a match, in either game, and what it offers to screens and to the network."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, Literal, Protocol, TypeAlias, TypeVar, get_args

from cardgame.arguments import is_whole
from croquet_sim.common.player_kinds import HUMAN
from croquet_sim.common.text import Phrase, Words
from croquet_sim.match.bot_seat import BotError, BotSeat

Request: TypeAlias = Literal["hint", "undo", "redo", "next", "rematch"]

State = TypeVar("State")
View = TypeVar("View")
Move = TypeVar("Move")
Event = TypeVar("Event")
_ViewOut = TypeVar("_ViewOut", covariant=True)
_MoveIn = TypeVar("_MoveIn", contravariant=True)
_EventOut = TypeVar("_EventOut", covariant=True)


class Controller(Protocol[_ViewOut, _MoveIn, _EventOut]):
    """A match as a screen sees it: a `Runner`, a host or a guest. Seats count from 0, in playing order."""

    def tick(self) -> int:
        """Poll the seat to move, and return the version. Every change raises the version, even undo."""

    def to_move(self) -> int | None:
        """Return the seat whose turn it is, or None once the game is over."""

    def view(self, seat: int) -> _ViewOut:
        """Return all that this seat may know."""

    def events(self, seat: int, since: int) -> Sequence[_EventOut]:
        """Return what has happened after version `since`, as this seat may see it."""

    def submit(self, seat: int, move: _MoveIn, version: int) -> Words | None:
        """Play a move that was chosen at `version`. Return why it was refused, or None if it was played."""

    def request(self, seat: int, what: Request) -> Words | None:
        """Undo, redo, or start the next game or a rematch. Return why that was refused, or None.

        A seat also asks leave to be shown a hint. That is noted for the record, and changes no version.
        """

    def close(self) -> None:
        """Finish saving, and stop the seats."""


class Runner(ABC, Generic[State, View, Move, Event]):
    """The `Controller` of a game that is ruled here. It owns the versions, the seats, the bot and redo.

    A subclass gives one game's rules, as the abstract methods, over an immutable `State`.
    """

    pass_move: Move  # for a bot whose choice is refused, or it would choose the same for ever

    def __init__(self, state: State, background: bool) -> None:
        """Bots think in another process if `background` is set."""
        self.state, self.version, self._background = state, 0, background
        self._undone: tuple[State, ...] = ()  # as it was before each undo that can still be redone
        self._bot: BotSeat[Move] | None = None

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, (kind, _) in enumerate(self.seats()) if kind == HUMAN)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def tick(self) -> int:
        """Raise `BotError` if the bot to move has failed. It is asked again at the next tick."""
        self.start_bot()
        try:
            move = self._bot.poll() if self._bot else None
        except BotError:
            self._stop_bot()
            raise
        if move and self._apply(move):
            self._apply(self.pass_move)
        return self.version

    def start_bot(self) -> None:
        """Let the bot that is to move begin to think, if there is one."""
        seat = self.to_move()
        if not self._bot and seat is not None and seat not in self.people:
            self._bot = BotSeat(self._bot_work(seat), self._background)

    def submit(self, seat: int, move: Move, version: int) -> Words | None:
        if not is_whole(seat) or seat not in self.people:
            return Phrase("control.other_seat")
        if version != self.version:
            return Phrase("control.stale")
        return self._submit(seat, move)

    def request(self, seat: int, what: Request) -> Words | None:
        if not is_whole(seat) or seat not in range(len(self.seats())):
            return Phrase("control.other_seat")
        if what not in get_args(Request):
            return Phrase("cards.refusal.malformed")
        if refusal := self.why_not(seat, what):
            return refusal
        if what == "hint":
            self.state = self._with_hint()
            self._save()
        elif what == "undo":
            self.commit(self._before_last_move(), undone=(*self._undone, self.state))
        elif what == "redo":
            self.commit(self._redone(self._undone[-1]), undone=self._undone[:-1])
        else:
            self.commit(self._next_game() if what == "next" else self._rematch())
        return None

    def commit(self, state: State, move: Move | None = None, undone: tuple[State, ...] = ()) -> None:
        """Go on from this state, and save it. Every change comes through here."""
        self._stop_bot()
        self.state, self.version, self._undone = state, self.version + 1, undone
        self._on_change(move)

    def close(self) -> None:
        self._stop_bot()

    def _stop_bot(self) -> None:
        if self._bot:
            self._bot.close()
        self._bot = None

    @property
    @abstractmethod
    def is_over(self) -> bool:
        """Return whether the whole match or series is."""

    @abstractmethod
    def seats(self) -> list[tuple[str, str]]:
        """Return the kind and the name of each seat's player."""

    @abstractmethod
    def reseat(self, seat: int, kind: str, name: str) -> None:
        """Let another player go on in a seat."""

    @abstractmethod
    def to_move(self) -> int | None: ...

    @abstractmethod
    def view(self, seat: int) -> View: ...

    @abstractmethod
    def events(self, seat: int, since: int) -> Sequence[Event]: ...

    @abstractmethod
    def why_not(self, seat: int, what: Request) -> Words | None:
        """Return why this request would be refused, or None."""

    @abstractmethod
    def _bot_work(self, seat: int) -> Callable[[], Move]:
        """Return the thinking of this seat's bot, which must pickle."""

    @abstractmethod
    def _submit(self, seat: int, move: Move) -> Words | None:
        """Check that a person in this seat may make the move, and `_apply` it."""

    @abstractmethod
    def _apply(self, move: Move) -> Words | None:
        """Commit a move, or return why the rules refuse it."""

    @abstractmethod
    def _with_hint(self) -> State:
        """Return the state with a note that the seat to move has had a hint."""

    @abstractmethod
    def _before_last_move(self) -> State:
        """Return the state before the latest move of a person."""

    def _redone(self, state: State) -> State:
        """Return a state that was undone, as it comes back."""
        return state

    @abstractmethod
    def _next_game(self) -> State: ...

    @abstractmethod
    def _rematch(self) -> State: ...

    @abstractmethod
    def _on_change(self, move: Move | None) -> None:
        """Record and save the state that has just been committed."""

    @abstractmethod
    def _save(self) -> None: ...
