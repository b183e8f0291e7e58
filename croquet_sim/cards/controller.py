"""The controller of a series of card games. It alone holds the seed, the pile and all the hands."""

import functools
import hashlib
import secrets
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgame import Character, Event, Game, IllegalMove, Move, Score, View, apply, score
from cardgame.bots import choose_move
from cardgame.moves import PASS
from cardgame.series import Series
from croquet_sim.cards.saves import LONGEST_NAME, CardAutosave, CardPlayer, CardSave
from croquet_sim.cards.words import RefusalWords
from croquet_sim.common.player_kinds import HUMAN
from croquet_sim.common.text import Phrase, Words
from croquet_sim.croquet.match import clean_name
from croquet_sim.match.runner import Request, Runner
from croquet_sim.players.croquet_results import _now
from croquet_sim.players.recording import RecordWriter
from croquet_sim.players.results import AIDS, Opponent, Result, name_key, recorded_names

# Events that turn up no card but the one played. A card that is drawn stays covered until its owner's turn.
_REVEAL_NOTHING = {
    "joined", "strength", "blocked", "unblocked", "copied", "discarded", "returned", "revived", "recovered",
    "taken", "swapped", "protected", "armed", "drew", "passed", "stopped", "missed", "last-round",
}  # fmt: skip


def card_results(save: CardSave, score: Score, owner: str | None = None) -> Iterator[Result]:
    """Yield each recorded person's result of a finished game. A name on several seats has no one result."""
    series, places = save.series, [team.place for team in score.teams]
    game = repr((series.seed, len(series.results), save.seats, [move.to_data() for move in save.moves]))
    key = hashlib.sha256(game.encode()).hexdigest()[:16]
    names = [clean_name(seat.name).strip() if seat.kind == HUMAN else "" for seat in save.seats]
    recorded = recorded_names(
        ((seat.kind, name) for seat, name in zip(save.seats, names, strict=True)), owner
    )
    keys = [name_key(name) for name in recorded if name is not None]
    for seat, name in enumerate(recorded):
        if name is not None and keys.count(name_key(name)) == 1:
            own, side = places[seat], series.options.side_of(seat)
            against = tuple(
                Opponent(rival.kind, names[other], 0.5 if places[other] == own else int(own < places[other]))
                for other, rival in enumerate(save.seats)
                if other not in side
            )
            aids = tuple(aid for aid in AIDS if (seat, aid) in save.aids)
            yield Result(key, name, _now(), "cards", own, against, aids)


class CardView(NamedTuple):
    """All that one seat may know of the series."""

    game: View
    seats: tuple[CardPlayer, ...]
    number: int  # of this game, from 1
    games: int  # in the whole series
    points: tuple[int, ...]  # from the earlier games
    can_undo: bool
    dealt_at: int  # the version at which this game began
    version: int
    can_redo: bool = False

    @property
    def is_last_game(self) -> bool:
        return self.number == self.games


class PlayedMove(NamedTuple):
    """A move as one seat saw it."""

    before: View
    move: Move
    events: tuple[Event, ...]
    hand: tuple[Character, ...]  # of the seat that saw it, afterwards


class FinishedGame(NamedTuple):
    """A game that has just had its last move."""

    save: CardSave  # with its seats and all its moves; `series.results` holds only the earlier games
    score: Score


class _Record(NamedTuple):
    version: int
    before: Game
    move: Move
    events: tuple[Event, ...]
    after: Game


def fresh_seed() -> int:
    """Return a seed too long for a guest to find by trying each against what they have seen."""
    return secrets.randbits(63)


class _SeriesState(NamedTuple):
    save: CardSave  # without the present game's moves
    dealt: Game
    dealt_at: int  # the version
    records: tuple[_Record, ...] = ()

    @property
    def game(self) -> Game:
        return self.records[-1].after if self.records else self.dealt

    def after(self, move: Move, version: int) -> "_SeriesState":
        """Return the state after a move, which makes this version. Raise `IllegalMove`."""
        game, events = apply(self.game, move)
        return self._replace(
            records=(*self.records, _Record(version, self.game, move.normalised(), events, game))
        )

    def aided(self, kind: str) -> "_SeriesState":
        """Return the state with a note of help to the seat to move."""
        save, seat = self.save, self.game.turn
        return self._replace(save=replace(save, aids=save.aids | {(seat, kind)}))


