"""The card with the last ruling, or with what has been told of the next stroke."""

from collections.abc import Sequence

from pygame import FRect

from croquet_sim.common.text import capital
from croquet_sim.real_lawn.scorebook import Scorebook
from croquet_sim.referee.words import ball_name
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn.headline import outcome
from croquet_sim.ui.lawn.log import Row, ruling_rows
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.rulebook import CHIP, draw_citation

_SIZE, _STEP, _GAP = 20, 26, 8  # units


def draw_ruling_card(ui: Ui, app: App, card: FRect, book: Scorebook) -> None:
    say, stroke = ui.say, book.last_stroke
    ui.box(card, theme.TEXT, radius=14)
    if book.draft:
        title, rows = say("real_lawn.so_far"), [Row((), text) for text in book.draft.account(say)]
    elif stroke:
        title = say("real_lawn.last", ball=ball_name(stroke.striker), outcome=outcome(say, stroke))
        rows = ruling_rows(say, stroke.ruling)
    else:
        title, rows = say("real_lawn.referee.title"), [Row((), say("real_lawn.no_ruling_yet"))]
    ui.icon("scales", (card.left + 32, card.top + 30), theme.INK, 28)
    ui.text(capital(title), (card.left + 58, card.top + 30), 24, theme.INK, bold=True, room=card.w - 74)
    name = f"{'told' if book.draft else 'ruling'}{len(book.match.game.strokes)}"  # each has its own scrolling
    _draw_rows(ui, app, name, FRect(card.left + 16, card.top + 54, card.w - 22, card.h - 62), rows)


def _draw_rows(ui: Ui, app: App, name: str, rect: FRect, rows: Sequence[Row]) -> None:
    indent = max((CHIP * len(row.paragraphs) + 6 for row in rows if row.paragraphs), default=0)
    wrapped = [fonts.wrap(row.text, _SIZE, rect.w - indent - 14) for row in rows]
    with ui.scrolling(name, rect, sum(len(lines) * _STEP + _GAP for lines in wrapped) - _GAP) as y:
        for index, (row, lines) in enumerate(zip(rows, wrapped, strict=True)):
            draw_citation(ui, app, f"ruling.{index}", (rect.left, y + _STEP / 2), row.paragraphs)
            for line in lines:
                ui.text(line, (rect.left + indent, y + _STEP / 2), _SIZE, theme.INK)
                y += _STEP
            y += _GAP
