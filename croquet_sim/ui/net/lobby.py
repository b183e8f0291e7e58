"""The wait for the guests, or for the host. The game opens by itself when everyone is ready."""

import functools

from pygame import FRect

from croquet_sim.cards.saves import CardSave
from croquet_sim.common.errors import InputError
from croquet_sim.croquet.match import MAX_NAME, Player, clean_name
from croquet_sim.net.guest import Guest
from croquet_sim.net.host import Host
from croquet_sim.net.session import Session
from croquet_sim.net.startup import join_again
from croquet_sim.referee.position import ORDER
from croquet_sim.setup.last_setup import MatchSetup
from croquet_sim.ui.cards.layout import BAR
from croquet_sim.ui.cards.presenter import TableLink
from croquet_sim.ui.cards.review import CardReviewScene
from croquet_sim.ui.cards.table import TableHooks, TableScene
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Style, Ui, columns
from croquet_sim.ui.lawn.garden_picture import draw_backdrop
from croquet_sim.ui.net.hosting import HostedEvening
from croquet_sim.ui.net.lawn import NetworkLawnScene
from croquet_sim.ui.net.seats import SHEET_WIDTH, draw_seats, draw_terms, own_seat_text, seats_height
from croquet_sim.ui.net.status import NetworkStatus, NextGame
from croquet_sim.ui.setup.cards import CardSetupScene
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.ball_styles import PlayersByBall
from croquet_sim.ui.shell.dialogs import TextDialog, sheet, tell
from croquet_sim.ui.shell.scene import Scene
from croquet_sim.ui.shell.settings import striking_names

_TERMS_WIDTH, _TERM_HEIGHT = 400, 44  # units


def network_table(app: App, session: Session, next_game: NextGame) -> TableScene:
    link = TableLink(session, session.here, lambda: None, is_saved=True)
    table = TableScene(app, link, functools.partial(CardSetupScene, app))
    presenter, status = table.presenter, NetworkStatus(app, session, table, next_game)
    finished: CardSave | None = None  # the game whose result is on the screen

    def follow_session() -> None:
        nonlocal finished
        if presenter.picking and session.take_agreed_hint():
            presenter.ask_expert()
        if not presenter.result:
            finished = None
        elif not (finished or presenter.next_has_begun):
            finished = session.game.revealed()
        presenter.link = presenter.link._replace(review=review if finished else None)

    def review() -> None:
        assert finished
        app.open(CardReviewScene(app, finished))

    def draw_strip(ui: Ui) -> None:
        status.draw(
            ui, BAR + 6, presenter.step.decided, presenter.next_has_begun, at_right=True
        )  # over the sea

    table.hooks = TableHooks(
        menu=lambda usual: [*status.menu_entries(), *(each for each in usual if each.name != "new")],
        before_update=follow_session,
        draw_over=draw_strip,
        on_leave=status.stop,
    )
    return table


def new_evening(app: App, name: str = "", terms: MatchSetup | None = None) -> HostedEvening:
    return HostedEvening(app, functools.partial(LobbyScene, app), name, terms)


