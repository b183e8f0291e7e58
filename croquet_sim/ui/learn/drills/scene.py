"""A drill being played. It sets each try out by itself, and ends with the score."""

import functools
import secrets
from collections.abc import Sequence

from croquet_sim.common.text import Catalogue, Phrase
from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.croquet.aiming.odds import Odds
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.learn.drills.bot_scores import BotScores, advice
from croquet_sim.learn.drills.file import Drill
from croquet_sim.learn.drills.medals import due_drill
from croquet_sim.learn.drills.run import DrillRun, best_score
from croquet_sim.learn.progress import ACHIEVEMENTS, record_achievements
from croquet_sim.learn.tries import ring_odds
from croquet_sim.match.croquet import CroquetController
from croquet_sim.referee.intent import Intent
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.inputs import Input, hurries, is_key
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.show import StrokeShow
from croquet_sim.ui.learn.drills.summary import Outcome, Summary
from croquet_sim.ui.learn.goal_aiming import draw_goal
from croquet_sim.ui.learn.tally import draw_pips, draw_stops, score_words
from croquet_sim.ui.learn.task_card import draw_task_card, task_card
from croquet_sim.ui.play.aiming import Aiming
from croquet_sim.ui.play.area import PlayArea, PlayHooks
from croquet_sim.ui.play.hinting import HintRequest
from croquet_sim.ui.play.phase import ActionBar, NextAction, Phase, PhaseOwner, Prompt
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.pause import MenuEntry
from croquet_sim.ui.shell.scene import AreaScene

_PAUSE = 0.9  # s between a try and the next


class DrillAiming(Aiming):
    may_pass = False

    def __init__(self, owner: PhaseOwner, aim: Aim | None, drill: Drill, on_hint: Action) -> None:
        self._drill, self._on_hint = drill, on_hint
        super().__init__(owner, aim, drill.in_view(owner.match.position))
        self._shown: Aim | None = None

    def ask(self) -> HintRequest[Intent]:
        return HintRequest(self.aim, functools.partial(advice, self._drill, self.aim.position), self._show)

    def _show(self, intent: Intent) -> None:
        self.advise(intent, Phrase("drills.shown"))
        self._shown = self.aim
        self._on_hint()

    @property
    def would_meet(self) -> bool:
        goal, preview = self._drill.goal, self.guide.preview
        return bool(goal and preview and self.level == "all" and goal.is_met_by(preview.stroke))

    def prompt(self, say: Catalogue) -> Prompt:
        return Prompt(say("drills.shown"), theme.GOLD) if self.aim == self._shown else super().prompt(say)

    @property
    def odds(self) -> Odds | None:
        odds, goal = self.guide.odds, self._drill.goal
        return ring_odds(odds, goal.rings) if odds and goal else odds


class TryResult(Phase):
    def __init__(self, owner: PhaseOwner, run: DrillRun, then: Action) -> None:
        """`then` is done after a pause, or at once where strokes are counted and all went well."""
        super().__init__(owner)
        self.stroke, self.made = run.tries[-1]
        self._run, self._then = run, then
        self._left = _PAUSE if self.stroke.ruling.is_foul or not run.counts_strokes else 0.0
        self._show = StrokeShow(self.stroke)
        self._show.time = self._show.end

    def update(self, seconds: float) -> bool:
        self._left -= seconds * self.app.settings.animation_speed
        if self._left <= 0:
            self._then()
        return True

    def handle(self, event: Input) -> bool:
        if used := hurries(event) or is_key(event, "enter"):
            self._then()
        return used

    def prompt(self, say: Catalogue) -> Prompt:
        if self._run.counts_strokes:
            return Prompt()
        text = say("drills.made" if self.made else "drills.missed", n=len(self._run.tries))
        return Prompt(text, theme.MINT if self.made else theme.AMBER)

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        self._show.draw(ui, camera, ui.say)

    def action_bar(self) -> ActionBar:
        stroke = self._show.stroke
        aim = Aim.of(stroke.before, stroke.intent)
        return ActionBar(aim, stroke.intent.call, "skip", self._then, spots=self._show.spots())


