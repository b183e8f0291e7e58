"""What the tour adds to a game: the host's remarks, the tasks at stake, and the stars at the end."""

import functools
from collections.abc import Callable

from pygame import FRect

from croquet_sim.common.text import Catalogue, Phrase
from croquet_sim.croquet.match import Match
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.learn.progress import load_progress, record_progress
from croquet_sim.tour.file import Garden
from croquet_sim.tour.hosts import GUEST_BALL, Remark
from croquet_sim.tour.tasks import Task, next_task, tasks_of
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.lawn.scoreboard import SCOREBOARD
from croquet_sim.ui.play.area import PlayArea, PlayHooks
from croquet_sim.ui.play.game_over import Ending
from croquet_sim.ui.play.moments import Moment
from croquet_sim.ui.play.phase import NextThing
from croquet_sim.ui.play.scene import Companion
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import confirm
from croquet_sim.ui.shell.pause import MenuEntry
from croquet_sim.ui.tour.garden_cards import draw_star
from croquet_sim.ui.tour.portrait import draw_portrait, draw_speech

_SPEAKS_FOR = 5.0  # s
_STAR_GROWS = 0.6  # s
_SIZE, _LINE = 12, 15  # of a task's text, and from one of its lines to the next
_TEXT_LEFT, _TEXT_WIDTH = SCOREBOARD.left + 96, SCOREBOARD.w - 104


