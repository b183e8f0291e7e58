"""What the table says, beyond what the cards and the rules say for themselves."""

from collections.abc import Iterable, Sequence

from cardgame import Deck, Event, Member, Move, View
from cardgame.cards import Ability
from cardgame.moves import Choice, answered, why_not_card
from croquet_sim.cards.advice import Advice
from croquet_sim.cards.card_text import in_language
from croquet_sim.cards.controller import PlayedMove
from croquet_sim.cards.review import final_score
from croquet_sim.cards.saves import CardPlayer, CardSave
from croquet_sim.cards.words import CardWords, seat_name
from croquet_sim.common.player_kinds import HUMAN, REMOTE
from croquet_sim.common.text import Catalogue, signed
from croquet_sim.ui.cards.animation import AnimationStep, worth_telling
from croquet_sim.ui.cards.move_preview import MovePreview

_MOST_NAMED = 3  # members of one team; more are only counted
_GROUPED = ("strength", "discarded", "blocked", "hand-swapped")
_UNTOLD = ("drew", "armed", "reshuffled", "last-round", "game-over")  # the table shows these itself


def usual_name(say: Catalogue, seats: Sequence[CardPlayer], index: int) -> str:
    return say.words(seat_name([seat.kind not in (HUMAN, REMOTE) for seat in seats], index))


def table_words(say: Catalogue, seats: Sequence[CardPlayer]) -> CardWords:
    names = [seat.name.strip() or usual_name(say, seats, index) for index, seat in enumerate(seats)]
    return CardWords(say, names)


def deck_name(say: Catalogue, deck: Deck) -> str:
    return in_language(say, deck.names) if deck.names else say("table.decks.unnamed")


def printable(text: str) -> str:
    """Return the text with a dash for each minus, as the font's own is too short to notice."""
    return text.replace("−", "–")


def listed(say: Catalogue, names: Iterable[str]) -> str:
    *others, last = names
    return say("table.and", others=", ".join(others), last=last) if others else last


def short_ban(say: Catalogue, ability: Ability) -> str:
    """Return what a `forbid` asks, in a few words."""
    target = ability.target
    limits = [key for key in ("below", "above", "gender", "colour") if getattr(target, key) is not None]
    if limits == ["gender"]:
        return say(f"table.ban.{target.gender}")
    if limits in (["below"], ["above"]):
        return say(f"table.ban.{limits[0]}", n=getattr(target, limits[0]))
    return say("table.ban.other")


def headline(words: CardWords, turn: PlayedMove) -> str:
    """Return a move in a few words."""
    move, player = turn.move, words.player(turn.before.turn)
    if move.kind == "play":
        return words.say("table.log.played", player=player, card=words.name(turn.before.deck[move.card]))
    return words.event(turn.events[0]).removesuffix(".")


def consequences(words: CardWords, turn: PlayedMove) -> list[str]:
    """Return what followed from a move."""
    return [printable(words.event(event)) for event in worth_telling(turn)[1:] if event.kind != "drew"]


def story(words: CardWords, turn: PlayedMove) -> str:
    """Return a move with what it did to whom, as briefly as that can be said."""
    what_followed = outcome(words, turn.events)
    return f"{headline(words, turn)}. {what_followed}" if what_followed else headline(words, turn)


def outcome(words: CardWords, events: Sequence[Event]) -> str:
    """Return what followed from the first of a move's events. What one card did to several is said once."""
    first, groups = events[0], dict[object, list[Event]]()
    for event in events[1:]:
        if event.kind not in _UNTOLD and (event.kind != "strength" or event.amount):
            grouped = event.kind in _GROUPED and event.cause
            groups.setdefault((event.kind, event.cause, event.amount) if grouped else id(event), []).append(
                event
            )
    played = first.member.uid if first.member else None
    return printable(" ".join(_group_outcome(words, group, first.seat, played) for group in groups.values()))


def _group_outcome(words: CardWords, group: Sequence[Event], mover: int, played: int | None) -> str:
    event = group[0]
    if event.kind not in _GROUPED or not event.cause:
        told = words.event(event)  # the card that has just been played need not be named again
        if event.cause and event.cause.uid == played:
            return told.removeprefix(f"{words.name(event.cause.card)}: ")
        return told
    key, by_newcomer = str(event.kind), event.cause.uid == played
    members = [(each.seat, each.member) for each in group if each.member]
    if key == "strength" and not (by_newcomer or [member.uid for _, member in members] == [event.cause.uid]):
        key = "strength_from"
    who = _members(words, members, mover if by_newcomer else None)
    who = who or ", ".join(words.player(each.seat) for each in group)
    return words.say(
        f"table.outcome.{key}", cause=words.name(event.cause.card), who=who, signed=signed(event.amount)
    )


def _members(words: CardWords, members: Sequence[tuple[int, Member]], home: int | None) -> str:
    """Return the members' names, with each team's player after them unless that is the seat `home`."""
    teams: dict[int, list[str]] = {}
    for seat, member in members:
        teams.setdefault(seat, []).append(words.name(member.card))
    parts = []
    for seat, names in teams.items():
        many = len(names) > _MOST_NAMED
        cards = words.say("table.outcome.many", n=len(names)) if many else listed(words.say, names)
        parts.append(
            cards if seat == home else words.say("cards.whose", card=cards, player=words.player(seat))
        )
    return ", ".join(parts)


