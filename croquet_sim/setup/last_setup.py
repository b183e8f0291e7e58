"""The players and terms of the last game of each kind, and their file `setup.yaml`."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from cardgame import Options
from cardgame.state import PAIR_COUNTS
from croquet_sim.cards.saves import MOST_GAMES, CardPlayer, read_seats, seats_data
from croquet_sim.common.errors import FileError
from croquet_sim.common.home_file import YamlHomeFile
from croquet_sim.common.node import Node, non_null
from croquet_sim.common.player_kinds import HAND_OF, HUMAN
from croquet_sim.common.yaml_file import dump_yaml
from croquet_sim.croquet.files.court import court_data, read_court, standard_court
from croquet_sim.croquet.files.position import options_data, read_lawn_speed, read_options
from croquet_sim.croquet.files.trace import GUIDES, player_data, read_best_of, read_player
from croquet_sim.croquet.hand import OFFERED_HANDS
from croquet_sim.croquet.match import GuideLevel, Match, Player
from croquet_sim.physics.court import OTHER_END, Court, End
from croquet_sim.players.rated_games import RATED_OPTIONS, even_hand, why_players_unrated
from croquet_sim.players.results import name_key
from croquet_sim.players.settings import Settings
from croquet_sim.referee.position import ORDER, OTHER_TEAM, RuleOptions, opening_position

FORMAT = 1
_Seat = TypeVar("_Seat", Player, CardPlayer)


class MatchDefaults(NamedTuple):
    """The settings that are offered for a new match."""

    guide: GuideLevel = "all"
    hand: str = "club"
    swing: bool = False

    @classmethod
    def of(cls, settings: Settings) -> "MatchDefaults":
        return cls(settings.guide, settings.hand, settings.swing)


@dataclass
class MatchSetup:
    """The players and terms of a croquet match."""

    court: Court
    players: dict[str, Player]  # all four, of whom `count` play
    plummers: float
    guide: GuideLevel
    options: RuleOptions
    count: int = 2
    best_of: int = 1
    first: str = "red"  # or "black", or "toss"
    red_home: End = "west"
    offered: MatchDefaults = field(
        default_factory=MatchDefaults
    )  # as the settings stood when this was agreed
    rated: bool = False  # if the players allow it; the other terms are then kept for a later match

    @classmethod
    def usual(cls, court: Court, settings: Settings) -> "MatchSetup":
        """Return a good first game: one person against the easy bot."""
        players = dict.fromkeys(ORDER, Player(kind="easy", hand=HAND_OF["easy"]))
        players["red"] = settings.player()
        options = RuleOptions(self_release=True)
        return cls(
            court, players, court.plummers, settings.guide, options, offered=MatchDefaults.of(settings)
        )

    def following(self, settings: Settings) -> "MatchSetup":
        """Return a copy that takes up each setting that has been changed since this was agreed."""
        was, now = self.offered, MatchDefaults.of(settings)
        players = dict(self.players)
        for ball, player in players.items():
            if player.kind == HUMAN:
                players[ball] = player._replace(
                    hand=player.hand if now.hand == was.hand else now.hand,
                    swings=player.swings if now.swing == was.swing else now.swing,
                )
        guide = self.guide if now.guide == was.guide else now.guide
        return replace(self, players=players, guide=guide, offered=now)

    @property
    def playing(self) -> list[Player]:
        return [self.players[ball] for ball in ORDER[: self.count]]

    @property
    def is_rated(self) -> bool:
        return self.rated and why_players_unrated(self.playing) is None

    def on_rated_terms(self) -> "MatchSetup":
        court = standard_court()
        players = {ball: player._replace(hand=even_hand(player)) for ball, player in self.players.items()}
        return replace(self, court=court, players=players, plummers=court.plummers, options=RATED_OPTIONS)

    def match(self, seed: int, first: str, red_home: End) -> Match:
        options = self.options.in_force(self.count)
        start = opening_position(
            self.court, self.count, options, plummers=self.plummers, first=first, red_home=red_home
        )
        players = {ball: self.players[ball] for ball in start.balls}
        return Match.begin(start, players, seed, self.best_of, self.guide)


class CardSetup(NamedTuple):
    """The players and terms of a series of card games."""

    seats: tuple[CardPlayer, ...] = (CardPlayer(), CardPlayer("club"), CardPlayer("club"))
    pairs: bool = False  # if there are enough players
    tactical: bool = False
    games: int = 1
    deck: Path | None = None  # None is the built-in one

    @property
    def options(self) -> Options:
        return Options(len(self.seats), self.pairs and len(self.seats) in PAIR_COUNTS, self.tactical)


class LastSetup(NamedTuple):
    croquet: MatchSetup | None = None
    cards: CardSetup | None = None
    last: str = "none"  # which of them was played later; a court may be chosen before either is

    @property
    def latest(self) -> MatchSetup | CardSetup | None:
        return {"croquet": self.croquet, "cards": self.cards}.get(self.last)


def read_setup(root: Node) -> LastSetup:
    root.check_version(FORMAT)
    fields = non_null(root.fields((), ("format", "last", "croquet", "cards")))
    return LastSetup(
        _read_croquet(fields["croquet"]) if "croquet" in fields else None,
        _read_cards(fields["cards"]) if "cards" in fields else None,
        fields["last"].choice(("croquet", "cards", "none")) if "last" in fields else "croquet",
    )


def _read_croquet(node: Node) -> MatchSetup:
    required = ("players", "doubles", "best_of", "first", "red_home", "lawn", "guide", "options", "offered")
    fields = node.fields(required, ("court", "rated"))
    offered = fields["offered"].fields(MatchDefaults._fields)
    players = fields["players"].fields(ORDER)
    court = read_court(fields["court"]) if "court" in fields else standard_court()
    return MatchSetup(
        court=court,
        players={ball: read_player(players[ball]) for ball in ORDER},
        plummers=read_lawn_speed(fields["lawn"], court),
        guide=fields["guide"].choice(GUIDES),
        options=read_options(fields["options"]),
        count=4 if fields["doubles"].flag() else 2,
        best_of=read_best_of(fields["best_of"]),
        first=fields["first"].choice((*OTHER_TEAM, "toss")),
        red_home=fields["red_home"].choice(OTHER_END),
        offered=MatchDefaults(
            offered["guide"].choice(GUIDES), offered["hand"].choice(OFFERED_HANDS), offered["swing"].flag()
        ),
        rated="rated" in fields and fields["rated"].flag(),
    )


def _read_cards(node: Node) -> CardSetup:
    fields = node.fields(("seats", "pairs", "tactical", "games"), ("deck",))
    return CardSetup(
        read_seats(fields["seats"]),
        fields["pairs"].flag(),
        fields["tactical"].flag(),
        fields["games"].integer(1, MOST_GAMES),
        Path(fields["deck"].text().replace("\0", "")) if "deck" in non_null(fields) else None,
    )


def setup_text(setup: LastSetup) -> str:
    data: dict[str, object] = {"format": FORMAT, "last": setup.last}
    if agreed := setup.croquet:
        data["croquet"] = {
            "players": {ball: player_data(player) for ball, player in agreed.players.items()},
            "doubles": agreed.count > 2,
            "best_of": agreed.best_of,
            "first": agreed.first,
            "red_home": agreed.red_home,
            "lawn": agreed.plummers,
            "guide": agreed.guide,
            "options": options_data(agreed.options),
            "rated": agreed.rated,
            "offered": agreed.offered._asdict(),
        } | ({} if agreed.court == standard_court() else {"court": court_data(agreed.court)})
    if cards := setup.cards:
        terms = {"pairs": cards.pairs, "tactical": cards.tactical, "games": cards.games}
        data["cards"] = {"seats": seats_data(cards.seats), **terms, "deck": cards.deck and str(cards.deck)}
    return dump_yaml(data)


_FILE = YamlHomeFile("setup.yaml", read_setup, setup_text, LastSetup())


def load_setup() -> tuple[LastSetup, FileError | None]:
    """Return what was last agreed, or nothing with the reason why the file is of no use."""
    return _FILE.load()


def remember(agreed: MatchSetup | CardSetup) -> None:
    """Keep the set-up of a game that is starting, beside the other game's."""
    if isinstance(agreed, MatchSetup):
        kept = replace(agreed, players=dict(agreed.players))  # the set-up screen may go on changing its own
        _FILE.update(lambda setup: setup._replace(croquet=kept, last="croquet"))
    else:
        _FILE.update(lambda setup: setup._replace(cards=agreed, last="cards"))


