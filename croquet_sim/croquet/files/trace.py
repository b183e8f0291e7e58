"""Traces: a whole match as JSON, which comes back equal. See docs/formats.md."""

import json
import re
import time
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from croquet_sim.common.files import write_atomically
from croquet_sim.common.incremental import Work, finish
from croquet_sim.common.node import Node, non_null
from croquet_sim.common.player_kinds import BALL_COLOURS, HABITS, PLAYER_KINDS, STRIPED
from croquet_sim.croquet.files.court import SHIPPED, court_data, read_court
from croquet_sim.croquet.files.position import position_data
from croquet_sim.croquet.files.trace_json import FORMAT, read_document
from croquet_sim.croquet.files.trace_stroke import (
    StoredClaims,
    game_terms_data,
    read_start,
    read_strokes,
    stroke_data,
)
from croquet_sim.croquet.hand import HANDS
from croquet_sim.croquet.match import (
    Aid,
    AidKind,
    CroquetGame,
    GuideLevel,
    Match,
    Player,
    RecordEntry,
    clean_name,
)
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.physics.court import Court
from croquet_sim.referee.position import ORDER, Position

MAX_TITLE = 80  # characters
MAX_GAMES = 3
# How the trace of a match that is over begins, in each version. All are of one length.
FINISHED = tuple(b'{"format":%d,"finished":true' % version for version in range(1, FORMAT + 1))
GUIDES: tuple[GuideLevel, ...] = ("all", "contact", "short", "none")
_AID_KINDS: tuple[AidKind, ...] = ("hint", "undo")
_KEY = re.compile("[0-9a-f]{16}")


class Trace(NamedTuple):
    match: Match
    title: str
    saved: datetime | None
    stated: tuple[StoredClaims, ...]  # for each of `strokes`
    length: int  # in strokes, even if it was only skimmed

    @property
    def strokes(self) -> list[Stroke]:
        """Return the strokes of all the games, in order."""
        return self.match.strokes


def clean_title(typed: str) -> str:
    return "".join(filter(str.isprintable, re.sub(r"\s", " ", typed))).strip()[:MAX_TITLE]


def save_trace(path: Path, match: Match, title: str = "", saved: datetime | None = None) -> None:
    """Write the match to a file. The time `saved` is by default now."""
    write_atomically(path, trace_bytes(match, title, saved))


def stroke_line(stroke: Stroke, previous: Position) -> bytes:
    return _json(stroke_data(stroke, previous))


class StrokeLines:
    """A cache of `stroke_line`, for a match that is saved after every stroke."""

    def __init__(self, pause: float = 0.0) -> None:
        """A thread can `pause` after encoding each stroke, so that it never holds up a frame."""
        self._pause = pause
        self._lines: dict[int, tuple[Stroke, bytes]] = {}  # by id; holding the stroke keeps its id its own

    def __call__(self, stroke: Stroke, previous: Position) -> bytes:
        if id(stroke) not in self._lines:
            self._lines[id(stroke)] = stroke, stroke_line(stroke, previous)
            time.sleep(self._pause)
        return self._lines[id(stroke)][1]

    def clear(self) -> None:
        self._lines.clear()


def trace_bytes(
    match: Match,
    title: str = "",
    saved: datetime | None = None,
    line: Callable[[Stroke, Position], bytes] = stroke_line,
) -> bytes:
    """Return the trace, with a line for each stroke. A caller who saves often can cache them in `line`."""
    court = match.games[0].start.court
    head = {
        "format": FORMAT,
        "finished": match.winner is not None,
        "title": clean_title(title),
        "saved": (saved or datetime.now(UTC)).isoformat(timespec="seconds"),
        "players": {ball: player_data(player) for ball, player in match.players.items()},
        "seed": match.seed,
        "best_of": match.best_of,
        "guide": match.guide,
    } | ({"record": entry_data(match.entry)} if match.entry else {})
    head |= {"tour": match.tour} if match.tour else {}
    games = [
        (start_data(start, court), map(line, strokes, (start, *(stroke.after for stroke in strokes))))
        for start, strokes in match.games
    ]
    return _join_lines(head, court_data(court), games)


def start_data(start: Position, court: Court) -> dict[str, object]:
    return game_terms_data(start) | position_data(start, court)


def _join_lines(head: object, court: object, games: Iterable[tuple[object, Iterable[bytes]]]) -> bytes:
    laid = (b'{"start":%b,"strokes":[\n%b\n]}' % (_json(start), b",\n".join(lines)) for start, lines in games)
    return b'%b,\n"court":%b,\n"games":[\n%b]}\n' % (_json(head)[:-1], _json(court), b",\n".join(laid))


