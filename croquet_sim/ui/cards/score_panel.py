"""The tray once the game is over: the count, card by card, and then the places and points."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from cardgame import Score
from cardgame.cards import COLOURS, STAGES
from croquet_sim.cards.words import CardWords
from croquet_sim.ui.cards import close_up, faces, tokens
from croquet_sim.ui.cards.animation import AnimationStep
from croquet_sim.ui.cards.layout import LARGE_CARD, Layout
from croquet_sim.ui.cards.presenter import TablePresenter
from croquet_sim.ui.cards.side import open_log
from croquet_sim.ui.cards.words import listed, printable
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Action, Ui, columns

_MOST_LISTED = 9  # changes by one card that there is room to spell out; the log has them all
_STAGES_WIDTH = 310  # of the list of the count's three colours, with the gap after it
_PAUSE = 1.0  # s before the buttons appear, so that a click meant for the count lands on none of them


class ResultActions(NamedTuple):
    """Where the result's buttons lead, other than to another game at this table."""

    leave: Action
    review: Action | None
    real_game: Action | None  # after the guided one


def draw_count(
    ui: Ui, layout: Layout, shown: AnimationStep, words: CardWords, go_on: Action, skip_all: Action
) -> None:
    step, shelf = shown.count_step, layout.shelf
    assert step
    _draw_stages(ui, shelf, step.stage)
    card = FRect((shelf.left + _STAGES_WIDTH, shelf.top), LARGE_CARD)
    page = FRect(card.right + 24, shelf.top + 58, shelf.right - card.right - 30, shelf.h - 64)
    if shown.kind == "stage":
        _draw_heading(ui, shelf, words.stage(step))
    else:
        close_up.draw_large(ui, card, step.member.card)
        if step.member.blocked:
            tokens.draw_cross(ui, (card.centerx, card.bottom - 46), 1.7)
        ui.text(words.player(step.seat), (page.left, shelf.top + 30), 24, theme.GOLD, bold=True, room=page.w)
        changed = sum(change.after != change.before for change in step.changes)
        summary = ui.say("table.count.many", card=words.name(step.member.card), n=changed)
        ui.paragraph(summary if len(step.changes) > _MOST_LISTED else printable(words.step(step)), page, 17)
    onward = _button_row(layout, 1)
    ui.button("onward", onward, ui.say("table.count.onward"), go_on, icon="play", key="space")
    _draw_skip(ui, layout, skip_all)


def draw_heave(ui: Ui, layout: Layout, skip_all: Action) -> None:
    """Draw the wait between the count's last card and the result."""
    _draw_stages(ui, layout.shelf, None)
    _draw_heading(ui, layout.shelf, ui.say("table.count.heave"))
    _draw_skip(ui, layout, skip_all)


def _draw_stages(ui: Ui, shelf: FRect, present: str | None) -> None:
    for row, stage in enumerate(STAGES):
        rect, colour = FRect(shelf.left, shelf.top + row * 70, _STAGES_WIDTH - 20, 64), COLOURS[stage]
        now = stage == present
        ui.box(rect, theme.RAISED if now else theme.PANEL, faces.BANDS[colour] if now else None, thick=3)
        faces.draw_colour(ui, colour, (rect.left + 32, rect.centery), 32)
        label, at = ui.say(f"table.count.{stage}"), (rect.left + 60, rect.centery)
        ui.text(label, at, 16, theme.TEXT if now else theme.FAINT, bold=True, room=rect.w - 70)


def _draw_heading(ui: Ui, shelf: FRect, text: str) -> None:
    ui.text(text, (shelf.left + _STAGES_WIDTH, shelf.centery), 28, bold=True, room=shelf.w - _STAGES_WIDTH)


def _button_row(layout: Layout, from_bottom: int) -> FRect:
    side = layout.side
    return FRect(side.left, side.bottom - 46 - from_bottom * 54, side.w, 46)


def _draw_skip(ui: Ui, layout: Layout, skip_all: Action) -> None:
    ui.button("skip", _button_row(layout, 0), ui.say("table.count.skip"), skip_all, icon="skip", key="s")


