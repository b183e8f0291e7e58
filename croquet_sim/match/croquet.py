"""The controller of a croquet match. The window, self-play and the Python interface all play through it."""

import functools
import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple, Protocol

from croquet_sim.bots.choice import choose
from croquet_sim.bots.progress_bonus import idle_strokes
from croquet_sim.bots.random_bot import random_stroke
from croquet_sim.common.player_kinds import HUMAN, OWN, RANDOM
from croquet_sim.common.text import Catalogue, Phrase, Words
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.gesture import SwingError
from croquet_sim.croquet.hand import HANDS, Swing
from croquet_sim.croquet.match import Match, Player
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.match.bot_seat import BotError
from croquet_sim.match.runner import Controller, Request, Runner
from croquet_sim.match.saves import Autosave
from croquet_sim.players.rated_games import why_unrated
from croquet_sim.players.recording import Recorder, with_record_key
from croquet_sim.referee.findings import Ruling
from croquet_sim.referee.intent import PASS, Intent
from croquet_sim.referee.position import Position
from croquet_sim.referee.words import account

KEPT_CHANGES = 200  # each holds the whole match, so a screen that has missed some can still catch up


class CroquetMove(NamedTuple):
    intent: Intent
    reason: Phrase | None = None  # why a bot chose it
    seconds: float = 0.0  # of processor time that the bot took
    error: SwingError | None = None  # of a person's swing; without it the error is drawn by lot


class MatchChange(NamedTuple):
    version: int
    match: Match  # after the change, and without its seed
    move: CroquetMove | None  # that made it, if it is a stroke, which is then the match's last
    can_redo: bool = False


class RefusedStroke(NamedTuple):
    ruling: Ruling

    def in_words(self, say: Catalogue) -> str:
        return account(say, self.ruling)


class AnyCroquetController(Controller[Match, CroquetMove, MatchChange], Protocol):
    """A croquet match as a screen sees it: here, as its host or as a guest."""

    def set_swings(self, seat: int, swings: bool) -> Words | None:
        """Let a person here strike by a swing, or by a click, from now on. Return why not, or None.

        If that is a change, it is among the `events` when this returns, with no move.
        """


def with_swings(match: Match, seat: int, swings: bool) -> Match:
    ball = list(match.position.balls)[seat]
    return match._replace(players=match.players | {ball: match.player(ball)._replace(swings=swings)})


def seat_to_move(match: Match) -> int | None:
    position = match.position
    return list(position.balls).index(position.turn.ball) if position.turn else None


def think(position: Position, player: Player, seed: int, idle: int = 0) -> CroquetMove:
    """Return the stroke that a bot of this player's kind and hand chooses."""
    started = time.process_time()
    if player.kind == RANDOM:
        intent, reason = random_stroke(position, seed), Phrase("bots.reason.random")
    else:
        intent, reason = choose(position, player.kind, HANDS[player.hand], seed, player.habit, idle)
    return CroquetMove(intent, reason, time.process_time() - started)


def bot_work(match: Match, kind: str) -> Callable[[], CroquetMove]:
    """Return the thinking of a bot of this kind for the ball to play, with that ball's hand."""
    player = match.player(match.position.due.ball)._replace(kind=kind)
    seed, idle = match.rng_for("think").getrandbits(63), idle_strokes(match.game.strokes)
    return functools.partial(think, match.position, player, seed, idle)


def think_own(match: Match, player: Player) -> CroquetMove:
    """Return the stroke that a user's own bot chooses, or raise `BotError`."""
    if not player.function:
        raise BotError.of(player.name, "not_named")
    started = time.process_time()
    return CroquetMove(player.function(match), None, time.process_time() - started)