class CardController(Runner[_SeriesState, CardView, Move, PlayedMove]):
    """Its events are the moves of the present game, less any that were undone."""

    pass_move = PASS

    def __init__(
        self,
        save: CardSave,
        autosave: CardAutosave | None = None,
        background: bool = False,
        start: Game | None = None,
        on_finished: Callable[[FinishedGame], object] | None = None,
        writer: RecordWriter | None = None,
    ) -> None:
        """Take up the series in `save`. If `start` is given, it is played in place of the series' deal.

        `on_finished` is called once for each game, at its last move, which cannot be undone. The `writer`
        then enters its results in the players' record.
        """
        self._autosave, self._on_finished, self._writer = autosave, on_finished, writer
        state = _SeriesState(replace(save, moves=()), start or save.series.deal(save.deck), dealt_at=1)
        for version, move in enumerate(save.moves, 2):
            state = state.after(move, version)
        super().__init__(state, background)
        self.version = 1 + len(save.moves)
        self.start_bot()

    @property
    def game(self) -> Game:
        """Return the whole game, which is for the host alone: a screen is given views."""
        return self.state.game

    @property
    def played(self) -> CardSave:
        """Return the series with the present game's moves. It holds the seed, so it is for the host alone."""
        return replace(self.state.save, moves=tuple(record.move for record in self.state.records))

    @property
    def is_over(self) -> bool:
        save = self.state.save
        return self.game.over and len(save.series.results) + 1 == save.games

    def seats(self) -> list[tuple[str, str]]:
        return [(seat.kind, seat.name) for seat in self.state.save.seats]

    def reseat(self, seat: int, kind: str, name: str) -> None:
        save = self.state.save
        seats = (*save.seats[:seat], CardPlayer(kind, name[:LONGEST_NAME]), *save.seats[seat + 1 :])
        self.commit(self.state._replace(save=replace(save, seats=seats)))

    def to_move(self) -> int | None:
        return None if self.game.over else self.game.turn

    def view(self, seat: int) -> CardView:
        save = self.state.save
        progress = len(save.series.results) + 1, save.games, save.series.points
        versions, can_redo = (self.state.dealt_at, self.version), seat in self.people and self.can_redo
        return CardView(
            self.game.view(seat), save.seats, *progress, self._can_undo(seat), *versions, can_redo
        )

    def events(self, seat: int, since: int) -> tuple[PlayedMove, ...]:
        return tuple(
            PlayedMove(each.before.view(seat), each.move, each.events, each.after.hands[seat])
            for each in self.state.records
            if each.version > since
        )

    def why_not(self, seat: int, what: Request) -> Words | None:
        is_possible = {
            "hint": self.to_move() in self.people,
            "undo": self._can_undo(seat),
            "redo": seat in self.people and self.can_redo,
            "next": self.game.over and not self.is_over,
            "rematch": self.is_over,
        }
        return None if is_possible[what] else Phrase(f"control.no_{what}")

    def close(self) -> None:
        super().close()
        if self._autosave:
            self._autosave.close()

    def _bot_work(self, seat: int) -> Callable[[], Move]:
        return functools.partial(choose_move, self.seats()[seat][0], self.game.view(seat), self.game.seed)

    def _submit(self, seat: int, move: Move) -> Words | None:
        if seat != self.game.turn and not self.game.over:
            return Phrase("cards.refusal.not-your-turn")
        return self._apply(move)

    def _apply(self, move: Move) -> Words | None:
        try:
            state = self.state.after(move, self.version + 1)
        except IllegalMove as error:
            return RefusalWords(error.refusal)
        self.commit(state, move)
        return None

    def _with_hint(self) -> _SeriesState:
        return self.state.aided("hint")

    def _before_last_move(self) -> _SeriesState:
        return self.state._replace(records=self.state.records[: self._moves_by_people()[-1]]).aided("undo")

    def _redone(self, state: _SeriesState) -> _SeriesState:
        """The moves come back as new events, and the help that was noted stays."""
        kept = self.state.records
        again = (record._replace(version=self.version + 1) for record in state.records[len(kept) :])
        return self.state._replace(records=(*kept, *again))

    def _next_game(self) -> _SeriesState:
        return self._dealt(self.state.save.series.after(score(self.game)))

    def _rematch(self) -> _SeriesState:
        return self._dealt(self.state.save.series.rematch(fresh_seed()))

    def _dealt(self, series: Series) -> _SeriesState:
        save = replace(self.state.save, series=series, aids=frozenset())
        return _SeriesState(save, series.deal(save.deck), self.version + 1)

    def _moves_by_people(self) -> list[int]:
        people = self.people
        return [index for index, record in enumerate(self.state.records) if record.before.turn in people]

    def _can_undo(self, seat: int) -> bool:
        """Return whether this seat may ask for undo.

        Against bots alone it is free. Among people only the latest move can be taken back, and only if it is
        a person's and has shown no hidden card: any later move would have shown one.
        """
        if seat not in self.people or self.game.over or not self._moves_by_people():
            return False
        last = self.state.records[-1]
        is_latest = last.version == self.version and last.before.turn in self.people
        is_latest &= last.before.turn != self.game.turn  # to move again is to see the card that was drawn
        return len(self.people) == 1 or (is_latest and all(e.kind in _REVEAL_NOTHING for e in last.events))

    def _on_change(self, move: Move | None) -> None:
        self.start_bot()  # so that its move is ready by the time that the last one has been shown
        self._save()
        if move and self.game.over:
            finished = FinishedGame(self.played, score(self.game))
            if self._writer:
                self._writer.add(card_results(*finished, self._writer.owner))
            if self._on_finished:
                self._on_finished(finished)

    def _save(self) -> None:
        if self._autosave:
            begun = self.state.save.series.results or self._moves_by_people()
            self._autosave.save(self.played if begun else None)