class LobbyScene(Scene):
    def __init__(
        self, app: App, session: Session, evening: HostedEvening | None = None, quits_if_refused: bool = False
    ) -> None:
        super().__init__(app)
        self._evening, self._quits = evening or new_evening(app), quits_if_refused
        self.refusal: InputError | None = None
        self._handed_on = self._has_asked_name = False
        self._follow(session)

    def _follow(self, session: Session) -> None:
        self.session, self._status = session, NetworkStatus(self.app, session, self, self._next_game)

    def _next_game(self, scene: Scene, session: Session) -> None:
        """Leave the game in a scene for the evening's next: a host sets that up, and a guest joins it."""
        if isinstance(session, Host):
            self._evening.choose_next(scene, session)
        elif isinstance(session, Guest):
            self.app.close(scene)
            self.app.open(LobbyScene(self.app, join_again(session, session.name)))

    @property
    def ball_players(self) -> PlayersByBall:
        room = self.session.room
        places = room.places if room.game == "croquet" else ()
        return {ball: Player(colour=place.colour) for ball, place in zip(ORDER, places, strict=False)}

    def update(self, seconds: float) -> bool:
        app, session = self.app, self.session
        if isinstance(session, Guest) and session.failure:
            self._on_failure(session, session.failure)
        elif session.is_playing if isinstance(session, Guest) else session.room.begun:
            self._handed_on = True
            make = NetworkLawnScene if session.room.game == "croquet" else network_table
            app.sounds.play("point")
            app.replace(self, make(app, session, self._next_game))
        return False

    def _on_failure(self, guest: Guest, failure: InputError) -> None:
        app = self.app
        if guest.rejection == "moved_on":
            self._call_again(guest, guest.name)
        elif guest.rejection == "name" and not self._has_asked_name:
            self._has_asked_name, rename = True, functools.partial(self._rename, guest)
            app.open(TextDialog(app, app.say("net.lobby.name_taken"), guest.name, rename, MAX_NAME))
        else:
            self.refusal = failure
            if self._quits:
                app.quit()
            else:
                app.close(self)
                tell(app, app.say("net.lobby.refused"), app.say.words(failure))

    def _rename(self, guest: Guest, name: str) -> None:
        """The new name is remembered, since it is what gets the seat back."""
        self.app.change_settings(self.app.settings._replace(name=clean_name(name)))
        self._call_again(guest, name)

    def _call_again(self, guest: Guest, name: str) -> None:
        self._status.stop()
        self._follow(join_again(guest, name))
        self._has_asked_name = False

    def leave(self) -> None:
        self._status.stop() if self._handed_on else self._status.close()

    def draw(self, ui: Ui) -> None:
        session, say = self.session, ui.say
        draw_backdrop(ui)
        if session.connected and session.room.places:
            height = max(seats_height(session), _TERM_HEIGHT * len(session.room.terms))
            title = say(f"net.lobby.title.{session.room.game}")
            inside = sheet(ui, SHEET_WIDTH + _TERMS_WIDTH, 152 + height, title)
            seats = FRect(inside.topleft, (inside.w - _TERMS_WIDTH, height))
            draw_seats(ui, self.app, session, seats)
            draw_terms(ui, session.room, FRect(seats.right + 20, seats.top, _TERMS_WIDTH - 20, height - 6))
            status = own_seat_text(say, session) if isinstance(session, Guest) else say("net.lobby.starts")
            self._draw_actions(ui, FRect(seats.right + 20, inside.bottom - 44, _TERMS_WIDTH - 20, 44))
            right = seats.right
        else:
            inside = sheet(ui, SHEET_WIDTH, 152, say("net.lobby.connecting"))
            status, right = say("net.lobby.calling", place=session.invitation.place), inside.right
        back = FRect(inside.left, inside.bottom - 44, 150, 44)
        ui.button("cancel", back, say("ui.cancel"), self.close, icon="back", key="escape")
        ui.text(status, (back.right + 18, back.centery), 15, theme.GOLD, room=right - back.right - 18)

    def _draw_actions(self, ui: Ui, row: FRect) -> None:
        session, say = self.session, ui.say
        if not isinstance(session, Guest):
            change = functools.partial(self._next_game, self, session)
            ui.button("another", row, say("net.lobby.change"), change)
            return
        if session.room.game == "croquet":
            way, row = columns(row, 4, 5)
            ui.choice(
                "swing", way.inflate(0, -6), striking_names(say), self.app.settings.swing, self._set_swing
            )
        answer = functools.partial(session.set_ready, not session.is_ready)
        label = say("net.lobby.not_ready" if session.is_ready else "net.lobby.ready")
        style: Style = "plain" if session.is_ready else "primary"
        ui.button("ready", row, label, answer, key="enter", style=style, size=17, about=session.is_ready)

    def _set_swing(self, swing: bool) -> None:
        self.app.change_settings(self.app.settings._replace(swing=swing))
