"""The files of a network game: its save, and the secrets that let it be resumed."""

import contextlib
import hashlib
import itertools
import re
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, get_args

from croquet_sim.common.errors import FileError
from croquet_sim.common.files import fresh_path
from croquet_sim.common.node import Node
from croquet_sim.common.player_kinds import OWN, SEAT_KINDS
from croquet_sim.common.resources import home
from croquet_sim.common.text import Words
from croquet_sim.common.write_queue import WRITES, SaveFile
from croquet_sim.common.yaml_file import dump_yaml, read_yaml
from croquet_sim.net.invitation import Invitation
from croquet_sim.players.results import GameName

FORMAT = 2  # which adds `informed` and `unfinished`
_WARNING = "# This lets its holder into a game. Do not pass it on.\n"
_OWNER_ONLY = 0o600


class HostState(NamedTuple):
    """What a host must remember beside the game's save."""

    game: GameName
    code: str
    kinds: tuple[str, ...]  # of the seats as they were set up, even if one has since gone to a bot
    keys: tuple[str, ...]  # for each seat, the digest of its guest's token, or ""
    bind: str = ""
    port: int = 0
    begun: bool = False
    hints: bool = False
    informed: frozenset[int] = (
        frozenset()
    )  # the seats whose guests have the result of the game that has ended


class Ticket(NamedTuple):
    """What a guest must remember to get the same seat again."""

    invitation: str
    name: str
    token: str
    unfinished: frozenset[str] = frozenset()  # the ids of the games in which the token has a seat


def hosting_text(hosting: HostState) -> str:
    data = hosting._asdict() | {"informed": [seat + 1 for seat in sorted(hosting.informed)]}
    seats = [
        {"kind": kind, "key": key} for kind, key in zip(data.pop("kinds"), data.pop("keys"), strict=True)
    ]
    return _WARNING + dump_yaml({"format": FORMAT, **data, "seats": seats})


def load_hosting(path: Path) -> HostState:
    root = read_yaml(path)
    root.check_version(FORMAT)
    fields = root.fields(("format", "game", "code", "bind", "port", "begun", "hints", "seats"), ("informed",))
    seats = [node.fields(("kind", "key")) for node in fields["seats"].items()]
    return HostState(
        fields["game"].choice(get_args(GameName)),
        _read_secret(fields["code"], "[0-9A-Z]{10}"),
        tuple(seat["kind"].choice((*SEAT_KINDS, OWN)) for seat in seats),
        tuple(_read_secret(seat["key"], "[0-9a-f]{64}") if seat["key"].value else "" for seat in seats),
        fields["bind"].text().strip(),
        fields["port"].integer(0, 65535),
        fields["begun"].flag(),
        fields["hints"].flag(),
        frozenset(node.integer(1, len(seats)) - 1 for node in _items(fields, "informed")),
    )


def ticket_text(ticket: Ticket) -> str:
    return _WARNING + dump_yaml(
        {"format": FORMAT, **ticket._asdict(), "unfinished": sorted(ticket.unfinished)}
    )


def load_ticket(path: Path) -> Ticket:
    root = read_yaml(path)
    root.check_version(FORMAT)
    fields = root.fields(("format", "invitation", "name", "token"), ("unfinished",))
    name = fields["name"].text() if fields["name"].value else ""
    unfinished = frozenset(map(read_game_id, _items(fields, "unfinished")))
    return Ticket(fields["invitation"].text(), name, read_token(fields["token"]), unfinished)


def _items(fields: dict[str, Node], key: str) -> list[Node]:
    return fields[key].items() if key in fields else []


def read_game_id(node: Node) -> str:
    return _read_secret(node, "[0-9a-f]{16}")


def read_token(node: Node) -> str:
    return _read_secret(node, "[0-9a-f]{32}")


def _read_secret(node: Node, form: str) -> str:
    text = node.text().strip()
    return text if re.fullmatch(form, text) else node.fail("network.secret")


def hosted_folder() -> Path:
    return home() / "network" / "hosted"


def joined_folder() -> Path:
    return home() / "network" / "joined"


def hosting_path(save: Path) -> Path:
    """Return the hidden file that holds the secrets of the game in this save."""
    return save.with_name(f".{save.name}.host.yaml")


