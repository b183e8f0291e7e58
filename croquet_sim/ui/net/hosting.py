"""Sets up each game of an evening. A seat can be a guest's, and every game has the first one's invitation."""

import functools
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from cardgame.state import PLAYER_COUNTS
from croquet_sim.cards.controller import fresh_seed
from croquet_sim.cards.saves import LONGEST_NAME, CardPlayer, CardSave
from croquet_sim.common.player_kinds import HUMAN, REMOTE
from croquet_sim.common.text import Phrase, Words
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.match import Match, Player, toss
from croquet_sim.match.selfplay import bot
from croquet_sim.net.host import Host
from croquet_sim.net.startup import (
    HostConfig,
    new_host_config,
    on_invitation_of,
    open_host,
    saved_host_config,
)
from croquet_sim.net.unfinished import HostedSummary, seated, unfinished_games
from croquet_sim.players.results import GameName, name_key
from croquet_sim.referee.position import ORDER
from croquet_sim.setup.last_setup import MatchSetup
from croquet_sim.ui.setup.cards import CardSetupScene
from croquet_sim.ui.setup.croquet import CroquetSetupScene
from croquet_sim.ui.setup.shared import recall_setup
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import Answer, Question
from croquet_sim.ui.shell.scene import Scene


def _obstacle(game: Match | CardSave, kinds: tuple[str, ...]) -> Words | None:
    names = [
        (kind, name_key(name)) for kind, (_, name) in zip(kinds, seated(game), strict=True) if name.strip()
    ]
    if any((HUMAN, name) in names for kind, name in names if kind == REMOTE):
        return Phrase("net.setup.same_name")
    if REMOTE not in kinds:
        return Phrase("net.setup.no_guest")
    return None if HUMAN in kinds else Phrase("net.setup.nobody_here")


class HostedEvening:
    """The terms are kept for the evening alone, so that Play again stays a game at this computer."""

    def __init__(
        self,
        app: App,
        lobby: Callable[[Host, "HostedEvening"], Scene],
        name: str = "",
        terms: MatchSetup | None = None,
    ) -> None:
        """`lobby` makes the scene in which guests are awaited. A match of croquet starts from the `terms`."""
        self._app, self._lobby, self._terms = app, lobby, terms
        self._people = [(HUMAN, name), (REMOTE, "")]  # each one's kind of seat, and name
        self._setups: dict[GameName, Scene] = {}  # as they were left, while the same people play
        self._current: tuple[Scene, Host] | None = None  # the game that the next will replace

    def set_up(self, game: GameName) -> None:
        if game not in self._setups:
            self._setups[game] = self._croquet_setup() if game == "croquet" else self._cards_setup()
        self._app.open(self._setups[game])

    def resume(self, save: Path) -> None:
        self._open(saved_host_config(save))

    def choose_next(self, scene: Scene, host: Host) -> None:
        """Ask what is to be played in place of the game in this scene, which goes on meanwhile."""
        say, self._current = self._app.say, (scene, host)
        places = (place for place in host.room.places if place.presence != "bot")
        people = [(HUMAN, each.name) if each.presence == "host" else (REMOTE, "") for each in places]
        if sorted(people) != sorted(self._people):
            self._people, self._setups = people, {}

        def set_up(game: GameName) -> None:
            host.tell_guests(Phrase("net.next.being_set_up"))
            self.set_up(game)

        answers = [Answer("cancel", say("ui.cancel"))]
        if save := _set_aside(host):
            answers.append(Answer("resume", say("net.next.resume"), functools.partial(self.resume, save)))
        answers.append(Answer("croquet", say("net.game.croquet"), functools.partial(set_up, "croquet")))
        answers.append(Answer("cards", say("net.game.cards"), functools.partial(set_up, "cards")))
        text = say("net.next.text")
        if host.room.begun and not host.game.is_over:
            text += f" {say('net.next.kept')}"
        self._app.open(Question(self._app, say("net.next.title"), text, answers, 680))

    def _croquet_setup(self) -> Scene:
        settings = self._app.settings
        terms = self._terms or recall_setup(self._app).croquet or MatchSetup.usual(standard_court(), settings)
        people = [
            settings.player(name) if kind == HUMAN else Player("", kind, settings.hand)
            for kind, name in self._people
        ]
        players = dict(zip(ORDER, (*people, *[bot("club")] * len(ORDER)), strict=False))
        count = 2 if len(people) <= 2 else len(ORDER)
        return CroquetSetupScene(
            self._app, replace(terms, players=players, count=count, rated=False), self.host_croquet
        )

    def host_croquet(self, setup: Scene, agreed: MatchSetup) -> None:
        seed = fresh_seed()
        is_tossed = agreed.first == "toss"  # its winner may be a guest, so it gives no choice of ends
        match = agreed.match(
            seed, toss(seed) if is_tossed else agreed.first, "west" if is_tossed else agreed.red_home
        )
        people = {
            ball: each._replace(kind=HUMAN) for ball, each in match.players.items() if each.kind == REMOTE
        }
        kinds = tuple(player.kind for player in match.players.values())
        self._invite(setup, match._replace(players=match.players | people), kinds)

    def _cards_setup(self) -> Scene:
        setup = CardSetupScene(self._app, host=self._host_cards)
        setup.seats[: len(self._people)] = [
            CardPlayer(kind, name[:LONGEST_NAME]) for kind, name in self._people
        ]
        setup.players = max(len(self._people), PLAYER_COUNTS[0])
        return setup

    def _host_cards(self, setup: Scene, save: CardSave) -> None:
        seats = tuple(seat._replace(kind=HUMAN) if seat.kind == REMOTE else seat for seat in save.seats)
        self._invite(setup, replace(save, seats=seats), tuple(seat.kind for seat in save.seats))

    def _invite(self, setup: Scene, game: Match | CardSave, kinds: tuple[str, ...]) -> None:
        if obstacle := _obstacle(game, kinds):
            self._app.notify(self._app.say.words(obstacle))
        else:
            self._open(new_host_config(game, kinds), setup)

    def _open(self, config: HostConfig, setup: Scene | None = None) -> None:
        """The last game is closed first, as the next needs its port. Its guests call again by themselves."""
        current, self._current = self._current, None
        if current:
            self._app.close(current[0])
        host = open_host(on_invitation_of(config, current[1].hosting) if current else config)
        if current:
            host.choose_address(current[1].invitation.address)
        elif setup:
            self._app.close(setup)
        self._app.open(self._lobby(host, self))


def _set_aside(host: Host) -> Path | None:
    """Return the save of the latest other game of this evening that is unfinished."""
    others = (each for each in unfinished_games() if each.path != host.files.save)
    code = host.invitation.code
    return next(
        (e.path for e in others if isinstance(e.found, HostedSummary) and e.found.hosting.code == code), None
    )
