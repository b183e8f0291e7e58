"""The viewer shows a match stroke by stroke from its stored motion, and reviews it."""

from typing import Literal, TypeAlias, get_args

from pygame import FRect

from croquet_sim.common.text import capital
from croquet_sim.croquet.match import Match
from croquet_sim.learn.puzzles.from_review import PuzzleCollector
from croquet_sim.review.background import Reviewer
from croquet_sim.review.story import Moment, moments, summary
from croquet_sim.review.strokes import StrokeReview
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.inputs import Input, is_key
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.framing import Subject
from croquet_sim.ui.replay import wording
from croquet_sim.ui.replay.actions import Actions
from croquet_sim.ui.replay.diagram import Diagram
from croquet_sim.ui.replay.figures import FiguresPage
from croquet_sim.ui.replay.graph import ChanceGraph
from croquet_sim.ui.replay.playback_lawn import PlaybackLawn
from croquet_sim.ui.replay.retry import RetryScene
from croquet_sim.ui.replay.story_page import CardActions, StoryPage, moment_colour
from croquet_sim.ui.replay.stroke_page import StrokePage
from croquet_sim.ui.replay.timelines import draw_transport
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.ball_styles import PlayersByBall
from croquet_sim.ui.shell.scene import Scene

Page: TypeAlias = Literal["story", "stroke", "figures"]

_NEXT_PAGE: dict[Page, Page] = {"stroke": "story", "story": "figures", "figures": "stroke"}
_EDGE, _PANEL, _BAR, _TRANSPORT = 14, 372, 80, 150  # units
_HEADER, _FOOTER = 98, 52


