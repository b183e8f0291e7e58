"""The server: it seats the guests, plays their moves through the controller, and broadcasts.

A game reaches a guest as a log of entries, which only grows except at an undo or a new match, and then a
state that says how many of them count. So a guest that comes back is sent only what it lacks.
"""

import socket
import time
from dataclasses import dataclass, field
from typing import Any, get_args

from croquet_sim.cards.saves import LONGEST_NAME
from croquet_sim.common.errors import InputError, os_error_message
from croquet_sim.common.player_kinds import HUMAN, REMOTE, STAND_IN
from croquet_sim.common.text import Phrase, Words
from croquet_sim.match.bot_seat import BotError
from croquet_sim.match.runner import Request
from croquet_sim.net.admission import Admission, Hello, reject
from croquet_sim.net.connections import Connection, ConnectionEvent
from croquet_sim.net.files import HostFiles, HostState
from croquet_sim.net.hosted_game import HostedGame
from croquet_sim.net.invitation import Invitation, addresses_to_give
from croquet_sim.net.messages import (
    LARGEST_NUMBER,
    PROTOCOL,
    Message,
    aim_data,
    digest,
    entry_message,
    message,
    read_aim,
    read_message,
    words_data,
)
from croquet_sim.net.room import Consent, Presence, ProposalKind, Room, SeatStatus, room_data
from croquet_sim.net.session import EVENTS_PER_TICK, Session
from croquet_sim.players.results import name_key
from croquet_sim.referee.intent import Intent

_FROM_GUEST = ("ready", "move", "aim", "ask", "answer", "seen", "leave")
_ADDRESS_SECONDS = 2.0  # between looks at this computer's addresses, while a seat is empty


@dataclass
class _Client:
    """A guest who is connected, and what they have been sent."""

    connection: Connection
    hello: Hello | None  # until the log that it tells of has been compared
    is_ready: bool = False
    entries: list[str] = field(default_factory=list)
    latest: dict[str, str] = field(default_factory=dict)  # message of each type

    def update(self, kind: str, **data: object) -> None:
        if self.latest.get(kind) != (text := message(kind, **data)):
            self.latest[kind] = text
            self.connection.send(text)

    def send_log(self, log: list[str]) -> None:
        if self.hello:
            held = log[: self.hello.have]
            is_same = digest(entry_message(*each) for each in enumerate(held)) == self.hello.digest
            self.entries, self.hello = held if is_same else [], None
        pairs = zip(log, self.entries, strict=False)
        shared = next((i for i, (new, old) in enumerate(pairs) if new != old), len(self.entries))
        for index in range(shared, len(log)):
            self.connection.send(entry_message(index, log[index]))
            self.latest.pop("state", None)
        self.entries = log


