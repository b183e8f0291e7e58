"""Croquet between computers. The log is the terms, then each game's start and strokes as a trace has them."""

import contextlib
from collections import deque
from collections.abc import Iterable
from typing import Any, NamedTuple

from croquet_sim.cards.controller import fresh_seed
from croquet_sim.common.errors import FileError
from croquet_sim.common.node import Node, non_null
from croquet_sim.common.text import LANGUAGES, Catalogue, Phrase, Words
from croquet_sim.croquet.files.court import court_data, read_court
from croquet_sim.croquet.files.intent import INTENT_KEYS, intent_data, intent_from
from croquet_sim.croquet.files.trace import (
    GUIDES,
    MAX_GAMES,
    StrokeLines,
    entry_data,
    player_data,
    read_best_of,
    read_entry,
    read_player,
    start_data,
    trace_bytes,
)
from croquet_sim.croquet.files.trace_stroke import read_start, read_strokes
from croquet_sim.croquet.gesture import WORST, SwingError, swing_errors
from croquet_sim.croquet.hand import HANDS
from croquet_sim.croquet.match import CroquetGame, GuideLevel, Match
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.match.croquet import (
    KEPT_CHANGES,
    CroquetController,
    CroquetMove,
    MatchChange,
    seat_to_move,
    with_swings,
)
from croquet_sim.match.runner import Request
from croquet_sim.match.saves import saves_folder
from croquet_sim.net.files import NetworkFiles
from croquet_sim.net.hosted_game import HostedGame
from croquet_sim.net.messages import LARGEST_NUMBER, SOURCE, compact
from croquet_sim.net.room import Room, Term
from croquet_sim.net.terms import croquet_terms
from croquet_sim.physics.court import Court
from croquet_sim.players.recording import Recorder, with_record_key
from croquet_sim.referee.position import Position
from croquet_sim.referee.refusals import stroke_refusal

_REASON_TOPICS = ("bots.", "referee.")


def _outcome(match: Match) -> dict[str, object]:
    return {"winner": match.winner, "strokes": len(match.strokes)}


class _TraceSaver:
    """Keeps the trace of either end's match, and archives it once it is won."""

    def __init__(self, files: NetworkFiles, archived: Match | None = None) -> None:
        self._files, self._saved, self.lines = files, archived, StrokeLines()

    def save(self, match: Match) -> None:
        saved = self._saved
        if match is saved:
            return
        if not match.strokes:
            self.lines.clear()
        content, self._saved = trace_bytes(match, line=self.lines), match
        self._files.write_save(content)
        if match.winner and not (saved and saved.games == match.games):
            self._files.archive(saves_folder(), ".json", content)