class NetworkFiles:
    """A game's save and its file of secrets."""

    def __init__(self, locked: SaveFile, save: Path, secret: Path, is_chosen: bool) -> None:
        """One of the two is `locked`. If the player named the save it `is_chosen`, and outlasts the game."""
        self._locked, self.save, self._secret, self.is_chosen = locked, save, secret, is_chosen
        self.report: Callable[[Words], object] | None = None  # until it is set, a failure is raised
        self._written: dict[Path, bytes] = {}

    def tell(self, words: Words) -> None:
        if self.report:
            self.report(words)

    def write_save(self, content: bytes) -> None:
        self._write(self.save, content)

    def write_secret(self, text: str) -> None:
        self._write(self._secret, text.encode())
        with contextlib.suppress(OSError):
            self._secret.chmod(_OWNER_ONLY)

    def archive(self, folder: Path, suffix: str, content: bytes) -> None:
        """Put a finished game among the player's others."""
        self._write(fresh_path(folder, suffix), content)

    def close(self, is_done: bool) -> None:
        """Give up the files. If there is nothing to come back to, delete them once all else is written."""
        if not WRITES.retry() and is_done:
            WRITES.delete(self._secret)
            if not self.is_chosen:
                WRITES.delete(self.save)
        self._locked.close()

    def _write(self, path: Path, content: bytes) -> None:
        if self._written.get(path) == content:
            return
        error = self._locked.write(content) if path == self._locked.path else WRITES.write(path, content)
        self._written[path] = content
        if error and not self.report:
            WRITES.cancel(path)
            raise error


class HostFiles(NetworkFiles):
    """Each write is on the disk, or has failed, when it returns."""

    def __init__(self, chosen: Path | None, suffix: str) -> None:
        """Raise `InUseError` if another running copy has the `chosen` save."""
        save = chosen or fresh_path(hosted_folder(), suffix)
        super().__init__(SaveFile(save), save, hosting_path(save), save.parent != hosted_folder())
        self.game_id = hashlib.sha256(save.name.encode(errors="replace")).hexdigest()[:16]

    def write_hosting(self, hosting: HostState) -> None:
        self.write_secret(hosting_text(hosting))


class GuestFiles(NetworkFiles):
    """Finds the ticket that this guest was last given for the invitation, or makes one.

    A ticket is for one code, name and save, and one running copy: so two guests can share a computer.
    It lasts while any game that was played on that invitation is unfinished.
    """

    def __init__(self, invitation: Invitation, name: str, chosen: Path | None, token: str = "") -> None:
        """A new ticket takes over the `token`, if one is given."""
        owner = f"{invitation.code}/{name}/{chosen and chosen.absolute()}".encode(errors="replace")
        stem = hashlib.sha256(owner).hexdigest()[:16]
        paths = (joined_folder() / f"{stem}-{number}.yaml" for number in itertools.count(1))
        locked = next(filter(None, map(SaveFile.unless_in_use, paths)))
        path = locked.path
        super().__init__(locked, chosen or path.with_suffix(".json"), path, chosen is not None)
        self._writer = ThreadPoolExecutor(1, "guest-save")
        self.holds: GameName | None = None  # the kind of game that is in the chosen save already
        try:
            self._ticket, self.is_new = load_ticket(path)._replace(invitation=str(invitation)), False
        except FileError:
            self._ticket, self.is_new = Ticket(str(invitation), name, token or secrets.token_hex(16)), True
        self._lists_its_games = self.is_new  # one of format 1 does not, until a host has named the game

    @property
    def token(self) -> str:
        return self._ticket.token

    def write_save(self, content: bytes) -> None:
        """Return at once. The host has the game too, so a stroke need not wait for this disk."""
        self._writer.submit(super().write_save, content)

    def settle(self) -> None:
        """Wait for the writes that have been begun."""
        self._writer.submit(int).result()

    def archive(self, folder: Path, suffix: str, content: bytes) -> None:
        self.settle()
        super().archive(folder, suffix, content)

    def write_ticket(self) -> None:
        self.write_secret(ticket_text(self._ticket))

    def note_game(self, game_id: str, is_unfinished: bool) -> None:
        games = self._ticket.unfinished
        self._ticket = self._ticket._replace(
            unfinished=games | {game_id} if is_unfinished else games - {game_id}
        )
        self._lists_its_games = True
        self.write_ticket()

    def close(self, is_done: bool = True) -> None:
        self._writer.shutdown()
        super().close(is_done and self._lists_its_games and not self._ticket.unfinished)
