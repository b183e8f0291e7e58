"""The set-up screen of croquet: who plays, the garden, and Start."""

import functools
from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from croquet_sim.common.player_kinds import BOT_LEVELS, HAND_OF, HUMAN, REMOTE
from croquet_sim.common.text import capital
from croquet_sim.croquet.files.court import shipped_courts, shipped_name, standard_court
from croquet_sim.croquet.match import MAX_NAME, clean_name
from croquet_sim.physics.court import Court
from croquet_sim.players.profiles import current_profile
from croquet_sim.players.results import recorded_names
from croquet_sim.referee.position import ORDER
from croquet_sim.setup.last_setup import MatchSetup, remember_court
from croquet_sim.ui.court.words import court_line, court_name
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.lawn.balls import draw_ball_on_panel
from croquet_sim.ui.lawn.garden_picture import draw_backdrop, draw_garden
from croquet_sim.ui.lawn.labels import colour_name
from croquet_sim.ui.setup.ball_choice import BallChoice
from croquet_sim.ui.setup.shared import draw_unusual_terms
from croquet_sim.ui.setup.starting import start_match
from croquet_sim.ui.setup.terms import MatchTerms, unusual_terms
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.ball_styles import PlayersByBall
from croquet_sim.ui.shell.dialogs import sheet
from croquet_sim.ui.shell.scene import Scene

_BOT = "bot"  # stands for every level, beside HUMAN and REMOTE
_SEAT, _GARDEN = 116, 168  # units of height


