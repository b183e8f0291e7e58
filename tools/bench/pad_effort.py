"""Counts the keys, or the clicks, that enter four-player tables on the score pad, and estimates their time.

python -m tools.bench.pad_effort [--games 50]

The times are those of Card, Moran and Newell's keystroke-level model.
"""

import argparse
import statistics
from typing import NamedTuple

from cardgame import Game, Member, Options, new_game
from cardgame.bots import finish
from croquet_sim.cards.card_text import matching
from croquet_sim.cards.deck_file import load_deck
from croquet_sim.common.text import LANGUAGES

NAMES = ("Anya", "Boris", "Vera", "Grisha")
# Seconds, from the keystroke-level model of Card, Moran and Newell: a key for an average typist, pointing,
# a click, and making up one's mind.
KEY, POINT, CLICK, THINK = 0.28, 1.1, 0.2, 1.35
_LETTERS = 3  # typed of each name, or more if they do not bring its card to the front
_AROUND = 3  # inputs that are not about a row: opening the pad, and adding two players


class Effort(NamedTuple):
    keys: int
    clicks: int
    seconds: float


def finished_game(seed: int) -> Game:
    return finish(new_game(load_deck(), Options(len(NAMES)), seed), ["club"] * len(NAMES))


def typed(game: Game, member: Member, language: str) -> str:
    """Return what is typed for a member, before Enter."""
    name = member.card.name(language).lower()
    starts = (name[:length] for length in range(_LETTERS, len(name) + 1))
    letters = next(start for start in starts if matching(game.deck, start, language)[0] == member.card)
    token = member.strength - member.card.strength
    return letters + f"{token:+}" * bool(token) + "!" * member.blocked


def by_keyboard(game: Game, language: str) -> Effort:
    entries = [*NAMES, *(typed(game, member, language) for team in game.teams for member in team)]
    keys = (
        _AROUND + sum(len(entry) + 1 for entry in entries) + len(NAMES) + 1
    )  # an Enter ends each row; S skips
    shifts = sum(letter.isupper() or letter in "+!" for entry in entries for letter in entry)
    return Effort(keys + shifts, 0, (keys + shifts) * KEY + len(entries) * THINK)


def by_mouse(game: Game) -> Effort:
    """Return the effort with the names typed, a click for each picture and cross, and one for each point."""
    members = [member for team in game.teams for member in team]
    tokens = [abs(member.strength - member.card.strength) for member in members]
    aimed = _AROUND + 2 * len(NAMES) + len(members) + sum(member.blocked for member in members)
    keys, clicks = sum(len(name) + 1 for name in NAMES), aimed + sum(tokens)
    seconds = keys * KEY + (aimed + sum(map(bool, tokens))) * POINT + clicks * CLICK
    return Effort(keys, clicks, seconds + (len(members) + len(NAMES)) * THINK)


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the inputs that a four-player table takes.")
    parser.add_argument("--games", type=int, default=50)
    games = [finished_game(seed) for seed in range(parser.parse_args().games)]
    ways = {
        f"keyboard, {language}": [by_keyboard(game, language) for game in games] for language in LANGUAGES
    }
    for way, efforts in (ways | {"mouse": [by_mouse(game) for game in games]}).items():
        keys, clicks, seconds = map(statistics.median, zip(*efforts, strict=True))
        longest = max(effort.seconds for effort in efforts)
        print(f"{way}: median {keys:.0f} keys, {clicks:.0f} clicks, {seconds:.0f} s; longest {longest:.0f} s")


if __name__ == "__main__":
    main()
