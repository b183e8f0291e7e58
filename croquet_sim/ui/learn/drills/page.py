"""The list of drills, the game's and then a coach's own, each with its best score and its medal."""

import functools
import math
from typing import NamedTuple

from pygame import FRect

from croquet_sim.common.errors import FileError
from croquet_sim.learn.drills.file import Drill, copy_drill, drills_folder, own_drills, shipped_drills
from croquet_sim.learn.drills.medals import due_drill, medal_for
from croquet_sim.learn.drills.run import best_score
from croquet_sim.learn.progress import ACHIEVEMENTS, Achievements
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.learn.drills.medal import draw_medal
from croquet_sim.ui.learn.drills.scene import DrillScene
from croquet_sim.ui.learn.scene import GAP, Page, Picture, draw_card, draw_heading, grid
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import Answer, Question, tell
from croquet_sim.ui.shell.settings import hand_names

_ACROSS, _ROWS = 4, 2  # cards in view
_FOOT = 44  # units of height for the hand
_PEEK = 40  # units that are kept for a further row to show in


class _Entry(NamedTuple):
    name: str  # of its control
    drill: Drill | FileError


def _picture(drill: Drill) -> Picture:
    start, rings = drill.starts[0], drill.goal.rings.values() if drill.goal else ()
    extent = drill.in_view(start) or [point.at for point in start.route(drill.striker).points]
    return Picture(start, extent, rings)


class DrillsPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._entries: list[_Entry] = []
        self._pictures: dict[str, Picture] = {}  # by the drill's key
        self._achievements = Achievements()

    def resume(self) -> None:
        self._achievements, damage = ACHIEVEMENTS.load()
        if damage:
            self.app.notify(self.app.say("drills.damaged", cause=damage))
        self._entries = [_Entry(*each) for each in shipped_drills().items()]
        self._entries += [_Entry(path.name, drill) for path, drill in own_drills().items()]

    @property
    def _drills(self) -> list[Drill]:
        return [entry.drill for entry in self._entries if isinstance(entry.drill, Drill)]

    def _best(self, drill: Drill) -> int | None:
        return best_score(self._achievements, drill, self.app.settings.player())

    def _begin(self, drill: Drill) -> None:
        drills = self._drills
        index = drills.index(drill)
        self.app.open(DrillScene(self.app, drill, drills[index + 1 :] + drills[:index]))

    def _explain_own(self) -> None:
        say = self.app.say
        answers = (
            Answer("ok", say("ui.close")),
            Answer("copy", say("drills.own.copy"), self._copy_example, "primary"),
        )
        text = say("drills.own.text", folder=drills_folder())
        self.app.open(Question(self.app, say("drills.own.title"), text, answers, width=620))

    def _copy_example(self) -> None:
        self.app.notify(self.app.say("learn.saved", path=copy_drill("position")))
        self.resume()

    def draw(self, ui: Ui, rect: FRect) -> None:
        drills = self._drills
        due = due_drill(drills, self._achievements, self.app.settings.player()) or drills[0]
        medals = sum(bool(medal_for(each, self._best(each))) for each in drills)
        tally = ui.say("drills.medals_of", n=medals, of=len(drills))
        go = functools.partial(self._begin, due)
        below = draw_heading(ui, rect, tally, ui.say("drills.about"), ui.say("learn.begin"), go)
        view = FRect(below.topleft, (below.w, below.h - _FOOT - GAP))
        rows = math.ceil(len(self._entries) / _ACROSS)
        scrolls = rows > _ROWS
        height = rows * ((view.h + GAP - _PEEK * scrolls) // _ROWS) - GAP
        with ui.scrolling("drills", view.inflate(8, 8), height + 8) as top:
            cells = grid(FRect(view.left, top + 4, view.w - 12 * scrolls, height), _ACROSS, rows)
            for entry, cell in zip(self._entries, cells, strict=False):
                if cell.inflate(0, 2 * cell.h).colliderect(view):
                    self._draw_entry(ui, entry, cell, entry.drill is due)
        self._draw_foot(ui, FRect(below.left, below.bottom - _FOOT, below.w, _FOOT))

    def _draw_entry(self, ui: Ui, entry: _Entry, card: FRect, due: bool) -> None:
        name, drill = entry
        if isinstance(drill, FileError):
            explain = functools.partial(tell, self.app, ui.say("drills.own.bad"), ui.say.words(drill))
            above = draw_card(ui, name, card, explain, False, name, ui.say.words(drill.why))
            ui.box(above, theme.WELL, radius=6)
            ui.icon("warning", above.center, theme.CORAL, 48)
            return
        begin = functools.partial(self._begin, drill)
        above = draw_card(ui, name, card, begin, due, ui.say.words(drill.name), ui.say.words(drill.about))
        if drill.key not in self._pictures:
            self._pictures[drill.key] = _picture(drill)
        self._pictures[drill.key].draw(ui, above)
        if (best := self._best(drill)) is not None:
            score = (
                ui.say("drills.made_of", n=best, of=drill.tries)
                if drill.goal
                else ui.say("drills.strokes", n=best)
            )
            corner = (above.right - 8, above.top + 20)
            ui.pill(
                ui.say("drills.to_beat", best=score), corner, theme.INK, theme.MINT, size=13, align="right"
            )
            draw_medal(ui, medal_for(drill, best), (above.left + 26, above.top + 22), 46)

    def _draw_foot(self, ui: Ui, row: FRect) -> None:
        settings, change = self.app.settings, self.app.change_settings
        left = ui.text(ui.say("drills.hand"), (row.left + 4, row.centery), 14, bold=True) + 14
        hands = hand_names(ui.say)
        choice = FRect(left, row.centery - 18, 360, 36)
        ui.choice("hand", choice, hands, settings.hand, lambda hand: change(settings._replace(hand=hand)))
        own = FRect(row.right - 230, row.top + 2, 230, row.h - 6)
        ui.button("own", own, ui.say("drills.own.title"), self._explain_own, icon="plus")