class HostedCroquet(HostedGame):
    def __init__(
        self, match: Match, files: NetworkFiles, recorder: Recorder | None, background: bool
    ) -> None:
        self._controller = CroquetController(match, background=background, recorder=recorder)
        super().__init__(self._controller)
        self._trace = _TraceSaver(files, archived=match._replace() if match.winner else None)

    @property
    def match(self) -> Match:
        return self._controller.match

    def events(self, seat: int, since: int) -> list[MatchChange]:
        return [change._replace(can_redo=False) for change in self._controller.events(seat, since)]

    def outcome(self) -> dict[str, object]:
        return _outcome(self.match)

    def revealed(self) -> None:
        """Croquet is reviewed from its view."""

    def colour(self, seat: int) -> str:
        return self.match.player(list(self.match.position.balls)[seat]).colour

    def terms(self, room: Room) -> Iterable[Term]:
        return croquet_terms(self.match, room)

    def begin(self) -> None:
        self._controller.commit(self.match if self.match.entry else with_record_key(self.match))

    def tick(self) -> None:
        super().tick()
        if self._controller.recorder:
            self._controller.recorder.poll()

    def submit(self, seat: int, move: CroquetMove, version: int) -> Words | None:
        """How a guest strikes is their own choice, and is learnt from each stroke."""
        if (seat, version, move.intent.action) == (self.to_move(), self.version, "strike"):
            self.set_swings(seat, move.error is not None)
            version = self.version
        return super().submit(seat, move, version)

    def set_swings(self, seat: int, swings: bool) -> Words | None:
        return self._controller.set_swings(seat, swings)

    def request(self, seat: int, what: Request) -> Words | None:
        if what == "rematch" and self.is_over:  # the usual seed follows from the last, which is now known
            self._controller.commit(with_record_key(self.match.rematch()._replace(seed=fresh_seed())))
            return None
        return self._controller.request(seat, what)

    def read_move(self, node: Node) -> CroquetMove:
        fields = node.fields((), (*INTENT_KEYS, "error"))
        swung = fields["error"].fields(SwingError._fields) if "error" in fields else None
        error = swung and SwingError(*(swung[key].number(-WORST, WORST) for key in SwingError._fields))
        return CroquetMove(intent_from(fields), error=error or None)

    def entries(self, seat: int) -> list[str]:
        match = self.match
        court = match.games[0].start.court
        log = [compact({"court": court_data(court), "best_of": match.best_of, "guide": match.guide})]
        for start, strokes in match.games:
            log.append(compact({"game": start_data(start, court)}))
            before = (start, *(stroke.after for stroke in strokes))
            log += (line.decode() for line in map(self._trace.lines, strokes, before))
        return log

    def state(self, seat: int) -> dict[str, object]:
        match, latest = self.match, self._controller.events(seat, self.version - 1)
        reason = latest[0].move.reason if latest and latest[0].move else None
        state: dict[str, object] = {
            "players": {ball: player_data(match.player(ball)) for ball in match.position.balls},
            "record": match.entry and entry_data(match.entry),
            "reason": reason and _phrase_data(reason),
        }
        return state | {"seed": match.seed} if match.winner else state

    def save(self) -> None:
        self._trace.save(self.match)


class _Terms(NamedTuple):
    court: Court
    best_of: int
    guide: GuideLevel


