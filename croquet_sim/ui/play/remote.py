"""What the play area needs of a match in which some people are at other computers."""

from typing import Protocol

from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.referee.intent import Intent
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.labels import state_tags
from croquet_sim.ui.play.aim_marks import AimMarks
from croquet_sim.ui.play.aim_view import watched_subject
from croquet_sim.ui.play.guide import AimGuide
from croquet_sim.ui.play.phase import ActionBar, Phase, PhaseOwner, Prompt

AIM_EVERY = 0.05  # s between the messages of an aim that is changing
_AIM_AGAIN = 1.0  # s between those of one that is not, for whoever has just come back

_SLOW_ANSWER = 0.5  # s after which a stroke that was sent is said to be on its way


class RemotePlayers(Protocol):
    """The other computers of a match. A network `Session` is one, and explains each member."""

    here: tuple[int, ...]
    aim: Intent | None

    def show_aim(self, intent: Intent) -> None: ...

    def take_agreed_hint(self) -> bool: ...


class AimSender:
    """Shows the others the aim that is being made here, at a limited rate."""

    def __init__(self, remote: RemotePlayers) -> None:
        self._remote, self._since = remote, 0.0
        self._sent: Intent | None = None

    def update(self, intent: Intent | None, seconds: float) -> None:
        self._since += seconds
        if intent and self._since >= (_AIM_AGAIN if intent == self._sent else AIM_EVERY):
            self._remote.show_aim(intent)
            self._sent, self._since = intent, 0.0


class Watching(Phase):
    """The aim and call of a person elsewhere, as they are made; or a stroke on its way to the host."""

    def __init__(self, owner: PhaseOwner, remote: RemotePlayers, sent: Intent | None = None) -> None:
        super().__init__(owner)
        self._remote, self._sent, self._age = remote, sent, 0.0
        self._fresh = Aim.fresh(owner.match.position)
        self._guide = AimGuide(owner.expected_hand(self._fresh.turn.ball), owner.match.guide == "all")
        self.aim = self._aim_now()

    def _aim_now(self) -> Aim:
        intent, fresh = self._sent or self._remote.aim, self._fresh
        if not intent or intent.action != "strike":
            return fresh
        may_place = fresh.place is not None and intent.place is not None and fresh.may_place_at(intent.place)
        placed = intent._replace(place=intent.place if may_place else fresh.place)
        return Aim.of(fresh.position, placed) if placed.place is not None or fresh.place is None else fresh

    def update(self, seconds: float) -> bool:
        was, self.aim, self._age = self.aim, self._aim_now(), self._age + seconds
        working = self._guide.work(self.aim, self.owner.lawn.rig.moving)
        if not (self._sent or working):
            self.owner.lawn.rig.look_at(watched_subject(self.aim, [way[-1] for way in self._paths.values()]))
        return working or self.aim != was or bool(self._sent and self._age < 2 * _SLOW_ANSWER)

    @property
    def _paths(self) -> dict[str, list[complex]]:
        return self._guide.paths(self.owner.match.guide)

    def prompt(self, say: Catalogue) -> Prompt:
        if self._sent:
            return Prompt(say("net.move_on_its_way") if self._age > _SLOW_ANSWER else "")
        key = "net.lawn.aiming" if self.aim.speed else "net.lawn.waiting"
        return Prompt(say(key, name=self.owner.name(self.aim.turn.ball)), theme.TEXT)

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        labels = AimMarks(self.aim, self._guide, self._paths).draw(ui, camera)
        labels.draw_tags(state_tags(ui.say, self.aim.position, camera), self.aim.spots)

    def action_bar(self) -> ActionBar:
        return ActionBar(
            self.aim, self.aim.call if self.aim.speed else None, "wait", None, self._guide.odds, self._paths
        )
