"""Runs `host` and `join`, in a window if a person plays here and otherwise in the terminal."""

import argparse
import contextlib
import json
import sys
from collections.abc import Callable
from typing import Any

from cardgame import Options
from cardgame.series import Series
from croquet_sim.cards.controller import fresh_seed
from croquet_sim.cards.deck_file import load_deck
from croquet_sim.cards.saves import LONGEST_NAME, CardPlayer, CardSave
from croquet_sim.cli.arguments import is_own_bot
from croquet_sim.cli.bots import named_bot
from croquet_sim.cli.play import chosen_court
from croquet_sim.common.errors import InputError
from croquet_sim.common.files import write_atomically
from croquet_sim.common.player_kinds import CARD_LEVELS, HUMAN, OWN, RANDOM, REMOTE
from croquet_sim.common.text import Catalogue, Phrase, capital, system_language
from croquet_sim.common.write_queue import WRITES
from croquet_sim.croquet.match import Match, Player
from croquet_sim.net.headless import deliver_result, host_to_the_end, play_to_the_end
from croquet_sim.net.host import Host
from croquet_sim.net.invitation import read_invitation
from croquet_sim.net.room import SeatStatus
from croquet_sim.net.session import Session
from croquet_sim.net.startup import new_host_config, open_guest, open_host, resume_or_new
from croquet_sim.physics.court import Court
from croquet_sim.players.settings import load_settings
from croquet_sim.referee.position import ORDER, RuleOptions, opening_position
from croquet_sim.referee.words import team_name


