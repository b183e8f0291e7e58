"""Starts a host or a guest, for a new game or a saved one."""

import contextlib
from pathlib import Path
from typing import NamedTuple

from croquet_sim.cards.saves import CardSave, load_card_save
from croquet_sim.common.errors import FileError
from croquet_sim.common.player_kinds import HUMAN, OWN, OWN_FORM, REMOTE
from croquet_sim.common.text import Phrase
from croquet_sim.croquet.files.trace import load_trace
from croquet_sim.croquet.match import Match, clean_name
from croquet_sim.net import invitation as addresses
from croquet_sim.net.cards import HostedCards, JoinedCards
from croquet_sim.net.connections import open_listener
from croquet_sim.net.croquet import HostedCroquet, JoinedCroquet
from croquet_sim.net.files import GuestFiles, HostFiles, HostState, hosting_path, load_hosting
from croquet_sim.net.guest import Guest, JoinedGame
from croquet_sim.net.host import Host
from croquet_sim.net.hosted_game import HostedGame
from croquet_sim.net.invitation import USUAL_PORT, Invitation, new_code
from croquet_sim.net.unfinished import seated
from croquet_sim.players.recording import Recorder, RecordWriter
from croquet_sim.players.results import GameName


class HostConfig(NamedTuple):
    """A game that is to be hosted. In `game` a guest is a person like any other."""

    game: Match | CardSave
    hosting: HostState
    save: Path | None = None


def _name_of(game: Match | CardSave) -> GameName:
    return "croquet" if isinstance(game, Match) else "cards"


def new_host_config(game: Match | CardSave, kinds: tuple[str, ...], save: Path | None = None) -> HostConfig:
    return HostConfig(game, HostState(_name_of(game), new_code(), kinds, ("",) * len(kinds)), save)


def on_invitation_of(config: HostConfig, earlier: HostState) -> HostConfig:
    """Return the game as one that the guests of an earlier one can join with their invitation."""
    hosting = config.hosting._replace(code=earlier.code, bind=earlier.bind, port=earlier.port)
    return config._replace(hosting=hosting)


def saved_host_config(save: Path) -> HostConfig:
    """Return the game that was being hosted with this save. Raise `FileError`."""
    hosting = load_hosting(hosting_path(save))
    game = _load(save, hosting.game)
    if not _fits(game, hosting.kinds, bots_stand_in=True):
        raise FileError(save, Phrase("net.save.changed"))
    return HostConfig(game, hosting, save)


def resume_or_new(fresh: HostConfig, any_seats: bool = False) -> HostConfig:
    """Return the unfinished game in a plan's save if there is one, and otherwise the plan.

    Raise `FileError` if the save holds something else, which starting afresh would destroy. With `any_seats`,
    the saved seats need not be the plan's.
    """
    save, wanted = fresh.save, fresh.hosting
    if not (save and save.is_file() and save.stat().st_size):
        return fresh
    if hosting_path(save).exists():
        config = saved_host_config(save)
        if config.hosting.game == wanted.game and (any_seats or config.hosting.kinds == wanted.kinds):
            return config
        if not _is_under_way(config.game):
            return fresh
        kinds = (OWN_FORM if kind == OWN else kind for kind in config.hosting.kinds)
        flags = "--cards " * (config.hosting.game == "cards") + f"--players {','.join(kinds)}"
        raise FileError(save, Phrase("net.save.other_seats", {"flags": flags}))
    game = _load(save, wanted.game)
    if not _is_under_way(game):
        return fresh
    if not _fits(game, wanted.kinds):
        raise FileError(save, Phrase("net.save.other_game"))
    return fresh._replace(game=game._replace(entry=None) if isinstance(game, Match) else game)


def _load(save: Path, name: GameName) -> Match | CardSave:
    return load_trace(save).match if name == "croquet" else load_card_save(save)


def _is_under_way(game: Match | CardSave) -> bool:
    if isinstance(game, Match):
        return bool(game.strokes) and not game.winner
    return bool(game.moves or game.series.results) and not game.is_finished


