"""Opens a saved match, to watch it or to go on with it."""

import contextlib
from pathlib import Path

from croquet_sim.common.incremental import Work
from croquet_sim.croquet.files.trace import Trace, loading_trace
from croquet_sim.croquet.match import Match
from croquet_sim.match.saves import Autosave
from croquet_sim.ui.replay.actions import play
from croquet_sim.ui.replay.progress import ProgressDialog
from croquet_sim.ui.replay.viewer import Page, ViewerScene
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import tell


def open_trace(app: App, path: Path, page: Page = "stroke") -> None:
    """Open a trace in the viewer, or a dialog that says why it cannot be read."""

    def show(trace: Trace) -> None:
        if not trace.length:
            return tell(app, app.say("replay.failure.opening"), app.say("replay.no_strokes", file=path))
        if isinstance(app.scene, ViewerScene):
            app.scene.close()
        app.open(ViewerScene(app, trace.match, trace.title, page=page))

    ProgressDialog(app, "opening", loading_trace(path), show).start()


def continue_game(app: App, path: Path) -> None:
    ProgressDialog(app, "opening", _resuming(path), lambda loaded: play(app, *loaded)).start()


def _resuming(path: Path) -> Work[tuple[Match, Autosave]]:
    """The save is claimed before it is read, so that no other copy can change it in between."""
    with contextlib.ExitStack() as unless_loaded:
        autosave = unless_loaded.enter_context(contextlib.closing(Autosave(resumes=path)))
        trace = yield from loading_trace(path)
        unless_loaded.pop_all()
    return trace.match, autosave
