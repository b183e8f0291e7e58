"""What the tour adds to a game: the host, who remarks on it, and the tasks at stake."""

import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.match import Match
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.learn.progress import load_progress, record_progress
from croquet_sim.tour.file import Garden
from croquet_sim.tour.hosts import GUEST_BALL, Remark
from croquet_sim.tour.stakes import Stakes
from croquet_sim.tour.tasks import TourTask
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.lawn.scoreboard import SCOREBOARD
from croquet_sim.ui.play.area import PlayArea, PlayHooks
from croquet_sim.ui.play.game_over import Ending
from croquet_sim.ui.play.moments import Moment
from croquet_sim.ui.play.scene import Companion
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import confirm
from croquet_sim.ui.shell.pause import MenuEntry
from croquet_sim.ui.tour.ending import draw_result, next_action
from croquet_sim.ui.tour.garden_cards import draw_star
from croquet_sim.ui.tour.portrait import draw_centred, draw_portrait, draw_speech

_SPEAKS_FOR = 5.0  # s
_STAR_GROWS = 0.6  # s
_SIZE, _LINE, _GAP = 13, 16, 5  # of a task's text; from line to line; between tasks
_TEXT_LEFT, _TEXT_WIDTH = SCOREBOARD.left + 94, SCOREBOARD.w - 100


class _Row(NamedTuple):
    lines: Sequence[str]
    colour: str
    is_earned: bool


class TourCompanion(Companion):
    def __init__(
        self,
        app: App,
        garden: Garden,
        match: Match,
        play: Callable[[TourTask], object],
        visit: Callable[[str], object],
    ) -> None:
        """In place of this game, `play` starts another task, and `visit` opens the tour at a garden."""
        self._app, self._garden, self._play, self._visit = app, garden, play, visit
        self._stakes = Stakes(garden, match, load_progress().stars)  # which may be ahead of the screen
        self._seen: tuple[Stroke, ...] | None = None  # the strokes that have been shown
        self._progress = 0  # of the feat, in those
        self._has_feat = False  # its star has been shown
        self.remark: Remark | None = None
        self._age = 0.0  # s since the last remark

    def hooks(self, usual: PlayHooks) -> PlayHooks:
        return usual._replace(
            buttons=lambda entries: list(map(self._help_button, usual.buttons(entries))),
            undo=lambda undo: self._after_warning("undo", usual.undo(undo)),
            ending=self._ending,
        )

    def _help_button(self, entry: MenuEntry) -> MenuEntry:
        """Return the button for a hint or for undo, which says so if it costs a star."""
        if entry.name == "hint":
            entry = entry._replace(action=self._after_warning("hint", entry.action))
        is_free = all(task.allows_help for task in self._stakes.open_tasks)
        return entry if is_free else entry._replace(label=self._app.say("tour.costs", aid=entry.label))

    def _after_warning(self, aid: str, action: Action | None) -> Action | None:
        """Ask before help is taken, if that would leave nothing to play for."""
        tasks, say = self._stakes.open_tasks, self._app.say
        if not (action and tasks) or any(task.allows_help for task in tasks):
            return action
        words = say("tour.warning.title"), say("tour.warning.text"), say(f"tour.warning.{aid}")
        return functools.partial(confirm, self._app, *words, action)

    def update(self, area: PlayArea, seconds: float) -> bool:
        self._age += seconds
        self._keep_stars(area.controller.view(0))
        if area.seen != self._seen:
            self._follow(area)
        was_speaking = self.remark is not None
        if self._age > (_STAR_GROWS if area.seen_position.winner else _SPEAKS_FOR):
            self.remark = None
        return was_speaking

    def _keep_stars(self, match: Match) -> None:
        """Store a star as its stroke is played, so that leaving while the ball rolls does not lose it."""
        if match != self._stakes.match:
            before, self._stakes = self._stakes, self._stakes.following(match)
            if new := self._stakes.stars - before.stars:
                record_progress(stars=new)

    def _follow(self, area: PlayArea) -> None:
        """Catch up with the strokes that have been shown."""
        self._seen, feat, say = area.seen, self._garden.feat, self._app.say
        self._progress = feat.progress(area.seen, GUEST_BALL)
        if remark := self._garden.host.remark_on(area.seen):
            self.remark, self._age = remark, 0.0
        is_earned = TourTask(self._garden, "feat").key in self._stakes.earned
        if is_earned and self._progress == feat.times and not self._has_feat:
            self._has_feat = True
            if area.seen_position.turn:
                area.banner.expect(Moment(say("tour.star"), say.words(feat.text), weight=3, is_break=True))

    def _row(self, say: Catalogue, task: TourTask) -> _Row:
        text, colour, is_feat = say.words(task.text), theme.TEXT, task.kind == "feat"
        if is_feat and self._has_feat:
            colour = theme.GOLD
        elif task.is_forfeit(self._stakes.match):
            text, colour = say(f"tour.forfeit.{task.kind}"), theme.MUTED
        elif is_feat and self._progress:
            text = say("tour.progress", task=text, n=self._progress, of=self._garden.feat.times)
        return _Row(fonts.wrap(text, _SIZE, _TEXT_WIDTH), colour, is_feat and self._has_feat)

    def draw(self, ui: Ui, top: float) -> float:
        """Draw the host beside the tasks, which give way to a remark while it lasts."""
        if self._seen and self._seen[-1].after.winner:
            return top
        host, remark = self._garden.host, self.remark
        rows = [self._row(ui.say, task) for task in self._stakes.tasks]
        tall = sum(_LINE * len(row.lines) + _GAP for row in rows) - _GAP
        card = FRect(SCOREBOARD.left, top, SCOREBOARD.w, max(tall + 20, SCOREBOARD.h))
        ui.box(card, theme.INK, radius=16, opacity=0.88)
        ui.control(Control("host", card, tip=f"{ui.say.words(host.about)}\n{ui.say('tour.help')}"))
        draw_portrait(ui, host, (card.left + 37, card.centery), 27, remark.mood if remark else "calm")
        beside = FRect(card.left + 78, card.centery - 32, card.w - 84, 64)
        if remark:
            draw_speech(ui, beside, ui.say.words(remark.text), 13)
        elif rows:
            _draw_rows(ui, rows, card.centery - tall / 2 + _LINE / 2)
        else:
            draw_centred(ui, beside, ui.say("tour.friendly"), 13, theme.MUTED)
        return card.bottom + 8

    def _ending(self, match: Match) -> Ending:
        stakes = self._stakes.following(match)
        return Ending(
            next_action(stakes, self._play, self._visit),
            lambda ui, rect: draw_result(ui, rect, stakes, min(self._age / _STAR_GROWS, 1)),
        )


def _draw_rows(ui: Ui, rows: Sequence[_Row], y: float) -> None:
    for lines, colour, is_earned in rows:
        draw_star(ui, (_TEXT_LEFT - 13, y), is_earned, 16)
        for line in lines:
            ui.text(line, (_TEXT_LEFT, y), _SIZE, colour)
            y += _LINE
        y += _GAP