def _fits(game: Match | CardSave, kinds: tuple[str, ...], bots_stand_in: bool = False) -> bool:
    saved = [kind for kind, _ in seated(game)]
    return len(saved) == len(kinds) and all(
        has == wanted or (wanted, has) == (REMOTE, HUMAN) or (bots_stand_in and wanted in (REMOTE, OWN))
        for has, wanted in zip(saved, kinds, strict=True)
    )


def open_host(
    config: HostConfig, bind: str | None = None, port: int | None = None, window: bool = True
) -> Host:
    """Listen, and return the host. Raise `InputError`.

    Unless a `port` above 0 is given, a game that is taken up again tries its old one, where its guests are
    calling. For a `window`, bots think in the background and the people here get their records.
    """
    game, hosting = config.game, config.hosting
    with contextlib.ExitStack() as undo:
        files = HostFiles(config.save, ".json" if isinstance(game, Match) else ".yaml")
        undo.callback(files.close, False)
        bind = bind or hosting.bind or addresses.EVERY_ADDRESS
        first_choice = hosting.port or (USUAL_PORT if port is None else 0)
        listener = undo.enter_context(open_listener(bind, [port] if port else [first_choice, 0]))
        hosting = hosting._replace(bind=bind, port=listener.getsockname()[1])
        names = [name for (_, name), kind in zip(seated(game), hosting.kinds, strict=True) if kind == HUMAN]
        hosted: HostedGame
        if isinstance(game, Match):
            hosted = HostedCroquet(game, files, Recorder(files.tell, only=names) if window else None, window)
        else:
            hosted = HostedCards(game, files, RecordWriter(names) if window else None, window)
        undo.callback(hosted.close)
        hosted.save()  # so that a place that cannot be written is refused now
        files.write_hosting(hosting)
        undo.pop_all()
    return Host(hosted, hosting, files, listener)


def open_guest(
    invitation: Invitation, name: str = "", save: Path | None = None, window: bool = True, token: str = ""
) -> Guest:
    """Begin to call the host, and return the guest. For a `window`, its person gets their record.

    Raise `FileError` if the `save` holds another game that is unfinished.
    """
    name = clean_name(name).strip()
    files = GuestFiles(invitation, name, save, token)
    with contextlib.ExitStack() as undo:
        undo.callback(files.close, False)
        files.holds = _replaceable_game(save, is_own=not files.is_new) if save else None
        undo.pop_all()

    def own_name(guest: Guest) -> list[str]:
        return [guest.room.places[guest.here[0]].name]

    def croquet(guest: Guest) -> JoinedGame:
        recorder = Recorder(files.tell, only=own_name(guest)) if window else None
        return JoinedCroquet(len(guest.room.places), files, recorder)

    def cards(guest: Guest) -> JoinedGame:
        writer = RecordWriter(own_name(guest)) if window else None
        return JoinedCards(guest.here[0], len(guest.room.places), files, writer)

    return Guest(invitation, name, files, {"croquet": croquet, "cards": cards}, is_bot=not window)


def join_again(guest: Guest, name: str) -> Guest:
    """Close a window's guest, and call the same host anew: under another name, or for its next game.

    A chosen save that has been played into is left as it is.
    """
    guest.close()
    save = guest.files.save if guest.files.is_chosen and not guest.is_playing else None
    return open_guest(guest.invitation, name, save, token=guest.token)


def _replaceable_game(save: Path, is_own: bool) -> GameName | None:
    """Return the kind of game in a guest's save, if any. It `is_own` if this guest was last to write it."""
    if not (save.is_file() and save.stat().st_size):
        return None
    game: Match | CardSave
    try:
        game = _load(save, "cards")
    except FileError:
        game = _load(save, "croquet")
    if hosting_path(save).exists() or (_is_under_way(game) and not is_own):
        raise FileError(save, Phrase("net.save.other_game"))
    return _name_of(game)
