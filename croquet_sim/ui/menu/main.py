"""The first screen. Each choice imports its scene when it is made, so that the menu appears at once."""

import functools
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from croquet_sim.common.text import LANGUAGES, Catalogue
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.match import Match
from croquet_sim.learn.lesson import BASICS, lesson_named
from croquet_sim.learn.progress import load_progress
from croquet_sim.physics.court import Court
from croquet_sim.players.profiles import current_profile
from croquet_sim.setup.last_setup import CardSetup, MatchSetup
from croquet_sim.tour.tasks import next_task
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.inputs import Input
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.lawn.balls import draw_ball
from croquet_sim.ui.lawn.garden_picture import draw_backdrop
from croquet_sim.ui.menu.learn_tabs import open_learn
from croquet_sim.ui.menu.profiles import PlayerBadge
from croquet_sim.ui.menu.puzzle_chip import PuzzleChip
from croquet_sim.ui.menu.unfinished import find_unfinished
from croquet_sim.ui.replay import wording
from croquet_sim.ui.setup.croquet import CroquetSetupScene
from croquet_sim.ui.setup.shared import recall_setup
from croquet_sim.ui.setup.starting import start_match
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.rulebook import open_rules
from croquet_sim.ui.shell.scene import Scene
from croquet_sim.ui.shell.settings import SettingsScene
from croquet_sim.ui.shell.unsaved import ask_if_unsaved
from croquet_sim.ui.tour.garden_cards import draw_garden_cards

_MARGIN, _PANEL, _CARDS = 24, (330, 780), (1100, 172)  # units; the last two at their largest


class _MainAction(NamedTuple):
    name: str  # of its button
    label: str
    caption: str
    action: Action
    tip: str = ""


