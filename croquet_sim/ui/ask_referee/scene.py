"""The referee's screen: the balls along the top, one question, the plan, and the last ruling."""

import functools
from pathlib import Path

from pygame import FRect

from croquet_sim.croquet.arranging import starting_position
from croquet_sim.croquet.files.scenario import load_scenario
from croquet_sim.croquet.match import Player
from croquet_sim.physics.court import Court
from croquet_sim.real_lawn.controller import ScorebookController, continue_game, open_question, start_game
from croquet_sim.real_lawn.question import Answer
from croquet_sim.real_lawn.scorebook import Scorebook
from croquet_sim.referee.findings import Finding, Kind
from croquet_sim.referee.position import Position
from croquet_sim.referee.words import sentence
from croquet_sim.ui.ask_referee.ball_cards import draw_ball_cards
from croquet_sim.ui.ask_referee.editing import EditingScene
from croquet_sim.ui.ask_referee.plan import PlanView, clicked_spot, draw_plan
from croquet_sim.ui.ask_referee.players import NamesDialog, NewGameScene
from croquet_sim.ui.ask_referee.question_panel import answer_keys, draw_question
from croquet_sim.ui.ask_referee.ruling_card import draw_ruling_card
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.inputs import FileDrop, Input, Key, is_key
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.lawn.log import CroquetLog
from croquet_sim.ui.lawn.view import LawnView
from croquet_sim.ui.practice.scenario_list import ScenarioList, name_and_save
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.ball_styles import PlayersByBall
from croquet_sim.ui.shell.pause import MenuEntry, PauseMenu
from croquet_sim.ui.shell.rulebook import open_rules
from croquet_sim.ui.shell.scene import Scene
from croquet_sim.ui.shell.unsaved import ask_if_unsaved

_CARDS, _PLAN, _FOOT, _CORNER = 84, 270, 52, 56  # units


