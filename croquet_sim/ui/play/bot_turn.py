"""A bot's turn: it thinks, shows its call and its aim, and strikes."""

from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.croquet.hand import HANDS
from croquet_sim.match.croquet import CroquetMove
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.inputs import Input, hurries
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.labels import state_tags
from croquet_sim.ui.play.aim_marks import AimMarks
from croquet_sim.ui.play.aim_view import watched_subject
from croquet_sim.ui.play.guide import AimGuide
from croquet_sim.ui.play.phase import ActionBar, Phase, PhaseOwner, Prompt


class BotTurn(Phase):
    def __init__(self, owner: PhaseOwner) -> None:
        super().__init__(owner)
        self.aim = Aim.fresh(owner.match.position)
        player = owner.match.player(self.aim.turn.ball)
        self.choice: CroquetMove | None = None
        self._guide = AimGuide(HANDS[player.hand], owner.match.guide == "all")
        self._left = owner.pace(self.aim.turn.ball).aim
        owner.lawn.rig.look_at(watched_subject(self.aim))

    def update(self, seconds: float) -> bool:
        if self.choice is None:
            if (change := self.owner.coming()) and change.move:
                self.choice, self.aim = change.move, Aim.of(self.aim.position, change.move.intent)
        elif self._left <= 0 or self.owner.hurrying:
            self.owner.show_next()
        else:
            self._left -= seconds * self.app.settings.animation_speed
            self._guide.work(self.aim, self.owner.lawn.rig.moving)
            if paths := self._guide.paths("all"):
                self.owner.lawn.rig.look_at(watched_subject(self.aim, [way[-1] for way in paths.values()]))
        return True

    def handle(self, event: Input) -> bool:
        if hurries(event):
            self._left = 0
        return False

    def prompt(self, say: Catalogue) -> Prompt:
        name = self.owner.name(self.aim.turn.ball)
        if self.choice is None:
            return Prompt(say("play.prompt.thinking", name=name))
        if self.choice.reason is None:
            return Prompt(say("play.to_play", name=name), theme.TEXT)
        return Prompt(say("play.prompt.bot", name=name, reason=self.choice.reason), theme.TEXT)

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        labels = AimMarks(self.aim, self._guide, self._guide.paths("all")).draw(ui, camera)
        labels.draw_tags(state_tags(ui.say, self.aim.position, camera), self.aim.spots)

    def action_bar(self) -> ActionBar:
        call = self.aim.call if self.choice else None
        return ActionBar(
            self.aim, call, "skip_bots", self.owner.hurry, self._guide.odds, self._guide.paths("all")
        )
