"""The card game in sentences, for the table and the command line alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgame import Character, Deck, Event, Member, Score
from cardgame.moves import Choice, Refusal
from cardgame.scoring import Change, Step
from cardgame.side_effects import SideEffect
from cardgame.state import MAX_EXCHANGE, MAX_ROUNDS
from croquet_sim.cards import card_text
from croquet_sim.common.text import Catalogue, Phrase, signed


def seat_name(are_bots: Sequence[bool], seat: int) -> Phrase:
    """Return what a player who gave no name is called."""
    if are_bots[seat]:
        return Phrase(f"table.bot_name.{seat + 1}")
    return Phrase("table.player" if are_bots.count(False) == 1 else "table.numbered_player", {"n": seat + 1})


@dataclass(frozen=True, slots=True)
class CardWords:
    say: Catalogue
    players: Sequence[str] = ()  # names by seat; a seat without one goes by its number

    def player(self, seat: int) -> str:
        return self.players[seat] if seat < len(self.players) else self.say("cards.seat", n=seat + 1)

    def name(self, card: Character) -> str:
        return card.name(self.say.language)

    def text(self, card: Character) -> str:
        return card_text.card_text(self.say, card)

    def band(self, card: Character) -> str:
        """Return when the card acts, such as "On entry" or "End: add"."""
        return card_text.band_text(self.say, card)

    def duration(self, card: Character) -> str:
        """Return "always" or "once", or nothing for a card with no ability."""
        key = "always" if card.always else "once"
        return self.say(f"cards.duration.{key}") if card.abilities else ""

    def prompt(self, choice: Choice, deck: Deck) -> str:
        """Return the question that the player is asked."""
        ability = choice.ability
        key = next(key for name in _prompt_names(choice) if self.say.has(key := f"cards.choose.{name}"))
        amount = signed(ability.amount) if ability else ""
        return self.say(key, card=self.name(deck[choice.move.card]), signed=amount)

    def refusal(self, refusal: Refusal) -> str:
        text = self.say(
            f"cards.refusal.{refusal.reason}",
            n=MAX_EXCHANGE,
            card=refusal.card and self.name(refusal.card),
            cause=self._named(refusal.cause),
            target=refusal.ability and card_text.banned(self.say, refusal.ability),
        )
        return card_text.tidy(text)

    def event(self, event: Event) -> str:
        member = event.member
        values: dict[str, object] = {
            "player": self.player(event.seat),
            "cause": self._named(event.cause),
            "other": self._named(event.other),
            "booster": self._named(event.booster),
            "n": len(event.cards) or event.amount,
        }
        if event.other_seat is not None:
            values["other_player"] = self.player(event.other_seat)
        if member:
            values["card"], values["member"] = self.name(member.card), self._whose(member, event.seat)
            values["before"], values["after"] = member.strength - event.amount, member.strength
        if event.kind == "recovered":
            values["card"] = self.name(event.cards[0])
        if member and event.kind == "armed":
            values["text"] = self.text(member.card)
        if (key := _event_key(event)) == "round-limit":
            values["n"] = MAX_ROUNDS
        return self.say(f"cards.event.{key}", **values)

    def side_effect(self, side_effect: SideEffect) -> str:
        """Return a few words for what a move would do to a hand or a turn, if the table does not show it."""
        key = f"cards.side_effect.{side_effect.action}"
        return self.say(key, player=self.player(side_effect.seat)) if self.say.has(key) else ""

    def stage(self, step: Step) -> str:
        """Return the heading of the step's part of the count."""
        return self.say(f"cards.count.{step.stage}")

    def step(self, step: Step) -> str:
        telling = [change for change in step.changes if change.after != change.before or change.protector]
        changes = ", ".join(self._change(change, step) for change in telling)
        idle = self.say("cards.count.blocked" if step.member.blocked else "cards.count.idle")
        return self.say(
            "cards.count.step", member=self._whose(step.member, step.seat), changes=changes or idle
        )

    def total(self, score: Score, seat: int) -> str:
        """Return a team's sum, written out."""
        team = score.teams[seat]
        working = " + ".join(map(str, team.strengths)) or "0"
        if team.bonus:
            working = self.say("cards.count.with-bonus", strengths=working, signed=signed(team.bonus))
        return self.say("cards.count.sum", player=self.player(seat), working=working, total=team.total)

    def place(self, score: Score, seat: int, pairs: bool = False) -> str:
        team = score.teams[seat]
        key = "cards.count.pair-place" if pairs else "cards.count.place"
        return self.say(key, place=team.place, points=team.points, total=team.side_total)

    def _named(self, member: Member | None) -> str:
        return self.name(member.card) if member else ""

    def _whose(self, member: Member, seat: int) -> str:
        return self.say("cards.whose", card=self.name(member.card), player=self.player(seat))

    def _change(self, change: Change, step: Step) -> str:
        at_home = change.seat == step.seat
        if change.member is None:
            key = "cards.count.bonus" if at_home else "cards.count.their-bonus"
            return self.say(key, signed=signed(change.after - change.before), player=self.player(change.seat))
        if change.member.uid == step.member.uid:
            return self.say("cards.count.own-strength", before=change.before, after=change.after)
        card = self._named(change.member) if at_home else self._whose(change.member, change.seat)
        key = "cards.count.protected" if change.protector else "cards.count.strength"
        return self.say(key, card=card, before=change.before, after=change.after)


def _prompt_names(choice: Choice) -> tuple[str, ...]:
    """Return the names of the prompts that would do for a choice, the most telling first."""
    ability = choice.ability
    if ability is None or choice.kind == "hand":
        return (choice.kind,)
    if choice.kind == "discard":
        return ("discards",)
    if choice.kind == "seat":
        return f"seat-{ability.action}", "seat"
    if ability.strength_of:
        measures = ability.strength_of.is_chosen and not (ability.target.is_chosen and choice.move.targets)
        return ("measure" if measures else "target",)
    return ability.action, "target"


def _event_key(event: Event) -> str:
    if event.kind == "strength":
        on_itself = event.member and event.cause and event.member.uid == event.cause.uid
        return ("own-" if on_itself else "") + ("boosted" if event.booster else "strength")
    if event.kind == "hand-swapped" and event.cause:
        return "made-to-swap"
    if event.kind == "exchanged" and not event.cards:
        return "kept"
    return "round-limit" if event.kind == "last-round" and not event.amount else event.kind


@dataclass(frozen=True, slots=True)
class RefusalWords:
    refusal: Refusal

    def in_words(self, say: Catalogue) -> str:
        return CardWords(say).refusal(self.refusal)
