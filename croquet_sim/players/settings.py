"""The player's settings, and their file `settings.yaml`."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

import yaml

from croquet_sim.common.errors import FileError
from croquet_sim.common.home_file import YamlHomeFile
from croquet_sim.common.node import Node, non_null
from croquet_sim.common.text import LANGUAGES
from croquet_sim.croquet.files.trace import GUIDES
from croquet_sim.croquet.hand import OFFERED_HANDS
from croquet_sim.croquet.match import GuideLevel, Player, clean_name

FORMAT = 3
BOT_PACES = ("natural", "brisk", "skip")
View: TypeAlias = Literal["usual", "along", "plan"]
VIEWS: tuple[View, ...] = get_args(View)


class Settings(NamedTuple):
    language: str | None = None  # None follows the system
    volume: float = 0.7
    full_screen: bool = False
    guide: GuideLevel = "all"  # offered for a new match
    hand: str = "club"  # offered for a new match
    animation_speed: float = 1.0
    strike_on_release: bool = False
    follow_stroke: bool = True  # the camera closes in on it
    swing: bool = False  # offered to each person in a new match
    bot_pace: str = "brisk"  # one of BOT_PACES
    card_forecast: bool = False  # the card table shows how the count would come out
    card_confirm: bool = False  # a card is confirmed before it is played
    name: str = ""  # under which the player last hosted or joined a game
    view: View = "usual"
    still_camera: bool = False  # it keeps the whole court in view, for those whom motion troubles
    details_open: bool = False  # the strength, the odds, the loupe and the log stay beside the lawn
    garden_volume: float = 0.5

    def player(self, name: str = "") -> Player:
        """Return a person with the hand, and the way of striking, that are chosen here."""
        return Player(name, hand=self.hand, swings=self.swing)


# Each key of the file, with the field of `Settings` that it holds and the way to read it.
_KEYS: dict[str, tuple[str, Callable[[Node], Any]]] = {
    "language": ("language", lambda node: node.choice(LANGUAGES)),
    "volume": ("volume", lambda node: node.number(0, 1)),
    "full_screen": ("full_screen", Node.flag),
    "guide": ("guide", lambda node: node.choice(GUIDES)),
    "hand": ("hand", lambda node: node.choice(OFFERED_HANDS)),
    "animation_speed": ("animation_speed", lambda node: node.number(0.25, 4)),
    "strike_on_release": ("strike_on_release", Node.flag),
    "follow_stroke": ("follow_stroke", Node.flag),
    "swing": ("swing", Node.flag),
    "bot_pace": ("bot_pace", lambda node: node.choice(BOT_PACES)),
    "card_forecast": ("card_forecast", Node.flag),
    "card_confirm": ("card_confirm", Node.flag),
    "name": ("name", lambda node: clean_name(node.text())),
    "view": ("view", lambda node: node.choice(VIEWS)),
    "still_camera": ("still_camera", Node.flag),
    "details_open": ("details_open", Node.flag),
    "garden_volume": ("garden_volume", lambda node: node.number(0, 1)),
}


def read_settings(root: Node) -> Settings:
    root.check_version(FORMAT)
    nodes = non_null(root.fields((), ("format", "welcomed", *_KEYS)))  # `welcomed` is of formats 1 and 2
    return Settings(**{field: read(nodes[key]) for key, (field, read) in _KEYS.items() if key in nodes})


def settings_text(settings: Settings) -> str:
    values = {key: getattr(settings, field) for key, (field, _) in _KEYS.items()}
    return yaml.safe_dump({"format": FORMAT} | values, sort_keys=False)


SETTINGS = YamlHomeFile("settings.yaml", read_settings, settings_text, Settings())


def load_settings() -> tuple[Settings, FileError | None]:
    """Return the settings, or the defaults with the reason why the file is of no use."""
    return SETTINGS.load()


def save_settings(settings: Settings, since: Settings | None = None) -> None:
    """Write the settings that differ from those in `since`, so that another window's changes are kept."""
    changed = {
        name: value
        for name, value in settings._asdict().items()
        if not since or value != getattr(since, name)
    }
    SETTINGS.update(lambda stored: stored._replace(**changed))
