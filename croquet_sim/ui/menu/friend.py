"""The Play a friend screen. Nothing listens or connects until hosting or joining is chosen."""

import functools
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from croquet_sim.common.errors import FileError, InputError
from croquet_sim.common.player_kinds import HUMAN
from croquet_sim.common.text import Catalogue, capital
from croquet_sim.croquet.match import MAX_NAME, clean_name
from croquet_sim.net.files import Ticket
from croquet_sim.net.invitation import LONGEST_INVITATION, Invitation, read_invitation
from croquet_sim.net.unfinished import HostedSummary, UnfinishedGame, delete_unfinished, unfinished_games
from croquet_sim.players.profiles import current_profile
from croquet_sim.players.results import GameName, recorded_names
from croquet_sim.referee.position import ORDER
from croquet_sim.setup.last_setup import MatchSetup
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.lawn.garden_picture import draw_backdrop
from croquet_sim.ui.replay.wording import moment
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import confirm, sheet
from croquet_sim.ui.shell.scene import Scene

if TYPE_CHECKING:
    from croquet_sim.ui.net.hosting import HostedEvening

_ROW, _ROWS_IN_VIEW = 60, 3


def host_match(app: App, setup: Scene, agreed: MatchSetup) -> None:
    """Invite the guests of a match that was agreed in the scene `setup`. They see the profile's name."""
    from croquet_sim.ui.net.lobby import new_evening

    names = recorded_names(((each.kind, each.name) for each in agreed.playing), _own_name(app))
    named = {ball: agreed.players[ball]._replace(name=n) for ball, n in zip(ORDER, names, strict=False) if n}
    new_evening(app, terms=agreed).host_croquet(setup, replace(agreed, players=agreed.players | named))


def _own_name(app: App) -> str:
    return current_profile().name or app.settings.name


