"""The tabs of the Learn screen. Each imports its page when it is first chosen."""

import functools

from croquet_sim.physics.court import Court
from croquet_sim.ui.kit.widgets import Action
from croquet_sim.ui.learn.scene import LearnScene, Page, Tab
from croquet_sim.ui.shell.app import App


def open_drill(app: App, name: str) -> None:
    """Start one of the drills that come with the game."""
    from croquet_sim.learn.drills.file import shipped_drills
    from croquet_sim.ui.learn.drills.scene import DrillScene

    app.open(DrillScene(app, shipped_drills()[name]))


def open_learn(app: App, court: Court, play: Action, first: str = "lessons") -> LearnScene:
    """Open the hub at a tab. `play` leads to a game, and `court` is for Practice."""

    def lessons() -> Page:
        from croquet_sim.ui.learn.lessons.page import LessonsPage

        return LessonsPage(app, play)

    def drills() -> Page:
        from croquet_sim.ui.learn.drills.page import DrillsPage

        return DrillsPage(app)

    def record() -> Page:
        from croquet_sim.ui.record.page import RecordPage

        return RecordPage(app, functools.partial(open_drill, app), play)

    def puzzles() -> Page:
        from croquet_sim.ui.learn.puzzles.page import PuzzlesPage

        return PuzzlesPage(app)

    def practice() -> None:
        from croquet_sim.ui.practice.scene import PracticeScene

        app.open(PracticeScene(app, court))

    tabs = {
        "lessons": Tab("cap", lessons),
        "drills": Tab("target", drills),
        "puzzles": Tab("hint", puzzles),
        "record": Tab("chart", record),
    }
    app.open(hub := LearnScene(app, tabs, practice, first))
    return hub