class ViewerScene(Scene):
    """The match must have a stroke. The review is worked out only while a page needs it."""

    arrows_move_focus = False

    def __init__(
        self, app: App, match: Match, title: str = "", at: int | None = None, page: Page = "stroke"
    ) -> None:
        """The story opens at its first moment to be found, unless it is opened `at` a stroke."""
        super().__init__(app)
        self.match, self.title, self.page = match, title, page
        self.lawn = PlaybackLawn(app, match, at or 0, self._diagram_in_view)
        self.playback = self.lawn.playback
        self.reviewer, self._puzzles = Reviewer(match), PuzzleCollector(match)
        self.moments: list[Moment] = []
        self._told = -1  # how many reviews the moments were chosen from
        self._awaits_moment = page == "story" and at is None
        self._diagram: Diagram | None = None
        self._graph = ChanceGraph(self.playback, match.home_team or "red")
        self._story = StoryPage(match, self.reviewer.reviews)
        self._stroke = StrokePage(app, self.lawn, Actions(self, match, title))
        self._figures = FiguresPage(match, self.reviewer.reviews, self.playback.stop_at)
        self.turn_to(page)

    @property
    def ball_players(self) -> PlayersByBall:
        return self.match.players

    @property
    def review(self) -> StrokeReview | None:
        """The review of the stroke in view, once it is ready."""
        return self.reviewer.reviews[self.playback.index]

    @property
    def diagram(self) -> Diagram | None:
        """That of the stroke in view, unless the page shows only the stroke itself."""
        if self.page == "stroke" or not (review := self.review):
            return None
        if not self._diagram or self._diagram.review is not review:
            self._diagram = Diagram(self.playback.take.stroke, review)
        return self._diagram

    def turn_to(self, page: Page) -> None:
        self.page = page
        if page == "stroke":
            self.reviewer.stop()
        else:
            self.playback.stop_at(self.playback.index)
            self._choose_moments()

    def handle(self, event: Input) -> None:
        if is_key(event, "o"):
            self.turn_to(_NEXT_PAGE[self.page])
        elif not self.lawn.handle(event):
            super().handle(event)

    def update(self, seconds: float) -> bool:
        return self.lawn.update(seconds) | (self.page != "stroke" and self._work())

    def _work(self) -> bool:
        self._awaits_moment &= not (self.playback.index or self.playback.playing)
        working = self.reviewer.poll(None if self._awaits_moment else self.playback.index)
        self._choose_moments()
        if self.reviewer.finished:
            working |= self._puzzles.poll(self.reviewer.reviews)
            if news := self._puzzles.take_news():
                self.app.notify(self.app.say.words(news))
        return working

    def _choose_moments(self) -> None:
        if self._told == (done := self.reviewer.done):
            return
        self._told, self.moments = done, moments(self.match, self.reviewer.reviews)
        reviews = {moment.stroke: self.reviewer.reviews[moment.stroke] for moment in self.moments}
        lessons = [index for index, review in reviews.items() if review and review.is_mistake and review.idea]
        if self._awaits_moment and (found := lessons or (list(reviews) if self.reviewer.finished else [])):
            self._awaits_moment = False
            self.go_to(found[0])

    def leave(self) -> None:
        self.reviewer.stop()
        self._puzzles.stop()

    def go_to(self, index: int) -> None:
        self.playback.stop_at(index)
        self.lawn.follow(self.app.settings.follow_stroke)

    def _next_moment(self) -> Action | None:
        strokes = [moment.stroke for moment in self.moments]
        onward = next((index for index in strokes if index > self.playback.index), min(strokes, default=None))
        return None if onward is None else lambda: self.go_to(onward)

    def _retry(self) -> Action | None:
        take, review = self.playback.take, self.review
        if take.stroke.before.turn is None:
            return None
        return self.lawn.pausing(lambda: self.app.open(RetryScene(self.app, self.match, take, review)))

    def _watch(self) -> Action | None:
        strokes = [stroke for line in self.diagram.lines for stroke in line.strokes] if self.diagram else []
        return (lambda: self.playback.show_in_turn(strokes)) if strokes else None

    def _is_at_rest(self) -> bool:
        return not self.playback.playing and self.playback.show.finished

    def _diagram_in_view(self) -> Subject | None:
        diagram = self.diagram
        return (
            diagram.subject if diagram and (self._is_at_rest() or self.playback.is_showing_others) else None
        )

    def _draw_lawn(self, ui: Ui, camera: Camera) -> None:
        diagram, shown = self.diagram, self.playback.show.stroke
        if diagram and self._is_at_rest():
            return diagram.draw(ui, camera)
        self.lawn.draw_stroke(ui, camera, with_error=self.page == "stroke")
        for line in diagram.lines if diagram and self.playback.is_showing_others else ():
            if any(stroke is shown for stroke in line.strokes):
                at = camera.clear.centerx, camera.clear.bottom - 16
                ui.pill(capital(ui.say.words(line.label)), at, line.colour, theme.INK, size=15)

    def draw(self, ui: Ui) -> None:
        bar = FRect(_EDGE, ui.rect.h - _EDGE - _BAR, ui.rect.w - 2 * _EDGE, _BAR)
        panel = FRect(bar.right - _PANEL, _EDGE, _PANEL, bar.top - 2 * _EDGE)
        self.lawn.draw(ui, FRect(0, 0, panel.left, bar.top), self._draw_lawn)
        self._draw_panel(ui, panel)
        self._draw_bar(ui, bar)

    def _draw_panel(self, ui: Ui, panel: FRect) -> None:
        ui.box(panel, theme.INK, radius=16)
        inside = panel.inflate(-2 * _EDGE, -2 * _EDGE)
        self._draw_header(ui, FRect(inside.topleft, (inside.w, _HEADER - _EDGE)))
        body = FRect(inside.left, panel.top + _HEADER, inside.w, panel.h - _HEADER - _FOOTER - 4)
        if self.page == "story":
            actions = CardActions(self.go_to, self._retry(), self._watch())
            self._story.draw(ui, body, self.moments, self.playback.index, actions)
        elif self.page == "stroke":
            self._stroke.draw(ui, body)
        else:
            self._figures.draw(ui, body, self.playback.index)
        pages = {page: ui.say(f"replay.page.{page}") for page in get_args(Page)}
        ui.choice(
            "page", FRect(inside.left, inside.bottom - 32, inside.w, 32), pages, self.page, self.turn_to
        )

    def _draw_header(self, ui: Ui, rect: FRect) -> None:
        say, reviewer = ui.say, self.reviewer
        back = FRect(rect.right - 36, rect.top, 36, 36)
        ui.button("back", back, "", self.close, icon="close", key="escape", tip=say("ui.back"), style="quiet")
        heading = wording.title(say, self.title) or wording.final_score(say, self.match)
        if fonts.width(heading, 20, True) < (room := rect.w - 48):
            ui.text(heading, (rect.left + 6, back.centery), 23, bold=True, room=room)
        else:
            ui.paragraph(heading, FRect(rect.left + 6, rect.top - 3, room, 42), 17, bold=True, leading=1.2)
        under = FRect(rect.left + 6, rect.top + 40, rect.w - 12, 40)
        if self.page == "stroke":
            ui.paragraph(wording.sides(say, self.match), under, 14, theme.MUTED, leading=1.3)
        elif reviewer.finished:
            ui.paragraph(
                say.words(summary(self.match, reviewer.reviews)), under, 14, theme.MUTED, leading=1.3
            )
        else:
            done, total = reviewer.done, len(reviewer.reviews)
            ui.paragraph(say("review.screen.progress", done=done, of=total), under, 14, theme.MUTED)
            ui.fill(FRect(under.left, under.top + 26, under.w, 3), theme.LIT)
            ui.fill(FRect(under.left, under.top + 26, under.w * done / total, 3), theme.GOLD)

    def _draw_bar(self, ui: Ui, bar: FRect) -> None:
        ui.box(bar, theme.INK, radius=16)
        draw_transport(ui, FRect(bar.left + _EDGE, bar.top + 10, _TRANSPORT, bar.h - 16), self.playback)
        rest = FRect(bar.left + _TRANSPORT + 40, bar.top + 8, bar.w - _TRANSPORT - 108, bar.h - 16)
        last = FRect(bar.right - 54, bar.centery - 20, 40, 40)
        if self.page == "stroke":
            self._stroke.draw_timelines(ui, rest)
            ui.button(
                "again",
                last,
                "",
                self.playback.again,
                icon="replay",
                key="r",
                tip=ui.say("replay.transport.again"),
            )
        else:
            dots = {
                each.stroke: moment_colour(each, self.reviewer.reviews[each.stroke]) for each in self.moments
            }
            self._graph.draw(ui, rest, self.reviewer.curve, dots)
            ui.button(
                "next_moment",
                last,
                "",
                self._next_moment(),
                icon="skip",
                key="n",
                tip=ui.say("review.tip.next_moment"),
            )
