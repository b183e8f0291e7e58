"""Runs a host or a guest with no window, with a bot in the guest's seat."""

import time
from collections.abc import Callable
from typing import Any

from cardgame.bots import choose_move
from croquet_sim.cards.controller import CardController
from croquet_sim.common.errors import InputError
from croquet_sim.common.player_kinds import CARD_LEVELS, RANDOM
from croquet_sim.common.text import Phrase
from croquet_sim.croquet.match import Player
from croquet_sim.match.bot_seat import BotError
from croquet_sim.match.croquet import CroquetController, bot_work, think_own
from croquet_sim.net.guest import Guest
from croquet_sim.net.host import Host

RESULT_TIMEOUT = 20.0  # s that a host waits at the end for a guest who is away, to give them the result
HOST_TIMEOUT = 300.0  # s that a bot waits for a host that has gone
_POLL_SECONDS = 0.05  # s


def host_to_the_end(host: Host, on_tick: Callable[[], object]) -> None:
    while not host.game.is_over:
        version = host.game.version
        if host.tick() == version:
            host.wait(_POLL_SECONDS)
        on_tick()


def deliver_result(host: Host) -> None:
    until = time.monotonic() + RESULT_TIMEOUT
    while host.game.is_over and host.unaware_seats and time.monotonic() < until:
        host.wait(_POLL_SECONDS)
        host.tick()
    for seat in host.unaware_seats:
        host.notices.append(
            Phrase("net.terminal.kept", {"name": host.room.name(seat), "file": host.files.save})
        )


class GuestBot:
    """Plays a guest's seat from its view, and agrees to whatever is asked."""

    def __init__(self, guest: Guest, bot: Player) -> None:
        self._guest, self._bot = guest, bot
        self._answered: object = None  # the last proposal

    def act(self) -> None:
        guest, proposal = self._guest, self._guest.room.proposal
        if not (guest.is_playing and guest.connected):
            return
        seat = guest.here[0]
        if proposal and proposal is not self._answered and seat in proposal.awaited:
            guest.answer(proposal.number, True)
            self._answered = proposal
        elif guest.to_move() == seat and not (guest.has_sent_move or proposal):
            guest.submit(seat, self._choose(guest.view(seat), guest.game.version), guest.game.version)

    def _choose(self, view: Any, version: int) -> Any:
        """Return the bot's move, or a pass if that has just been refused."""
        was_refused, bot = self._guest.refused_at == version, self._bot
        if self._guest.room.game == "croquet":
            if was_refused:
                return CroquetController.pass_move
            return think_own(view, bot) if bot.function else bot_work(view, bot.kind)()
        if bot.function:
            raise BotError.of(bot.name, "only_croquet")
        level = bot.kind if bot.kind in (RANDOM, *CARD_LEVELS) else CARD_LEVELS[-1]
        return CardController.pass_move if was_refused else choose_move(level, view.game, 0)


def play_to_the_end(guest: Guest, player: Player, on_tick: Callable[[], object]) -> None:
    """Raise `InputError` if the guest is refused, or the host stays away."""
    bot, heard = GuestBot(guest, player), time.monotonic()
    while True:
        guest.tick()
        on_tick()
        if guest.is_playing and guest.game.is_over:
            return
        if guest.failure:
            raise guest.failure
        if guest.connected:
            heard = time.monotonic()
        elif time.monotonic() - heard > HOST_TIMEOUT:
            raise InputError(Phrase("net.failed.host_gone", {"n": round(HOST_TIMEOUT / 60)}))
        bot.act()
        guest.wait(_POLL_SECONDS)
