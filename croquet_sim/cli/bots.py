"""The croquet bots that a command line names."""

from croquet_sim.cli.arguments import is_own_bot
from croquet_sim.croquet.match import Player
from croquet_sim.match.selfplay import bot


def named_bot(kind: str) -> Player:
    """Return the bot of a level, or of `FILE.py:FUNCTION`, whose file is run now. Raise `BotError`."""
    if not is_own_bot(kind):
        return bot(kind)
    from croquet_sim.api.own_bot import own_player

    return own_player(kind)