class DrillScene(AreaScene[PlayArea]):
    def __init__(self, app: App, drill: Drill, others: Sequence[Drill] = ()) -> None:
        """`others` are the drills to go on to, the nearest first."""
        super().__init__(app)
        self.drill, self._others, self.bots = drill, others, BotScores(drill)
        self.run = DrillRun(drill, app.settings.player(), secrets.randbits(31))
        self.best = self._kept_best()
        self._helped = False  # by a hint, so that this run sets no best
        self._controller = CroquetController(self.run.match())
        hooks = PlayHooks(
            self._turn,
            self._tally,
            lambda usual: None,
            self._menu,
            self._buttons,
            one_person=True,
            on_grass=self._draw_marks,
        )
        self.area = PlayArea(app, self._controller, self.close, hooks)
        self.area.next_turn()

    def _kept_best(self) -> int | None:
        return best_score(ACHIEVEMENTS.load()[0], self.drill, self.run.player)

    def _turn(self, aim: Aim | None) -> Phase:
        return DrillAiming(self.area, aim, self.drill, self._note_hint)

    def _note_hint(self) -> None:
        self._helped = True

    def _tally(self, stroke: Stroke) -> Phase:
        self.run, earlier_best = self.run.with_stroke(stroke), self.best
        if not self.run.is_over:
            return TryResult(self.area, self.run, self._next_try)
        if not self._helped:
            self._keep_score()
        outcome = Outcome(self.run, self.best, earlier_best, self._helped)
        self.area.recap.clear()
        return Summary(self.area, outcome, self.bots, self.restart, self._onward())

    def _keep_score(self) -> None:
        record_achievements(self.run.achievement())
        self.best = self._kept_best()

    def _next_try(self) -> None:
        self._controller.commit(self.run.match())
        self.area.catch_up()
        self.area.next_turn()

    def restart(self) -> None:
        self.run, self._helped = DrillRun(self.drill, self.run.player, secrets.randbits(31)), False
        self._next_try()

    def _onward(self) -> NextAction | None:
        if not (due := due_drill(self._others, ACHIEVEMENTS.load()[0], self.run.player)):
            return None
        index = self._others.index(due)
        others = [*self._others[index + 1 :], self.drill, *self._others[:index]]
        label = Phrase("drills.next", {"drill": due.name})
        return NextAction(label, lambda: self.app.replace(self, DrillScene(self.app, due, others)))

    def _menu(self, usual: dict[str, MenuEntry]) -> list[MenuEntry]:
        usual["striking"] = usual["striking"]._replace(
            action=usual["striking"].action and self._change_striking
        )
        return [entry for name, entry in usual.items() if name not in ("touch", "pass")]

    def _change_striking(self) -> None:
        """Each way of striking has its own best score, so the drill starts again."""
        self.app.change_settings(self.app.settings._replace(swing=not self.run.player.swings))
        self.run = self.run._replace(player=self.app.settings.player())
        self.best = self._kept_best()
        self.restart()

    def _buttons(self, usual: list[MenuEntry]) -> list[MenuEntry]:
        again = self.restart if self.run.tries else None
        return [usual[0], MenuEntry("restart", self.app.say("drills.restart"), "replay", again)]

    def leave(self) -> None:
        self.bots.close()
        self.area.leave()

    def update(self, seconds: float) -> bool:
        measuring = self.bots.work()
        return self.area.update(seconds) or (measuring and isinstance(self.area.phase, Summary))

    def _draw_marks(self, ui: Ui, camera: Camera) -> None:
        phase = self.area.phase
        met = (
            phase.made
            if isinstance(phase, TryResult)
            else isinstance(phase, DrillAiming) and phase.would_meet
        )
        draw_goal(ui, camera, self.drill.goal.rings.values() if self.drill.goal else (), met)
        draw_stops(ui, camera, self.run.tries)

    def draw(self, ui: Ui) -> None:
        say, run, about = ui.say, self.run, ui.say.words(self.drill.about)
        self.area.draw_under(ui, task_card(about))
        x, y = draw_task_card(ui, self.close, say.words(self.drill.name), about)
        if not run.counts_strokes:
            x = draw_pips(ui, (x, y), run.tries, self.drill.tries) + 12
        if run.tries:
            ui.text(score_words(say, run, self.best), (x, y), 14, bold=True)
        elif self.best is not None:
            ui.text(say("drills.to_beat", best=self.best), (x, y), 14, theme.MUTED)
