"""A play area that turns into the position editor and back, with one undo for strokes and changes."""

import functools
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.croquet.arranging import starting_position
from croquet_sim.croquet.files.scenario import Scenario, load_scenario
from croquet_sim.croquet.match import CroquetGame, Match, Player
from croquet_sim.match.croquet import CroquetController
from croquet_sim.physics.court import Court
from croquet_sim.referee.position import ORDER, Position
from croquet_sim.ui.kit.canvas import Point
from croquet_sim.ui.kit.inputs import FileDrop, Input, is_key
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.lawn.camera import Camera, corners
from croquet_sim.ui.lawn.framing import Subject
from croquet_sim.ui.lawn.labels import colour_name
from croquet_sim.ui.lawn.scoreboard import draw_progress
from croquet_sim.ui.play.area import PlayArea, PlayHooks
from croquet_sim.ui.play.layout import BUTTON, EDGE
from croquet_sim.ui.play.phase import Phase
from croquet_sim.ui.practice.position_editor import PANEL_SIZE, PositionEditor
from croquet_sim.ui.practice.scenario_list import ScenarioList, name_and_save
from croquet_sim.ui.practice.terms import HandChoice, TermsSheet
from croquet_sim.ui.shell.pause import MenuEntry
from croquet_sim.ui.shell.scene import Scene

_MOST_UNDONE = 200  # changes that are remembered
_HEADER = 960  # units wide, at the most


class _Undone(NamedTuple):
    """A stroke or a change that can be redone, while the games are as its undo `left` them."""

    match: Match
    earlier: list[Match]
    setting_up: bool
    left: tuple[CroquetGame, ...]


class Sandbox:
    def __init__(
        self, scene: Scene, court: Court, hooks: PlayHooks, take_up: Callable[[Scenario], object]
    ) -> None:
        """The `hooks` are for playing. `take_up` is told of each scenario that has been opened."""
        self.app, self._hooks, self._take_up = scene.app, hooks, take_up
        self.setting_up = True
        self._earlier: list[Match] = []
        self._undone: list[_Undone] = []
        players = dict.fromkeys(ORDER, self.app.settings.player())
        match = Match.begin(starting_position(court), players, secrets.randbits(31))
        self._controller = CroquetController(match, reroll=True)
        hooks = hooks._replace(
            turn=self._phase, undo=self._undo, redo=self._redo, menu=self._menu, one_person=True
        )
        self.area = PlayArea(self.app, self._controller, scene.close, hooks)
        self.editor = PositionEditor(self.app, self, "practice.prompt")
        self.area.next_turn()

    @property
    def position(self) -> Position:
        return self.area.match.position

    def _phase(self, aim: Aim | None) -> Phase | None:
        self.setting_up |= self.position.turn is None
        return SettingUp(self) if self.setting_up else self._hooks.turn(aim)

    def set_mode(self, setting_up: bool, aim: Aim | None = None) -> None:
        self.setting_up = setting_up
        self.area.next_turn(aim)

    def set_match(self, match: Match) -> None:
        self._controller.commit(match._replace(seed=self._controller.match.seed))
        self.area.catch_up()

    def change(self, position: Position, amending: bool = False) -> None:
        """Start from this position. `amending` makes it part of the last change, to be undone with it."""
        match = self.area.match
        if position != match.position:
            if not amending:
                self._earlier = [*self._earlier[-_MOST_UNDONE:], match]
            self.set_match(match._replace(games=(CroquetGame(position),)))

    def _undo(self, usual: Action | None) -> Action | None:
        """Return the action that undoes the latest stroke or change."""
        undo = usual or (self._undo_change if self._earlier else None)
        return functools.partial(self._take_back, undo) if undo else None

    def _take_back(self, undo: Action) -> None:
        kept = self._undone if self._redo(None) else []
        before = self.area.match, self._earlier.copy(), self.setting_up
        undo()
        self._undone = [*kept, _Undone(*before, self.area.match.games)]

    def _redo(self, usual: Action | None) -> Action | None:
        """Return the action that redoes a stroke or a change. The controller's knows only of strokes."""
        return self._bring_back if self._undone and self._undone[-1].left == self.area.match.games else None

    def _bring_back(self) -> None:
        match, self._earlier, setting_up, _ = self._undone.pop()
        self.set_match(match._replace(players=self.area.match.players))
        self.set_mode(setting_up)

    def _undo_change(self) -> None:
        self.set_match(self._earlier.pop()._replace(players=self.area.match.players))
        self.set_mode(True)

    def open_terms(self) -> None:
        hand = HandChoice(lambda: self.area.match.player("red"), self._seat)
        self.app.open(TermsSheet(self.app, self, hand))

    def _seat(self, player: Player) -> None:
        match = self.area.match
        self.set_match(match._replace(players=dict.fromkeys(match.players, player)))

    def save(self) -> None:
        name_and_save(self.app, self.position)

    def choose_file(self) -> None:
        self.app.open(ScenarioList(self.app, self.open_file))

    def open_file(self, path: Path) -> None:
        scenario = load_scenario(path)
        self.change(scenario.start)
        self.set_mode(True)
        self._take_up(scenario)

    def _menu(self, usual: dict[str, MenuEntry]) -> list[MenuEntry]:
        say = self.app.say
        own = [
            MenuEntry("save", say("practice.save_position"), "check", self.save),
            MenuEntry("open", say("practice.open_position"), "list", self.choose_file),
        ]
        return self._hooks.menu({entry.name: entry for entry in own} | usual)

    def handle(self, event: Input) -> None:
        if isinstance(event, FileDrop):
            self.open_file(event.path)
        elif is_key(event, "g"):
            self.set_mode(not self.setting_up)
        else:
            self.area.handle(event)

    def draw(self, ui: Ui) -> None:
        position = self.area.seen_position
        back = FRect(EDGE, EDGE, BUTTON, BUTTON)
        modes = FRect(back.right + 6, EDGE, 210, BUTTON)
        row = FRect(modes.right + 6, EDGE, min(_HEADER - modes.right, 280 * len(position.balls)), BUTTON)
        self.area.draw_under(ui, back.union(row))
        ui.round_button("back", back, "back", self.area.close, ui.say("ui.back"))
        labels = {"set_up": ui.say("practice.set_up"), "practice": ui.say("practice.play")}
        mode = "set_up" if self.setting_up else "practice"
        ui.choice("mode", modes, labels, mode, lambda chosen: self.set_mode(chosen == "set_up"))
        for card, ball in zip(columns(row, *[1] * len(position.balls), gap=4), position.balls, strict=True):
            draw_progress(ui, card, position, ball, colour_name(ui.say, ball))


