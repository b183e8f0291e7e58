"""Squid Tug-of-War: pure rules, with no pygame and nothing of croquet_sim.

    game = new_game(deck, Options(players=3), seed=1)
    view = game.view()                           # all that the seat to move may know
    move = Move.play(view.hand[0].id)            # why_not_card(view, id) says if it may not be played
    while choice := next_choice(view, move):     # a place, then any targets
        move = choice.answer(choice.options[0])
    preview(view, move).totals
    game, events = apply(game, move)
    score(game).steps                            # the count, card by card

States are immutable, so undo is an earlier value. The bots are in `cardgame.bots`.
"""

from cardgame.cards import Ability, Character, Deck, Selector
from cardgame.events import Event
from cardgame.game import Preview, apply, lay_out, new_game, preview, replay
from cardgame.moves import (
    PASS,
    SWAP,
    Choice,
    IllegalMove,
    Move,
    Refusal,
    completions,
    legal_moves,
    next_choice,
    why_not,
    why_not_card,
)
from cardgame.plain import DataError, Mistake
from cardgame.reading import build_deck, read_move
from cardgame.scoring import Change, Score, Step, TeamScore, present_totals, projected_totals, score
from cardgame.series import Series
from cardgame.state import Game, Member, Options, SetupError, View

__all__ = [
    "PASS",
    "SWAP",
    "Ability",
    "Change",
    "Character",
    "Choice",
    "DataError",
    "Deck",
    "Event",
    "Game",
    "IllegalMove",
    "Member",
    "Mistake",
    "Move",
    "Options",
    "Preview",
    "Refusal",
    "Score",
    "Selector",
    "Series",
    "SetupError",
    "Step",
    "TeamScore",
    "View",
    "apply",
    "build_deck",
    "completions",
    "lay_out",
    "legal_moves",
    "new_game",
    "next_choice",
    "present_totals",
    "preview",
    "projected_totals",
    "read_move",
    "replay",
    "score",
    "why_not",
    "why_not_card",
]
