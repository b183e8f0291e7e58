"""Practice: set any position up, strike, undo and try again."""

from pygame import FRect

from croquet_sim.common.player_kinds import HUMAN
from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.croquet.files.scenario import Scenario
from croquet_sim.croquet.match import Player
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.learn.tries import USUAL_TRIES, PracticeTally, made_count
from croquet_sim.physics.court import Court
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import ORDER, Position
from croquet_sim.referee.refusals import refusal
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.inputs import Input, PointerMove
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.learn.tally import PIP, draw_pips, draw_stops, tally_words
from croquet_sim.ui.play.aiming import Aiming
from croquet_sim.ui.play.area import PlayArea, PlayHooks
from croquet_sim.ui.play.phase import PhaseOwner, Prompt
from croquet_sim.ui.practice.roquet_note import ball_under, draw_handle_length, roquet_prompt
from croquet_sim.ui.practice.sandbox import Sandbox
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.pause import MenuEntry
from croquet_sim.ui.shell.scene import Scene


class PracticeAiming(Aiming):
    """Pointing at another ball asks whether it may be roqueted."""

    def __init__(self, owner: PhaseOwner, aim: Aim | None = None) -> None:
        super().__init__(owner, aim)
        self._pointed: tuple[str, Aim] | None = None  # kept until the aim changes, to reach its §

    def _target(self, camera: Camera, at: tuple[float, float]) -> str | None:
        busy = self.gestures.dragging or self.gestures.placing or self.picking
        return None if busy else ball_under(camera, self.aim.position, self.aim.spots, at)

    def handle(self, event: Input) -> bool:
        if isinstance(event, PointerMove) and (ball := self._target(self.owner.lawn.camera, event.at)):
            self._pointed = (ball, self.aim)
        return super().handle(event)

    def prompt(self, say: Catalogue) -> Prompt:
        usual = super().prompt(say)
        if (
            self._pointed
            and self._pointed[1] == self.aim
            and usual.colour != theme.CORAL
            and not self.picking
        ):
            return roquet_prompt(say, self.aim.position, self._pointed[0]) or usual
        return usual

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        super().draw_lawn(ui, camera)
        if self._target(camera, ui.pointer):
            draw_handle_length(ui, camera, self.aim.position)


class PracticeScene(Scene):
    arrows_move_focus = False
    takes_files = True

    def __init__(self, app: App, court: Court) -> None:
        super().__init__(app)
        self.tally = PracticeTally()
        self._latest: Stroke | None = None
        hooks = PlayHooks(
            lambda aim: PracticeAiming(self.area, aim),
            menu=self._menu,
            buttons=self._buttons,
            on_grass=self._draw_stops,
        )
        self.sandbox = Sandbox(self, court, hooks, self._lay_out_first_stroke)
        self.area: PlayArea = self.sandbox.area

    def retry(self) -> None:
        """Go back to the position that was set up, with the first stroke aimed as it was."""
        self.sandbox.set_match(self.area.match.rewound(0))
        self.sandbox.set_mode(False, self.area.aims.get(0))

    def _lay_out_first_stroke(self, scenario: Scenario) -> None:
        start = scenario.start
        if scenario.steps and not scenario.steps[0].told:
            self._lay_out(start, scenario.steps[0].intent(start))

    def _lay_out(self, start: Position, intent: Intent) -> None:
        if intent.action == "strike" and not intent.by and not refusal(start, intent):
            self.area.aims[0] = Aim.of(start, intent)
            self.retry()

    def take_up(self, stroke: Stroke, player: Player) -> None:
        """Set out the position before a stroke, aimed as it was, for this player's hand."""
        swings = player.swings if player.kind == HUMAN else self.app.settings.swing
        self.sandbox.change(stroke.before, amending=True)
        players = dict.fromkeys(ORDER, Player(hand=player.hand, swings=swings))
        self.sandbox.set_match(self.area.match._replace(players=players))
        self.sandbox.set_mode(False)
        if not stroke.told:
            self._lay_out(stroke.before, stroke.intent)

    @property
    def _tallied(self) -> Position:
        """Return the position whose tally shows: this one, or else the latest that has been played from."""
        game = self.area.match.game
        stands = [game.position, *(stroke.before for stroke in reversed(game.strokes))]
        return next(filter(self.tally.latest, stands), game.position)

    @property
    def _retry_action(self) -> Action | None:
        return self.retry if self.area.match.game.strokes else None

    def _menu(self, usual: dict[str, MenuEntry]) -> list[MenuEntry]:
        retry = MenuEntry("retry", self.app.say("practice.retry"), "replay", self._retry_action, "backspace")
        return [retry, *usual.values()]

    def leave(self) -> None:
        self.area.leave()

    def update(self, seconds: float) -> bool:
        busy = self.area.update(seconds)
        self._count_latest()
        return busy

    def _count_latest(self) -> None:
        """Tally a stroke once it has been seen, or has been taken back while it was rolling."""
        latest = next(reversed(self.area.match.game.strokes), None)
        for stroke in (self._latest, latest):
            if stroke and (stroke is not latest or self.area.phase.has_ruled):
                self.tally.add(stroke)
        self._latest = latest

    def handle(self, event: Input) -> None:
        self.sandbox.handle(event)

    def draw(self, ui: Ui) -> None:
        self.sandbox.draw(ui)
        if tries := self.tally.latest(position := self._tallied):
            words = tally_words(ui.say, made_count(tries), len(tries), self.tally.best(position))
            card = FRect(0, 0, USUAL_TRIES * PIP + fonts.width(words, 14, True) + 38, 32)
            card.topleft = self.area.lawn.camera.clear.topleft
            ui.box(card, theme.INK, radius=16, opacity=0.9)
            end = draw_pips(ui, (card.left + 12, card.centery), tries, USUAL_TRIES)
            ui.text(words, (end + 10, card.centery), 14, bold=True)

    def _draw_stops(self, ui: Ui, camera: Camera) -> None:
        draw_stops(ui, camera, self.tally.latest(self._tallied))

    def _buttons(self, usual: list[MenuEntry]) -> list[MenuEntry]:
        retry = MenuEntry(
            "retry", self.app.say("practice.retry_tip"), "replay", self._retry_action, "backspace"
        )
        return [retry, *usual]


def practise(app: App, stroke: Stroke, player: Player) -> None:
    """Open Practice at a stroke that this player played."""
    scene = PracticeScene(app, stroke.before.court)
    scene.take_up(stroke, player)
    app.open(scene)