class _Terminal:
    """Tells of a session. With `--json` it prints the invitation and the result, and complains on stderr."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        self._as_json, self._say = arguments.json, Catalogue(arguments.language or system_language())
        self._places: tuple[SeatStatus, ...] = ()
        self._connected, self._invitation = False, ""

    def invite(self, host: Host) -> None:
        if self._as_json:
            return print(json.dumps({"invitation": str(host.invitation)}), flush=True)
        self._invitation = str(host.invitation)
        print(self._say("net.terminal.invitation", invitation=self._invitation))
        if others := host.addresses[1:]:
            print(self._say("net.lobby.other_addresses", addresses=", ".join(others)))
        print(self._say("net.lobby.unencrypted"), flush=True)

    def follow(self, session: Session) -> None:
        session.notices += WRITES.take_messages()
        while session.notices:
            print(f"croquet-sim: {self._say.words(session.notices.popleft())}", file=sys.stderr)
        if self._as_json:
            return
        if isinstance(session, Host) and str(session.invitation) != self._invitation:
            self.invite(session)
        if self._connected and not session.connected:
            print(self._say("net.no_line"), flush=True)
        room, self._connected = session.room, session.connected
        for seat, place in enumerate(room.places):
            if self._places[seat : seat + 1] != (place,):
                presence = self._say(f"net.presence.{place.presence}")
                print(f"{capital(self._say.words(room.name(seat)))}: {presence}", flush=True)
        self._places = room.places

    def finish(self, session: Session) -> None:
        outcome: dict[str, Any] = session.game.outcome()
        if self._as_json:
            text = json.dumps(outcome)
        elif "totals" in outcome:
            totals = enumerate(outcome["totals"])
            text = ", ".join(f"{self._say.words(session.room.name(seat))}: {total}" for seat, total in totals)
        else:
            team = team_name(session.view(0).position, outcome["winner"])
            text = self._say("net.terminal.winner", team=team, n=outcome["strokes"])
        print(text, flush=True)


def host(arguments: argparse.Namespace) -> int:
    kinds = arguments.players or (HUMAN, REMOTE)
    if REMOTE not in kinds:
        raise InputError(Phrase("net.command.no_guest"))
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    game = _series(kinds, seed) if arguments.cards else _match(kinds, seed, chosen_court(arguments))
    stored = tuple(OWN if is_own_bot(kind) else kind for kind in kinds)
    config = resume_or_new(new_host_config(game, stored, arguments.save), any_seats=not arguments.players)
    if isinstance(game, Match) and isinstance(config.game, Match):
        config = config._replace(game=_with_own_bots(config.game, game))
    terminal, has_window = _Terminal(arguments), HUMAN in config.hosting.kinds

    def listen() -> Host:
        session = open_host(config, arguments.bind, arguments.port, has_window)
        with contextlib.ExitStack() as undo:
            undo.callback(session.close)
            terminal.invite(session)
            undo.pop_all()
        return session

    if has_window:
        return _in_window(listen)
    with contextlib.closing(listen()) as session:
        host_to_the_end(session, lambda: terminal.follow(session))
        terminal.finish(session)
        deliver_result(session)
        terminal.follow(session)
    return _status()


def _with_own_bots(saved: Match, fresh: Match) -> Match:
    """Return a game that is taken up again, with the functions that the command line names for it."""
    own = {ball: new for ball, new in fresh.players.items() if new.kind == saved.player(ball).kind == OWN}
    return saved._replace(players=saved.players | own)


def join(arguments: argparse.Namespace) -> int:
    invitation, terminal, save = read_invitation(arguments.invitation), _Terminal(arguments), arguments.save
    if save and not save.is_file():  # a place that cannot be written is refused before a seat is taken
        write_atomically(save, "")
        save.unlink()
    if not arguments.bot:
        name = arguments.name or load_settings()[0].name
        return _in_window(lambda: open_guest(invitation, name, save))
    bot = named_bot(arguments.bot)
    with contextlib.closing(open_guest(invitation, arguments.name, save, window=False)) as session:
        play_to_the_end(session, bot, lambda: terminal.follow(session))
        terminal.finish(session)
    return _status()


def _status() -> int:
    """Return 0, unless some of the game is still unwritten: there is nobody to ask about that."""
    if error := WRITES.retry():
        raise error
    return 0


def _in_window(start: Callable[[], Session]) -> int:
    """Run a session in the window, which is opened first: with no display, nothing must be begun."""
    from croquet_sim.ui.menu.main import MenuScene
    from croquet_sim.ui.menu.window import run_window
    from croquet_sim.ui.net.lobby import LobbyScene
    from croquet_sim.ui.shell.app import App

    def begin(app: App) -> None:
        app.open(MenuScene(app))
        app.open(lobby := LobbyScene(app, start(), quits_if_refused=True))
        lobbies.append(lobby)

    lobbies: list[LobbyScene] = []
    status = run_window(begin)
    if lobbies and lobbies[0].refusal:
        raise lobbies[0].refusal
    return status


def _named(kinds: tuple[str, ...]) -> list[tuple[str, str]]:
    """Return each seat's kind and name. A lone person here has the name that they last used."""
    name = load_settings()[0].name if kinds.count(HUMAN) == 1 else ""
    return [(kind, name if kind == HUMAN else "") for kind in kinds]


def _match(kinds: tuple[str, ...], seed: int, court: Court) -> Match:
    if len(kinds) not in (2, len(ORDER)):
        raise InputError(Phrase("net.command.croquet_seats", {"n": len(kinds)}))
    settings, _ = load_settings()
    players = [
        Player(name, HUMAN, settings.hand, kind == HUMAN and settings.swing)
        if kind in (HUMAN, REMOTE)
        else named_bot(kind)
        for kind, name in _named(kinds)
    ]
    options = RuleOptions(self_release=True).in_force(len(kinds))
    start = opening_position(court, len(kinds), options)
    return Match.begin(start, dict(zip(start.balls, players, strict=True)), seed, guide=settings.guide)


def _series(kinds: tuple[str, ...], seed: int) -> CardSave:
    if unknown := [kind for kind in kinds if kind not in (HUMAN, REMOTE, RANDOM, *CARD_LEVELS)]:
        raise InputError(Phrase("net.command.card_kind", {"kind": unknown[0]}))
    seats = tuple(
        CardPlayer(HUMAN if kind == REMOTE else kind, name[:LONGEST_NAME]) for kind, name in _named(kinds)
    )
    return CardSave(load_deck(), seats, Series.by_lot(Options(len(seats)), seed))
