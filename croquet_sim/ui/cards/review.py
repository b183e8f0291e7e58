"""A finished game on the card table, move by move, with a graph of the totals and the costly moves."""

import functools

from pygame import FRect

from cardgame import Move, score
from cardgame.moves import why_not_card
from croquet_sim.cards.advice import MoveValue
from croquet_sim.cards.controller import CardView, PlayedMove
from croquet_sim.cards.review import Mistake, Review
from croquet_sim.cards.saves import CardSave
from croquet_sim.cards.words import CardWords
from croquet_sim.common.player_kinds import HUMAN
from croquet_sim.common.text import signed
from croquet_sim.ui.cards import animation, close_up, faces, tokens
from croquet_sim.ui.cards.animation import AnimationStep
from croquet_sim.ui.cards.bar import draw_title
from croquet_sim.ui.cards.hand import HAND_KEYS
from croquet_sim.ui.cards.layout import BAR, WIDE_SIDE, Layout, spread
from croquet_sim.ui.cards.move_preview import MovePreview, preview_move
from croquet_sim.ui.cards.plaques import SIDE_COLOURS
from croquet_sim.ui.cards.presenter import TableState
from croquet_sim.ui.cards.prompts import draw_status_line
from croquet_sim.ui.cards.table_view import TableView, numbered
from croquet_sim.ui.cards.words import (
    consequences,
    count_outcome,
    described,
    headline,
    outcome,
    printable,
    story,
    table_words,
)
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.inputs import Input, Key, PointerMove
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.scene import Scene

_GRAPH = 440  # its width beside five cards
_LISTED = 3  # mistakes, at the end of the game
_ROW = 19
_COLOURS = {"played": theme.CORAL, "better": theme.MINT}  # of a mistake
_WAYS = {"left": -1, "right": 1, "up": -1, "down": 1}


class ReviewState(TableState):
    """The table before the move at the index `at`, or after the count if that is past the last."""

    def __init__(self, save: CardSave) -> None:
        self.review = Review(save)
        self.people = tuple(seat for seat, player in enumerate(save.seats) if player.kind == HUMAN)
        self.lone_person = self.people[0] if len(self.people) == 1 else None
        self.go_to(len(self.review.moves))

    @property
    def step(self) -> AnimationStep:
        return self._step

    @property
    def forecasting(self) -> bool:
        return True

    def go_to(self, at: int) -> None:
        review, save = self.review, self.review.save
        self.at = min(max(at, 0), len(review.moves))
        self.game, self.turn = review.positions[self.at], next(iter(review.moves[self.at :]), None)
        progress = len(save.series.results) + 1, save.games, save.series.points
        self.view = CardView(self.game.view(), save.seats, *progress, False, 0, 0)
        self.result = result = None if self.turn else score(self.game)
        self._step = (
            animation.counted(self.game, result) if result else animation.at_rest(self.view.game, True)
        )
        self.hand_of = self.game.turn  # the seat whose hand is shown
        self.shows_better = True  # than the move that was played, if that was a mistake
        self._previews: dict[Move, MovePreview] = {}

    @property
    def mistake(self) -> Mistake | None:
        return self.review.mistakes.get(self.at)

    def preview(self, move: Move) -> MovePreview | None:
        """Return what a move would do here, if it plays a card that may be played."""
        if move.kind == "play" and move not in self._previews and not why_not_card(self.view.game, move.card):
            self._previews[move] = preview_move(self.view.game, move)
        return self._previews.get(move)


