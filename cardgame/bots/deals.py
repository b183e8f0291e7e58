"""Deals that fit what a seat has seen, and imagined play from them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from cardgame.bots.judgement import Moment, Trial
from cardgame.cards import Character
from cardgame.state import View


def unseen(view: View) -> list[Character]:
    seen = [*view.hand, *view.discards, *(member.card for team in view.teams for member in team)]
    return list((Counter(view.deck.cards) - Counter(seen)).elements())


@dataclass(slots=True)
class Deal:
    """One guess at the hidden cards. It is played on in place, so try each move on a `copy`."""

    moment: Moment
    hands: list[list[Character]]
    # Each seat draws from its own share of the pile, so that two lines of play meet the same luck.
    piles: list[list[Character]]
    over: bool = False

    @classmethod
    def guess(cls, view: View, moment: Moment, hidden: Sequence[Character], generator: Random) -> "Deal":
        """The other hands and the top of the deck match their backs."""
        pool = generator.sample(hidden, len(hidden))

        def with_back(copies: int) -> Character:
            for index, card in enumerate(pool):
                if card.copies == copies:
                    return pool.pop(index)
            # A table laid out by hand may hold more copies than the deck has.
            return generator.choice([card for card in view.deck.characters if card.copies == copies])

        hands = [
            list(view.hand) if seat == view.seat else [with_back(back) for back in backs]
            for seat, backs in enumerate(view.backs)
        ]
        top = [with_back(view.top_back)] if view.top_back else []
        generator.shuffle(pool)  # taking the first of a back leaves the others nearer the front
        piles = [pool[seat :: len(hands)] for seat in range(len(hands))]
        piles[view.seat] += top
        return cls(moment, hands, piles)

    def copy(self) -> "Deal":
        return replace(self, hands=list(map(list, self.hands)), piles=list(map(list, self.piles)))

    def make(self, trial: Trial) -> None:
        _, options, seat, uid, turns, last_round = self.moment
        move, board = trial.move, trial.board
        hand = self.hands[seat]
        if move.kind == "play":
            del hand[[card.id for card in hand].index(move.card)]
        for redrawing in [seat] * (move.kind == "swap") + [each for each, _ in board.redraws]:
            self.hands[redrawing] = self._draw(redrawing, len(self.hands[redrawing]))
        if move.kind == "play" and not options.tactical:
            self.hands[seat] += self._draw(seat, 1)
        last_round = last_round or board.filled is not None
        seat = (seat + 1) % options.players
        self.moment = Moment(board.teams, options, seat, uid + 1, turns + 1, last_round)
        self.over = (last_round and seat == options.first) or not any(self.hands)

    def _draw(self, seat: int, count: int) -> list[Character]:
        pile = self.piles[seat]
        return [pile.pop() for _ in range(min(count, len(pile)))]
