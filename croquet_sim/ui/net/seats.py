"""The invitation, the terms and the list of seats, as the lobby and the Players dialog show them."""

import functools

from pygame import FRect

from croquet_sim.common.player_kinds import CARD_LEVELS, CROQUET_LEVELS
from croquet_sim.common.text import Catalogue, capital
from croquet_sim.net.host import Host
from croquet_sim.net.room import Presence, Room
from croquet_sim.net.session import Session
from croquet_sim.referee.position import ORDER
from croquet_sim.ui.cards.words import listed
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.text_field import copy_text
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn.balls import draw_ball_on_panel
from croquet_sim.ui.lawn.labels import colour_name
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import Answer, Question, sheet
from croquet_sim.ui.shell.scene import Scene

SHEET_WIDTH = 800
_ROW, _INVITATION = 54, 156  # units of height
_COLOURS: dict[Presence, str] = {
    "host": theme.MINT, "guest": theme.MINT, "bot": theme.MUTED, "open": theme.GOLD, "reading": theme.GOLD,
    "away": theme.CORAL, "left": theme.AMBER,
}  # fmt: skip


def seat_name(say: Catalogue, session: Session, seat: int) -> str:
    return session.room.places[seat].name or capital(say.words(session.room.name(seat)))


def own_seat_text(say: Catalogue, session: Session) -> str:
    """Return which balls or seats are played at this computer."""
    if session.room.game == "croquet":
        balls = (colour_name(say, ORDER[seat]) for seat in session.here)
        return say("net.you.croquet", balls=listed(say, balls))
    return say("net.you.cards", names=listed(say, (seat_name(say, session, seat) for seat in session.here)))


def offer_bot(app: App, host: Host, seat: int) -> None:
    """Ask which bot is to take an empty seat."""
    say, is_croquet = app.say, host.room.game == "croquet"
    topic, levels = ("menu", CROQUET_LEVELS) if is_croquet else ("table", CARD_LEVELS)
    answers = [Answer("cancel", say("ui.cancel"))]
    for level in levels:
        give = functools.partial(host.give_to_bot, seat, level)
        answers.append(
            Answer(level, say(f"{topic}.kind.{level}"), give, "primary" if level == "club" else "plain")
        )
    text = say("net.seats.bot_text", name=seat_name(say, host, seat))
    app.open(Question(app, say("net.seats.bot_title"), text, answers, 680))


def seats_height(session: Session) -> float:
    return _INVITATION * isinstance(session, Host) + _ROW * len(session.room.places) + 30


def draw_seats(ui: Ui, app: App, session: Session, rect: FRect) -> None:
    """Draw all that `seats_height` measures."""
    top = rect.top
    if isinstance(session, Host):
        _draw_invitation(ui, app, session, FRect(rect.topleft, (rect.w, _INVITATION)))
        top += _INVITATION
    for seat in range(len(session.room.places)):
        _draw_seat(ui, app, session, seat, FRect(rect.left, top, rect.w, _ROW - 6))
        top += _ROW
    ui.text(ui.say("net.lobby.unencrypted"), (rect.left, top + 14), 13, theme.MUTED, room=rect.w)


def draw_terms(ui: Ui, room: Room, card: FRect) -> None:
    ui.box(card)
    page = card.inflate(-32, -28)
    top = page.top
    for index, (label, value) in enumerate(room.terms):
        most = page.bottom - top - 28 * (len(room.terms) - index - 1)  # each line to come needs its room
        ui.text(ui.say.words(label), (page.left, top + 10), 13, theme.MUTED, room=96)
        top = ui.paragraph(ui.say.words(value), FRect(page.left + 104, top, page.w - 104, most), 14) + 8


def _draw_invitation(ui: Ui, app: App, host: Host, rect: FRect) -> None:
    invitation, say = str(host.invitation), ui.say

    def copy() -> None:
        copy_text(invitation)
        app.notify(say("net.lobby.copied"))

    ui.text(say("net.lobby.how"), (rect.left, rect.top + 10), 15, theme.MUTED, room=rect.w)
    box = FRect(rect.left, rect.top + 32, rect.w, 72)
    ui.box(box, theme.WELL, theme.GOLD, thick=2)
    button = FRect(box.right - 164, box.top + 14, 150, 44)
    room = button.left - box.left - 36
    size = min(30, int(0.96 * room / fonts.width(invitation, 30, True) * 30))
    ui.text(invitation, (box.left + 20, box.centery), max(size, 11), theme.GOLD, bold=True, room=room)
    ui.button("copy", button, say("net.lobby.copy"), copy, key="c", style="primary", size=15)
    others = [address for address in host.addresses if address != host.invitation.address]
    cell = FRect(rect.left, box.bottom + 8, 136, 30)
    if others:
        cell.left = ui.text(say("net.lobby.or_address"), cell.midleft, 13, theme.MUTED) + 10
        count = int((rect.right - cell.left) // (cell.w + 6))
        after = host.addresses.index(
            host.invitation.address
        )  # so that, of many, each comes into view in turn
        for index, address in enumerate(
            (others[after:] + others[:after] if others[count:] else others)[:count]
        ):
            choose = functools.partial(host.choose_address, address)
            ui.button(f"address.{address}", cell.move((cell.w + 6) * index, 0), address, choose, size=13)
    elif host.invitation.address.startswith("127."):
        ui.text(say("net.lobby.loopback"), cell.midleft, 13, theme.MUTED, room=rect.w)


def _draw_seat(ui: Ui, app: App, session: Session, seat: int, row: FRect) -> None:
    place, say, middle = session.room.places[seat], ui.say, (row.left + 26, row.centery)
    is_own = seat in session.here
    ui.box(row, theme.PANEL, theme.GOLD if is_own else None, thick=2)
    if session.room.game == "croquet":
        draw_ball_on_panel(ui, ORDER[seat], middle, 13)
    else:
        ui.text(str(seat + 1), middle, 15, theme.MUTED, bold=True, align="centre")
    ui.text(seat_name(say, session, seat), (row.left + 52, row.centery), 16, bold=True, room=220)
    is_ready = place.presence == "guest" and not session.room.begun
    presence = say(f"net.presence.{'here' if is_own else 'ready' if is_ready else place.presence}")
    ui.circle((row.left + 288, row.centery), 5, _COLOURS[place.presence])
    ui.text(presence, (row.left + 302, row.centery), 14, _COLOURS[place.presence])
    if isinstance(session, Host) and place.is_empty:
        button = FRect(row.right - 152, row.top + 7, 144, row.h - 14)
        give = functools.partial(offer_bot, app, session, seat)
        ui.button(f"bot.{seat}", button, say("net.seats.to_bot"), give, size=13)
        if place.presence != "open":
            reopen, tip = functools.partial(session.reopen, seat), say("net.seats.reopen_tip")
            ui.button(
                f"reopen.{seat}", button.move(-150, 0), say("net.seats.reopen"), reopen, tip=tip, size=13
            )


class SeatsDialog(Scene):
    is_dialog = True

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session = session

    def draw(self, ui: Ui) -> None:
        inside = sheet(
            ui, SHEET_WIDTH, 92 + seats_height(self._session), ui.say("net.seats.title"), self.close
        )
        draw_seats(ui, self.app, self._session, inside)
