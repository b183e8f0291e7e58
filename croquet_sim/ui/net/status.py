"""Polls a network session in every frame, and shows its status on a strip."""

import functools
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from pygame import FRect

from croquet_sim.common.text import Catalogue
from croquet_sim.net.guest import Guest
from croquet_sim.net.host import Host
from croquet_sim.net.room import Proposal
from croquet_sim.net.session import Session
from croquet_sim.ui.cards.words import listed
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Action, Style, Ui
from croquet_sim.ui.net.seats import SeatsDialog, offer_bot, own_seat_text, seat_name
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.pause import MenuEntry
from croquet_sim.ui.shell.scene import Scene

NextGame: TypeAlias = Callable[[Scene, Session], object]  # leaves the game in a scene for the evening's next

_HEIGHT, _KEY_WIDTH = 44, 30  # units


class _Choice(NamedTuple):
    name: str  # of its button, whose label is `net.strip.NAME`
    action: Action
    key: str = ""


class _Strip(NamedTuple):
    text: str
    colour: str
    choices: tuple[_Choice, ...] = ()


class NetworkStatus:
    """A question goes on the strip: a dialog that sprang up would catch a key that was meant for play."""

    def __init__(self, app: App, session: Session, scene: Scene, next_game: NextGame) -> None:
        self.app, self.session, self._scene = app, session, scene
        self._next_game = functools.partial(next_game, scene, session)
        self._had_turn = self._has_moved = False  # at this computer, since the scene was opened
        self._version = 0
        self._shown: object = None
        self._asked: Proposal | None = None
        app.frame_callbacks.append(self._tick)

    def stop(self) -> None:
        """Stop looking after the session, which stays open."""
        if self._tick in self.app.frame_callbacks:
            self.app.frame_callbacks.remove(self._tick)
        session, say = self.session, self.app.say
        if isinstance(session, Host) and session.game.is_over and session.unaware_seats:
            self.app.notify(say("net.result_kept", names=self._names(say, session.unaware_seats)))

    def close(self) -> None:
        self.stop()
        self.session.close()

    def menu_entries(self) -> list[MenuEntry]:
        entries = [MenuEntry("players", self.app.say("net.seats.title"), "people", self._show_seats)]
        if isinstance(self.session, Host):
            entries.append(MenuEntry("another", self.app.say("net.next.title"), "plus", self._next_game))
        return entries

    def _names(self, say: Catalogue, seats: Iterable[int]) -> str:
        return listed(say, (seat_name(say, self.session, seat) for seat in seats))

    def _show_seats(self) -> None:
        self.app.open(SeatsDialog(self.app, self.session))

    def _tick(self) -> bool:
        """Return True if there is something new to draw."""
        app, session = self.app, self.session
        version = session.tick()
        while session.notices:
            app.notify(app.say.words(session.notices.popleft()))
        is_playing = session.is_playing if isinstance(session, Guest) else session.room.begun
        has_turn = is_playing and session.to_move() in session.here
        self._has_moved |= self._had_turn and (not has_turn or version != self._version)
        self._had_turn, self._version = has_turn, version
        question = self._question()
        if question and not (self._asked and self._asked.number == question.number):
            app.sounds.play("point")
            if app.scene is not self._scene:
                app.notify(self._asking(app.say, question))
        was, self._asked = self._shown, question
        self._shown = version, session.room, session.connected, session.aim, self._link_state()
        return self._shown != was

    def _link_state(self) -> object:
        session = self.session
        if isinstance(session, Host):
            return session.invitation, session.addresses
        return (session.failure, session.host_has_closed) if isinstance(session, Guest) else None

    def _question(self) -> Proposal | None:
        """Return the proposal that awaits an answer from this computer."""
        proposal = self.session.room.proposal
        return proposal if proposal and set(proposal.awaited) & set(self.session.here) else None

    def _asking(self, say: Catalogue, proposal: Proposal) -> str:
        wish = "hint" if proposal.wish == "hint" else f"undo_{self.session.room.game}"
        return say(f"net.strip.asks.{wish}", name=seat_name(say, self.session, proposal.seat))

    def _strip(self, say: Catalogue, shows_result: bool, next_has_begun: bool) -> _Strip | None:
        session, room = self.session, self.session.room
        if isinstance(session, Guest) and not session.connected:
            leave = (_Choice("leave", self._scene.close),)
            if session.rejection == "moved_on":
                return _Strip(say("net.strip.moved_on"), theme.GOLD, (_Choice("join", self._next_game, "j"),))
            if session.failure:
                return _Strip(say.words(session.failure), theme.CORAL, leave)
            if session.game.is_over:
                return _Strip(say("net.strip.host_left"), theme.AMBER)
            key = "net.strip.host_closed" if session.host_has_closed else "net.no_line"
            return _Strip(say(key), theme.AMBER, leave)
        if proposal := room.proposal:
            yes, no = (functools.partial(session.answer, proposal.number, each) for each in (True, False))
            choices: tuple[_Choice, ...]
            if self._question():
                choices = _Choice("agree", yes, "y"), _Choice("decline", no, "x")
                return _Strip(self._asking(say, proposal), theme.GOLD, choices)
            names = self._names(say, proposal.awaited or (proposal.seat,))
            choices = (_Choice("withdraw", no, "x"),) if proposal.seat in session.here else ()
            return _Strip(say("net.strip.awaiting", names=names), theme.GOLD, choices)
        if room.empty_seats:
            return self._absence(say)
        if next_has_begun:
            return _Strip(say("net.strip.next_has_begun"), theme.GOLD)
        if shows_result and isinstance(session, Host) and session.game.is_over:
            return _Strip(say("net.strip.evening"), theme.MINT, (_Choice("another", self._next_game, "j"),))
        if self._has_moved or shows_result or room.game == "cards":  # where one's own seat is the lowest
            return None
        return _Strip(own_seat_text(say, session), theme.MINT)

    def _absence(self, say: Catalogue) -> _Strip:
        session, room = self.session, self.session.room
        names = self._names(say, room.empty_seats)
        if session.game.is_over:
            return _Strip(say("net.strip.gone", names=names), theme.AMBER)
        has_left = all(room.places[seat].presence == "left" for seat in room.empty_seats)
        text = say("net.strip.left" if has_left else "net.strip.away", names=names)
        if not isinstance(session, Host):
            return _Strip(text, theme.AMBER)
        give = functools.partial(offer_bot, self.app, session, room.empty_seats[0])
        return _Strip(text, theme.AMBER, (_Choice("invitation", self._show_seats), _Choice("to_bot", give)))

    def draw(
        self, ui: Ui, top: float, shows_result: bool, next_has_begun: bool, at_right: bool = False
    ) -> None:
        """Draw the strip at this height, in the middle or `at_right`, if there is anything to tell.

        The screen `shows_result` some time after a game has ended, and by then perhaps the `next_has_begun`.
        """
        if not (strip := self._strip(ui.say, shows_result, shows_result and next_has_begun)):
            return
        labels = [ui.say(f"net.strip.{choice.name}") for choice in strip.choices]
        widths = [
            fonts.width(label, 13, True) + 36 + _KEY_WIDTH * bool(choice.key)
            for choice, label in zip(strip.choices, labels, strict=True)
        ]
        buttons = sum(widths) + 6 * len(widths)
        width = min(fonts.width(strip.text, 15, True) + 38 + buttons, ui.rect.w - 2 * theme.MARGIN)
        rect = FRect(round(ui.rect.centerx - width / 2), top, round(width), _HEIGHT)
        if at_right:
            rect.right = ui.rect.right - theme.MARGIN
        ui.control(Control("strip", rect, lambda: None, focusable=False))  # a near miss does not aim
        ui.box(rect, theme.INK, strip.colour, radius=12, thick=2)
        ui.text(
            strip.text,
            (rect.left + 18, rect.centery),
            15,
            strip.colour,
            bold=True,
            room=rect.w - buttons - 30,
        )
        left = rect.right - buttons - 2
        for choice, label, wide in zip(strip.choices, labels, widths, strict=True):
            cell = FRect(left, rect.top + 7, wide, _HEIGHT - 16)
            style: Style = "primary" if choice.name in ("agree", "join") else "plain"
            ui.button(
                f"net.{choice.name}",
                cell,
                label,
                choice.action,
                key=choice.key,
                style=style,
                size=13,
                align="left",
            )
            left += wide + 6
