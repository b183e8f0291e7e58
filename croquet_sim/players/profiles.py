"""The people who share a home folder, and their file `profiles.yaml`.

The first profile always exists, may be nameless, and keeps its files in the home folder itself. So it has
all that was stored before there were profiles. Each other one has a folder.
"""

import functools
import itertools
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import Generic, NamedTuple

from cardgame.plain import T
from croquet_sim.common.errors import FileError, InputError
from croquet_sim.common.home_file import HomeFile, YamlHomeFile
from croquet_sim.common.node import Node, non_null
from croquet_sim.common.resources import home
from croquet_sim.common.text import Phrase
from croquet_sim.common.write_queue import WRITES
from croquet_sim.common.yaml_file import dump_yaml
from croquet_sim.croquet.match import clean_name
from croquet_sim.players.history import results_of
from croquet_sim.players.record_file import RECORD
from croquet_sim.players.results import Record, name_key

FORMAT = 1
FIRST, MOST_PROFILES = 1, 40


class Profile(NamedTuple):
    number: int
    name: str  # under which its games are in the record

    @property
    def folder(self) -> Path:
        """Return the place of its files, within the home folder."""
        return Path() if self.number == FIRST else Path(f"profile-{self.number}")


class Profiles(NamedTuple):
    names: Mapping[int, str] = MappingProxyType({FIRST: ""})  # by number
    last: int = FIRST  # chosen, with which a window starts

    @property
    def everyone(self) -> list[Profile]:
        return [Profile(*each) for each in sorted(self.names.items())]

    def with_profile(self, profile: Profile) -> "Profiles":
        """Return the profiles with this one added or renamed, and chosen."""
        return Profiles({**self.names, profile.number: profile.name}, profile.number)

    def without(self, number: int) -> "Profiles":
        names = {each: name for each, name in self.names.items() if each != number}
        return Profiles(names, self.last if self.last in names else FIRST)


def read_profiles(root: Node) -> Profiles:
    root.check_version(FORMAT)
    top, names = non_null(root.fields((), ("format", "last", "profiles"))), {FIRST: ""}
    for node in top["profiles"].items() if "profiles" in top else ():
        fields = non_null(node.fields(("number",), ("name",)))
        name = clean_name(fields["name"].text()).strip() if "name" in fields else ""
        names[fields["number"].integer(FIRST)] = name
    last = top["last"].integer(FIRST) if "last" in top else FIRST
    return Profiles(names, last if last in names else FIRST)


def profiles_text(profiles: Profiles) -> str:
    listed = [profile._asdict() for profile in profiles.everyone]
    return dump_yaml({"format": FORMAT, "last": profiles.last, "profiles": listed})


PROFILES = YamlHomeFile("profiles.yaml", read_profiles, profiles_text, Profiles())
_in_use: dict[Path, Profile] = {}  # by home folder: another window's choice does not change this one's


def current_profile() -> Profile:
    """Return the profile of whoever is at this window."""
    if home() not in _in_use:
        _in_use[home()] = _starting_profile()
    return _in_use[home()]


def _starting_profile() -> Profile:
    """Where there were no profiles yet, the first is named after whoever has the most games in the record."""
    profiles, damage = PROFILES.load()
    if damage:
        WRITES.report(damage)
    elif profiles is PROFILES.default and (name := _keenest_player()):
        PROFILES.update(lambda stored: stored.with_profile(Profile(FIRST, name)))
        return Profile(FIRST, name)
    return Profile(profiles.last, profiles.names[profiles.last])


def _keenest_player() -> str:
    record, damage = RECORD.load()
    if damage:
        WRITES.report(damage)
    games = Counter(name for _, name in record)
    name = max(games, key=lambda each: (games[each], not each), default="")
    return name and results_of(record, name)[-1].player


def use_profile(profile: Profile) -> None:
    _in_use[home()] = profile
    PROFILES.update(lambda stored: stored.with_profile(profile))


def add_profile(typed: str) -> None:
    """Make a profile, and use it. Raise `InputError` if the name will not do, or there are too many."""
    current_profile()  # so that the first has taken its name
    name, taken = _free_name(typed), PROFILES.load()[0].names
    if len(taken) >= MOST_PROFILES:
        raise InputError(Phrase("profiles.too_many", {"n": MOST_PROFILES}))
    unused = (Profile(number, name) for number in itertools.count(FIRST) if number not in taken)
    use_profile(next(each for each in unused if not (home() / each.folder).exists()))


def rename_profile(typed: str) -> None:
    """Name the current profile. Raise `InputError` if the name will not do."""
    old = current_profile()
    new = old._replace(name=_free_name(typed, but=old.number))
    use_profile(new)
    if results_of(RECORD.load()[0], old.name):
        RECORD.update(functools.partial(_renamed, old.name, new.name))


def _free_name(typed: str, but: int | None = None) -> str:
    if not (name := clean_name(typed).strip()):
        raise InputError(Phrase("profiles.no_name"))
    others = (each for each in PROFILES.load()[0].everyone if each.number != but)
    if any(name_key(each.name) == name_key(name) for each in others):
        raise InputError(Phrase("profiles.name_taken", {"name": name}))
    return name


def _renamed(old: str, new: str, record: Record) -> Record:
    """Move a person's results to a new name. Those of two named people are never merged."""
    was, now = name_key(old), name_key(new)
    if was and was != now and results_of(record, new):
        return record
    results = (
        result._replace(player=new) if name == was and (was == now or (key, now) not in record) else result
        for (key, name), result in record.items()
    )
    return {result.identity: result for result in results}


def delete_profile(profile: Profile) -> None:
    """Delete any profile but the first, with its files. Its games stay in the record."""
    assert profile.number != FIRST
    PROFILES.update(lambda stored: stored.without(profile.number))
    for path in (home() / profile.folder).glob("*.yaml"):
        WRITES.delete(path)


@dataclass(frozen=True)
class ProfileFile(Generic[T]):
    """A YAML file of which each profile has its own. Its members mean what those of a `HomeFile` do."""

    name: str
    read: Callable[[Node], T]
    text: Callable[[T], str]
    default: T

    @property
    def _current(self) -> HomeFile[T]:
        return YamlHomeFile(str(current_profile().folder / self.name), self.read, self.text, self.default)

    @property
    def path(self) -> Path:
        return self._current.path

    def load(self) -> tuple[T, FileError | None]:
        return self._current.load()

    def update(self, change: Callable[[T], T]) -> T | None:
        return self._current.update(change)