def verdict(presenter: TablePresenter, words: CardWords, result: Score) -> str:
    """Return who won the game and, after the last, the series."""
    text = _winners(words, "game", [-team.place for team in result.teams])
    if presenter.view.games > 1 and presenter.view.is_last_game:
        text += " " + _winners(words, "series", _series_points(presenter, result))
    return text


def _series_points(presenter: TablePresenter, result: Score) -> list[int]:
    return [points + team.points for points, team in zip(presenter.view.points, result.teams, strict=True)]


def _winners(words: CardWords, of: str, merits: Sequence[int]) -> str:
    best = [words.player(seat) for seat, merit in enumerate(merits) if merit == max(merits)]
    outcome = "drawn" if len(best) == len(merits) else "won" if len(best) == 1 else "shared"
    return words.say(f"table.result.{of}_{outcome}", players=listed(words.say, best))


def draw_results(
    ui: Ui, layout: Layout, presenter: TablePresenter, words: CardWords, result: Score, actions: ResultActions
) -> None:
    view, say = presenter.view, ui.say
    series = [say("table.series_points", n=points) for points in _series_points(presenter, result)]
    draw_places(ui, layout, words, result, view.game.options.pairs, series if view.games > 1 else ())
    if presenter.showing and presenter.clock < _PAUSE:
        return
    name = "real" if actions.real_game else "again" if view.is_last_game else "next"
    go_on = actions.real_game or partial(presenter.request, "rematch" if view.is_last_game else "next")
    side = layout.side
    ui.button(
        name,
        FRect(side.topleft, (side.w, 46)),
        say(f"table.result.{name}"),
        go_on,
        key="enter",
        style="primary",
        size=15,
    )
    rows = (FRect(side.left, side.top + 53 + row * 39, side.w, 33) for row in range(4))
    if actions.review:
        ui.button("review", next(rows), say("table.result.review"), actions.review, icon="scales", key="v")
    ui.button("recount", next(rows), say("table.result.recount"), presenter.count_again, icon="replay")
    ui.button("log", next(rows), say("table.log.title"), partial(open_log, presenter), icon="list", key="l")
    ui.button("leave", next(rows), say("table.result.leave"), actions.leave, icon="back")


def draw_places(
    ui: Ui, layout: Layout, words: CardWords, result: Score, pairs: bool, running: Sequence[str]
) -> None:
    """Draw the teams in order of place. `running` may give each seat a line for its points so far."""
    seats = sorted(range(len(result.teams)), key=lambda seat: result.teams[seat].place)
    shelf = layout.shelf.inflate(min(len(seats) * 250 - layout.shelf.w, 0), 0)
    for seat, rect in zip(seats, columns(shelf, *[1] * len(seats)), strict=True):
        _draw_place(ui, rect, words, result, seat, pairs, running[seat] if running else "")


def _draw_place(
    ui: Ui, rect: FRect, words: CardWords, result: Score, seat: int, pairs: bool, running: str
) -> None:
    team, x = result.teams[seat], rect.centerx
    won = team.place == 1
    total = FRect(rect.left, rect.top + 70, rect.w, 46)  # its tip stays on the card, clear of the verdict
    ui.control(Control(f"result.{seat}", total, tip=words.total(result, seat)))
    ui.box(rect, theme.RAISED if won else theme.PANEL, theme.GOLD if won else None, thick=2.5)
    place = ui.say(f"table.result.place.{team.place}")
    ui.pill(
        place, (x, rect.top + 24), theme.GOLD if won else theme.LIT, theme.INK if won else theme.TEXT, size=13
    )
    ui.text(words.player(seat), (x, rect.top + 55), 17, bold=True, align="centre", room=rect.w - 16)
    ui.text(str(team.total), total.center, 40, theme.GOLD if won else theme.TEXT, bold=True, align="centre")
    if pairs:
        pair = ui.say("table.result.pair", n=team.side_total)
        ui.text(pair, (x, rect.top + 124), 13, theme.MUTED, align="centre")
    ui.fill(FRect(rect.left + 16, rect.top + 139, rect.w - 32, 1), theme.LINE)
    points = ui.say("table.result.points", n=team.points)
    ui.text(points, (x, rect.top + (160 if running else 170)), 17, theme.MINT, bold=True, align="centre")
    ui.text(running, (x, rect.top + 184), 13, align="centre", room=rect.w - 12)