class AskScene(Scene):
    takes_files = True

    def __init__(self, app: App, controller: ScorebookController) -> None:
        super().__init__(app)
        self.controller, self._plan = controller, PlanView(app)
        self.takes_files = not controller.is_game

    @property
    def ball_players(self) -> PlayersByBall:
        return {ball: self.controller.book.match.player(ball) for ball in self.controller.position.balls}

    @property
    def lawn(self) -> LawnView:
        return self._plan.of(self.controller.position.court)

    def hold_exit(self, leave: Action) -> bool:
        return ask_if_unsaved(self.app, leave)

    def leave(self) -> None:
        self.controller.close()

    def update(self, seconds: float) -> bool:
        return self.lawn.update(seconds)

    def _give(self, answer: Answer) -> None:
        self.app.controls.focus = None  # or Enter would give the same answer to the next question
        self.controller.answer(answer.follow)

    def edit(self, ball: str | None = None) -> None:
        self.app.open(EditingScene(self.app, self.controller, ball))

    def _open(self, path: Path) -> None:
        self.controller.replace(Scorebook.of_scenario(load_scenario(path)))

    def _begin_again(self) -> None:
        court = self.controller.position.court
        if self.controller.is_game:
            self.when_free(functools.partial(self._leave_for_a_new_game, court))
        else:
            self.controller.replace(Scorebook.begin(starting_position(court)))
            self.edit()

    def _leave_for_a_new_game(self, court: Court) -> None:
        self.app.close(self)
        open_new_game(self.app, court)

    def _menu(self) -> list[MenuEntry]:
        app, controller, say = self.app, self.controller, self.app.say
        strokes = controller.book.match.game.strokes
        names = NamesDialog(app, lambda: self.ball_players, controller.seat)
        own = (
            MenuEntry(
                "names",
                say("real_lawn.names"),
                "people",
                (lambda: app.open(names)) if controller.can_change else None,
            )
            if controller.is_game
            else MenuEntry(
                "open",
                say("practice.open_position"),
                "list",
                lambda: app.open(ScenarioList(app, self._open)),
                "o",
            )
        )
        return [
            MenuEntry("redo", say("saving.redo"), "redo", controller.redo if controller.can_redo else None),
            MenuEntry(
                "log",
                say("lawn.log"),
                "list",
                (lambda: app.open(CroquetLog(app, strokes))) if strokes else None,
                "l",
            ),
            own,
            MenuEntry(
                "save",
                say("real_lawn.save"),
                "check",
                lambda: name_and_save(app, controller.book.at_issue),
                "ctrl+s",
            ),
            MenuEntry("again", self._again_label, "plus", self._begin_again),
            MenuEntry("rules", say("ui.rules_title"), "book", lambda: open_rules(app), "f1"),
        ]

    @property
    def _again_label(self) -> str:
        return self.app.say("real_lawn.new_game" if self.controller.is_game else "real_lawn.new_question")

    def handle(self, event: Input) -> None:
        book = self.controller.book
        keys = answer_keys(book.question)
        keys |= {"enter": keys["1"]} if "1" in keys and keys["1"].is_main else {}
        if isinstance(event, FileDrop):
            self._open(event.path)
        elif follow := clicked_spot(book.question, self.lawn.camera, event):
            self.controller.answer(follow)
        elif is_key(event, "escape"):
            (self.controller.back if book.questions[1:] else self.close)()
        elif self._plan.steer(book.position.court, event) or not isinstance(event, Key) or event.repeats:
            return
        elif event.name in keys:
            self._give(keys[event.name])
        elif action := next(
            (each.action for each in self._menu() if event.presses(each.name, each.key)), None
        ):
            action()

    def draw(self, ui: Ui) -> None:
        controller, book = self.controller, self.controller.book
        ui.fill(ui.rect, theme.INK)
        page = ui.rect.inflate(-40, -32)
        self._draw_top(ui, FRect(page.topleft, (page.w, _CARDS)))
        body = FRect(page.left, page.top + _CARDS + 22, page.w, page.h - _CARDS - 22)
        asking, side = columns(body, 712, 500, gap=28)
        panel = FRect(asking.topleft, (asking.w, asking.h - _FOOT - 8))
        if winner := book.position.winner:
            self._draw_result(ui, panel, winner)
        else:
            draw_question(ui, self.app, panel, book.question, self._give)
        self._draw_foot(ui, FRect(asking.left, asking.bottom - _FOOT, asking.w, _FOOT))
        plan = FRect(side.topleft, (side.w, round(_PLAN * side.w / 500)))
        with self.lawn.drawing(ui, plan, plan) as camera:
            draw_plan(ui, camera, book.question, controller.answer)
        ui.is_outdoors = False  # a real garden has its own birds
        ui.box(plan.inflate(12, 12), None, theme.INK, radius=20, thick=7)
        if book.question.at_spot:
            ui.box(plan, None, theme.GOLD, radius=14, thick=3)
        draw_ruling_card(
            ui, self.app, FRect(side.left, plan.bottom + 12, side.w, side.bottom - plan.bottom - 12), book
        )

    def _draw_top(self, ui: Ui, row: FRect) -> None:
        corner = FRect(row.left, row.centery - _CORNER / 2, _CORNER, _CORNER)
        ui.button("leave", corner, "", self.close, icon="back", tip=ui.say("real_lawn.leave"), size=20)
        cards, correct = row.inflate(-2 * _CORNER - 24, 0), self.edit if self.controller.can_change else None
        draw_ball_cards(ui, cards, self.controller.position, self.ball_players, correct)
        menu, tip = lambda: self.app.open(PauseMenu(self.app, self._menu())), ui.say("play.menu")
        ui.button("menu", corner.move_to(right=row.right), "", menu, icon="menu", key="m", tip=tip, size=20)

    def _draw_foot(self, ui: Ui, row: FRect) -> None:
        controller, say = self.controller, ui.say
        left, right = columns(row, 1, 1, gap=10)
        button = functools.partial(ui.button, style="quiet", size=18, align="left", about=id(controller.book))
        if controller.book.questions[1:]:
            button("undo", left, say("ui.back"), controller.back, icon="back", key="backspace")
        else:
            button(
                "undo",
                left,
                say("practice.undo"),
                controller.undo if controller.can_undo else None,
                icon="undo",
                key="u",
            )
        label = say("real_lawn.correct" if controller.is_game else "real_lawn.set_out")
        button("edit", right, label, self.edit if controller.can_change else None, icon="pencil", key="g")

    def _draw_result(self, ui: Ui, panel: FRect, winner: str) -> None:
        say = ui.say
        ui.icon("flag", (panel.centerx, panel.top + 90), theme.GOLD, 96)
        won = sentence(say, self.controller.position, Finding(Kind.WON, winner))
        words = FRect(panel.left, panel.top + 160, panel.w, 110)
        y = ui.paragraph(won, words, 40, theme.GOLD, bold=True, align="centre", leading=1.25)
        if self.controller.is_game:
            note = say("real_lawn.recorded" if self.controller.results else "real_lawn.not_recorded")
            ui.paragraph(note, FRect(panel.left, y + 12, panel.w, 56), 19, theme.MUTED, align="centre")
        again = FRect(panel.centerx - 200, panel.top + 360, 400, 72)
        ui.button("again", again, self._again_label, self._begin_again, style="primary", size=24)


def open_new_game(app: App, court: Court) -> None:
    def begin(start: Position, players: dict[str, Player]) -> None:
        app.open(AskScene(app, start_game(start, players)))

    app.open(NewGameScene(app, court, begin))


def continue_real_game(app: App) -> None:
    app.open(AskScene(app, continue_game()))


def ask_the_referee(app: App, court: Court) -> None:
    """Open the question as it was left. A new one begins with setting the balls out on this court."""
    start = starting_position(court)
    app.open(scene := AskScene(app, open_question(start)))
    book = scene.controller.book
    if book.position == start and not (book.draft or book.last_stroke):
        scene.edit()