class MenuScene(Scene):
    def __init__(self, app: App, court: Court | None = None) -> None:
        super().__init__(app)
        self._named_court = None if court == standard_court() else court  # on the command line
        self._agreement: MatchSetup | None = None  # as the set-up screen was left
        self._profile = current_profile()
        app.on_drop, app.on_review = self._open_trace, self._review
        self.resume()

    def resume(self) -> None:
        if self._agreement and self._agreement.court != self._named_court:
            self._named_court = None  # another has been chosen since
        if self._profile != current_profile():
            self._profile, self._agreement = current_profile(), None
        self._unfinished, self._setup = find_unfinished(), recall_setup(self.app)
        self._progress, self._player, self._puzzle = (
            load_progress(),
            PlayerBadge(self.app),
            PuzzleChip(self.app),
        )

    def hold_exit(self, leave: Action) -> bool:
        return ask_if_unsaved(self.app, leave, "saving.quitting")

    def handle(self, event: Input) -> None:
        """Escape does not quit."""

    def _last_agreement(self) -> MatchSetup:
        """Return the terms of the last match. A court that was named on the command line takes over."""
        agreed = self._setup.croquet or MatchSetup.usual(standard_court(), self.app.settings)
        if self._named_court and self._named_court != agreed.court:
            agreed = replace(agreed, court=self._named_court, plummers=self._named_court.plummers)
        return agreed.following(self.app.settings)

    @property
    def court(self) -> Court:
        """Return the court that was last chosen, which Practice and Ask the referee use too."""
        return (self._agreement or self._last_agreement()).court

    def _play(self) -> None:
        self._agreement = (self._agreement or self._last_agreement()).following(self.app.settings)
        self.app.open(CroquetSetupScene(self.app, self._agreement, self._host, self._friend))

    def _host(self, setup: Scene, agreed: MatchSetup) -> None:
        from croquet_sim.ui.menu.friend import host_match

        host_match(self.app, setup, agreed)

    def _play_again(self) -> None:
        if self._setup.last == "cards":
            from croquet_sim.ui.setup.open_cards import deal_again

            deal_again(self.app)
        else:
            self._agreement = None
            start_match(self.app, self._last_agreement(), self.app.open)

    def _open_trace(self, path: Path) -> None:
        from croquet_sim.ui.replay.opening import open_trace

        open_trace(self.app, path)

    def _review(self, match: Match) -> None:
        from croquet_sim.ui.replay.viewer import ViewerScene

        self.app.open(ViewerScene(self.app, match, page="story"))

    def _learn(self) -> None:
        open_learn(self.app, self.court, self._start_game)

    def _open_record(self) -> None:
        open_learn(self.app, self.court, self._start_game, "record")

    def _start_lesson(self, name: str) -> None:
        from croquet_sim.ui.learn.lessons.scene import LessonScene

        self.app.open(LessonScene(self.app, lesson_named(name), self._start_game))

    def _start_game(self) -> None:
        """Go straight into the tour's first game. After that, let the player choose."""
        from croquet_sim.ui.tour.scene import start_task

        stars = load_progress().stars
        if not (task := next_task(stars)):
            self._play()
        elif stars:
            self._open_tour()
        else:
            start_task(self.app, task, self.app.open)

    def _open_tour(self, garden: str = "") -> None:
        from croquet_sim.ui.tour.scene import TourScene

        self.app.open(TourScene(self.app, garden))

    def _open_real_lawn(self) -> None:
        from croquet_sim.ui.menu.real_lawn import RealLawn

        court, self._agreement, self._named_court = self.court, None, None  # another may be chosen there
        self.app.open(RealLawn(self.app, court))

    def _past_games(self) -> None:
        from croquet_sim.ui.replay.library import LibraryScene

        self.app.open(LibraryScene(self.app))

    def _friend(self) -> None:
        from croquet_sim.ui.menu.friend import FriendScene

        self.app.open(FriendScene(self.app, self._last_agreement()))

    def _cards(self) -> None:
        from croquet_sim.ui.setup.open_cards import open_cards

        open_cards(self.app, self._friend)

    def _speak(self, language: str) -> None:
        self.app.change_settings(self.app.settings._replace(language=language))

    @property
    def _first_lesson(self) -> str | None:
        """Return the lesson that is due until a first game of croquet has been finished."""
        if self._progress.stars or any(result.game == "croquet" for result in self._player.results):
            return None
        return next((name for name in BASICS if name not in self._progress.finished), None)

    def _main_action(self, say: Catalogue) -> _MainAction:
        if game := self._unfinished:
            stage, players = game.describe(say)
            go_on = functools.partial(game.resume, self.app, self._friend)
            return _MainAction("continue", say("ui.continue"), stage, go_on, players)
        if lesson := self._first_lesson:
            start, number = functools.partial(self._start_lesson, lesson), BASICS.index(lesson) + 1
            if number == 1:
                return _MainAction("begin", say("menu.start"), say("menu.first_lessons"), start)
            heading = say("learn.heading", n=number, title=say(f"learn.lesson.{lesson}.title"))
            return _MainAction("begin", say("ui.continue"), heading, start)
        if task := next_task(self._progress.stars):
            label = say("menu.continue_tour" if self._progress.stars else "menu.start_tour")
            return _MainAction("tour", label, say.words(task.caption), self._open_tour)
        if last := self._setup.latest:
            return _MainAction("last_game", say("menu.play_again"), _describe(say, last), self._play_again)
        return _MainAction("new_game", say("menu.new_game"), say("menu.tour_finished"), self._play)

    def draw(self, ui: Ui) -> None:
        stars, room = self._progress.stars, ui.rect.inflate(-2 * _MARGIN, -2 * _MARGIN)
        draw_backdrop(ui, task.garden.court if (task := next_task(stars)) else standard_court())
        room = room.inflate(0, min(_PANEL[1] - room.h, 0))
        panel = FRect(room.topleft, (_PANEL[0], room.h))
        ui.box(panel, theme.INK, radius=20, opacity=0.94)
        inside = panel.inflate(-48, -40)
        _draw_title(ui, FRect(inside.topleft, (inside.w, 92)))
        _draw_main_action(ui, FRect(inside.left, inside.top + 104, inside.w, 60), self._main_action(ui.say))
        self._draw_entries(ui, FRect(inside.left, inside.top + 214, inside.w, 48))
        self._player.draw(ui, FRect(inside.left, inside.bottom - 112, inside.w, 56), self._open_record)
        self._draw_tools(ui, FRect(inside.left, inside.bottom - 40, inside.w, 40))
        beside = FRect(panel.right + 20, room.top, room.right - panel.right - 20, room.h)
        cards = FRect(0, 0, min(beside.w, _CARDS[0]), _CARDS[1]).move_to(midbottom=beside.midbottom)
        draw_garden_cards(ui, cards, stars, self._open_tour)
        self._puzzle.draw(ui, beside, with_task=self._first_lesson is None)

    def _draw_entries(self, ui: Ui, first: FRect) -> None:
        """Beside the game that was played last is a button that starts it again."""
        entries = (
            ("play", "mallet", self._play, self._setup.last == "croquet"),
            ("cards", "squid", self._cards, self._setup.last == "cards"),
            ("learn", "cap", self._learn, False),
            ("past_games", "list", self._past_games, False),
            ("real_lawn", "scales", self._open_real_lawn, False),
        )
        for index, (name, icon, action, was_last) in enumerate(entries):
            row, last = first.move(0, 56 * index), self._setup.latest if was_last else None
            wide = FRect(row.topleft, (row.w - (row.h + 6 if last else 0), row.h))
            label = ui.say("real_lawn.title" if name == "real_lawn" else f"menu.{name}")
            size = min(17, (wide.w - 66) / fonts.width(label, 1, True))
            icon, size = (icon, size) if size >= 15 else ("", 15)
            ui.button(name, wide, label, action, icon=icon, size=size, align="left")
            if last:
                again = FRect(row.right - row.h, row.top, row.h, row.h)
                tip = f"{ui.say('menu.play_again')}: {_describe(ui.say, last)}"
                ui.button("again", again, "", self._play_again, icon="replay", tip=tip, size=17)

    def _draw_tools(self, ui: Ui, row: FRect) -> None:
        app, (language, *places) = self.app, columns(row, 120, 46, 46, 46)
        ui.fill(FRect(row.left, row.top - 9, row.w, 1), theme.LINE)
        languages = {each: each.upper() for each in LANGUAGES}
        ui.choice("language", language.inflate(0, -4), languages, ui.say.language, self._speak)
        tools: tuple[tuple[str, str, Action, str], ...] = (
            ("rules", "book", lambda: open_rules(app), "f1"),
            ("settings", "settings", lambda: app.open(SettingsScene(app)), ""),
            ("quit", "close", app.ask_to_quit, ""),
        )
        for place, (name, icon, action, key) in zip(places, tools, strict=True):
            ui.button(
                name,
                place,
                "",
                action,
                icon=icon,
                key=key,
                tip=ui.say(f"menu.{name}"),
                style="quiet",
                size=17,
            )