class SettingUp(Phase):
    """The position editor, as a phase of the play area."""

    view = "plan"

    def __init__(self, sandbox: Sandbox) -> None:
        super().__init__(sandbox.area)
        self._sandbox, self._editor = sandbox, sandbox.editor
        sandbox.area.lawn.rig.look_at(Subject(corners(sandbox.position.court)))

    @property
    def panel_size(self) -> Point:
        return PANEL_SIZE

    @property
    def holds_pointer(self) -> bool:
        return self._editor.holds_pointer

    def update(self, seconds: float) -> bool:
        self.owner.lawn.interest = self._sandbox.position.balls[self._editor.selected].at or 0j
        return False

    def handle(self, event: Input) -> bool:
        if is_key(event, "enter") and not self.holds_pointer:
            self._sandbox.set_mode(False)
            return True
        return self._editor.handle(event, self.owner.lawn.camera)

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        self._editor.draw_lawn(ui, camera)

    def draw_panel(self, ui: Ui, rect: FRect) -> None:
        sandbox, say = self._sandbox, ui.say
        tools = (
            MenuEntry("open", say("practice.open"), "list", sandbox.choose_file, "o"),
            MenuEntry("save", say("practice.save"), "check", sandbox.save),
            MenuEntry("terms", say("practice.terms"), "settings", sandbox.open_terms),
            MenuEntry("undo", say("practice.undo"), "undo", self.owner.undo_action(), "u"),
        )
        go = functools.partial(sandbox.set_mode, False) if sandbox.position.turn else None
        self._editor.draw_panel(ui, rect, tools, MenuEntry("go", say("practice.go"), "", go, "space"))