class CardReviewScene(Scene):
    """Opens at the result of a finished game, with the moves that cost most."""

    arrows_move_focus = False

    def __init__(self, app: App, save: CardSave) -> None:
        super().__init__(app)
        self.state = ReviewState(save)
        self.review, self._table = self.state.review, TableView(self.state)
        self._pointed: dict[str, int] = {}

    def update(self, seconds: float) -> bool:
        controls, judging = self.app.controls, self.review.judging
        under = controls.under_pointer()
        self._pointed = numbered(controls.focus or (under.name if under else ""))
        self.review.poll()
        return self._table.update(seconds) or judging

    def leave(self) -> None:
        self.review.close()

    def handle(self, event: Input) -> None:
        state = self.state
        if isinstance(event, PointerMove):
            self.app.controls.focus = None
        elif not isinstance(event, Key):
            return
        elif event.name in ("left", "right"):  # not shortcuts, as those never repeat
            self._go_to(state.at + _WAYS[event.name])
        elif event.name in ("up", "down"):
            state.hand_of = (state.hand_of + _WAYS[event.name]) % len(state.game.hands)
        elif event.name in ("home", "end"):
            self._go_to(0 if event.name == "home" else len(self.review.moves))
        elif event.name in HAND_KEYS:
            self.app.controls.focus = f"hand.{HAND_KEYS.index(event.name)}"

    def _go_to(self, at: int) -> None:
        self.state.go_to(at)
        if "hand" in numbered(self.app.controls.focus or ""):
            self.app.controls.focus = None

    def _next_mistake(self) -> None:
        """Go to the costliest move, and from a costly one to the next in order of cost."""
        worst, at = self.review.costliest(), self.state.at
        self._go_to(worst[(worst.index(at) + 1) % len(worst) if at in worst else 0])

    def draw(self, ui: Ui) -> None:
        state, words = self.state, table_words(ui.say, self.review.save.seats)
        pointed = self._pointed
        hand_of = pointed.get("seat", state.hand_of)
        move, caption = self._shown_move(ui, pointed.get("hand") if hand_of == state.game.turn else None)
        move_preview = move and state.preview(move)
        layout = self._table.layout(ui, move_preview, WIDE_SIDE if state.game.options.tactical else _GRAPH)
        self._table.draw_sea(ui, layout)
        if state.turn:
            self._draw_hand(ui, layout.shelf, hand_of, state.turn)
        else:
            self._draw_summary(ui, layout.shelf, words)
        self._draw_side(ui, FRect(layout.side.left, layout.tray.top + 10, layout.side.w, layout.tray.h - 20))
        rows = self._table.draw_teams(
            ui, layout, words, move_preview, caption=caption, sea_is_covered=bool(state.mistake)
        )
        for seat in layout.order:  # the key to the graph
            plaque, colour = layout.plaque(seat), SIDE_COLOURS[state.game.options.side_of(seat)[0]]
            ui.box(FRect(plaque.left + 3, plaque.top + 9, 5, plaque.h - 18), colour, radius=2)
        if state.turn:
            self._draw_status(ui, layout, words, state.turn, move, hand_of)
        if state.turn and (mistake := state.mistake):
            self._draw_mistake(ui, layout, words, state.turn, mistake)
        self._draw_bar(ui)
        self._table.draw_close_up(rows, pointed.get("member"))
        hand, index = state.game.hands[hand_of], pointed.get("hand")
        if state.game.options.tactical and index is not None and index < len(hand):  # narrow cards read badly
            close_up.draw_close_up(ui, close_up.sea_corner(layout, hand_of), layout.table, hand[index], ())

    def _shown_move(self, ui: Ui, pointed: int | None) -> tuple[Move | None, str]:
        """Return the move that is laid out on the table, and its caption: the card pointed at comes first."""
        state, hand = self.state, self.state.view.game.hand
        if not state.turn or state.game.phase != "play":
            return None, ""
        moves = {"played": state.turn.move} | ({"better": state.mistake.better} if state.mistake else {})
        names = list(moves)[:: -1 if state.shows_better else 1]
        if pointed is not None and pointed < len(hand):
            names = [name for name in names if moves[name].card == hand[pointed].id]
            if not names:
                return Move.play(hand[pointed].id), ""
        return moves[names[0]], ui.say(f"table.review.{names[0]}")

    def _draw_status(
        self, ui: Ui, layout: Layout, words: CardWords, turn: PlayedMove, shown: Move | None, hand_of: int
    ) -> None:
        """Say whose hand is shown, or else which move is laid out on the table."""
        mistake, text, fill = self.state.mistake, story(words, turn), theme.TEXT
        if hand_of != turn.before.turn:
            text = ui.say("table.review.hand_of", player=words.player(hand_of))
        elif mistake and shown == mistake.better:
            text, fill = _named_move(words, turn, "better", mistake.better), theme.MINT
        elif fonts.width(text, 12, True) > layout.shelf.w - 24:
            text = headline(words, turn)
        line = draw_status_line(ui, layout, text, fill)
        ui.control(Control("story", line, tip="\n".join(consequences(words, turn))))

    def _draw_bar(self, ui: Ui) -> None:
        state, x = self.state, draw_title(ui, ui.say("table.review.title"))
        where = ui.say("table.review.move", n=state.at + 1, moves=len(self.review.moves))
        ui.text(where if state.turn else ui.say("table.count.title"), (x + 14, BAR / 2 + 1), 13, theme.MUTED)
        back = FRect(ui.rect.right - theme.MARGIN - 110, 6, 110, 30)
        ui.text(ui.say("table.review.keys"), (back.left - 16, BAR / 2 + 1), 12, theme.MUTED, align="right")
        ui.button("back", back, ui.say("ui.back"), self.close, icon="back", key="escape", size=13)

    def _draw_hand(self, ui: Ui, shelf: FRect, seat: int, turn: PlayedMove) -> None:
        hand, mistake, is_mover = self.state.game.hands[seat], self.state.mistake, seat == turn.before.turn
        marks = [(card, "played") for card in (turn.move.card, *turn.move.cards)] * is_mover
        marks += [(mistake.better.card, "better")] if mistake and is_mover else []
        for index, (card, rect) in enumerate(zip(hand, spread(shelf, len(hand)), strict=True)):
            state = ui.control(Control(f"hand.{index}", rect.inflate(4, 0), step=self._step_by))
            barred = is_mover and turn.before.phase == "play" and why_not_card(turn.before, card.id)
            face = faces.barred_face if barred else faces.large_face
            ui.picture(face(card, ui.say, rect.size, ui.scale), rect.center)
            own = [mark for mark in dict.fromkeys(marks) if mark[0] == card.id]
            for row, mark in enumerate(own):
                marks.remove(mark)
                colour = _COLOURS[mark[1]] if mistake else theme.GOLD
                tokens.draw_outline(ui, rect, colour, 13)
                at = (rect.centerx, rect.top + 24 * row + 22)
                ui.pill(ui.say(f"table.review.{mark[1]}"), at, colour, theme.INK, size=13)
            ui.focus_ring(rect, state, 12)

    def _step_by(self, way: int) -> None:
        self._go_to(self.state.at + way)

    def _draw_summary(self, ui: Ui, shelf: FRect, words: CardWords) -> None:
        review, worst = self.review, self.review.costliest()[:_LISTED]
        if review.judging or not worst:
            text = ui.say("table.review.judging" if review.judging else "table.review.faultless")
            ui.paragraph(text, shelf.inflate(-40, -160), 18, theme.MUTED, align="centre")
            return
        ui.caption(ui.say("table.review.costliest"), (shelf.left + 2, shelf.top))
        cells = columns(FRect(shelf.left, shelf.top + 14, shelf.w, shelf.h - 16), *[1] * _LISTED)
        for index, cell in zip(worst, cells, strict=False):
            turn, mistake = review.moves[index], review.mistakes[index]
            state = ui.control(Control(f"mistake.{index}", cell, functools.partial(self._go_to, index)))
            ui.box(cell, theme.LIT if state.hovered else theme.RAISED, theme.EDGE)
            ui.focus_ring(cell, state, 12)
            page = cell.inflate(-28, -24)
            title = ui.say("table.review.whose", n=index + 1, player=words.player(turn.before.turn))
            ui.text(title, (page.left, page.top + 8), 14, theme.MUTED, room=page.w)
            lost = ui.say("table.review.lost", n=mistake.cost)
            ui.text(lost, (page.left, page.top + 34), 19, theme.CORAL, bold=True, room=page.w)
            moves = (("played", turn.move), ("better", mistake.better))
            text = "\n".join(_named_move(words, turn, *each) for each in moves)
            ui.paragraph(text, FRect(page.left, page.top + 54, page.w, page.h - 54), 15)

    def _draw_side(self, ui: Ui, rect: FRect) -> None:
        at, last = self.state.at, len(self.review.moves)
        self._draw_graph(ui, FRect(rect.topleft, (rect.w, rect.h - 46)))
        row = FRect(rect.left, rect.bottom - 38, rect.w, 38)
        back, on, main = columns(row, 44, 44, rect.w - 100, gap=6)
        for name, cell, way in (("previous", back, -1), ("next", on, 1)):
            go = functools.partial(self._step_by, way) if 0 <= at + way <= last else None
            ui.button(name, cell, "", go, icon=name, tip=ui.say(f"table.review.{name}"))
        worst = [] if self.review.judging else self.review.costliest()
        label = ui.say("table.review.another" if at in worst else "table.review.show")
        show = self._next_mistake if worst and worst != [at] else None
        ui.button("costliest", main, label, show, key="enter", style="primary")

    def _draw_graph(self, ui: Ui, rect: FRect) -> None:
        """Draw each side's total after each move, as it would have been counted then."""
        review, sides = self.review, self.state.game.options.sides
        plot = FRect(rect.left + 34, rect.top + 30, rect.w - 48, rect.h - 42)
        lines = [[sum(totals[seat] for seat in side) for totals in review.totals] for side in sides]
        top, moves = -(-max(1, *map(max, lines)) // 10) * 10, max(len(review.moves), 1)

        def point(index: int, total: float) -> tuple[float, float]:
            return plot.left + plot.w * index / moves, plot.bottom - plot.h * max(total, 0) / top

        ui.control(
            Control("graph", rect, drag=lambda at: self._go_to(round((at[0] - plot.left) / plot.w * moves)))
        )
        ui.box(rect)
        ui.caption(ui.say("table.review.graph"), (rect.left + 12, rect.top + 14), room=rect.w - 24)
        for total in (0, top // 2, top):
            y = point(0, total)[1]
            ui.fill(FRect(plot.left, y, plot.w, 1), theme.LINE)
            ui.text(str(total), (plot.left - 6, y), 11, theme.MUTED, align="right")
        ui.fill(FRect(point(self.state.at, 0)[0] - 1, plot.top - 4, 2, plot.h + 8), theme.TEXT)
        for totals, colour in zip(lines, SIDE_COLOURS, strict=False):
            ui.line([point(*each) for each in enumerate(totals)], colour, 2)
        for index in review.mistakes:
            at = point(index, lines[review.moves[index].before.turn % len(sides)][index])
            ui.circle(at, 5.5, theme.INK)
            ui.circle(at, 4, theme.CORAL)

    def _draw_mistake(
        self, ui: Ui, layout: Layout, words: CardWords, turn: PlayedMove, mistake: Mistake
    ) -> None:
        """Draw, over the sea, what each of the two moves does and where the difference comes from."""
        say, sea = ui.say, layout.sea.inflate(-20, -20)
        width, why, parts = min(sea.w, 400), say(f"table.review.why.{mistake.main_part}"), _parts(mistake)
        told = {}
        for name, move in (("played", turn.move), ("better", mistake.better)):
            shown = self.state.preview(move)
            does = (outcome(words, shown.events), count_outcome(words, shown)) if shown else ()
            told[name] = " ".join(filter(None, (_named_move(words, turn, name, move), *does)))
        lines = sum(len(fonts.wrap(text, 13, width - 28)) for text in (why, *told.values()))
        rect = FRect(sea.right - width, sea.top, width, min(140 + _ROW * len(parts) + 17 * lines, sea.h))
        ui.control(Control("mistake", rect))
        ui.box(rect, theme.INK, theme.CORAL, thick=2)
        page = rect.inflate(-28, -22)
        lost = say("table.review.lost", n=mistake.cost)
        ui.text(lost, (page.left, page.top + 12), 19, theme.CORAL, bold=True, room=page.w)
        y = ui.paragraph(why, FRect(page.left, page.top + 28, page.w, 54), 13, leading=1.3) + 6
        y = _draw_comparison(ui, FRect(page.left, y, page.w, 0), parts, mistake.main_part) + 8
        button = FRect(page.left, page.bottom - 30, page.w, 30)
        for name, text in told.items():
            share = len(text) / sum(map(len, told.values())) if name == "played" else 1
            room = FRect(page.left, y, page.w, max((button.top - 4 - y) * share, 34))
            y = ui.paragraph(text, room, 13, _COLOURS[name], leading=1.25) + 4
        label = say("table.review.show_played" if self.state.shows_better else "table.review.show_better")
        flip = functools.partial(setattr, self.state, "shows_better", not self.state.shows_better)
        ui.button("flip", button, label, flip, icon="swap", key="space", size=13)


def _named_move(words: CardWords, turn: PlayedMove, name: str, move: Move) -> str:
    return f"{words.say(f'table.review.{name}')}: {described(words, turn.before, move)}."


def _parts(mistake: Mistake) -> dict[str, tuple[int, ...]]:
    """Return the points of the played move and of the better one, by each part that has any, and in all."""
    worths = (mistake.played_worth, mistake.better_worth)
    pairs = zip(MoveValue._fields, zip(*worths, strict=True), strict=True)
    return {part: points for part, points in pairs if any(points)} | {"total": tuple(map(sum, worths))}


def _draw_comparison(ui: Ui, rect: FRect, parts: dict[str, tuple[int, ...]], main_part: str) -> float:
    """Draw the points of both moves in two columns, and return the y at which they end."""
    y, ends = rect.top + 8, (rect.right - 56, rect.right)
    for (name, colour), x in zip(_COLOURS.items(), ends, strict=True):
        ui.text(ui.say(f"table.review.{name}"), (x, y), 12, colour, bold=True, align="right")
    for part, points in parts.items():
        y, bold = y + _ROW, part == "total"
        colour = theme.GOLD if part == main_part else theme.TEXT if bold else theme.MUTED
        if bold:
            ui.fill(FRect(rect.left, y - 9, rect.w, 1), theme.LINE)
        ui.text(
            ui.say(f"table.review.part.{part}"),
            (rect.left, y + bold),
            13,
            colour,
            bold=bold,
            room=rect.w - 96,
        )
        for number, x in zip(points, ends, strict=True):
            ui.text(
                printable(signed(number)) if number else "0",
                (x, y + bold),
                13,
                colour,
                bold=bold,
                align="right",
            )
    return y + 10
