"""The last set-up, the summary of its terms, and the controls for a seat at the card table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from pygame import FRect

from croquet_sim.common.player_kinds import HUMAN, REMOTE
from croquet_sim.setup.last_setup import LastSetup, load_setup
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.shell.app import App


def recall_setup(app: App) -> LastSetup:
    setup, error = load_setup()
    if error:
        app.notify(app.say("menu.not_recalled", cause=error))
    return setup


def draw_unusual_terms(ui: Ui, rect: FRect, unusual: Sequence[str], size: float) -> None:
    """Say, in up to two lines, which of the folded terms are not the usual ones."""
    shown = unusual if len(unusual) <= 4 else [*unusual[:3], ui.say("menu.more_terms", n=len(unusual) - 3)]
    text = " · ".join(shown) or ui.say("menu.usual_terms")
    lines = 1 if fonts.width(text, size) < rect.w else 2
    ui.paragraph(
        text, rect.inflate(0, 1.4 * size * lines - rect.h), size, theme.GOLD if unusual else theme.MUTED
    )


class Seated(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def kind(self) -> str: ...


class SeatChooser(NamedTuple):
    """A field for a player's name, beside a choice between a person and the levels of bot."""

    topic: str  # of the catalogue, under which the kinds of player are named
    levels: Sequence[str]
    longest_name: int
    with_guests: bool = False

    def draw(
        self,
        ui: Ui,
        control: str,
        places: Sequence[FRect],
        player: Seated,
        usual_name: str,
        change: Callable[[str, str], object],
    ) -> None:
        """Draw both. The word "name" or "kind" fills the {} in `control`, and is passed to `change`."""
        rename, choose = partial(change, "name"), partial(change, "kind")
        ui.field(control.format("name"), places[0], player.name, rename, usual_name, self.longest_name)
        topic = "net.setup" if self.with_guests else self.topic
        people = (HUMAN, REMOTE) if self.with_guests else (HUMAN,)
        kinds = {each: ui.say(f"{topic}.kind.{each}") for each in (*people, *self.levels)}
        ui.choice(control.format("kind"), places[1], kinds, player.kind, choose)
