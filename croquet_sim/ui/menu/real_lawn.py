"""On a real lawn: the referee, the court editor and the card score pad, each imported when it is chosen."""

from pygame import FRect

from croquet_sim.common.errors import FileError
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.physics.court import Court
from croquet_sim.real_lawn.files import skim_real_game, unfinished_real_game
from croquet_sim.referee.position import OTHER_TEAM
from croquet_sim.setup.last_setup import load_setup, remember_court
from croquet_sim.ui.court.words import court_name
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.lawn.garden_picture import draw_backdrop, draw_garden
from croquet_sim.ui.lawn.scoreboard import player_name
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.scene import Scene

_PAGE = (1160, 600)  # units
_PAD, _PICTURE, _BUTTON = 24, 150, 56


class RealLawn(Scene):
    def __init__(self, app: App, court: Court | None = None) -> None:
        """Without a `court`, it is the one that was chosen last."""
        super().__init__(app)
        last = load_setup()[0].croquet
        self.court = court or (last.court if last else standard_court())
        self._game = unfinished_real_game()
        try:
            skim_real_game()
        except FileError as error:
            app.notify(app.say("real_lawn.unreadable", cause=error))

    def resume(self) -> None:
        self._game = unfinished_real_game()

    def _new_game(self) -> None:
        from croquet_sim.ui.ask_referee.scene import open_new_game

        open_new_game(self.app, self.court)

    def _continue(self) -> None:
        from croquet_sim.ui.ask_referee.scene import continue_real_game

        continue_real_game(self.app)

    def _ask(self) -> None:
        from croquet_sim.ui.ask_referee.scene import ask_the_referee

        ask_the_referee(self.app, self.court)

    def _open_courts(self) -> None:
        from croquet_sim.ui.court.court_list import CourtList

        self.app.open(CourtList(self.app, self.court, self._take_court))

    def _take_court(self, court: Court) -> None:
        if court != self.court:
            self.court = court
            remember_court(court, self.app.settings)

    def _open_pad(self) -> None:
        from croquet_sim.cards.deck_file import load_deck
        from croquet_sim.ui.score_pad.scene import PadScene

        last = load_setup()[0].cards
        try:
            deck = load_deck(last.deck if last else None)
        except FileError as error:
            deck = load_deck()
            self.app.notify(self.app.say("menu.deck_not_recalled", cause=error))
        self.app.open(PadScene(self.app, deck))

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui)
        page = ui.centred(*_PAGE)
        ui.box(page, theme.INK, radius=24, opacity=0.96)
        back = FRect(page.left + _PAD, page.top + _PAD, 48, 48)
        ui.button("back", back, "", self.close, icon="back", key="escape", tip=ui.say("ui.back"), size=18)
        ui.text(ui.say("real_lawn.title"), (back.right + 18, back.centery), 32, bold=True)
        cards = FRect(back.left, back.bottom + 20, page.w - 2 * _PAD, page.bottom - back.bottom - 20 - _PAD)
        referee, court, pad = columns(cards, 4, 3, 3, gap=16)
        self._draw_referee(ui, _draw_card(ui, referee, "referee", "scales"))
        row = _draw_card(ui, court, "court", self.court)
        name = court_name(ui.say, self.court)
        ui.text(name, (row.centerx, row.top - 24), 18, theme.GOLD, bold=True, align="centre", room=row.w)
        ui.button("court", row, ui.say("real_lawn.court.open"), self._open_courts, size=18)
        row = _draw_card(ui, pad, "pad", "squid")
        ui.button("pad", row, ui.say("pad.title"), self._open_pad, key="p", size=18)

    def _draw_referee(self, ui: Ui, row: FRect) -> None:
        say, main = ui.say, row.move(0, -_BUTTON - 12)
        if self._game:
            match = self._game.match
            ui.button(
                "continue", main, say("ui.continue"), self._continue, key="enter", style="primary", size=20
            )
            names = " – ".join(player_name(say, match.players, ball) for ball in OTHER_TEAM)
            ui.text(
                names, (main.centerx, main.top - 22), 18, theme.GOLD, bold=True, align="centre", room=main.w
            )
            new, row = columns(row, 2, 3, gap=10)
            ui.button("new", new, say("real_lawn.new_game"), self._new_game, size=18)
        else:
            ui.button(
                "new", main, say("real_lawn.keep"), self._new_game, key="enter", style="primary", size=20
            )
        ui.button("ask", row, say("real_lawn.ask"), self._ask, size=18)


def _draw_card(ui: Ui, card: FRect, name: str, emblem: str | Court) -> FRect:
    """Draw a card under an icon or a picture of a court, and return the place of its lowest button."""
    ui.box(card, radius=16)
    picture = FRect(card.left + 8, card.top + 8, card.w - 16, _PICTURE)
    if isinstance(emblem, Court):
        draw_garden(ui, picture, emblem)
    else:
        ui.box(picture, theme.WELL)
        ui.icon(emblem, picture.center, theme.GOLD, 84)
    inside = card.inflate(-40, -40)
    title = ui.say(f"real_lawn.{name}.title")
    ui.text(title, (inside.left, picture.bottom + 32), 24, bold=True, room=inside.w)
    note = FRect(inside.left, picture.bottom + 54, inside.w, 72)
    ui.paragraph(ui.say(f"real_lawn.{name}.note"), note, 17, theme.MUTED)
    return FRect(inside.left, inside.bottom - _BUTTON, inside.w, _BUTTON)
