"""One stage of play: what it draws on the lawn and over it, and what it does with input."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from pygame import FRect

from croquet_sim.common.text import Catalogue, Words
from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.croquet.aiming.odds import Odds
from croquet_sim.croquet.hand import HandError
from croquet_sim.croquet.match import Match
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.match.croquet import MatchChange
from croquet_sim.match.runner import Request
from croquet_sim.players.history import RatingStep
from croquet_sim.players.settings import View
from croquet_sim.referee.intent import Call, Intent
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.canvas import Point
from croquet_sim.ui.kit.inputs import Input
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.loupe import LoupeSubject
from croquet_sim.ui.lawn.view import LawnView
from croquet_sim.ui.play.pace import Pace
from croquet_sim.ui.shell.app import App

TALL_PANEL = (1240, 186)  # units, for a phase that stops play to explain


class Prompt(NamedTuple):
    """What the player is told. It goes in the action bar if it fits, and otherwise at the top."""

    text: str = ""
    colour: str = theme.MUTED
    paragraphs: tuple[int, ...] = ()


class NextAction(NamedTuple):
    """What the end of a game, a drill or a lesson offers as its main action."""

    label: Words
    action: Action


class ActionBar(NamedTuple):
    """The stroke in hand, for the bar at the foot of the window, the map and the details."""

    aim: Aim
    call: Call | None  # None before there is an aim to propose one from
    main: str  # names the main button, whose label is under `play.main`
    act: Action | None
    odds: Odds | None = None
    paths: Mapping[str, Sequence[complex]] | None = None  # that the guide shows
    change_call: Action | None = None
    set_distance: Callable[[float], object] | None = None
    spots: Mapping[str, complex] | None = None  # of the balls, once they have moved
    meeting: LoupeSubject | None = None
    wants_loupe: bool = False  # even while the details are shut


class PhaseOwner(Protocol):
    """What a phase may ask of the `PlayArea` that shows it, which explains each member."""

    app: App
    lawn: LawnView
    match: Match
    close: Action
    hurrying: bool

    def name(self, ball: str) -> str: ...
    def is_human(self, ball: str) -> bool: ...
    def is_here(self, ball: str) -> bool: ...
    def pace(self, ball: str) -> Pace: ...
    def expected_hand(self, ball: str) -> HandError: ...
    def coming(self) -> MatchChange | None: ...
    @property
    def map_camera(self) -> Camera | None: ...
    def next_turn(self) -> None: ...
    def show_next(self) -> None: ...
    def play(self, intent: Intent, aim: Aim | None = None) -> None: ...
    def request(self, what: Request) -> None: ...
    def undo_action(self) -> Action | None: ...
    def may_hint(self) -> bool: ...
    def rating_step(self) -> RatingStep | None: ...
    def hurry(self) -> None: ...
    def set_swings(self, swings: bool) -> None: ...
    def replay(self) -> None: ...
    def draw_log(self, ui: Ui, card: FRect) -> None: ...


class Phase:
    has_ruled = True  # the last stroke of the match has been seen, so its ruling may show
    stroke: Stroke | None = None  # that it draws on the lawn
    view: View | None = None  # that it needs, if not the player's choice

    def __init__(self, owner: PhaseOwner) -> None:
        self.owner, self.app = owner, owner.app

    @property
    def panel_size(self) -> Point:
        """Return the size of its own panel, which stands on the action bar if there is one."""
        return 0, 0

    @property
    def holds_pointer(self) -> bool:
        """Return whether a drag is under way. It then has every input, and the camera keeps still."""
        return False

    @property
    def is_busy(self) -> bool:
        """Return whether it takes much of each frame."""
        return False

    def update(self, seconds: float) -> bool:
        """Let time pass. Return True while anything moves or is awaited."""
        return False

    def handle(self, event: Input) -> bool:
        """Return True if the input was used up."""
        return False

    def prompt(self, say: Catalogue) -> Prompt:
        return Prompt()

    def action_bar(self) -> ActionBar | None:
        return None

    def hint_action(self) -> Action | None:
        return None

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        raise NotImplementedError

    def draw_panel(self, ui: Ui, rect: FRect) -> None:
        """Draw in a rectangle of `panel_size`."""

    def leave(self) -> None:
        """Stop any work in hand, since another phase is taking over."""
