"""On a real lawn: the referee, the court editor and the card score pad, each imported when it is chosen."""

from pygame import FRect

from croquet_sim.common.errors import FileError
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.physics.court import Court
from croquet_sim.setup.last_setup import load_setup, remember_court
from croquet_sim.ui.court.words import court_name
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.lawn.garden_picture import draw_garden
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.backdrop import draw_backdrop
from croquet_sim.ui.shell.scene import Scene

_PAGE = (1160, 600)  # units
_PAD, _PICTURE, _BUTTON = 24, 150, 56


class RealLawn(Scene):
    def __init__(self, app: App, court: Court | None = None) -> None:
        """Without a `court`, it is the one that was chosen last."""
        super().__init__(app)
        last = load_setup()[0].croquet
        self.court = court or (last.court if last else standard_court())

    def _ask(self) -> None:
        from croquet_sim.ui.ask_referee.scene import AskScene

        self.app.open(AskScene(self.app, self.court))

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
        row = _draw_card(ui, referee, "referee", "scales")
        ui.button("ask", row, ui.say("menu.ask"), self._ask, key="enter", style="primary", size=20)
        row = _draw_card(ui, court, "court", self.court)
        name = court_name(ui.say, self.court)
        ui.text(name, (row.centerx, row.top - 24), 18, theme.GOLD, bold=True, align="centre", room=row.w)
        ui.button("court", row, ui.say("real_lawn.court.open"), self._open_courts, size=18)
        row = _draw_card(ui, pad, "pad", "squid")
        ui.button("pad", row, ui.say("pad.title"), self._open_pad, size=18)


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
