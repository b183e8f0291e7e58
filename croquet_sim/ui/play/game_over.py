"""The end of a game: the result, the player's figures, and the turning point."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from pygame import FRect

from croquet_sim.common.text import Catalogue, signed
from croquet_sim.match.runner import Request
from croquet_sim.players.history import PROVISIONAL
from croquet_sim.players.rated_games import aids_of
from croquet_sim.players.record_export import aids_text
from croquet_sim.referee.position import OTHER_TEAM, TEAM
from croquet_sim.referee.words import ball_name
from croquet_sim.review.background import Reviewer
from croquet_sim.review.statistics import joint_tally
from croquet_sim.review.story import turning_point
from croquet_sim.review.words import percent
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.canvas import Point
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.lawn.balls import draw_ball, draw_ball_on_panel
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.framing import LOW, Subject
from croquet_sim.ui.lawn.headline import outcome
from croquet_sim.ui.lawn.pieces import draw_pieces
from croquet_sim.ui.play.moments import CONFETTI_SECONDS, draw_confetti
from croquet_sim.ui.play.phase import TALL_PANEL, NextAction, Phase, PhaseOwner, Prompt

_PIECES = 110  # of confetti
Mood: TypeAlias = Literal["won", "lost", "winner"]  # the last if both teams, or neither, have a person


class Ending(NamedTuple):
    """What a scene adds to the end of a game."""

    next_action: NextAction | None = None  # before playing again
    draw_side: Callable[[Ui, FRect], object] | None = None  # in place of the referee's log


class _Look(NamedTuple):
    fill: str
    ink: str
    faint: str


_LOOKS: dict[Mood, _Look] = {
    "won": _Look(theme.GOLD, theme.INK, "#5A4A1E"),
    "lost": _Look(theme.RAISED, theme.TEXT, theme.MUTED),
    "winner": _Look(theme.TEXT, theme.INK, "#46554D"),
}
_REMATCH: tuple[str, Request] = "rematch", "rematch"
_NEXT_GAME: tuple[str, Request] = "next_game", "next"
_COUNTS = ("longest_break", "hoops", "roquets", "strokes")  # of a `Tally`
_TALLY = 380  # units wide
_DUSK = 0.7  # the light on the lawn after a loss


class GameOver(Phase):
    def __init__(self, owner: PhaseOwner, ending: Ending) -> None:
        super().__init__(owner)
        match, self.ending = owner.match, ending
        self._winner = match.position.winner or "red"
        here = list(filter(owner.is_here, match.people))
        home = match.sole_team(here)
        self.mood: Mood = "winner" if not home else "won" if home == self._winner else "lost"
        self._team = home or self._winner  # from whose side it is told
        sides = [here] if home else map(self._balls, OTHER_TEAM)
        self.tallies = [joint_tally(match.game.strokes, balls) for balls in sides]
        self.turning_point: int | None = None  # an index in `match.strokes`, once it is known
        self._reviewer, self._age = Reviewer(match), 0.0
        self._celebrates = self.mood != "lost" and bool(match.people)
        self.app.sounds.play("lose" if self.mood == "lost" else "win")
        peg = match.position.route(self._winner).points[-1].at
        owner.lawn.rig.look_at(
            Subject([peg], pitch=LOW, closest=330, extras=list(match.position.spots().values()))
        )

    def _balls(self, team: str) -> list[str]:
        return [ball for ball in self.owner.match.position.balls if TEAM[ball] == team]

    @property
    def panel_size(self) -> Point:
        return TALL_PANEL

    def update(self, seconds: float) -> bool:
        self._age += seconds * self.app.settings.animation_speed
        reviewer = self._reviewer
        if (awaited := reviewer.poll()) and reviewer.finished:
            self.turning_point = turning_point(
                reviewer.match, reviewer.reviews, len(reviewer.match.games) - 1
            )
        return awaited or (self._celebrates and self._age < CONFETTI_SECONDS)

    def leave(self) -> None:
        self._reviewer.stop()

    def prompt(self, say: Catalogue) -> Prompt:
        match, lines = self.owner.match, [self.record_words(say)]
        if match.best_of > 1:
            key = "final_score" if match.winner else "score"
            lines.insert(0, say(f"play.result.{key}", **match.score))
        return Prompt(" ".join(filter(None, lines)), theme.GOLD if match.is_rated else theme.TEXT)

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        draw_pieces(ui, camera, self.owner.match.position, self.owner.match.position.spots())
        if self.mood == "lost":
            ui.dim(camera.view, _DUSK)
        elif self._celebrates:
            draw_confetti(ui, camera.view, self._age, _PIECES)

    def draw_panel(self, ui: Ui, rect: FRect) -> None:
        card, side = columns(rect, 800, 448)
        ui.box(card, _LOOKS[self.mood].fill)
        self._draw_title(ui, FRect(card.left + 22, card.top + 16, card.w - 44 - _TALLY, 70))
        self._draw_tallies(ui, FRect(card.right - 12 - _TALLY, card.top + 20, _TALLY, 62))
        self._draw_turning_point(ui, FRect(card.left + 12, card.bottom - 78, card.w - 24, 66))
        (self.ending.draw_side or self.owner.draw_log)(ui, FRect(side.topleft, (side.w, side.h - 53)))
        self._draw_buttons(ui, FRect(side.left, side.bottom - 45, side.w, 45))

    def _draw_title(self, ui: Ui, rect: FRect) -> None:
        match, look, balls = self.owner.match, _LOOKS[self.mood], self._balls(self._team)
        for index, ball in enumerate(balls):
            draw = draw_ball_on_panel if self.mood == "lost" else draw_ball
            draw(ui, ball, (rect.left + 26 + 30 * index, rect.centery), 26)
        left = rect.left + 36 + 30 * len(balls)
        scope = "match" if match.winner and match.best_of > 1 else "game"
        named = self._balls(OTHER_TEAM[self._team] if self.mood == "won" else self._winner)
        names = " + ".join(map(self.owner.name, named))
        title = ui.say(f"review.result.{self.mood}.{scope}", names=names)
        under = ui.say(f"review.result.under.{self.mood}.{scope}", names=names)
        size = 32 if fonts.width(title, 28, True) < rect.right - left else 19
        ui.text(title, (left, rect.top + 22), size, look.ink, bold=True, room=rect.right - left)
        ui.text(under, (left, rect.top + 55), 14, look.faint, room=rect.right - left)

    def _draw_tallies(self, ui: Ui, rect: FRect) -> None:
        """Draw the person's figures, or else those of both teams, in the scoreboard's order."""
        look = _LOOKS[self.mood]
        for cell, name in zip(columns(rect, 1.2, 1, 1.1, 1, gap=0), _COUNTS, strict=True):
            figures = " : ".join(str(getattr(tally, name)) for tally in self.tallies)
            size, x = 30 if len(self.tallies) == 1 else 22, cell.centerx
            ui.text(figures, (x, cell.top + 18), size, look.ink, bold=True, align="centre", room=cell.w - 6)
            label = ui.say(f"review.result.{name}")
            ui.text(label, (x, cell.top + 51), 13, look.faint, align="centre", room=cell.w - 4)
            if name == "longest_break":
                ui.control(Control(name, cell, tip=ui.say("review.result.break_tip")))

    def record_words(self, say: Catalogue) -> str:
        """Return the new rating after a rated game, and after another the help that anyone had."""
        match = self.owner.match
        if step := self.owner.rating_step():
            before, after = round(step.before.value), round(step.after.value)
            key = "provisional" if step.after.deviation > PROVISIONAL else "rating"
            return say(f"record.result.{key}", after=after, change=signed(after - before))
        aided = match.people if match.entry else ()
        aids = dict.fromkeys(aid for ball in aided for aid in aids_of(match, ball))
        return say("record.result.assisted", aids=aids_text(say, aids)) if aids else ""

    def _draw_turning_point(self, ui: Ui, rect: FRect) -> None:
        ui.box(rect, theme.PANEL, radius=9)
        button = FRect(rect.right - 202, rect.top + 11, 192, 42)
        heading, sentence = self.turning_words(ui.say)
        left, room = rect.left + 14, button.left - rect.left - 24
        ui.text(heading, (left, rect.centery - (11 if sentence else 0)), 15, bold=True, room=room)
        ui.text(sentence, (left, rect.centery + 12), 14, theme.MUTED, room=room)
        label, tip = ui.say("review.open"), ui.say("review.open_tip")
        review = self._review if self.owner.match.game.strokes else None
        ui.button("review", button, label, review, icon="chart", key="o", tip=tip)

    def turning_words(self, say: Catalogue) -> tuple[str, str]:
        """Return a heading that names the stroke on which the game turned, and what that stroke did."""
        index, reviewer = self.turning_point, self._reviewer
        if index is None or not (review := reviewer.reviews[index]):
            return say("review.result.no_turning_point" if reviewer.finished else "review.result.finding"), ""
        stroke, ball = reviewer.match.strokes[index], ball_name(review.ball)
        was, now = percent(say, review.best), percent(say, review.after)
        key = "your_shift" if self.mood != "winner" and TEAM[review.ball] == self._team else "shift"
        return (
            say("review.result.turning_point", n=index + 1, ball=ball),
            say(f"review.result.{key}", outcome=outcome(say, stroke), was=was, now=now),
        )

    def _review(self) -> None:
        self._reviewer.stop()
        self.app.on_review(self.owner.match)

    def _draw_buttons(self, ui: Ui, row: FRect) -> None:
        owner, next_action = self.owner, self.ending.next_action
        name, asked = _REMATCH if owner.match.winner else _NEXT_GAME
        label, again = ui.say(f"play.result.{name}"), lambda: owner.request(asked)
        if next_action:
            leave, second, main = columns(row, 45, 132, 255)
            ui.button("leave", leave, "", owner.close, icon="back", tip=ui.say("play.exit"))
            ui.button(name, second, label, again)
            label = ui.say.words(next_action.label)
            ui.button("next_action", main, label, next_action.action, key="enter", style="primary", size=16)
        else:
            leave, main = columns(row, 1, 2)
            ui.button("leave", leave, ui.say("play.exit"), owner.close, icon="back")
            ui.button(name, main, label, again, key="enter", style="primary", size=16)
