"""Try it again: one stroke of a reviewed game is played afresh, and weighed against the first try."""

import functools

from pygame import FRect

from croquet_sim.common.jobs import Job
from croquet_sim.common.player_kinds import HUMAN
from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.croquet.match import Match
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.match.croquet import CroquetController
from croquet_sim.match.saves import Autosave
from croquet_sim.review.explanation import explained_review
from croquet_sim.review.strokes import StrokeReview, case_of
from croquet_sim.review.words import explain_stroke, percent, second_try
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.inputs import Input, is_key
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.play.after_stroke import AfterStroke
from croquet_sim.ui.play.aiming import Aiming
from croquet_sim.ui.play.area import PlayArea, PlayHooks
from croquet_sim.ui.play.phase import Phase, PhaseOwner, Prompt
from croquet_sim.ui.replay.actions import branch, play
from croquet_sim.ui.replay.figures import draw_changes, draw_figure
from croquet_sim.ui.replay.playback import NumberedStroke
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.pause import MenuEntry
from croquet_sim.ui.shell.scene import AreaScene


class RetryScene(AreaScene[PlayArea]):
    """A person takes the ball that was to play. The hand errs afresh at each try, and nothing is saved."""

    def __init__(self, app: App, match: Match, take: NumberedStroke, first: StrokeReview | None) -> None:
        super().__init__(app)
        match, ball = branch(match, take.game, take.number), take.stroke.before.due.ball
        match = match._replace(players=match.players | {ball: match.player(ball)._replace(kind=HUMAN)})
        self._first = first if first and first.ball == ball else None
        self.controller = CroquetController(match, reroll=True)
        hooks = PlayHooks(
            turn=self._aiming,
            after_stroke=self._weighing,
            undo=lambda usual: None,
            redo=lambda usual: None,
            menu=self._menu,
        )
        self.area = PlayArea(app, self.controller, self.close, hooks)
        self.area.next_turn()

    def _aiming(self, aim: Aim | None) -> Phase:
        return _Aiming(self.area, aim, self._first)

    def _weighing(self, stroke: Stroke) -> Phase:
        return RetryResult(self.area, stroke, self._first, None if self.area.match.winner else self._play_on)

    def _menu(self, usual: dict[str, MenuEntry]) -> list[MenuEntry]:
        return [
            *(usual | {"leave": usual["leave"]._replace(label=self.app.say("review.retry.back"))}).values()
        ]

    def _play_on(self) -> None:
        self.close()
        play(self.app, self.controller.match, Autosave())


class _Aiming(Aiming):
    """Its hint is the review's better stroke, if there was one."""

    def __init__(self, owner: PhaseOwner, aim: Aim | None, first: StrokeReview | None) -> None:
        super().__init__(owner, aim)
        self._first = first

    def hint(self) -> None:
        if self._first and self._first.is_mistake and self._first.reason:
            self.advise(self._first.better, self._first.reason)
        else:
            super().hint()

    def prompt(self, say: Catalogue) -> Prompt:
        usual = super().prompt(say)
        plain = usual.colour == theme.TEXT and not (self.aim.speed or self.picking)
        return usual._replace(text=say("review.retry.prompt", usual=usual.text)) if plain else usual


class RetryResult(AfterStroke):
    def __init__(
        self, owner: PhaseOwner, stroke: Stroke, first: StrokeReview | None, play_on: Action | None
    ) -> None:
        super().__init__(owner, stroke)
        self._first, self._play_on = first, play_on
        self._job = Job(
            functools.partial(explained_review, case_of(owner.match, len(owner.match.strokes) - 1))
        )
        self.review: StrokeReview | None = None

    def update(self, seconds: float) -> bool:
        if self.review:
            return False
        self.review = self._job.result()
        return True

    def leave(self) -> None:
        self._job.cancel()

    def handle(self, event: Input) -> bool:
        if is_key(event, "escape"):
            self.owner.close()
        return is_key(event, "escape")

    def draw_card(self, ui: Ui, card: FRect) -> None:
        ui.box(card)
        left, review, wide = card.left + 16, self.review, card.w - 32
        back = FRect(card.right - 190, card.top + 10, 180, 32)
        ui.button("back", back, ui.say("review.retry.back"), self.owner.close, icon="back", size=13)
        if review is None:
            ui.text(ui.say("review.screen.waiting"), (left, back.centery), 14, theme.MUTED, room=wide - 190)
            return
        verdict = second_try(self._first, review)
        title = ui.say(f"review.retry.verdict.{verdict}")
        colour = theme.MINT if verdict in ("best", "better") else theme.AMBER
        ui.text(title, (left, back.centery), 22, colour, bold=True, room=wide - 190)
        cells = columns(FRect(left - 8, card.top + 54, min(wide + 16, 560), 42), 1.2, 1.2, 1, 1, 1.2, gap=2)
        chances = {"first": self._first and self._first.chosen, "now": review.chosen, "best": review.best}
        for cell, (name, chance) in zip(cells, chances.items(), strict=False):
            draw_figure(ui, cell, name, "—" if chance is None else percent(ui.say, chance))
        draw_changes(ui, cells[3:], review)
        ui.paragraph(
            explain_stroke(ui.say, self.stroke, review),
            FRect(left, card.top + 104, wide, 76),
            15,
            leading=1.3,
        )

    def draw_buttons(self, ui: Ui, row: FRect) -> None:
        onward, again = columns(row, 1, 1.2)
        ui.button("play_on", onward, ui.say("review.retry.play_on"), self._play_on)
        undo = functools.partial(self.owner.request, "undo")
        ui.button("again", again, ui.say("review.retry.again"), undo, key="enter", style="primary")
