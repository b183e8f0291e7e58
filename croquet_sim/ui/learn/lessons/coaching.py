"""What teaches during a match: a rule when it first comes up, and one next thing at the end."""

import functools

from pygame import FRect

from croquet_sim.common.player_kinds import BOT_LEVELS, HAND_OF
from croquet_sim.common.text import Phrase
from croquet_sim.croquet.match import Match
from croquet_sim.learn.lesson import lesson_named
from croquet_sim.learn.progress import load_progress, record_progress
from croquet_sim.learn.tips import Tip, lesson_for_mishaps, tip_for
from croquet_sim.match.saves import Autosave
from croquet_sim.players.recording import with_record_key
from croquet_sim.referee.position import TEAM
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn.scoreboard import SCOREBOARD
from croquet_sim.ui.learn.lessons.scene import LessonScene
from croquet_sim.ui.play.aiming import Aiming
from croquet_sim.ui.play.area import PlayArea, PlayHooks
from croquet_sim.ui.play.game_over import Ending, GameOver
from croquet_sim.ui.play.phase import NextAction
from croquet_sim.ui.play.scene import Companion, PlayScene
from croquet_sim.ui.shell.app import App

_SIZE, _LINE, _PAD, _BUTTON = 15, 20, 14, 32  # units


def _open_lesson(app: App, name: str) -> None:
    app.open(LessonScene(app, lesson_named(name)))


class RuleTips(Companion):
    """Shows at most one tip before each of a person's strokes, and each tip once to a profile."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.tip: Tip | None = None
        self._heeded: int | None = None  # the strokes that had been played when a tip was last chosen

    def update(self, area: PlayArea, seconds: float) -> bool:
        strokes, before = area.match.strokes, self.tip
        if len(strokes) != self._heeded:
            self.tip = None
            if isinstance(area.phase, Aiming):
                recent = strokes[len(strokes) if self._heeded is None else self._heeded :]
                self.tip, self._heeded = tip_for(area.match.position, recent, load_progress()), len(strokes)
                if self.tip:
                    record_progress(taught=[self.tip.name])
        return self.tip != before

    def _dismiss(self) -> None:
        self.tip = None

    def draw(self, ui: Ui, top: float) -> float:
        if not self.tip:
            return top
        text, wide = ui.say(f"tips.{self.tip.name}"), SCOREBOARD.w - 2 * _PAD
        words = FRect(SCOREBOARD.left + _PAD, top + 12, wide, _LINE * len(fonts.wrap(text, _SIZE, wide)))
        card = FRect(SCOREBOARD.left, top, SCOREBOARD.w, words.h + _BUTTON + 34)
        ui.control(Control("tip", card.copy()))
        ui.box(card, theme.INK, theme.GOLD, radius=16, opacity=0.92)
        ui.paragraph(text, words, _SIZE, leading=_LINE / _SIZE)
        row = FRect(words.left, words.bottom + 8, wide / 2 - 4, _BUTTON)
        if self.tip.lesson:
            learn = functools.partial(_open_lesson, self._app, self.tip.lesson)
            ui.button("tip.lesson", row, ui.say("tips.lesson"), learn, icon="cap")
        dismiss = row.move_to(right=words.right)
        ui.button("tip.dismiss", dismiss, ui.say("tips.dismiss"), self._dismiss, icon="check", style="quiet")
        return card.bottom + 8


class LevelAdviser(Companion):
    """Ends a match against bots with the next level after a win, and after a loss with a lesson."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._has_opened_lesson = False

    def update(self, area: PlayArea, seconds: float) -> bool:
        """Back from the lesson, offer something else if it was finished."""
        is_back, self._has_opened_lesson = self._has_opened_lesson, False
        if is_back and isinstance(area.phase, GameOver):
            area.phase.ending = Ending(self._next_action(area.match))
        return is_back

    def _take_lesson(self, name: str) -> None:
        self._has_opened_lesson = True
        _open_lesson(self._app, name)

    def hooks(self, usual: PlayHooks) -> PlayHooks:
        return usual._replace(ending=lambda match: Ending(self._next_action(match)))

    def _next_action(self, match: Match) -> NextAction | None:
        if not (match.winner and match.home_team):
            return None
        if match.winner == match.home_team:
            return self._stronger_rivals(match)
        if lesson := lesson_for_mishaps(match.strokes, match.people, load_progress()):
            label = Phrase("learn.take_lesson", {"title": Phrase(f"learn.lesson.{lesson}.title")})
            return NextAction(label, functools.partial(self._take_lesson, lesson))
        return None

    def _stronger_rivals(self, match: Match) -> NextAction | None:
        """A rated match is for its own level, which the player chose for its rating."""
        rivals = {ball: each for ball, each in match.players.items() if TEAM[ball] != match.home_team}
        beaten = [BOT_LEVELS.index(each.kind) for each in rivals.values() if each.kind in BOT_LEVELS]
        if match.is_rated or not (stronger := BOT_LEVELS[max(beaten, default=-1) + 1 :]):
            return None
        level = stronger[0]
        raised = {ball: each._replace(kind=level, hand=HAND_OF[level]) for ball, each in rivals.items()}
        label = Phrase("learn.take_on", {"level": Phrase(f"menu.kind.{level}")})
        return NextAction(label, lambda: self._play(match.rematch()._replace(players=match.players | raised)))

    def _play(self, match: Match) -> None:
        self._app.replace(self._app.scene, coached_match(self._app, with_record_key(match), Autosave()))


def coached_match(app: App, match: Match, autosave: Autosave | None) -> PlayScene:
    """Return the scene of an ordinary match."""
    return PlayScene(app, match, autosave, [RuleTips(app), LevelAdviser(app)])
