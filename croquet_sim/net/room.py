"""The lobby's state: the terms, who has each seat, and the vote on an undo or a hint."""

from collections.abc import Collection
from typing import Literal, NamedTuple, TypeAlias, get_args

from cardgame.state import PLAYER_COUNTS
from croquet_sim.cards.words import seat_name
from croquet_sim.common.node import Node, non_null
from croquet_sim.common.player_kinds import BALL_COLOURS, STRIPED
from croquet_sim.common.text import Phrase, Words
from croquet_sim.croquet.match import clean_name
from croquet_sim.net.messages import LARGEST_NUMBER, read_words, words_data
from croquet_sim.players.results import GameName
from croquet_sim.referee.position import ORDER
from croquet_sim.referee.words import ball_name

# A person at the host's computer, a bot, and a guest's seat: not yet taken, connected but not yet ready,
# connected, cut off, or left by choice.
Presence: TypeAlias = Literal["host", "bot", "open", "reading", "guest", "away", "left"]
ProposalKind: TypeAlias = Literal["undo", "hint"]
_MOST_TERMS = 12


class SeatStatus(NamedTuple):
    presence: Presence
    name: str = ""
    colour: str = ""  # of its ball, as a `Player` has it

    @property
    def is_empty(self) -> bool:
        return self.presence in ("open", "away", "left")


class Term(NamedTuple):
    """One line of what the host has set up. It is sent in words, so a guest need not know the option."""

    label: Words
    value: Words


class Proposal(NamedTuple):
    """Something that needs the consent of every person."""

    number: int  # so that a late answer is not taken for one to the next
    wish: ProposalKind
    seat: int  # that asked
    awaited: tuple[int, ...]  # the seats that have yet to agree


class Room(NamedTuple):
    game: GameName = "croquet"
    places: tuple[SeatStatus, ...] = ()
    begun: bool = False
    hints: bool = False  # have been agreed for this match
    proposal: Proposal | None = None
    terms: tuple[Term, ...] = ()  # until the game begins

    @property
    def empty_seats(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place.is_empty]

    def name(self, seat: int) -> Words:
        if name := self.places[seat].name:
            return name
        if self.game == "croquet":
            return ball_name(ORDER[seat])
        return seat_name([place.presence == "bot" for place in self.places], seat)


def room_data(room: Room) -> dict[str, object]:
    places = [place._asdict() for place in room.places]
    terms = [{"label": words_data(label), "value": words_data(value)} for label, value in room.terms]
    proposal = room.proposal and room.proposal._asdict()
    return room._asdict() | {"places": places, "proposal": proposal, "terms": terms}


def read_room(fields: dict[str, Node]) -> Room:
    game: GameName = fields["game"].choice(get_args(GameName))
    places = tuple(map(_read_seat, fields["places"].items()))
    if len(places) not in ((2, len(ORDER)) if game == "croquet" else PLAYER_COUNTS):
        raise fields["places"].error(Phrase("net.bad.seats"))
    proposal = _read_proposal(fields["proposal"], len(places) - 1) if "proposal" in non_null(fields) else None
    listed = (node.fields(Term._fields) for node in fields["terms"].items()[:_MOST_TERMS])
    terms = tuple(Term(read_words(each["label"]), read_words(each["value"])) for each in listed)
    return Room(game, places, fields["begun"].flag(), fields["hints"].flag(), proposal, terms)


def _read_seat(node: Node) -> SeatStatus:
    fields = node.fields(SeatStatus._fields)
    colour = fields["colour"].choice((*BALL_COLOURS, STRIPED)) if fields["colour"].value else ""
    return SeatStatus(
        fields["presence"].choice(get_args(Presence)), clean_name(fields["name"].text()), colour
    )


def _read_proposal(node: Node, last_seat: int) -> Proposal:
    fields = node.fields(Proposal._fields)
    return Proposal(
        fields["number"].integer(0, LARGEST_NUMBER),
        fields["wish"].choice(get_args(ProposalKind)),
        fields["seat"].integer(0, last_seat),
        tuple(dict.fromkeys(each.integer(0, last_seat) for each in fields["awaited"].items())),
    )


class Consent:
    """Holds at most one proposal. All the people at one computer ask and answer together."""

    def __init__(self) -> None:
        self.proposal: Proposal | None = None
        self._number = 0
        self._declined: set[tuple[int, ProposalKind]] = set()  # since the last move

    def propose(self, room: Room, seats: tuple[int, ...], wish: ProposalKind) -> Words | None:
        """Ask for something, or agree to it if another has asked. Return why it cannot be asked."""
        if self.proposal:
            if self.proposal.wish != wish:
                return Phrase("net.consent.busy")
            self.agree(seats)
            return None
        if (seats[0], wish) in self._declined:
            return Phrase("net.consent.not_again")
        if room.empty_seats:
            return Phrase("net.consent.away", {"name": room.name(room.empty_seats[0])})
        people = (seat for seat, place in enumerate(room.places) if place.presence != "bot")
        self._number += 1
        self.proposal = Proposal(self._number, wish, seats[0], tuple(people))
        self.agree(seats)
        return None

    def agree(self, seats: Collection[int]) -> None:
        if self.proposal:
            awaited = tuple(seat for seat in self.proposal.awaited if seat not in seats)
            self.proposal = self.proposal._replace(awaited=awaited)

    def decline(self, seats: Collection[int]) -> None:
        """End the proposal. Unless its proposer withdrew it, they may not ask again before the next move."""
        if self.proposal and self.proposal.seat not in seats:
            self._declined.add((self.proposal.seat, self.proposal.wish))
        self.proposal = None

    def take_agreed(self) -> ProposalKind | None:
        """Return the wish if everyone has agreed to it, which ends the proposal."""
        if not self.proposal or self.proposal.awaited:
            return None
        wish, self.proposal = self.proposal.wish, None
        return wish

    def lapse(self) -> None:
        """Forget all that was asked, because the game or the company has changed."""
        self.proposal = None
        self._declined.clear()
