"""The end of a drill: the score and its medal, beside what each bot level scores."""

import functools
from typing import NamedTuple

from pygame import FRect

from croquet_sim.common.player_kinds import CROQUET_LEVELS, HUMAN
from croquet_sim.common.text import Catalogue
from croquet_sim.learn.drills.bot_scores import BotScores
from croquet_sim.learn.drills.medals import MEDAL_OF_LEVEL, Medal, medal_for, targets
from croquet_sim.learn.drills.run import DrillRun
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.canvas import Point
from croquet_sim.ui.kit.inputs import Input, is_key
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.framing import HIGH, Subject
from croquet_sim.ui.lawn.pieces import draw_pieces
from croquet_sim.ui.learn.drills.medal import draw_medal
from croquet_sim.ui.learn.tally import score_words
from croquet_sim.ui.play.phase import TALL_PANEL, NextAction, Phase, PhaseOwner, Prompt

_DEAF = 0.8  # s in which a key that was meant to hurry the last try does not skip the score
_CLOSEST = 300.0  # units to the metre


class Outcome(NamedTuple):
    run: DrillRun
    best: int | None  # this run included
    earlier_best: int | None
    helped: bool  # by a hint

    @property
    def is_new_best(self) -> bool:
        return self.earlier_best not in (None, self.best)

    @property
    def medal(self) -> Medal:
        """Return the medal that is now held."""
        return medal_for(self.run.drill, self.best)

    @property
    def is_new_medal(self) -> bool:
        return self.medal > medal_for(self.run.drill, self.earlier_best)


class Summary(Phase):
    def __init__(
        self, owner: PhaseOwner, outcome: Outcome, bots: BotScores, again: Action, onward: NextAction | None
    ) -> None:
        super().__init__(owner)
        self.outcome, self._bots, self._again, self._onward = outcome, bots, again, onward
        self.stroke = outcome.run.tries[-1].stroke
        spots = [spot for each in outcome.run.tries for spot in each.stops.values()]
        spots += outcome.run.drill.targets(self.stroke.before)
        owner.lawn.rig.look_at(Subject(spots or [0j], pitch=HIGH, closest=_CLOSEST), afresh=True)
        self._age = 0.0
        if outcome.is_new_best or outcome.is_new_medal:
            self.app.sounds.play("win")

    @property
    def panel_size(self) -> Point:
        return TALL_PANEL

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return self._age < _DEAF

    def _unless_hurried(self, action: Action) -> None:
        if self._age >= _DEAF:
            action()

    def handle(self, event: Input) -> bool:
        if used := is_key(event, "space"):
            self._unless_hurried(self._again)
        return used

    def prompt(self, say: Catalogue) -> Prompt:
        return Prompt(say("drills.marks"))

    def headline(self, say: Catalogue) -> str:
        run, best, *_ = self.outcome
        return say("drills.gave_up") if run.score is None else score_words(say, run, best)

    def remark(self, say: Catalogue) -> str:
        outcome, run = self.outcome, self.outcome.run
        if outcome.helped or run.score is None:
            return say("drills.helped" if outcome.helped else "drills.not_finished")
        if targets(run.drill) and not (run.counts_strokes or run.score or any(self._bots.by_level.values())):
            return say("drills.nobody")
        said = [say("drills.new_best")] if outcome.is_new_best else []
        if outcome.is_new_medal:
            said = [say(f"drills.medal.{outcome.medal.name.lower()}")]
        if outcome.medal is Medal.GOLD:
            said.append(say("drills.top_medal"))
        elif target := targets(run.drill).get(above := Medal(outcome.medal + 1)):
            score = say("drills.made_of", n=target, of=run.drill.tries)
            score = say("drills.strokes", n=target) if run.counts_strokes else score
            said.append(say(f"drills.takes.{above.name.lower()}", score=score))
        return " ".join(said)

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        draw_pieces(ui, camera, self.outcome.run.tries[-1].stroke.before, {})

    def draw_panel(self, ui: Ui, rect: FRect) -> None:
        card, chart, side = columns(rect, 500, 420, 320)
        ui.box(card, theme.TEXT)
        draw_medal(ui, self.outcome.medal, (card.right - 66, card.top + 58), 120)
        words = FRect(card.left + 24, card.top + 84, card.w - (150 if self.outcome.medal else 48), 90)
        ui.text(self.headline(ui.say), (words.left, card.top + 46), 34, theme.INK, bold=True, room=words.w)
        ui.paragraph(self.remark(ui.say), words, 17, theme.INK)
        self._draw_chart(ui, chart)
        self._draw_buttons(ui, side)

    def _draw_buttons(self, ui: Ui, side: FRect) -> None:
        """The main one leads on after a new medal or with gold, and otherwise goes again."""
        things = {
            "again": NextAction(ui.say("drills.again"), self._again),
            "next_drill": self._onward,
            "leave": NextAction(ui.say("drills.leave"), self.owner.close),
        }
        offered = [(name, thing) for name, thing in things.items() if thing]
        moves_on = self.outcome.is_new_medal or self.outcome.medal is Medal.GOLD
        name, (label, action) = offered.pop(1 if moves_on else 0)
        main, click = FRect(side.topleft, (side.w, 70)), functools.partial(self._unless_hurried, action)
        ui.button(name, main, ui.say.words(label), click, key="enter", style="primary", size=17)
        for index, (name, (label, action)) in enumerate(offered):
            ui.button(
                name, FRect(side.left, main.bottom + 10 + 57 * index, side.w, 47), ui.say.words(label), action
            )

    def _draw_chart(self, ui: Ui, card: FRect) -> None:
        run = self.outcome.run
        rows: dict[str, float | None] = {HUMAN: run.score}
        rows |= {level: self._bots.by_level.get(level) for level in CROQUET_LEVELS}
        whole = max(filter(None, rows.values()), default=1) if run.counts_strokes else run.drill.tries
        ui.box(card)
        caption = ui.say("drills.chart_strokes" if run.counts_strokes else "drills.chart_made")
        ui.caption(caption, (card.left + 16, card.top + 20), room=card.w - 32)
        for index, (kind, score) in enumerate(rows.items()):
            y, is_own = card.top + 50 + 28 * index, index == 0
            track = FRect(card.left + 156, y - 7, card.w - 214, 14)
            name = ui.say("drills.you" if is_own else f"menu.kind.{kind}")
            ui.text(name, (card.left + 16, y), 14, bold=is_own, room=108)
            draw_medal(ui, MEDAL_OF_LEVEL.get(kind, Medal.NONE), (track.left - 16, y - 2), 22)
            if score is None:
                ui.text("" if is_own else ui.say("drills.measuring"), (track.left, y), 13, theme.MUTED)
                continue
            ui.box(track, theme.WELL, radius=7)
            with ui.clipped(FRect(track.topleft, (track.w * score / whole, track.h))):
                ui.box(track, theme.GOLD if is_own else theme.FAINT, radius=7)
            figure = str(score) if is_own else ui.say("drills.mean", n=score)
            ui.text(figure, (card.right - 16, y), 14, bold=True, align="right")