def remember_court(court: Court, settings: Settings) -> None:
    """Keep a court that was chosen, and leave the last game's players and other terms as they were."""

    def on_court(setup: LastSetup) -> LastSetup:
        agreed = setup.croquet or MatchSetup.usual(court, settings)
        return setup._replace(croquet=replace(agreed, court=court, plummers=court.plummers))

    _FILE.update(on_court)


def remember_deck(path: Path | None) -> None:
    """Keep the deck that the editor was left with, and leave the last game's other terms as they were."""
    _FILE.update(lambda setup: setup._replace(cards=(setup.cards or CardSetup())._replace(deck=path)))


def forget_name(name: str) -> None:
    """Take a person's name off their seats. A nameless first person is whoever's profile is in use."""

    def cleared(seat: _Seat) -> _Seat:
        return (
            seat._replace(name="") if seat.kind == HUMAN and name_key(seat.name) == name_key(name) else seat
        )

    def without_name(setup: LastSetup) -> LastSetup:
        croquet, cards = setup.croquet, setup.cards
        return setup._replace(
            croquet=croquet and replace(croquet, players={b: cleared(p) for b, p in croquet.players.items()}),
            cards=cards and cards._replace(seats=tuple(map(cleared, cards.seats))),
        )

    if name:
        _FILE.update(without_name)
