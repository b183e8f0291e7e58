"""The examples in the card game's file reference work."""

import re
from pathlib import Path

from cardgame import score
from croquet_sim.cards.deck_file import read_deck
from croquet_sim.cards.table_file import read_table
from croquet_sim.common.yaml_file import parse_yaml
from tests.cardgame.stories import DECK, deck_with

DECKS = (Path(__file__).parents[2] / "docs" / "formats.md").read_text("utf-8").partition("\n## Decks\n")[2]


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def test_the_example_deck_and_table_are_read():
    deck, table = (parse_yaml(text, "formats.md") for text in examples(DECKS, "yaml"))
    assert [card.colour for card in read_deck(deck).characters] == ["yellow", "green"]
    teams = score(read_table(table, DECK).game).teams
    assert [(len(team.members), team.bonus) for team in teams] == [(2, 0), (3, -2)]


def test_the_example_abilities_are_read():
    written = re.findall(r"`(\{when: .*\})`", DECKS)
    decks = [deck_with(hero=parse_yaml(text, "formats.md").plain()) for text in written]
    assert [len(deck["hero"].abilities) for deck in decks] == [1] * 3