def _json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def retitled(path: Path, title: str) -> bytes:
    """Return the trace under another title. All else stays as it was written, right or wrong."""
    document = read_document(path) | {"title": clean_title(title)}
    games = _check_games(document.pop("games"), Node(None, str(path), None, "games"))
    court = document.pop("court", None)
    return _join_lines(document, court, [(game["start"], map(_json, game["strokes"])) for game in games])


def load_trace(path: Path) -> Trace:
    return finish(loading_trace(path))


def loading_trace(path: Path, skim: bool = False) -> Work[Trace]:
    """Read a trace in steps. With `skim`, read only each game's last stroke, which is enough to list it."""
    document, file = read_document(path), str(path)
    required = ("format", "court", "games", "players", "seed")
    optional = ("best_of", "guide", "title", "saved", "finished", "record", "tour")
    top = Node.of(document | {"games": None}, file).fields(required, optional)
    court, listed = read_court(top["court"]), _check_games(document["games"], top["games"])
    total = sum(len(game["strokes"]) for game in listed)
    games: list[CroquetGame] = []
    stated: list[StoredClaims] = []
    for number, game in enumerate(listed, 1):
        start = read_start(Node.of(game["start"], file, f"games[{number}].start"), court)
        if games and start.balls.keys() != games[0].start.balls.keys():
            top["games"].fail("trace.balls-change")
        strokes = []
        for stroke, said in read_strokes(game["strokes"], start, file, f"games[{number}].strokes", skim):
            strokes.append(stroke)
            stated.append(said)
            yield len(stated) / total
        games.append(CroquetGame(start, tuple(strokes)))
    match = Match(
        {ball: read_player(node) for ball, node in top["players"].fields((), ORDER).items()},
        tuple(games),
        top["seed"].integer(),
        read_best_of(top["best_of"]) if "best_of" in top else 1,
        top["guide"].choice(GUIDES) if "guide" in top else "all",
        read_entry(top["record"]) if "record" in non_null(top) else None,
        top["tour"].choice(SHIPPED) if "tour" in non_null(top) else "",
    )
    title = clean_title(top["title"].text()) if "title" in non_null(top) else ""
    return Trace(match, title, _read_time(top["saved"]) if "saved" in top else None, tuple(stated), total)


def _check_games(games: object, node: Node) -> list[dict[str, Any]]:
    if not isinstance(games, list) or not 1 <= len(games) <= MAX_GAMES:
        node.fail("trace.games", most=MAX_GAMES)
    for game in games:
        has_keys = isinstance(game, dict) and game.keys() == {"start", "strokes"}
        if not has_keys or not isinstance(game["strokes"], list):
            node.fail("trace.game")
    return games


def read_best_of(node: Node) -> int:
    games = node.integer()
    return games if games in (1, MAX_GAMES) else node.fail("trace.best-of", most=MAX_GAMES)


def player_data(player: Player) -> dict[str, object]:
    data: dict[str, object] = {"name": player.name, "kind": player.kind, "hand": player.hand}
    if player.colour:
        data["colour"] = player.colour
    if player.habit:
        data["habit"] = player.habit
    return data | {"swings": True} if player.swings else data


def read_player(node: Node) -> Player:
    fields = node.fields(("name", "kind", "hand"), ("colour", "swings", "habit"))
    name, kind = clean_name(fields["name"].text()), fields["kind"].choice(PLAYER_KINDS)
    swings = "swings" in fields and fields["swings"].flag()
    colour = fields["colour"].choice((*BALL_COLOURS, STRIPED)) if "colour" in fields else ""
    habit = fields["habit"].choice(HABITS) if "habit" in fields else ""
    return Player(name, kind, fields["hand"].choice(HANDS), swings, colour, habit)


def entry_data(entry: RecordEntry) -> dict[str, object]:
    return {"key": entry.key, "rated": entry.rated, "aids": [aid._asdict() for aid in sorted(entry.aids)]}


def read_entry(node: Node) -> RecordEntry:
    fields = node.fields(("key", "rated", "aids"))
    if not _KEY.fullmatch(key := fields["key"].text()):
        fields["key"].fail("trace.record-key")
    noted = (each.fields(Aid._fields) for each in fields["aids"].items())
    aids = (
        Aid(aid["game"].integer(1, MAX_GAMES), aid["ball"].choice(ORDER), aid["kind"].choice(_AID_KINDS))
        for aid in noted
    )
    return RecordEntry(key, fields["rated"].flag(), frozenset(aids))


def _read_time(node: Node) -> datetime:
    try:
        return datetime.fromisoformat(node.text()).astimezone()
    except (ValueError, OverflowError, OSError):
        node.fail("trace.time")