class CroquetSetupScene(Scene):
    def __init__(
        self,
        app: App,
        agreement: MatchSetup,
        host: Callable[[Scene, MatchSetup], None],
        join: Action | None = None,
    ) -> None:
        """`host` takes a match that has a guest's seat, and `join` leads to a friend's game.

        Without `join` an evening is being hosted, so every match goes to `host`.
        """
        super().__init__(app)
        self.agreement, self._host, self._join = agreement, host, join

    @property
    def ball_players(self) -> PlayersByBall:
        return {ball: self.agreement.players[ball] for ball in ORDER[: self.agreement.count]}

    @property
    def _is_hosting(self) -> bool:
        return not self._join or any(player.kind == REMOTE for player in self.agreement.playing)

    def start(self) -> None:
        if self._is_hosting:
            return self._host(self, self.agreement)
        players = {  # a seat that is not in use may still be a guest's
            ball: each._replace(kind=HUMAN) if each.kind == REMOTE else each
            for ball, each in self.agreement.players.items()
        }
        show = functools.partial(self.app.replace, self)
        start_match(self.app, replace(self.agreement, players=players), show)

    def _choose_ball(self, ball: str) -> None:
        self.app.open(BallChoice(self.app, self.agreement.players, ball))

    def _open_terms(self) -> None:
        self.app.open(MatchTerms(self.app, self.agreement, may_rate=not self._is_hosting))

    def _choose_court(self) -> None:
        from croquet_sim.ui.court.court_list import CourtList  # not needed until now, and slow to load

        self.app.open(CourtList(self.app, self.agreement.court, self._take_court))

    def _take_court(self, court: Court) -> None:
        """Agree on a court. It is remembered at once, since Practice and Ask the referee use it too."""
        if court != self.agreement.court:
            self.agreement.court, self.agreement.plummers = court, court.plummers
            if self._join:
                remember_court(court, self.app.settings)

    def _rename(self, ball: str, name: str) -> None:
        self.agreement.players[ball] = self.agreement.players[ball]._replace(name=clean_name(name))

    def _seat(self, ball: str, kind: str) -> None:
        player, settings = self.agreement.players[ball], self.app.settings
        if kind in (player.kind, _who(player.kind)):
            return
        kind = BOT_LEVELS[0] if kind == _BOT else kind
        self.agreement.players[ball] = player._replace(
            name=player.name if _who(kind) == _who(player.kind) else "",
            kind=kind,
            hand=HAND_OF.get(kind, settings.hand),
            swings=kind == HUMAN and settings.swing,
        )

    def draw(self, ui: Ui) -> None:
        agreed, say = self.agreement, ui.say
        draw_backdrop(ui, standard_court() if agreed.is_rated else agreed.court)
        seats = agreed.count // 2 * (_SEAT + 8)
        inside = sheet(ui, 1200, 234 + seats + _GARDEN, say("menu.play"), self.close)
        counts = {2: say("menu.singles"), 4: say("menu.doubles")}
        count = FRect(inside.centerx - 150, inside.top - 49, 300, 38)
        ui.choice("count", count, counts, agreed.count, functools.partial(setattr, agreed, "count"))
        teams = columns(FRect(inside.left, inside.top + 4, inside.w, _SEAT), 1, 1, gap=16)
        for index, ball in enumerate(ORDER[: agreed.count]):
            self._draw_seat(ui, teams[index % 2].move(0, index // 2 * (_SEAT + 8)), ball)
        self._draw_gardens(ui, FRect(inside.left, inside.top + seats + 20, inside.w, _GARDEN))
        self._draw_foot(ui, FRect(inside.left, inside.bottom - 60, inside.w, 60))
        if self._join:
            join = FRect(inside.right - 290, count.top, 250, count.h)
            ui.button("friend", join, say("menu.join"), self._join, icon="people", style="quiet")

    def _draw_seat(self, ui: Ui, card: FRect, ball: str) -> None:
        player, say, seat = self.agreement.players[ball], ui.say, functools.partial(self._seat, ball)
        ui.box(card, radius=16)
        swatch = FRect(card.left + 12, card.top + 8, 76, 52)
        choose_ball = functools.partial(self._choose_ball, ball)
        ui.button(f"{ball}.ball", swatch, "", choose_ball, tip=say("menu.ball_title"), style="quiet")
        draw_ball_on_panel(ui, ball, (swatch.left + 28, swatch.centery), 21)
        ui.icon("down", (swatch.right - 14, swatch.centery), theme.MUTED, 14)
        who = FRect(swatch.right + 8, card.top + 14, card.right - swatch.right - 22, 40)
        kinds = {each: say(f"menu.who.{each}") for each in (HUMAN, _BOT, REMOTE)}
        ui.choice(f"{ball}.who", who, kinds, _who(player.kind), seat)
        below = FRect(card.left + 14, who.bottom + 10, card.w - 28, 38)
        if _who(player.kind) == _BOT:
            levels = {level: capital(say(f"lawn.level.{level}")) for level in BOT_LEVELS}
            ui.choice(f"{ball}.kind", below, levels, player.kind, seat)
        else:
            rename = functools.partial(self._rename, ball)
            ui.field(f"{ball}.name", below, player.name, rename, self._usual_name(ui, ball), MAX_NAME)

    def _usual_name(self, ui: Ui, ball: str) -> str:
        """Return who a seat is taken for while no name is typed."""
        seats = ((player.kind, player.name) for player in self.agreement.playing)
        owner = recorded_names(seats, current_profile().name or ui.say("lawn.you"))[ORDER.index(ball)]
        return owner or colour_name(ui.say, ball)

    def _draw_gardens(self, ui: Ui, row: FRect) -> None:
        """A rated game is played on the standard court."""
        say, is_free = ui.say, not self.agreement.is_rated
        chosen = self.agreement.court if is_free else standard_court()
        *cards, last = columns(row, *[1] * (len(shipped_courts()) + 1), gap=10)
        for card, (name, court) in zip(cards, shipped_courts().items(), strict=True):
            take = functools.partial(self._take_court, court) if is_free else None
            _draw_court(ui, f"garden.{name}", card, court, take, court == chosen)
        more = self._choose_court if is_free else None
        own = None if shipped_name(chosen) else chosen
        _draw_court(ui, "court", last, own, more, own is not None)
        line = court_line(say, chosen) if is_free else say("menu.rated_court")
        ui.text(line, (row.centerx, row.bottom + 24), 16, theme.MUTED, align="centre", room=row.w)

    def _draw_foot(self, ui: Ui, row: FRect) -> None:
        say = ui.say
        terms, summary, start = columns(row, 200, 590, 320, gap=16)
        ui.button(
            "terms", terms.inflate(0, -12), say("menu.terms"), self._open_terms, icon="settings", size=16
        )
        draw_unusual_terms(ui, summary, list(unusual_terms(say, self.agreement)), 15)
        label = say("net.setup.open" if self._is_hosting else "menu.start")
        ui.button("start", start, label, self.start, icon="play", key="enter", style="primary", size=22)


def _who(kind: str) -> str:
    return kind if kind in (HUMAN, REMOTE) else _BOT


def _draw_court(
    ui: Ui, name: str, card: FRect, court: Court | None, click: Action | None, chosen: bool
) -> None:
    """Without a `court`, draw the way to the player's own."""
    state = ui.control(Control(name, card.copy(), click))
    fill = theme.RAISED if state.hovered and click else theme.PANEL
    ui.box(card, fill, theme.GOLD if chosen else None, radius=14, thick=3)
    ui.focus_ring(card, state, 14)
    picture = FRect(card.left + 7, card.top + 7, card.w - 14, card.h - 48)
    if court:
        draw_garden(ui, picture, court, 9)
    else:
        ui.icon("pencil", picture.center, theme.MUTED, 44)
    if not (click or chosen):
        ui.box(picture, theme.PANEL, radius=9, opacity=0.7)
    label = court_name(ui.say, court) if court else ui.say("menu.own_court")
    colour = theme.GOLD if chosen else theme.TEXT if click else theme.FAINT
    ui.text(label, (card.centerx, card.bottom - 21), 16, colour, bold=True, align="centre", room=picture.w)
