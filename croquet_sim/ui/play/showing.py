"""The stroke being shown. An ordinary ruling is seen on the lawn, and play goes on by itself."""

from croquet_sim.common.text import Catalogue, Phrase
from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.inputs import Input, hurries, is_key
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.headline import headline
from croquet_sim.ui.lawn.show import SWING, StrokeShow
from croquet_sim.ui.play.phase import ActionBar, Phase, PhaseOwner, Prompt

_REPLAY_SPEED = 0.6


class Showing(Phase):
    def __init__(
        self,
        owner: PhaseOwner,
        stroke: Stroke,
        then: Action,
        again: str = "",
        reason: Phrase | None = None,
    ) -> None:
        """`then` is done when it has been seen. `reason` is a bot's.

        `again` is the key of a caption, and makes it a slow replay.
        """
        super().__init__(owner)
        self.show, self._then, self._again = StrokeShow(stroke), then, again
        self._aim = Aim.of(stroke.before, stroke.intent)
        self.stroke, self._reason, pace = stroke, reason, owner.pace(stroke.striker)
        main = headline(stroke.ruling)
        self._linger = pace.linger if main and main.finding.kind.severity != "gain" else 0.0
        self._speed = _REPLAY_SPEED if again else max((SWING + self.show.end) / pace.longest, 1)
        self.has_ruled = bool(again)
        owner.lawn.rig.release(unless_holding=self.show.extent())

    def update(self, seconds: float) -> bool:
        seconds *= self.app.settings.animation_speed
        self.owner.coming()  # a bot thinks of its next stroke while this one is watched
        self.show.advance(seconds * self._speed, self.app.sounds)
        if self.show.shot:
            self.owner.lawn.rig.look_at(
                self.show.remainder() if self.app.settings.follow_stroke else self.show.whole()
            )
        self.has_ruled = bool(self._again) or self.show.ruled
        self._linger -= seconds * self.show.finished
        if self.show.finished and self._linger <= 0:
            self._then()
        return True

    def handle(self, event: Input) -> bool:
        if hurries(event) or is_key(event, "enter"):
            self._then()
            return True
        return False

    def prompt(self, say: Catalogue) -> Prompt:
        if self._reason:
            name = self.owner.name(self.show.stroke.striker)
            return Prompt(say("play.prompt.bot", name=name, reason=self._reason), theme.TEXT)
        return Prompt(say(self._again or "play.prompt.showing"))

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        self.show.draw(ui, camera, ui.say)

    def action_bar(self) -> ActionBar:
        stroke = self.show.stroke
        skips_one = self._again or self.owner.is_human(stroke.striker)
        main, act = ("skip", self._then) if skips_one else ("skip_bots", self.owner.hurry)
        return ActionBar(self._aim, stroke.intent.call, main, act, spots=self.show.spots())
