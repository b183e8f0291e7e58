"""The position editor as a screen of the referee's, and the scenario files that it opens."""

from pathlib import Path

from pygame import FRect

from croquet_sim.croquet.files.scenario import load_scenario
from croquet_sim.real_lawn.controller import ScorebookController
from croquet_sim.real_lawn.scorebook import Scorebook
from croquet_sim.ui.ask_referee.ball_cards import draw_ball_cards
from croquet_sim.ui.ask_referee.plan import PlanView
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.inputs import FileDrop, Input, is_key
from croquet_sim.ui.kit.keyboard import REDO
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn.view import LawnView
from croquet_sim.ui.practice.position_editor import PANEL_SIZE, PositionEditor
from croquet_sim.ui.practice.scenario_list import ScenarioList, name_and_save
from croquet_sim.ui.practice.terms import TermsSheet
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.ball_styles import PlayersByBall
from croquet_sim.ui.shell.pause import MenuEntry
from croquet_sim.ui.shell.scene import Scene


class EditingScene(Scene):
    arrows_move_focus = False
    takes_files = True

    def __init__(self, app: App, controller: ScorebookController, ball: str | None = None) -> None:
        super().__init__(app)
        self.controller, self._plan = controller, PlanView(app)
        self.takes_files = not controller.is_game
        self.editor = PositionEditor(
            app, controller, f"real_lawn.{'correct' if controller.is_game else 'set_out'}_how"
        )
        self.editor.select(ball or "red")

    @property
    def ball_players(self) -> PlayersByBall:
        return self.controller.book.match.players

    @property
    def lawn(self) -> LawnView:
        return self._plan.of(self.controller.position.court)

    def _open(self, path: Path) -> None:
        self.controller.replace(Scorebook.of_scenario(load_scenario(path)))
        if self.controller.book.draft:
            self.close()

    def update(self, seconds: float) -> bool:
        self.lawn.rig.held = self.editor.holds_pointer
        self.lawn.interest = self.controller.position.balls[self.editor.selected].at or 0j
        if not self.editor.holds_pointer:
            self.controller.save()
        return self.lawn.update(seconds)

    def handle(self, event: Input) -> None:
        if self.editor.holds_pointer:
            self.editor.handle(event, self.lawn.camera)
        elif isinstance(event, FileDrop):
            self._open(event.path)
        elif is_key(event, "escape", "enter"):
            self.close()
        elif is_key(event, REDO):
            self.controller.redo()
            if not self.controller.can_change:  # the winning stroke has come back
                self.close()
        elif not self._plan.steer(self.controller.position.court, event):
            self.editor.handle(event, self.lawn.camera)

    def leave(self) -> None:
        self.controller.save()

    def draw(self, ui: Ui) -> None:
        app, controller, say = self.app, self.controller, ui.say
        panel = FRect((0, 0), PANEL_SIZE).move_to(midbottom=(ui.rect.centerx, ui.rect.bottom - 18))
        cards, backing = FRect(panel.left, 12, panel.w, 84), panel.inflate(16, 16)
        clear = FRect(cards.left, cards.bottom + 8, cards.w, backing.top - cards.bottom - 14)
        with self.lawn.drawing(ui, ui.rect, clear) as camera:
            self.editor.draw_lawn(ui, camera)
        ui.is_outdoors = False  # a real garden has its own birds
        draw_ball_cards(ui, cards, controller.position, self.ball_players, self.editor.select)
        ui.control(Control("panel", backing))
        ui.box(backing, theme.INK, radius=18)
        terms = TermsSheet(app, controller, is_under_way=controller.is_game)
        files = (
            MenuEntry(
                "open", say("practice.open"), "list", lambda: app.open(ScenarioList(app, self._open)), "o"
            ),
            MenuEntry("save", say("practice.save"), "check", lambda: name_and_save(app, controller.position)),
        )
        tools = (
            *(() if controller.is_game else files),
            MenuEntry("terms", say("practice.terms"), "settings", lambda: app.open(terms)),
            MenuEntry(
                "undo",
                say("practice.undo"),
                "undo",
                controller.undo if controller.can_undo_change else None,
                "u",
            ),
        )
        self.editor.draw_panel(
            ui, panel, tools, MenuEntry("go", say("real_lawn.done"), "", self.close, "space")
        )
