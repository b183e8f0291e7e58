"""A lawn that follows a controller's match. Matches, lessons and practice each contain one."""

import functools
import itertools
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from croquet_sim.common.player_kinds import HUMAN
from croquet_sim.common.text import Catalogue, Words
from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.croquet.aiming.straying import has_strayed
from croquet_sim.croquet.gesture import SwingError, own_hand, swing_errors
from croquet_sim.croquet.hand import HANDS, HandError
from croquet_sim.croquet.match import Match
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.match.bot_seat import BotError
from croquet_sim.match.croquet import AnyCroquetController, CroquetController, CroquetMove, MatchChange
from croquet_sim.match.runner import Request
from croquet_sim.players.history import RatingStep
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import ORDER, Position
from croquet_sim.referee.refusals import refusal
from croquet_sim.ui.kit.inputs import Input, Key, Wheel
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.log import Row
from croquet_sim.ui.lawn.scoreboard import SCOREBOARD, draw_scoreboard, player_name
from croquet_sim.ui.lawn.view import LawnView
from croquet_sim.ui.play.after_stroke import AfterStroke
from croquet_sim.ui.play.aiming import Aiming
from croquet_sim.ui.play.bot_failure import ask_about_bot
from croquet_sim.ui.play.bot_turn import BotTurn
from croquet_sim.ui.play.comparison import AimedAndActual
from croquet_sim.ui.play.details import ShownGame, draw_log
from croquet_sim.ui.play.game_menu import usual_menu
from croquet_sim.ui.play.game_over import Ending, GameOver
from croquet_sim.ui.play.layout import Overlay, Part, PlayLayout
from croquet_sim.ui.play.moments import Banner, moment_of
from croquet_sim.ui.play.pace import BRISK, NATURAL, Pace
from croquet_sim.ui.play.phase import Phase
from croquet_sim.ui.play.recap import Recap
from croquet_sim.ui.play.remote import AimSender, RemotePlayers, Watching
from croquet_sim.ui.play.showing import Showing
from croquet_sim.ui.play.swinging import Swinging
from croquet_sim.ui.play.verdict import Verdict
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.ball_styles import PlayersByBall
from croquet_sim.ui.shell.pause import MenuEntry, PauseMenu


class PlayHooks(NamedTuple):
    """How a scene departs from a plain match."""

    turn: Callable[[Aim | None], Phase | None] = lambda aim: None  # the phase for a turn, if not the usual
    after_stroke: Callable[[Stroke], Phase | None] = lambda stroke: None  # likewise
    undo: Callable[[Action | None], Action | None] = lambda usual: usual
    menu: Callable[[dict[str, MenuEntry]], list[MenuEntry]] = lambda usual: list(usual.values())
    buttons: Callable[[list[MenuEntry]], list[MenuEntry]] = lambda usual: usual  # the round ones
    redo: Callable[[Action | None], Action | None] = lambda usual: usual
    rating_step: Callable[[Match], RatingStep | None] = lambda match: None
    one_person: bool = False  # plays every ball
    on_grass: Callable[[Ui, Camera], None] = lambda ui, camera: None  # draws under all else on the lawn
    hidden: frozenset[Part] = frozenset()
    ending: Callable[[Match], Ending] = lambda match: Ending()