class JoinedCroquet:
    """Its match has the seed 0 until it is over. A trace verifies without one, as it holds every swing."""

    def __init__(self, seats: int, files: NetworkFiles, recorder: Recorder | None) -> None:
        self._trace = _TraceSaver(files)
        self._seats, self._recorder, self.version = seats, recorder, 0
        self._match: Match | None = None
        self._entries: list[Any] = []
        self._choice: tuple[int, bool] | None = None  # this guest's seat, and whether they swing
        self._changes: deque[MatchChange] = deque(maxlen=KEPT_CHANGES)

    @property
    def match(self) -> Match:
        assert self._match, "no state has arrived"
        return self._match

    @property
    def is_over(self) -> bool:
        return self.match.winner is not None

    def to_move(self) -> int | None:
        return seat_to_move(self.match)

    def outcome(self) -> dict[str, object]:
        return _outcome(self.match)

    def revealed(self) -> None:
        """Croquet is reviewed from its view."""

    def view(self, seat: int) -> Match:
        return self._as_shown(self.match)

    def set_swings(self, seat: int, swings: bool) -> None:
        """The host learns of it from the next stroke."""
        before = self._match and self.view(seat)
        self._choice = seat, swings
        if before and before != self.view(seat):
            self.touch()

    def events(self, seat: int, since: int) -> list[MatchChange]:
        return [change for change in self._changes if change.version > since]

    def move_data(self, move: CroquetMove) -> object:
        return intent_data(move.intent) | ({"error": move.error._asdict()} if move.error else {})

    def read_entry(self, data: Any, earlier: list[Any]) -> _Terms | Position | Stroke:
        place = f"entry[{len(earlier)}]"
        if not earlier:
            fields = Node.of(data, SOURCE, place).fields(_Terms._fields)
            return _Terms(
                read_court(fields["court"]), read_best_of(fields["best_of"]), fields["guide"].choice(GUIDES)
            )
        last = earlier[-1].after if isinstance(earlier[-1], Stroke) else earlier[-1]
        if isinstance(last, _Terms) or not last.turn:
            node = Node.of(data, SOURCE, place).fields(("game",))["game"]
            start, games = read_start(node, earlier[0].court), [e for e in earlier if isinstance(e, Position)]
            fits = (
                len(start.balls) == self._seats
                and start.turn
                and len(games) < min(earlier[0].best_of, MAX_GAMES)
            )
            if not fits or (games and list(start.balls) != list(games[0].balls)):
                raise node.error(Phrase("net.bad.game"))
            return start
        stroke, _ = next(read_strokes([data], last, SOURCE, place, skim=False))
        is_whole = (stroke.shot is not None) == (stroke.intent.action == "strike")
        if stroke.before is not last or not is_whole or stroke_refusal(last, stroke.intent):
            raise FileError(SOURCE, Phrase("net.bad.stroke"), place=place)
        return stroke

    def take_state(self, entries: list[Any], state: Node) -> None:
        found = state.fields(("players",), ("record", "reason", "seed"))
        fields = non_null(found)
        terms, balls, known = entries[0], entries[1].balls, len(self._entries)
        listed = found["players"].fields(balls)
        seed = fields["seed"].integer(0, LARGEST_NUMBER) if "seed" in fields else 0
        entry = read_entry(fields["record"])._replace(rated=False) if "record" in fields else None
        empty = Match({b: read_player(listed[b]) for b in balls}, (), 0, terms.best_of, terms.guide, entry)
        reason = _read_reason(fields["reason"]) if "reason" in fields else None
        match, old = empty._replace(games=_games(entries), seed=seed), self._match
        if old and known <= len(entries) and entries[known - 1] is self._entries[-1]:
            for length in range(max(known, len(entries) - KEPT_CHANGES) + 1, len(entries) + 1):
                then = empty._replace(games=_games(entries[:length]))
                self._change(then, _move(then, reason if length == len(entries) else None))
            if known == len(entries) and self.view(0).players != self._as_shown(match).players:
                self._change(match)
        else:
            self._change(match)
        self._match, self._entries = match, entries
        if old != match:
            self._trace.save(match)
        if self._recorder:
            self._recorder.follow(match)

    def touch(self) -> None:
        self._change(self.match)

    def poll(self) -> None:
        if self._recorder:
            self._recorder.poll()

    def close(self) -> None:
        if self._recorder:
            self._recorder.close()

    def _change(self, match: Match, move: CroquetMove | None = None) -> None:
        self.version += 1
        self._changes.append(MatchChange(self.version, self._as_shown(match), move))

    def _as_shown(self, match: Match) -> Match:
        return (with_swings(match, *self._choice) if self._choice else match)._replace(seed=0)


def _games(entries: list[Any]) -> tuple[CroquetGame, ...]:
    starts = [index for index, entry in enumerate(entries) if isinstance(entry, Position)]
    spans = zip(starts, [*starts[1:], len(entries)], strict=True)
    return tuple(CroquetGame(entries[start], tuple(entries[start + 1 : end])) for start, end in spans)


def _move(match: Match, reason: Phrase | None) -> CroquetMove | None:
    """Return the move that made the last stroke of the present game, if there is one."""
    if not match.game.strokes:
        return None
    stroke = match.game.strokes[-1]
    errors = swing_errors([stroke], stroke.striker, HANDS[match.player(stroke.striker).hand])
    return CroquetMove(stroke.intent, reason, error=errors[0] if errors else None)


def _phrase_data(phrase: Phrase) -> dict[str, object]:
    values = {name: _phrase_data(v) if isinstance(v, Phrase) else v for name, v in phrase.values.items()}
    return {"key": phrase.key, "values": values}


def _read_reason(node: Node) -> Phrase | None:
    """Return a bot's reason, or None if this release has no words for it."""
    with contextlib.suppress(KeyError, ValueError):
        reason = _read_phrase(node)
        for language in LANGUAGES:
            Catalogue(language).words(reason)
        return reason
    return None


def _read_phrase(node: Node) -> Phrase:
    fields = node.fields(("key", "values"))
    if not (key := fields["key"].text()).startswith(_REASON_TOPICS):  # a topic is the name of a file
        raise KeyError(key)
    values = fields["values"].entries().items()
    return Phrase(
        key, {k: _read_phrase(v) if isinstance(v.value, dict) else v.integer(0, 999) for k, v in values}
    )
