"""Each seat's plaque: its name, its totals, and the marks that abilities leave on it."""

import itertools

from pygame import FRect

from cardgame.cards import COLOURS, STAGES
from cardgame.scoring import lead
from croquet_sim.cards.words import CardWords
from croquet_sim.common.player_kinds import HUMAN
from croquet_sim.common.text import signed
from croquet_sim.ui.cards import faces
from croquet_sim.ui.cards.animation import AnimationStep
from croquet_sim.ui.cards.faces import BANDS, draw_piece, on_band
from croquet_sim.ui.cards.move_preview import MovePreview
from croquet_sim.ui.cards.presenter import TablePresenter, TableState
from croquet_sim.ui.cards.seen_cards import SeenCards
from croquet_sim.ui.cards.words import printable
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Ui, columns

SIDE_COLOURS = ("#7FD4F5", theme.VIOLET, theme.AMBER, theme.MINT, "#FF8FCB", theme.TEXT)
_STAGE_COLOURS = {str(stage): COLOURS[stage] for stage in STAGES}
_APART = 7  # kept free after a change, or it would run into the number beside it
_ROOMY = 100  # the height from which the numbers are large, with a line beneath them


def draw_seat_marks(ui: Ui, plaque: FRect, presenter: TablePresenter, words: CardWords, seat: int) -> None:
    if presenter.step.counting:
        return
    if seat in presenter.view.game.missing:
        at = (plaque.left + 4, plaque.bottom - 2)
        ui.pill(ui.say("cards.misses"), at, faces.BANDS["blue"], theme.WHITE, size=10.5, align="left")
    view = presenter.picking.view if presenter.picking else None  # so that it is covered with the hand
    if view and (cards := view.known_in(seat)):
        ui.button(
            f"seen.{seat}",
            FRect(plaque.right - 40, plaque.bottom - 24, 44, 24),
            str(len(cards)),
            lambda: presenter.app.open(SeenCards(presenter.app, view, words)),
            icon="book",
            key="k",
            tip=ui.say("cards.seen.tip", cards=", ".join(map(words.name, cards))),
            size=11,
        )


def draw_plaque(
    ui: Ui,
    rect: FRect,
    presenter: TableState,
    words: CardWords,
    seat: int,
    move_preview: MovePreview | None,
) -> None:
    step = presenter.step
    active = step.seat == seat and (not step.counting or step.kind == "step")
    ui.control(Control(f"seat.{seat}", rect, tip=_tip(presenter, words, seat)))
    ui.box(rect, theme.INK, theme.GOLD if active else None, thick=2.5)
    roomy = rect.h >= _ROOMY
    inner = FRect(0, 0, rect.w - 22, min(rect.h, 116 if roomy else 76))
    inner.topleft = (rect.left + 11, round(rect.centery - inner.h / 2))
    _draw_name(
        ui, FRect(inner.left, inner.top + 3, inner.w, 30 if roomy else 22), presenter, words, seat, active
    )
    if roomy:
        ui.fill(FRect(inner.left, inner.top + 33, inner.w, 1), theme.LINE)
    below = FRect(inner.left, inner.top + (38 if roomy else 25), inner.w, inner.h - (42 if roomy else 29))
    left, right = columns(below, 1, 1, gap=4)
    now, at_end = (move_preview.totals[seat], move_preview.projected[seat]) if move_preview else (None, None)
    if step.counting:
        _draw_number(ui, left, "total", step.totals[seat], theme.TEXT, None, roomy)
        _draw_standing(ui, right, presenter, seat, roomy)
    elif presenter.forecasting:
        _draw_number(ui, left, "now", step.totals[seat], theme.TEXT, now, roomy)
        _draw_number(ui, right, "at_end", step.projected[seat], theme.MINT, at_end, roomy)
    else:
        _draw_number(ui, below, "strength" if roomy else "", step.totals[seat], theme.TEXT, now, roomy)