class PlayArea:
    """It shows the controller's changes at its own pace, so `match` may be behind the controller's."""

    def __init__(
        self,
        app: App,
        controller: AnyCroquetController,
        close: Action,
        hooks: PlayHooks,
        remote: RemotePlayers | None = None,
    ) -> None:
        """`close` leaves the scene, which calls `next_turn` when it is ready.

        With a `remote`, changes can come at any time, and what is asked for is done later, if at all.
        """
        self.app, self.controller, self.close, self._hooks = app, controller, close, hooks
        self._remote, self._aim_sender = remote, remote and AimSender(remote)
        self._goes_on = False  # to the next game, as soon as another computer has begun it
        self._version, self.match = 0, controller.view(0)
        self.lawn, self._layout = LawnView(app, self.match.position.court), PlayLayout(app, hooks.hidden)
        self._can_redo = False
        self.hurrying = False  # through the bots' strokes, to the next person's turn
        self.aims: dict[int, Aim | None] = {}  # as each stroke was aimed, for undo to give back
        self.recap, self.banner = Recap(), Banner()
        self._swings = self._swings_so_far()  # by ball; undo and a rematch forget none
        self.phase = Phase(self)
        self.catch_up()

    def _swings_so_far(self) -> dict[str, list[SwingError]]:
        match = self.match
        if self._hooks.one_person:
            shared: list[SwingError] = []
            return dict.fromkeys(ORDER, shared)
        return {ball: swing_errors(match.strokes, ball, HANDS[match.player(ball).hand]) for ball in ORDER}

    def expected_hand(self, ball: str) -> HandError:
        """Return the error that a ball's odds allow for: that of its player's own swings, if they swing."""
        player = self.match.player(ball)
        return own_hand(HANDS[player.hand], self._swings[ball] if player.swings else ())

    def pace(self, ball: str) -> Pace:
        return NATURAL if self.is_human(ball) or self.app.settings.bot_pace == "natural" else BRISK

    def is_human(self, ball: str) -> bool:
        return self.match.player(ball).kind == HUMAN

    def is_here(self, ball: str) -> bool:
        """Return whether a ball is played by a person at this screen."""
        return self._seat_of(ball) in self._remote.here if self._remote else self.is_human(ball)

    def _seat_of(self, ball: str) -> int:
        return list(self.match.position.balls).index(ball)

    @property
    def _own_seat(self) -> int:
        """Return the seat that speaks for this screen: the one to move, if that is here."""
        turn = self.match.position.turn
        balls = (*([turn.ball] if turn else []), *self.match.position.balls)
        return next((self._seat_of(ball) for ball in balls if self.is_here(ball)), 0)

    @property
    def ball_players(self) -> PlayersByBall:
        return self.match.players

    def name(self, ball: str) -> str:
        return player_name(self.app.say, self.match.players, ball)

    @property
    def seen(self) -> tuple[Stroke, ...]:
        """The strokes whose rulings have been shown."""
        return self.match.game.strokes if self.phase.has_ruled else self.match.game.strokes[:-1]

    @property
    def seen_position(self) -> Position:
        return self.seen[-1].after if self.seen else self.match.game.start

    def enter(self, phase: Phase) -> None:
        self.phase.leave()
        self.phase = phase

    def coming(self) -> MatchChange | None:
        """Return the first change that has not been shown. If there is none, let the seats think."""
        if not (self.unseen() or self._remote):  # a session is ticked under every scene
            try:
                self.controller.tick()
            except BotError as error:  # before its turn is shown, it is simply asked again
                if isinstance(self.phase, BotTurn) and isinstance(self.controller, CroquetController):
                    ask_about_bot(self.app, self.controller, error, self._go_on, self.close)
        return next(iter(self.unseen()), None)

    def _go_on(self) -> None:
        self.catch_up()
        self.next_turn()

    def unseen(self) -> Sequence[MatchChange]:
        return self.controller.events(0, self._version)

    def catch_up(self) -> None:
        """Take the match as the controller has it, without showing how it got there."""
        court = self.match.position.court
        self.recap.clear()
        self.banner.expect(None)
        for change in self.unseen():
            self._take(change)
        if self.match.position.court != court:
            self.lawn = LawnView(self.app, self.match.position.court)

    def _take(self, change: MatchChange) -> None:
        self._version, self.match, self._can_redo = change.version, change.match, change.can_redo

    def show_next(self) -> None:
        """Show the change that is `coming`."""
        if change := self.coming():
            self._take(change)
        if change and change.move:
            self._take_in(self.match.game.strokes[-1], change.move)
        if change and change.move and not self.hurrying:
            stroke = self.match.game.strokes[-1]
            then = functools.partial(self._after_stroke, stroke)
            self.enter(Showing(self, stroke, then, reason=change.move.reason))
        else:
            self.next_turn()

    def _take_in(self, stroke: Stroke, move: CroquetMove) -> None:
        """Keep a stroke for the recap and the banner, and its error for the odds."""
        ball, is_own = stroke.striker, self.is_here(stroke.striker)
        comparison = (
            AimedAndActual(stroke, self.expected_hand(ball)) if is_own and has_strayed(stroke) else None
        )
        self.recap.add(self.match, is_own, comparison)
        self.banner.expect(
            None if self.hurrying else moment_of(self.app.say, self.match.game.strokes, is_own)
        )
        if move.error:
            self._swings[ball].append(move.error)

    def _after_stroke(self, stroke: Stroke) -> None:
        if phase := self._hooks.after_stroke(stroke):
            self.enter(phase)
        elif self.pace(stroke.striker).stops_for(stroke):
            self.enter(Verdict(self, stroke))
        else:
            self.next_turn()

    def next_turn(self, aim: Aim | None = None) -> None:
        """Go on to whatever the position calls for. A person starts from `aim`, if it was made here."""
        turn = self.match.position.turn
        aim = aim if aim and aim.position == self.match.position else None
        self.lawn.rig.release()
        if self.app.settings.bot_pace == "skip":
            self.hurrying |= any(map(self.is_human, self.match.position.balls))
        self.hurrying &= turn is not None and not self.is_human(turn.ball)
        if phase := self._hooks.turn(aim):
            self.enter(phase)
        elif turn is None:
            self.enter(GameOver(self, self._hooks.ending(self.match)))
        elif self._remote and self.is_human(turn.ball) and not self.is_here(turn.ball):
            self.enter(Watching(self, self._remote))
        else:
            self.enter(Aiming(self, aim) if self.is_human(turn.ball) else BotTurn(self))

    def play(self, intent: Intent, aim: Aim | None = None) -> None:
        """Submit a person's stroke and show it, once they have swung it if they swing."""
        aiming = self.phase
        if (
            aim
            and isinstance(aiming, Aiming)
            and self.match.player(aim.turn.ball).swings
            and not refusal(aim.position, intent)
        ):
            strike = functools.partial(self._submit, intent, aim)
            self.phase = Swinging(aiming, intent.call, strike, lambda: setattr(self, "phase", aiming))
        else:
            self._submit(intent, aim)

    def _submit(self, intent: Intent, aim: Aim | None, error: SwingError | None = None) -> None:
        """A concession holds at any time. A stroke is for the position that is on the screen."""
        if intent.by:
            self.catch_up()
        if not (turn := self.match.position.turn):
            return self.next_turn()
        move = CroquetMove(intent, error=error)
        if self._is_refused(
            self.controller.submit(self._seat_of(intent.by or turn.ball), move, self._version)
        ):
            return self.next_turn(aim)
        self.aims[len(self.match.game.strokes)] = aim
        if self._remote and not self.unseen():
            self.enter(Watching(self, self._remote, intent))
        else:
            self.show_next()

    def _is_refused(self, refusal: Words | None) -> bool:
        if refusal:
            self.app.notify(self.app.say.words(refusal))
        return refusal is not None

    def request(self, what: Request) -> None:
        """Ask to undo or redo, or for the next game or a rematch. If another has begun that, join them."""
        self._goes_on = what in ("next", "rematch")
        if (self._goes_on and self.unseen()) or self._is_refused(
            self.controller.request(self._own_seat, what)
        ):
            return
        if not self._remote:
            self.catch_up()
            self.next_turn(None if self._goes_on else self._aim_as_it_was())

    def _aim_as_it_was(self) -> Aim | None:
        return self.aims.get(len(self.match.game.strokes))

    def _follow_remote(self) -> None:
        """Show what has been done elsewhere, unless something is being shown that should be seen first."""
        changes, phase = self.unseen(), self.phase
        if not changes:
            return None
        matches = itertools.pairwise([self.match, *(change.match for change in changes)])
        if any(len(new.strokes) < len(old.strokes) and not old.winner for old, new in matches):  # an undo
            self.catch_up()
            return self.next_turn(self._aim_as_it_was())
        first = changes[0]
        if isinstance(phase, GameOver):
            if first.match.position.winner:
                self._take(first)
            elif self._goes_on:
                self._goes_on = False
                self.recap.clear()
                self.show_next()
        elif isinstance(phase, Showing):
            return None
        elif not first.move:
            was = self.match.position
            self._take(first)
            is_unmoved = isinstance(phase, Aiming | Swinging) and self.match.position == was
            if not (isinstance(phase, Verdict) or (is_unmoved and self.is_here(was.due.ball))):
                self.next_turn(phase.aim if isinstance(phase, Aiming) else self._aim_as_it_was())
        elif self.is_human(first.match.game.strokes[-1].striker) or not isinstance(phase, BotTurn | Verdict):
            self.show_next()

    def undo_action(self) -> Action | None:
        """Return what the Undo button does, or None if there is nothing to undo."""
        barred = self.match.undo_point is None or self.match.is_rated
        return self._hooks.undo(None if barred else lambda: self.request("undo"))

    def may_hint(self) -> bool:
        """Ask the controller's leave to show a hint, which it notes for the record."""
        return not self._is_refused(self.controller.request(self._own_seat, "hint"))

    def rating_step(self) -> RatingStep | None:
        """Return what the finished game did to its player's rating, if it was rated."""
        return self._hooks.rating_step(self.match) if self.match.is_rated else None

    def hurry(self) -> None:
        """Start or stop skipping the bots' strokes."""
        self.hurrying = not self.hurrying
        if not isinstance(self.phase, BotTurn):
            self.next_turn()

    def replay(self) -> None:
        """Show the last stroke again, and come back to things as they were."""
        stroke = next((stroke for stroke in reversed(self.seen) if stroke.shot), None)
        phase = self.phase
        if stroke and not isinstance(phase, Showing):
            self.phase = Showing(self, stroke, lambda: setattr(self, "phase", phase), "play.prompt.replay")

    def set_swings(self, swings: bool) -> None:
        """Let whoever is to play strike by a swing, or by a click, and offer that in new matches too."""
        aiming, balls = self.phase, self.match.position.balls
        seats = range(len(balls)) if self._hooks.one_person else [self._own_seat]
        if not any(self._is_refused(self.controller.set_swings(seat, swings)) for seat in seats):
            self.app.change_settings(self.app.settings._replace(swing=swings))
            self.catch_up()
            self.next_turn(aiming.aim if isinstance(aiming, Aiming | Swinging) else None)

    def _menu_entries(self) -> list[MenuEntry]:
        swings = self.match.player(list(self.match.position.balls)[self._own_seat]).swings
        redo = self._hooks.redo(functools.partial(self.request, "redo") if self._can_redo else None)
        offered = [MenuEntry("redo", self.app.say("saving.redo"), "redo", redo)] if redo else []
        return offered + self._hooks.menu(usual_menu(self.phase, self.seen, swings))

    def open_menu(self) -> None:
        self.app.open(PauseMenu(self.app, self._menu_entries()))

    def leave(self) -> None:
        self.phase.leave()
        self.controller.close()

    def update(self, seconds: float) -> bool:
        version = self._version
        if self._remote and self._aim_sender:
            self._follow_remote()
            aiming = self.phase if isinstance(self.phase, Aiming) else None
            if aiming and self._remote.take_agreed_hint():
                aiming.hint()
            self._aim_sender.update(aiming.shown_intent() if aiming and not self.unseen() else None, seconds)
        busy, phase = self.phase.update(seconds) or self._version != version, self.phase
        busy |= self.recap.update(seconds, phase.has_ruled)
        has_gained = phase.show.has_gained if isinstance(phase, Showing) else True
        busy |= self.banner.update(seconds * self.app.settings.animation_speed, has_gained, self.app.sounds)
        if isinstance(phase, Aiming) and phase.aim.speed:
            self.recap.clear()
        self.lawn.needs, self.lawn.rig.held = phase.view, phase.holds_pointer
        return self.lawn.update(seconds * max(self.app.settings.animation_speed, 1)) or busy

    def handle(self, event: Input) -> None:
        # The wheel trims an aim before it zooms; a right drag turns the view before a right click cancels.
        if self.phase.holds_pointer:
            self.phase.handle(event)
            return
        first, second = (self.phase, self.lawn) if isinstance(event, Wheel) else (self.lawn, self.phase)
        if first.handle(event) or second.handle(event) or not isinstance(event, Key) or event.repeats:
            return
        if event.name == "escape":
            self.open_menu()
        elif action := next((e.action for e in self._menu_entries() if event.presses(e.name, e.key)), None):
            action()

    @property
    def map_camera(self) -> Camera | None:
        return self._layout.map

    @property
    def notices_end(self) -> float:
        """Return the y under which the middle of the window's top is free."""
        return self._layout.notices_end

    def draw(self, ui: Ui) -> None:
        self.draw_under(ui, SCOREBOARD)
        draw_scoreboard(ui, self.match, self.seen_position, own=list(filter(self.is_here, self.match.people)))

    def draw_under(self, ui: Ui, header: FRect) -> None:
        """Draw all but the scene's own header, which goes at the top left."""
        say, phase = ui.say, self.phase
        buttons = [
            MenuEntry("hint", say("play.hint"), "hint", phase.hint_action(), "h"),
            MenuEntry("undo", say("play.undo"), "undo", self.undo_action(), "u"),
        ]
        remark = self.recap.remark(say, is_explained=isinstance(phase, AfterStroke))
        overlay = Overlay(
            header,
            self._hooks.buttons(buttons),
            self.open_menu,
            self._shown_game(say),
            remark,
            self._draw_grass,
        )
        self.lawn.needs = phase.view
        self._layout.draw(ui, self.lawn, phase, overlay)
        self.banner.draw(ui, self.notices_end + 22)

    def _draw_grass(self, ui: Ui, camera: Camera) -> None:
        self._hooks.on_grass(ui, camera)
        self.recap.draw_on_grass(ui, camera, self.phase.stroke)

    def _shown_game(self, say: Catalogue) -> ShownGame:
        start = self.match.game.start
        key, paragraphs = ("play.to_play", ()) if start.spots() else ("play.first_stroke", (6,))
        opening = say(key, name=self.name(start.turn.ball)) if start.turn else ""
        own = next((stroke for stroke in reversed(self.seen) if self.is_here(stroke.striker)), None)
        return ShownGame(
            self.seen_position,
            self.seen,
            self.name,
            Row(paragraphs, opening),
            own if own and has_strayed(own) else None,
        )

    def draw_log(self, ui: Ui, card: FRect) -> None:
        draw_log(ui, self.app, card, self._shown_game(ui.say)._replace(own_stroke=None))