class FriendScene(Scene):
    def __init__(self, app: App, agreement: MatchSetup) -> None:
        """`agreement` is the last croquet match's, from which a hosted one starts."""
        super().__init__(app)
        self._agreement, self._mistake = agreement, ""
        self.name = _own_name(app) or next(
            (each.name for each in agreement.playing if each.kind == HUMAN), ""
        )
        self.invitation = ""
        self._fresh = True
        self.resume()

    def resume(self) -> None:
        self._unfinished = list(unfinished_games())

    def _evening(self) -> "HostedEvening":
        from croquet_sim.ui.net.lobby import new_evening

        return new_evening(self.app, self.name, self._agreement)

    def _go_on(self, game: UnfinishedGame) -> None:
        if isinstance(game.found, Ticket):
            self._call(read_invitation(game.found.invitation), game.found.name)
        else:
            self._evening().resume(game.path)

    def _ask_to_delete(self, game: UnfinishedGame, title: str) -> None:
        def delete() -> None:
            delete_unfinished(game.path)
            self.resume()

        say = self.app.say
        confirm(
            self.app,
            say("net.unfinished.delete_title"),
            say("net.unfinished.delete_text", title=title),
            say("net.unfinished.delete"),
            delete,
        )

    def _join(self) -> None:
        try:
            invitation = read_invitation(self.invitation)
        except InputError as error:
            self._mistake = capital(self.app.say.words(error))
        else:
            self._call(invitation, self.name)

    def _call(self, invitation: Invitation, name: str) -> None:
        from croquet_sim.net.startup import open_guest
        from croquet_sim.ui.net.lobby import LobbyScene

        self.app.open(LobbyScene(self.app, open_guest(invitation, name)))

    def _type_invitation(self, text: str) -> None:
        self.invitation, self._mistake = text, ""

    def _type_name(self, text: str) -> None:
        self.name = clean_name(text)
        self.app.change_settings(self.app.settings._replace(name=self.name))

    def draw(self, ui: Ui) -> None:
        say = ui.say
        if self._fresh:
            ui.controls.focus, self._fresh = "invitation" if self.name else "name", False
        draw_backdrop(ui)
        rows = min(len(self._unfinished), _ROWS_IN_VIEW)
        inside = sheet(ui, 960, 456 + (38 + _ROW * rows if rows else 0), say("menu.friend"), self.close)
        name = FRect(inside.left + 120, inside.top, 300, 40)
        ui.text(say("net.friend.name"), (inside.left, name.centery), 15, bold=True, room=112)
        ui.field("name", name, self.name, self._type_name, "", MAX_NAME)
        host, join = columns(FRect(inside.left, inside.top + 56, inside.w, 272), 1, 1, gap=16)
        self._draw_host(ui, _draw_card(ui, host, "host"))
        self._draw_join(ui, _draw_card(ui, join, "join"))
        if rows:
            ui.text(say("net.unfinished.title"), (inside.left, host.bottom + 24), 15, bold=True)
            area = FRect(inside.left, host.bottom + 42, inside.w + 14, _ROW * rows)
            with ui.scrolling("unfinished", area, _ROW * len(self._unfinished)) as top:
                for index, game in enumerate(self._unfinished):
                    row = FRect(area.left, top + _ROW * index, inside.w, _ROW - 6)
                    self._draw_unfinished(ui, f"unfinished.{index}", row, game)
        ui.text(
            say("net.lobby.unencrypted"), (inside.left, inside.bottom - 10), 13, theme.MUTED, room=inside.w
        )

    def _draw_host(self, ui: Ui, page: FRect) -> None:
        games: dict[GameName, tuple[str, str]] = {
            "croquet": (ui.say("net.game.croquet"), "mallet"),
            "cards": (ui.say("menu.cards"), "squid"),
        }
        for index, (game, (label, icon)) in enumerate(games.items()):
            row = FRect(page.left, page.top + 58 * index, page.w, 48)
            ui.button(
                f"host_{game}",
                row,
                label,
                functools.partial(self._host, game),
                icon=icon,
                size=16,
                align="left",
            )

    def _host(self, game: GameName) -> None:
        self._evening().set_up(game)

    def _draw_join(self, ui: Ui, page: FRect) -> None:
        row, example = FRect(page.topleft, (page.w, 48)), "192.168.1.5:47447/ABCDE-FGH23"
        ui.field("invitation", row, self.invitation, self._type_invitation, example, LONGEST_INVITATION)
        label, join = ui.say("net.friend.go"), self._join if self.invitation else None
        ui.button("join", row.move(0, 58), label, join, icon="play", key="enter", style="primary", size=16)
        ui.paragraph(self._mistake, FRect(row.left, row.top + 112, row.w, 48), 13, theme.CORAL, leading=1.2)

    def _draw_unfinished(self, ui: Ui, name: str, row: FRect, game: UnfinishedGame) -> None:
        say, is_damaged = ui.say, isinstance(game.found, FileError)
        title, note = _describe(say, game)
        ui.box(row)
        go_on, delete = columns(FRect(row.right - 190, row.top + 9, 180, row.h - 18), 136, 36)
        room = (delete if is_damaged else go_on).left - row.left - 28
        ui.text(
            title,
            (row.left + 16, row.top + 17),
            15,
            theme.CORAL if is_damaged else theme.TEXT,
            bold=True,
            room=room,
        )
        ui.text(note, (row.left + 16, row.top + 38), 13, theme.MUTED, room=room)
        if not is_damaged:
            ui.button(f"{name}.continue", go_on, say("ui.continue"), functools.partial(self._go_on, game))
        ask, tip = functools.partial(self._ask_to_delete, game, title), say("net.unfinished.delete")
        ui.button(f"{name}.delete", delete, "", ask, icon="close", tip=tip, style="quiet")


def _describe(say: Catalogue, game: UnfinishedGame) -> tuple[str, str]:
    """Return a title for the game, and a line to go under it."""
    found, when = game.found, moment(say, game.time)
    if isinstance(found, Ticket):
        title = say("net.unfinished.joined", address=found.invitation.rpartition(":")[0])
        return title, " · ".join(filter(None, (when, found.name)))
    if isinstance(found, HostedSummary):
        title = " · ".join((say(f"net.game.{found.hosting.game}"), *found.guests))
        stage = "over" if found.is_over else found.hosting.game
        return title, f"{when} · {say(f'net.unfinished.stage.{stage}', n=found.moves)}"
    return say("net.unfinished.damaged", name=Path(found.file).name), f"{when} · {say.words(found.why)}"


def _draw_card(ui: Ui, card: FRect, role: str) -> FRect:
    """Draw the heading of one half of the screen, and return the room under it."""
    ui.box(card)
    page = card.inflate(-40, -40)
    ui.text(ui.say(f"net.friend.{role}"), (page.left, page.top + 12), 22, bold=True)
    ui.paragraph(
        ui.say(f"net.friend.{role}_note"), FRect(page.left, page.top + 36, page.w, 44), 14, theme.MUTED
    )
    return FRect(page.left, page.top + 86, page.w, page.h - 86)