def _draw_name(ui: Ui, line: FRect, presenter: TableState, words: CardWords, seat: int, active: bool) -> None:
    options, totals = presenter.view.game.options, presenter.standings
    right = line.right + 3
    if options.pairs:
        side = options.side_of(seat)
        label = f"{ui.say(f'table.pair.{side[0] + 1}')} {sum(totals[each] for each in side)}"
        chip = ui.pill(label, (right, line.centery), SIDE_COLOURS[side[0]], theme.INK, size=11, align="right")
        right = chip.left - 2
    if (presenter.forecasting or presenter.step.counting) and lead(totals, options, seat) > 0:
        draw_piece(ui, "crown", (right - 11, line.centery), theme.GOLD)
        right -= 22
    size, colour = 16 if line.h > 25 else 14, theme.GOLD if active else theme.TEXT
    end = ui.text(words.player(seat), line.midleft, size, colour, bold=True, room=right - line.left - 2)
    kind = presenter.view.seats[seat].kind
    level = ui.say(f"table.kind.{kind}").lower()
    if not (options.pairs or kind == HUMAN) and end + fonts.width(level, 11) + 8 < right:
        ui.text(level, (end + 6, line.centery + 1.5), 11, theme.MUTED)


def _draw_number(
    ui: Ui, rect: FRect, caption: str, value: int, colour: str, would_be: int | None, roomy: bool
) -> None:
    """Draw a captioned number, and what it would become if that differs."""
    if caption:
        title = ui.say(f"table.{caption}").upper()
        ui.text(title, (rect.left, rect.top + 7), 11 if roomy else 9.5, theme.MUTED, bold=True, room=rect.w)
    middle = rect.centery + (4.5 if caption else 0)
    size: float = 34 if roomy else 23 if caption else 28
    if would_be is None or would_be == value:
        ui.text(str(value), (rect.left, middle), _fitted(str(value), size, rect.w), colour, bold=True)
        return
    if roomy:
        ui.text(str(value), (rect.left, middle - 10), _fitted(str(value), 26, rect.w), colour, bold=True)
        change = f"→ {would_be}"
        ui.text(change, (rect.left, middle + 15), _fitted(change, 17, rect.w), theme.GOLD, bold=True)
        return
    # Where both numbers would be too small to read, the new one stands alone.
    room = rect.w - _APART
    old = str(value) if _fitted(f"{value}→{would_be}", size, room) >= 15 else ""
    size = _fitted(f"{old}→{would_be}", size, room)
    end = ui.text(old, (rect.left, middle), size, colour, bold=True)
    ui.text(f"→{would_be}", (end, middle), size, theme.GOLD, bold=True)


def _fitted(text: str, size: float, room: float) -> float:
    """Return the largest size, up to `size`, at which bold text fits."""
    return min(size, max(int(room / fonts.width(text, 1, True)), 6))


def _draw_standing(ui: Ui, rect: FRect, presenter: TableState, seat: int, roomy: bool) -> None:
    if presenter.result and presenter.step.decided:
        place = presenter.result.teams[seat].place
        _draw_number(ui, rect, "place", place, theme.GOLD if place == 1 else theme.MUTED, None, roomy)
    else:
        _draw_gains(ui, rect, presenter.step, seat)


def _draw_gains(ui: Ui, rect: FRect, step: AnimationStep, seat: int) -> None:
    """Draw what each colour of the count has so far given a team, one under another."""
    sums = [*(totals[seat] for _, totals in step.stage_starts), step.totals[seat]]
    pitch = min(rect.h / len(STAGES), 22)
    gains = zip(step.stage_starts, itertools.pairwise(sums), strict=True)
    for (stage, _), (before, after) in gains:
        if after != before and (colour := _STAGE_COLOURS.get(stage)):
            chip = FRect(
                rect.left + 8, rect.top + pitch * list(_STAGE_COLOURS).index(stage), rect.w - 8, pitch - 1
            )
            ui.box(chip, BANDS[colour], radius=5)
            label, size = printable(signed(after - before)), min(pitch - 1, 14)
            ui.text(label, chip.center, size, on_band(colour), bold=True, align="centre")


def _tip(presenter: TableState, words: CardWords, seat: int) -> str:
    view, say = presenter.view, words.say
    lines = [f"{words.player(seat)} · {say(f'table.kind.{view.seats[seat].kind}')}"]
    if view.games > 1:
        lines.append(say("table.series_points", n=view.points[seat]))
    if backs := view.game.backs[seat]:
        lines.append(say("table.backs", backs=" ".join(map(str, sorted(backs)))))
    return "\n".join(lines)