class CroquetController(Runner[Match, Match, CroquetMove, MatchChange]):
    """Seats are the balls in playing order."""

    pass_move = CroquetMove(PASS)

    def __init__(
        self,
        match: Match,
        autosave: Autosave | None = None,
        *,
        background: bool = True,
        reroll: bool = False,
        recorder: Recorder | None = None,
    ) -> None:
        """Bots think in the `background`. With `reroll`, a stroke that is tried again errs afresh.

        A rated match that breaks the terms of one is played outside the record, and the `recorder` says why.
        """
        self.autosave, self.recorder, self._reroll = autosave, recorder, reroll
        self._changes: deque[MatchChange] = deque(maxlen=KEPT_CHANGES)
        super().__init__(self._recorded(self._admitted(match)), background)

    @property
    def match(self) -> Match:
        return self.state

    @property
    def is_over(self) -> bool:
        return self.match.winner is not None

    def seats(self) -> list[tuple[str, str]]:
        return [(player.kind, player.name) for player in map(self.match.player, self.match.position.balls)]

    def reseat(self, seat: int, kind: str, name: str) -> None:
        match, ball = self.match, list(self.match.position.balls)[seat]
        player = match.player(ball)
        player = player._replace(kind=kind, name=name, swings=player.swings and kind == HUMAN, function=None)
        self.commit(match._replace(players=match.players | {ball: player}))

    def set_swings(self, seat: int, swings: bool) -> Words | None:
        if seat not in self.people:
            return Phrase("control.other_seat")
        if self.match.player(list(self.match.position.balls)[seat]).swings != swings:
            self.commit(with_swings(self.match, seat, swings), undone=self._undone)
        return None

    def to_move(self) -> int | None:
        return seat_to_move(self.match)

    def view(self, seat: int) -> Match:
        """Every seat sees the whole match but its seed, which gives away the hand errors to come."""
        return self.match._replace(seed=0)

    def events(self, seat: int, since: int) -> list[MatchChange]:
        return [change for change in self._changes if change.version > since]

    def play(self, move: CroquetMove, swing: Swing | None = None) -> Stroke:
        """Play a stroke on the referee's word, for whichever ball. A refused one changes nothing."""
        match = self.match._replace(seed=self.match.seed + self._reroll)
        stroke = (
            match.attempt_swung(move.intent, move.error) if move.error else match.attempt(move.intent, swing)
        )
        if not stroke.ruling.refused:
            self.commit(match.with_stroke(stroke), move)
        return stroke

    def why_not(self, seat: int, what: Request) -> Words | None:
        match = self.match
        if what in ("hint", "undo") and match.is_rated:
            return Phrase(f"record.no_{what}")
        is_possible = {
            "hint": match.position.turn,
            "undo": match.undo_point is not None,
            "redo": self.can_redo,
            "next": match.position.winner and not match.winner,
            "rematch": match.winner,
        }
        return None if is_possible[what] else Phrase(f"control.no_{what}")

    def close(self) -> None:
        super().close()
        if self.autosave:
            self.autosave.close()
        if self.recorder:
            self.recorder.close()

    def _bot_work(self, seat: int) -> Callable[[], CroquetMove]:
        player = self.match.player(self.match.position.due.ball)
        if player.kind == OWN:
            return functools.partial(think_own, self.match, player)
        return bot_work(self.match, player.kind)

    def _submit(self, seat: int, move: CroquetMove) -> Words | None:
        intent, ball = move.intent, list(self.match.position.balls)[seat]
        if intent.by not in (None, ball) or (seat != self.to_move() and intent.action != "concede"):
            return Phrase("control.other_seat")
        if intent.seen or intent.noticed_late:
            return Phrase("control.own_referee")
        if move.error is not None:
            if not (self.match.player(ball).swings and intent.action == "strike"):
                return Phrase("swing.refused.not_swung")
            if not (isinstance(move.error, SwingError) and move.error.is_possible):
                return Phrase("swing.refused.impossible")
        return self._apply(
            move._replace(intent=intent._replace(by=ball)) if intent.action == "concede" else move
        )

    def _apply(self, move: CroquetMove) -> Words | None:
        ruling = self.play(move).ruling
        return RefusedStroke(ruling) if ruling.refused else None

    def _with_hint(self) -> Match:
        return self.match.aided(self.match.position.due.ball, "hint")

    def _before_last_move(self) -> Match:
        strokes = self.match.undo_point or 0
        return self.match.rewound(strokes).aided(self.match.game.strokes[strokes].striker, "undo")

    def _redone(self, state: Match) -> Match:
        return state._replace(players=self.match.players)

    def _next_game(self) -> Match:
        return self._admitted(self.match.next_game())

    def _rematch(self) -> Match:
        again = self.match.rematch()
        return self._admitted(with_record_key(again, self.match.is_rated) if self.recorder else again)

    def _on_change(self, move: CroquetMove | None) -> None:
        if self.autosave and self.match.is_at_stake and len(self.match.game.strokes) == 1:
            self._save()  # before the loss is entered, or a kill would leave no game to win it back by
            self.autosave.flush()
        self.state = self._recorded(self.state)
        self._changes.append(MatchChange(self.version, self.view(0), move, self.can_redo))
        self._save()

    def _save(self) -> None:
        if self.autosave:
            self.autosave.save(self.match)

    def _admitted(self, match: Match) -> Match:
        if not match.is_rated:
            return match
        reason = why_unrated(match, standard_court()) or (
            self.recorder and self.recorder.why_not_rated(match)
        )
        if reason and self.recorder:
            self.recorder.report(Phrase("record.goes_on_unrated", {"cause": reason}))
        return match._replace(entry=None) if reason else match

    def _recorded(self, match: Match) -> Match:
        return self.recorder.follow(match) if self.recorder else match