class TourCompanion(Companion):
    def __init__(
        self,
        app: App,
        garden: Garden,
        match: Match,
        play: Callable[[Task], object],
        visit: Callable[[str], object],
    ) -> None:
        """In place of this game, `play` starts another task, and `visit` opens the tour at a garden."""
        self._app, self._garden, self._play, self._visit = app, garden, play, visit
        self._match = match  # as it really stands, which may be ahead of the screen
        self._stars = self._kept = self._stars_before = (
            load_progress().stars
        )  # shown; stored; before this game
        self._seen: tuple[Stroke, ...] | None = None
        self._progress = 0  # of the feat
        self.remark: Remark | None = None
        self._age = 0.0  # s since the last remark or star

    def hooks(self, usual: PlayHooks) -> PlayHooks:
        def buttons(entries: list[MenuEntry]) -> list[MenuEntry]:
            return [
                entry._replace(action=self._after_warning("hint", entry.action))
                if entry.name == "hint"
                else entry
                for entry in usual.buttons(entries)
            ]

        return usual._replace(
            buttons=buttons,
            undo=lambda undo: self._after_warning("undo", usual.undo(undo)),
            ending=self._ending,
        )

    @property
    def _tasks(self) -> list[Task]:
        """Return the tasks that this game is played for."""
        tasks = tasks_of(self._garden)
        return [
            task for task in tasks if task.is_at_stake(self._match) and task.key not in self._stars_before
        ]

    def _after_warning(self, aid: str, action: Action | None) -> Action | None:
        """Ask before help is taken, if that would leave nothing to play for."""
        left = [
            task for task in self._tasks if task.key not in self._stars and not task.is_forfeit(self._match)
        ]
        if not (action and left and self._match.position.turn) or any(task.allows_help for task in left):
            return action
        say = self._app.say
        return functools.partial(
            confirm,
            self._app,
            say("tour.warning.title"),
            say("tour.warning.text"),
            say(f"tour.warning.{aid}"),
            action,
        )

    def update(self, area: PlayArea, seconds: float) -> bool:
        self._age += seconds
        match = area.controller.view(0)
        if match.game is not self._match.game:
            self._keep_stars(match)
        self._match = match
        if area.seen != self._seen:
            self._follow(area)
        if self._age > _SPEAKS_FOR and not match.winner:
            was_speaking, self.remark = self.remark is not None, None
            return was_speaking
        return self._age < (_STAR_GROWS if match.winner else _SPEAKS_FOR) and self.remark is not None

    def _done_in(self, match: Match) -> frozenset[str]:
        return frozenset(task.key for task in tasks_of(self._garden) if task.is_done_in(match))

    def _keep_stars(self, match: Match) -> None:
        """Store a star as its stroke is played, so that leaving while the ball rolls does not lose it."""
        if self._match.winner and not match.game.strokes:  # a rematch
            self._stars = self._stars_before = self._kept
        if new := self._done_in(match) - self._kept:
            self._kept |= new
            record_progress(stars=new)

    def _follow(self, area: PlayArea) -> None:
        """Catch up with the strokes that have been shown."""
        self._seen, feat, say = area.seen, self._garden.feat, self._app.say
        self._progress = feat.progress(area.seen, GUEST_BALL)
        if remark := self._garden.host.remark_on(area.seen):
            self.remark, self._age = remark, 0.0
        if area.seen_position.winner:
            self._stars = self._kept
        elif self._progress == feat.times and (
            new := {Task(self._garden, "feat").key} & self._kept - self._stars
        ):
            self._stars |= new
            area.banner.expect(Moment(say("tour.star"), say.words(feat.text), weight=3, is_break=True))

    def _task_words(self, say: Catalogue, task: Task) -> str:
        text, times = say.words(task.text), self._garden.feat.times
        if task.key in self._stars:
            return text
        if task.is_forfeit(self._match):
            return say(f"tour.forfeit.{task.kind}")
        is_counted = task.kind == "feat" and self._progress
        return say("tour.progress", task=text, n=self._progress, of=times) if is_counted else text

    def draw(self, ui: Ui, top: float) -> float:
        if self._seen and self._seen[-1].after.winner:
            return top
        rows = [
            (task, fonts.wrap(self._task_words(ui.say, task), _SIZE, _TEXT_WIDTH)) for task in self._tasks
        ]
        tall = sum(_LINE * len(lines) + 6 for _, lines in rows) - 6
        card = FRect(SCOREBOARD.left, top, SCOREBOARD.w, max(tall + 20, 76))
        host, remark = self._garden.host, self.remark
        ui.box(card, theme.INK, radius=16, opacity=0.88)
        ui.control(Control("host", card, tip=f"{ui.say.words(host.about)}\n{ui.say('tour.help')}"))
        draw_portrait(ui, host, (card.left + 37, card.centery), 27, remark.mood if remark else "calm")
        beside = FRect(card.left + 78, card.centery - 32, card.w - 84, 64)
        if remark:
            draw_speech(ui, beside, ui.say.words(remark.text), 13)
        elif not rows:
            ui.paragraph(ui.say("tour.friendly"), beside.inflate(0, -26), 13, theme.MUTED)
        y = card.centery - tall / 2 + _LINE / 2
        for task, lines in [] if remark else rows:
            is_earned = task.key in self._stars
            colour = theme.GOLD if is_earned else theme.MUTED if task.is_forfeit(self._match) else theme.TEXT
            draw_star(ui, (_TEXT_LEFT - 13, y), is_earned, 16)
            for line in lines:
                ui.text(line, (_TEXT_LEFT, y), _SIZE, colour)
                y += _LINE
            y += 6
        return card.bottom + 8

    def _ending(self, match: Match) -> Ending:
        stars = self._kept | self._done_in(match)
        return Ending(self._next_thing(match, stars), functools.partial(self._draw_result, match, stars))

    def _next_thing(self, match: Match, stars: frozenset[str]) -> NextThing | None:
        """A first win leads on. While this game's own tasks are left, the usual rematch is the next thing."""
        is_first_win = Task(self._garden, "win").key in stars - self._stars_before
        task = next_task(stars, None if is_first_win else self._garden)
        if task is None:
            return NextThing(Phrase("tour.next.finished"), functools.partial(self._visit, self._garden.name))
        if task.garden != self._garden:
            label = Phrase("tour.next.host", {"host": task.garden.host.name})
            return NextThing(label, functools.partial(self._visit, task.garden.name))
        if task.is_at_stake(match) and stars == self._stars_before:
            return None
        return NextThing(Phrase(f"tour.next.{task.kind}"), functools.partial(self._play, task))

    def _draw_result(self, match: Match, stars: frozenset[str], ui: Ui, rect: FRect) -> None:
        host, tasks = self._garden.host, tasks_of(self._garden)
        remark = host.remark("lost" if match.winner == GUEST_BALL else "won")
        ui.box(rect)
        draw_portrait(ui, host, (rect.left + 62, rect.centery + 2), 47, remark.mood)
        draw_speech(
            ui, FRect(rect.left + 126, rect.top + 12, rect.w - 138, 58), ui.say.words(remark.text), 15
        )
        new, y = stars - self._stars_before, rect.bottom - 32
        grown = round(min(self._age / _STAR_GROWS, 1), 1)
        for index, task in enumerate(tasks):
            cell = FRect(rect.left + 126 + 40 * index, y - 20, 40, 40)
            ui.control(Control(f"star.{task.kind}", cell, tip=ui.say.words(task.text)))
            draw_star(ui, cell.center, task.key in stars, 10 + 28 * grown if task.key in new else 30)
        words = FRect(rect.left + 256, y - 20, rect.w - 266, 42)
        if new:
            text = ui.say("tour.new_stars", n=len(new)) if len(new) > 1 else ui.say("tour.star")
            ui.text(text, words.midleft, 19, theme.GOLD, bold=True, room=words.w)
        elif left := [task for task in tasks if task.key not in stars]:
            ui.paragraph(self._task_words(ui.say, left[0]), words, 13, theme.MUTED)