class Host(Session):
    def __init__(
        self, game: HostedGame, hosting: HostState, files: HostFiles, listener: socket.socket
    ) -> None:
        self.addresses = addresses_to_give(hosting.bind)
        super().__init__(files, Invitation(self.addresses[0], hosting.port, hosting.code))
        self._game, self._hosting, self._files = game, hosting, files
        self.here = tuple(seat for seat, kind in enumerate(hosting.kinds) if kind == HUMAN)
        self._admission, self._consent = (
            Admission(hosting.code, lambda key: key in self._hosting.keys),
            Consent(),
        )
        self._clients: dict[int, _Client] = {}  # by seat
        self._left: set[int] = set()  # the seats of guests who said that they were leaving
        self._chosen_address, self._addresses_due = "", time.monotonic() + _ADDRESS_SECONDS
        self._is_deaf = False  # and has said so
        self._published, self._is_stale, self._closed = -1, True, False
        self._sockets.listen(listener)
        self._publish()

    @property
    def game(self) -> HostedGame:
        return self._game

    @property
    def unaware_seats(self) -> list[int]:
        """Return the guests who have not confirmed that they have the result of the game that has ended."""
        places = enumerate(self.room.places)
        guests = (seat for seat, place in places if place.presence in ("guest", "away", "left"))
        return [seat for seat in guests if seat not in self._hosting.informed]

    @property
    def hosting(self) -> HostState:
        return self._hosting

    def tick(self) -> int:
        if self._closed:
            return self._game.version
        now = time.monotonic()
        self._watch_network(now)
        for event in self._sockets.take_events(EVENTS_PER_TICK):
            self._take(event, now)
            self._publish()
        for connection, hello in self._admission.admitted(now):
            self._seat(connection, hello)
            self._publish()
        if self._hosting.begun and not self._consent.proposal:  # bots wait while people decide
            self._let_bots_play()
        self._publish()
        return self._game.version

    def _let_bots_play(self) -> None:
        """A user's own bot that fails stops a host with no window. Where people play, another stands in."""
        try:
            self._game.tick()
        except BotError as error:
            if not self.here:
                raise
            self.notices.append(Phrase("own_bot.stands_in", {"error": error}))
            self._game.runner.reseat(self._game.to_move() or 0, STAND_IN, "")

    def submit(self, seat: int, move: Any, version: int) -> Words | None:
        refusal = self._submit(seat, move, version) if seat in self.here else Phrase("control.other_seat")
        self._publish()
        return refusal

    def request(self, seat: int, what: Request) -> Words | None:
        if seat not in self.here:
            return Phrase("control.other_seat")
        refusal = self._ask((seat, *self.here), what)
        self._publish()
        return refusal or self._wait_for_consent(what)

    def answer(self, number: int, agreed: bool) -> None:
        self._answer(self.here, number, agreed)
        self._publish()

    def show_aim(self, intent: Intent) -> None:
        if self.to_move() in self.here:
            self._pass_on_aim(intent)

    def choose_address(self, address: str) -> None:
        """Put this address in the invitation, whenever the computer has it."""
        self._chosen_address = address
        self.addresses = addresses_to_give(self._hosting.bind)
        given = address if address in self.addresses else self.addresses[0]
        self.invitation = self.invitation._replace(address=given)

    def tell_guests(self, words: Words) -> None:
        self._tell_all(words, but=self.here)

    def give_to_bot(self, seat: int, level: str) -> None:
        """Let a bot play an empty seat from now on."""
        if self.room.places[seat].is_empty:
            self._game.runner.reseat(seat, level, "")
            self._publish()

    def reopen(self, seat: int) -> None:
        """Let the next guest with the code take the seat of one who is away."""
        if self.room.places[seat].presence in ("away", "left"):
            self._set_key(seat, "")
            self._publish()

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._sockets.close()
            self._game.close()
            is_untouched = not (self._hosting.begun or self.files.is_chosen)
            self.files.close(is_untouched or (self._game.is_over and not self.unaware_seats))

    def _watch_network(self, now: float) -> None:
        if self.room.empty_seats and now >= self._addresses_due:
            self._addresses_due = now + _ADDRESS_SECONDS
            self.choose_address(self._chosen_address)
        error = self._sockets.listen_error
        if error and not self._is_deaf:
            self.notices.append(Phrase("net.listen.stopped", {"cause": os_error_message(error)}))
        self._is_deaf = error is not None

    def _take(self, event: ConnectionEvent, now: float) -> None:
        connection = event.connection
        seat = next((seat for seat, client in self._clients.items() if client.connection is connection), None)
        if event.kind == "opened":
            self._admission.opened(connection, now)
        elif event.kind == "closed":
            self._admission.closed(connection) if seat is None else self._drop_client(seat)
        elif seat is None:
            self._admission.receive(connection, event.text)
        else:
            try:
                self._receive(seat, read_message(event.text, _FROM_GUEST))
            except InputError as error:
                connection.send(message("refused", why=words_data(error)))

    def _seat(self, connection: Connection, hello: Hello) -> None:
        """Give a client with the right code their own seat, or else the first that is free."""
        keys, game_id = self._hosting.keys, self._files.game_id
        if hello.game not in ("", game_id):
            return reject(connection, "moved_on")
        if hello.key in keys:
            seat = keys.index(hello.key)
            if self.room.places[seat].presence == "bot":
                return reject(connection, "bot", game=game_id)
            if seat in self._clients:
                reject(self._clients[seat].connection, "replaced")
        elif (free := self._free_seat()) is None:
            return reject(connection, "full")
        elif self._is_name_taken(hello.name, free):
            return reject(connection, "name")
        else:
            seat = free
            if hello.name or (keys[seat] and not self._hosting.begun):
                self._game.runner.reseat(seat, HUMAN, hello.name)
            self._set_key(seat, hello.key)
        self._clients[seat], self._is_stale = _Client(connection, hello), True
        self._left.discard(seat)
        connection.send(message("welcome", protocol=PROTOCOL, seat=seat, game=game_id))

    def _free_seat(self) -> int | None:
        """Until the game begins, the seat of a guest who is cut off is not held against a newcomer."""
        presences = [place.presence for place in self.room.places]
        free: list[Presence] = ["open"] if self._hosting.begun else ["open", "away"]
        return next((presences.index(each) for each in free if each in presences), None)

    def _is_name_taken(self, name: str, seat: int) -> bool:
        """Return whether another person has this name, so that no record could tell the two apart."""
        people = (each for at, each in enumerate(self.room.places) if at != seat and each.presence != "bot")
        return bool(name) and name_key(name[:LONGEST_NAME]) in {
            name_key(e.name[:LONGEST_NAME]) for e in people
        }

    def _drop_client(self, seat: int) -> None:
        del self._clients[seat]
        self._consent.lapse()
        self._is_stale = True

    def _set_key(self, seat: int, key: str) -> None:
        keys = self._hosting.keys
        keys, informed = (*keys[:seat], key, *keys[seat + 1 :]), self._hosting.informed - {seat}
        self._hosting = self._hosting._replace(keys=keys, informed=informed)
        self._is_stale = True

    def _receive(self, seat: int, received: Message) -> None:
        """Act on a guest's message. It is for the seat of its connection, and can name no other."""
        connection = self._clients[seat].connection
        if received.type == "ready":
            self._clients[seat].is_ready = received.fields(("ready",))["ready"].flag()
            self._is_stale = True
        elif received.type == "move":
            fields = received.fields(("version", "move"))
            version = fields["version"].integer(0, LARGEST_NUMBER)
            try:
                refusal = self._submit(seat, self._game.read_move(fields["move"]), version)
            except InputError as error:
                refusal = error
            if refusal:
                connection.send(message("refused", why=words_data(refusal), version=version))
        elif received.type == "aim":
            fields = received.fields(("version", "aim"))
            is_fresh = fields["version"].integer(0, LARGEST_NUMBER) == self._game.version
            if is_fresh and self.to_move() == seat and self.room.game == "croquet":
                self.aim = read_aim(fields["aim"])
                self._pass_on_aim(self.aim)
        elif received.type == "ask":
            fields = received.fields(("version", "what"))
            what: Request = fields["what"].choice(get_args(Request))
            if fields["version"].integer(0, LARGEST_NUMBER) == self._game.version:
                refusal = self._ask((seat,), what)
            else:  # if another has begun the next game, there is nothing to complain of
                refusal = None if what in ("next", "rematch") else Phrase("control.stale")
            if refusal:
                connection.send(message("refused", why=words_data(refusal)))
        elif received.type == "answer":
            fields = received.fields(("number", "agreed"))
            self._answer((seat,), fields["number"].integer(0, LARGEST_NUMBER), fields["agreed"].flag())
        elif received.type == "seen":
            version = received.fields(("version",))["version"].integer(0, LARGEST_NUMBER)
            if version == self._game.version and self.to_move() is None:
                self._hosting = self._hosting._replace(informed=self._hosting.informed | {seat})
                self._is_stale = True
        else:
            self._let_leave(seat)

    def _let_leave(self, seat: int) -> None:
        """Keep the seat for a guest who leaves a game, and free that of one who leaves the lobby."""
        self._clients[seat].connection.close()
        self._drop_client(seat)
        if self._hosting.begun:
            self._left.add(seat)
        else:
            self._game.runner.reseat(seat, HUMAN, "")
            self._set_key(seat, "")

    def _submit(self, seat: int, move: Any, version: int) -> Words | None:
        return self._game.submit(seat, move, version) if self._hosting.begun else Phrase("net.not_begun")

    def _pass_on_aim(self, intent: Intent) -> None:
        for seat, client in self._clients.items():
            if seat != self.to_move() and self._hosting.begun:
                client.update("aim", version=self._game.version, aim=aim_data(intent))

    def _ask(self, seats: tuple[int, ...], what: Request) -> Words | None:
        """Act on a request of the first of these seats, which are all those of one computer."""
        game, seat = self._game, seats[0]
        refusal: Words | None
        if not self._hosting.begun:
            return Phrase("net.not_begun")
        if what == "redo":
            return Phrase("control.no_redo")
        if what == "undo":
            refusal = Phrase("net.consent.over") if game.is_over else game.runner.why_not(seat, what)
            return refusal or self._propose(seats, "undo")
        if what == "hint":
            if seat != self.to_move():
                return Phrase("control.other_seat")
            refusal = None if self._hosting.hints else self._propose(seats, "hint")
            self._is_stale = True
            return game.request(seat, what) if self._hosting.hints else refusal
        if self.to_move() is None and self.unaware_seats:  # or they would never have the end of this game
            return Phrase("net.consent.away", {"name": self.room.name(self.unaware_seats[0])})
        refusal = game.request(seat, what)
        if what == "rematch" and not refusal:
            self._hosting = self._hosting._replace(hints=False)
        return refusal

    def _propose(self, seats: tuple[int, ...], wish: ProposalKind) -> Words | None:
        refusal = self._consent.propose(self.room, seats, wish)
        self._act_on_consent()
        return refusal

    def _answer(self, seats: tuple[int, ...], number: int, agreed: bool) -> None:
        proposal = self._consent.proposal
        if not (seats and proposal and proposal.number == number):
            return
        if agreed:
            self._consent.agree(seats)
        else:
            self._consent.decline(seats)
            if proposal.seat not in seats:
                news = Phrase(f"net.consent.no_{proposal.wish}", {"name": self.room.name(seats[0])})
                self._tell_all(news, but=seats)
        self._act_on_consent()

    def _act_on_consent(self) -> None:
        proposal, wish, self._is_stale = self._consent.proposal, self._consent.take_agreed(), True
        if proposal and wish == "undo":
            self._game.request(proposal.seat, "undo")
        elif wish == "hint":
            self._hosting = self._hosting._replace(hints=True)
            self._tell_all(Phrase("net.consent.hints_on"))

    def _tell_all(self, words: Words, but: tuple[int, ...] = ()) -> None:
        """Give news to every computer, `but` not to the one with these seats."""
        if not set(but) & set(self.here):
            self.notices.append(words)
        for seat, client in self._clients.items():
            if seat not in but:
                client.connection.send(message("notice", words=words_data(words)))

    def _presence(self, seat: int, kind: str) -> Presence:
        if kind != HUMAN:
            return "bot"
        if self._hosting.kinds[seat] != REMOTE:
            return "host"
        if seat in self._clients:
            return "guest" if self._hosting.begun or self._clients[seat].is_ready else "reading"
        if not self._hosting.keys[seat]:
            return "open"
        return "left" if seat in self._left else "away"

    def _publish(self) -> None:
        """Save any change, and only then send it: a host that is killed has lost nothing that was seen."""
        game = self._game
        if not self._is_stale and game.version == self._published:
            return
        places = tuple(
            SeatStatus(self._presence(seat, kind), name, game.colour(seat))
            for seat, (kind, name) in enumerate(game.runner.seats())
        )
        if not self._hosting.begun and all(place.presence in ("host", "bot", "guest") for place in places):
            self._hosting = self._hosting._replace(begun=True)
            game.begin()
        if game.version != self._published:
            self._consent.lapse()
            self.aim = None
        if game.to_move() is not None:
            self._hosting = self._hosting._replace(informed=frozenset())
        game.save()
        self._files.write_hosting(hosting := self._hosting)
        self._published, self._is_stale = game.version, False
        self.room = Room(hosting.game, places, hosting.begun, hosting.hints, self._consent.proposal)
        if not hosting.begun:
            self.room = self.room._replace(terms=tuple(game.terms(self.room)))
        for seat, client in self._clients.items():
            client.update("room", **room_data(self.room))
            if hosting.begun:
                client.send_log(log := game.entries(seat))
                client.update("state", version=game.version, length=len(log), data=game.state(seat))