def bonus_words(say: Catalogue, bonus: int) -> str:
    return printable(say("table.preview.bonus", signed=signed(bonus)))


def count_outcome(words: CardWords, move_preview: MovePreview) -> str:
    """Return how a card would change what the final count does, or nothing if it would not."""
    say, gainers = words.say, dict[int, list[tuple[int, Member]]]()
    for seat, team in enumerate(move_preview.teams):
        for member in team:
            if gain := move_preview.count_gains.get(member.uid):
                gainers.setdefault(gain, []).append((seat, member))
    parts = [
        say("table.outcome.gain", signed=signed(gain), who=_members(words, members, move_preview.seat))
        for gain, members in gainers.items()
    ]
    for seat, gain in enumerate(move_preview.bonus_gains):
        key = "bonus" if seat == move_preview.seat else "their-bonus"
        parts += [say(f"cards.count.{key}", signed=signed(gain), player=words.player(seat))] * bool(gain)
    return printable(say("table.outcome.count", changes="; ".join(parts))) if parts else ""


def narration(words: CardWords, step: AnimationStep) -> str:
    if step.kind == "opening":
        return words.say("table.status.first", player=words.player(step.seat))
    if not step.events or step.events[0].kind == "drew":
        return ""
    if len(step.events) > 1 and (cause := step.events[0].cause):
        return printable(f"{words.name(cause.card)}: {words.text(cause.card)}")
    return printable(words.event(step.events[0]))


def forecast(words: CardWords, move_preview: MovePreview, counted: bool) -> str:
    """Return what the card that is pointed at would come to: at once or, if `counted`, in the count."""
    say = words.say
    key, sums = ("counted", move_preview.projected) if counted else ("strength", move_preview.totals)
    parts = [say(f"table.preview.{key}{'_at_best' * move_preview.at_best}", n=sums[move_preview.seat])]
    notes = (
        ["leads"] * (counted and move_preview.leads)
        + ["later"] * move_preview.acts_later
        + [move_preview.ending or ""]
    )
    parts += dict.fromkeys(filter(None, map(words.side_effect, move_preview.side_effects)))
    return ", ".join(parts + [say(f"table.preview.{note}") for note in notes if note])


def advice(words: CardWords, view: View, move: Move) -> str:
    say = words.say
    if move.kind == "exchange":
        return say("table.advice.exchange" if move.cards else "table.advice.keep")
    if move.kind != "play":
        return say(f"table.advice.{move.kind}")
    return say("table.advice.play", card=described(words, view, move))


def reason(words: CardWords, view: View, hint: Advice) -> str:
    """Return why the expert advises its move."""
    say, move = words.say, hint.move
    if move.kind == "exchange":
        return say("table.reason.exchange" if move.cards else "table.reason.keep")
    if move.kind != "play":
        stuck = all(why_not_card(view, card.id) for card in view.hand)
        return say("table.reason.stuck" if stuck else "table.reason.swap")
    key = "both" if hint.rivals_gain else "own"
    parts = [say(f"table.reason.{key}", own=signed(hint.gain), rivals=signed(hint.rivals_gain))]
    card = view.deck[move.card]
    if card.acts_later or card.colour == "blue":
        parts.append(say("table.reason.later"))
    if hint.tempting:
        parts.append(say("table.reason.ahead", card=words.name(hint.tempting)))
    else:
        parts.append(say("table.reason.best"))
    return printable(" ".join(parts))


def described(words: CardWords, view: View, move: Move) -> str:
    """Return a card that is played, with its place and targets, or the name of another kind of move."""
    say = words.say
    if move.kind != "play":
        return say(f"table.{move.kind}", n=len(move.cards))
    text = words.name(view.deck[move.card])
    if move.place is not None:
        text = say("table.advice.place", advice=text, n=move.place + 1)
    targets = [_answer(words, view, move, choice, answer) for choice, answer in answered(view, move)]
    return say("table.advice.target", advice=text, target=listed(say, targets)) if targets else text


def _answer(words: CardWords, view: View, move: Move, choice: Choice, answer: int) -> str:
    if choice.kind == "seat":
        return words.player(answer)
    if choice.kind != "target":
        return words.name(choice.cards[answer])
    whose = {member.uid: (member.card, seat) for seat, team in enumerate(view.teams) for member in team}
    card, seat = whose.get(answer, (view.deck[move.card], view.seat))
    return words.say("cards.whose", card=words.name(card), player=words.player(seat))


def describe_save(say: Catalogue, save: CardSave, with_totals: bool = False) -> tuple[str, str]:
    """Return who plays, and how far they have come. With their totals, they are in order of place."""
    options = save.series.options
    parts = [say("table.bar.game", n=len(save.series.results) + 1, games=save.games)] * (save.games > 1)
    parts.append(say("table.saves.moves", n=len(save.moves)))
    parts += [say(f"table.setup.{mode}") for mode in ("pairs", "tactical") if getattr(options, mode)]
    players = table_words(say, save.seats).players
    if with_totals:
        placed = sorted(zip(players, final_score(save).teams, strict=True), key=lambda each: each[1].place)
        players = [say("table.past.team", player=name, n=team.total) for name, team in placed]
    return ", ".join(players), " · ".join(parts)
