"""The tour's screen, on which a garden's host offers three tasks, and the way into its games."""

import functools
import secrets
from collections.abc import Callable

from pygame import FRect

from croquet_sim.croquet.match import Match
from croquet_sim.learn.progress import load_progress
from croquet_sim.match.saves import Autosave
from croquet_sim.tour.file import tour_gardens
from croquet_sim.tour.hosts import HOST_BALL
from croquet_sim.tour.tasks import TourTask, all_tasks, next_task, star_count, tasks_of
from croquet_sim.tour.terms import garden_of, match_for
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn.garden_picture import draw_backdrop
from croquet_sim.ui.learn.lessons.coaching import RuleTips, coached_match
from croquet_sim.ui.play.scene import PlayScene
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.scene import Scene
from croquet_sim.ui.tour.companion import TourCompanion
from croquet_sim.ui.tour.garden_cards import draw_garden_cards, draw_star
from croquet_sim.ui.tour.portrait import draw_centred, draw_portrait, draw_speech

_MARGIN, _PANEL, _CARDS = 24, 330, 172  # units
_WIDEST_CARDS = 1100


def start_task(app: App, task: TourTask, show: Callable[[Scene], object]) -> None:
    """Start a game for this task. `show` puts its scene on the screen."""
    show(match_scene(app, match_for(task, app.settings, secrets.randbits(31)), Autosave()))


def match_scene(app: App, match: Match, autosave: Autosave | None) -> PlayScene:
    """Return the scene in which a match is played. That of a tour game has its host."""
    if not (garden := garden_of(match)):
        return coached_match(app, match, autosave)

    def replace(new: Scene) -> None:
        scene.when_free(lambda: app.replace(scene, new))

    def play(task: TourTask) -> None:
        scene.when_free(lambda: start_task(app, task, functools.partial(app.replace, scene)))

    host = match.player(HOST_BALL)._replace(name=app.say.words(garden.host.name))
    match = match._replace(players=match.players | {HOST_BALL: host})
    companion = TourCompanion(app, garden, match, play, lambda name: replace(TourScene(app, name)))
    scene = PlayScene(app, match, autosave, [companion, RuleTips(app)])
    return scene


class TourScene(Scene):
    def __init__(self, app: App, garden: str = "") -> None:
        """It opens at this garden, or else at that of the next task."""
        super().__init__(app)
        self._stars = load_progress().stars
        self._visit(garden or (next_task(self._stars) or all_tasks()[-1]).garden.name)

    def _visit(self, name: str) -> None:
        tasks = tasks_of(tour_gardens()[name])
        self.task = next((task for task in tasks if task.key not in self._stars), tasks[0])

    def _choose(self, task: TourTask) -> None:
        self.task = task

    def draw(self, ui: Ui) -> None:
        garden, room = self.task.garden, ui.rect.inflate(-2 * _MARGIN, -2 * _MARGIN)
        draw_backdrop(ui, garden.court)
        panel = FRect(room.left, 0, _PANEL, min(room.h, 672)).move_to(centery=room.centery)
        self._draw_panel(ui, panel)
        beside = FRect(panel.right + 20, room.top, room.right - panel.right - 20, room.h)
        cards = FRect(0, 0, min(beside.w, _WIDEST_CARDS), _CARDS).move_to(midbottom=beside.midbottom)
        self._draw_host(ui, cards.left + 130, cards.top - 204)
        draw_garden_cards(ui, cards, self._stars, self._visit, garden.name)

    def _draw_host(self, ui: Ui, x: float, y: float) -> None:
        host, say = self.task.garden.host, ui.say
        has_all = all(task.key in self._stars for task in tasks_of(self.task.garden))
        remark = host.remark("lost" if has_all else "hello")
        draw_portrait(ui, host, (x, y), 100, remark.mood)
        draw_speech(ui, FRect(x + 134, y - 10, 360, 84), say.words(remark.text), 19)
        name, about = say.words(host.name), say.words(host.about)
        plate = FRect(x - 130, y + 118, max(round(fonts.width(about, 15)) + 40, 300), 70)
        ui.box(plate, theme.INK, radius=16, opacity=0.92)
        end = ui.text(name, (plate.left + 20, plate.top + 23), 22, bold=True)
        ui.text(say(f"menu.kind.{host.level}"), (end + 12, plate.top + 25), 13, theme.MUTED)
        ui.text(about, (plate.left + 20, plate.top + 50), 15)

    def _draw_panel(self, ui: Ui, panel: FRect) -> None:
        say, garden, inside = ui.say, self.task.garden, panel.inflate(-48, -40)
        ui.box(panel, theme.INK, radius=20, opacity=0.94)
        back = FRect(inside.topleft, (44, 40))
        ui.button("back", back, "", self.close, icon="back", key="escape", tip=say("ui.back"))
        ui.text(say("tour.title"), (back.right + 14, back.centery), 18, bold=True, room=120)
        earned, most = star_count(self._stars)
        count = say("tour.count", n=earned, of=most)
        ui.text(count, (inside.right, back.centery), 16, theme.GOLD, bold=True, align="right")
        draw_star(ui, (inside.right - fonts.width(count, 16, True) - 15, back.centery), True)
        name = say(f"court.garden.{garden.name}.name")
        ui.text(name, (inside.left, inside.top + 88), 34, bold=True, room=inside.w)
        plays = say(f"court.garden.{garden.name}.plays")
        ui.paragraph(plays, FRect(inside.left, inside.top + 114, inside.w, 42), 15, theme.MUTED)
        for index, task in enumerate(tasks_of(garden)):
            self._draw_task(ui, FRect(inside.left, inside.top + 170 + 82 * index, inside.w, 74), task)
        self._draw_action(ui, FRect(inside.left, inside.top + 432, inside.w, 58), earned == most)

    def _draw_task(self, ui: Ui, row: FRect, task: TourTask) -> None:
        state = ui.control(Control(f"task.{task.kind}", row, functools.partial(self._choose, task)))
        is_chosen, is_locked = task.kind == self.task.kind, task.waits_for(self._stars) is not None
        fill = theme.LIT if state.hovered else theme.RAISED if is_chosen else theme.PANEL
        ui.box(row, fill, theme.GOLD if is_chosen else None, thick=2)
        ui.focus_ring(row, state, theme.RADIUS)
        if is_locked:
            ui.icon("lock", (row.left + 30, row.centery), theme.FAINT, 24)
        else:
            draw_star(ui, (row.left + 30, row.centery), task.key in self._stars, 32)
        words, colour = (
            FRect(row.left + 58, row.top, row.w - 68, row.h),
            theme.MUTED if is_locked else theme.TEXT,
        )
        draw_centred(ui, words, ui.say.words(task.text), 15, colour, bold=True)

    def _draw_action(self, ui: Ui, button: FRect, is_finished: bool) -> None:
        say, note = ui.say, FRect(button.left, button.bottom + 16, button.w, 120)
        if first := self.task.waits_for(self._stars):
            label = say("tour.first", host=first.garden.host.name)
            ui.button(
                "first", button, label, lambda: self._choose(first), key="enter", style="primary", size=18
            )
            ui.paragraph(say("tour.locked", host=first.garden.host.name), note, 14, theme.MUTED)
            return
        play = functools.partial(start_task, self.app, self.task, functools.partial(self.app.replace, self))
        ui.button("play", button, say("tour.play"), play, icon="play", key="enter", style="primary", size=20)
        if is_finished:
            ui.paragraph(say("tour.finished"), note, 15, theme.GOLD, bold=True)
        else:
            ui.paragraph(say(f"tour.terms.{self.task.kind}"), note, 14, theme.MUTED)