def _describe(say: Catalogue, agreed: MatchSetup | CardSetup) -> str:
    """Return a few words on a game that can be played again."""
    if isinstance(agreed, CardSetup):
        return say("menu.cards_for", n=len(agreed.seats))
    sides = wording.sides(say, agreed.match(0, "red", "west"))
    return f"{sides} · {say('record.rated')}" if agreed.is_rated else sides


def _draw_main_action(ui: Ui, button: FRect, main: _MainAction) -> None:
    name, label, caption, action, tip = main
    ui.button(name, button, label, action, key="enter", tip=tip, style="primary", size=22, shows_key=False)
    ui.paragraph(
        caption,
        FRect(button.left, button.bottom + 10, button.w, 36),
        14,
        theme.MUTED,
        align="centre",
        leading=1.25,
    )


def _draw_title(ui: Ui, rect: FRect) -> None:
    """The o is a ball."""
    before, after = ui.say("menu.title").split("*")
    size = min(72, rect.w / (fonts.width(before + after, 1, True) + 0.63))
    left = rect.centerx - (fonts.width(before + after, size, True) + 0.63 * size) / 2
    end = ui.text(before, (left, rect.centery), size, bold=True)
    draw_ball(ui, "red", (end + 0.315 * size, rect.centery + 0.085 * size), 0.288 * size)
    ui.text(after, (end + 0.63 * size, rect.centery), size, bold=True)
