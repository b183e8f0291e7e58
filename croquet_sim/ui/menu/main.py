"""The first screen. Each choice imports its scene when it is made, so that the menu appears at once."""

import functools
from dataclasses import replace
from pathlib import Path

from pygame import FRect

from croquet_sim.cards.saves import CardSave
from croquet_sim.common.text import LANGUAGES
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.match import Match
from croquet_sim.physics.court import Court
from croquet_sim.setup.last_setup import MatchSetup
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.inputs import Input
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.lawn.balls import draw_ball
from croquet_sim.ui.menu.learn_tabs import open_learn
from croquet_sim.ui.menu.unfinished import (
    Unfinished,
    describe_setup,
    draw_continue,
    draw_play_again,
    find_unfinished,
)
from croquet_sim.ui.setup.croquet import CroquetSetupScene
from croquet_sim.ui.setup.shared import recall_setup
from croquet_sim.ui.setup.starting import start_match
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.backdrop import draw_backdrop
from croquet_sim.ui.shell.dialogs import Answer, Question
from croquet_sim.ui.shell.rulebook import open_rules
from croquet_sim.ui.shell.scene import Scene
from croquet_sim.ui.shell.settings import SettingsScene
from croquet_sim.ui.shell.unsaved import ask_if_unsaved


class MenuScene(Scene):
    def __init__(self, app: App, court: Court | None = None) -> None:
        super().__init__(app)
        self._named_court = None if court == standard_court() else court  # on the command line
        self._agreement: MatchSetup | None = None  # as the set-up screen was left
        self._unfinished, self._setup = find_unfinished(), recall_setup(app)
        app.on_drop, app.on_review = self._open_trace, self._review

    def resume(self) -> None:
        self._unfinished, self._setup = find_unfinished(), recall_setup(self.app)
        if self._agreement and self._agreement.court != self._named_court:
            self._named_court = None  # another has been chosen since

    def hold_exit(self, leave: Action) -> bool:
        return ask_if_unsaved(self.app, leave, "saving.quitting")

    def handle(self, event: Input) -> None:
        """Escape does not quit."""

    def welcome(self) -> None:
        """Offer the lessons, once, and not in the way of a game that is waiting to be continued."""
        app, say = self.app, self.app.say
        if not (app.settings.welcomed or self._unfinished):
            app.change_settings(app.settings._replace(welcomed=True))
            later, learn = (
                Answer("later", say("menu.not_now")),
                Answer("learn", say("menu.learn"), self._improve, "primary"),
            )
            app.open(Question(app, say("menu.welcome_title"), say("menu.welcome"), (later, learn)))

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

    def _continue(self, unfinished: Unfinished) -> None:
        from croquet_sim.ui.replay.opening import continue_game
        from croquet_sim.ui.setup.open_cards import continue_cards

        (continue_cards if isinstance(unfinished.game, CardSave) else continue_game)(
            self.app, unfinished.path
        )

    def _open_trace(self, path: Path) -> None:
        from croquet_sim.ui.replay.opening import open_trace

        open_trace(self.app, path)

    def _review(self, match: Match) -> None:
        from croquet_sim.ui.replay.viewer import ViewerScene

        self.app.open(ViewerScene(self.app, match, page="story"))

    def _improve(self) -> None:
        open_learn(self.app, self.court, self._play)

    def _ask(self) -> None:
        from croquet_sim.ui.menu.real_lawn import RealLawn

        self.app.open(RealLawn(self.app, self.court))

    def _replays(self) -> None:
        from croquet_sim.ui.replay.library import LibraryScene

        self.app.open(LibraryScene(self.app))

    def _friend(self) -> None:
        from croquet_sim.ui.menu.friend import FriendScene

        self.app.open(FriendScene(self.app, self._last_agreement()))

    def _cards(self) -> None:
        from croquet_sim.ui.setup.open_cards import open_cards

        open_cards(self.app, self._friend)

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui)
        entries = (
            ("friend", "people", self._friend),
            ("improve", "cap", self._improve),
            ("ask", "scales", self._ask),
            ("replays", "replay", self._replays),
            ("cards", "squid", self._cards),
            ("settings", "settings", lambda: self.app.open(SettingsScene(self.app))),
        )
        card = FRect(24, 0, 400, 348 + 54 * len(entries))
        card.centery = ui.rect.centery
        ui.box(card, theme.INK, radius=24, opacity=0.96)
        ui.box(card.inflate(-16, -16), None, theme.GOLD, radius=17, opacity=0.35)
        _draw_title(ui, card)
        self._draw_play(ui, FRect(card.left + 28, card.top + 188, 344, 58))
        for index, (name, icon, action) in enumerate(entries):
            row = FRect(card.left + 28, card.top + 264 + 54 * index, 344, 46)
            ui.button(name, row, ui.say(f"menu.{name}"), action, icon=icon, size=18, align="left")
        language, rules, leave = columns(FRect(card.left + 28, card.bottom - 68, 344, 36), 108, 116, 104)
        ui.choice(
            "language", language, {each: each.upper() for each in LANGUAGES}, ui.say.language, self._speak
        )
        ui.button(
            "rules",
            rules,
            ui.say("menu.rules"),
            lambda: open_rules(self.app),
            icon="book",
            key="f1",
            style="quiet",
        )
        ui.button("quit", leave, ui.say("menu.quit"), self.app.ask_to_quit, icon="close", style="quiet")

    def _draw_play(self, ui: Ui, row: FRect) -> None:
        if self._unfinished or self._setup.latest:
            main, new = columns(row, 3, 2)
            if game := self._unfinished:
                draw_continue(ui, main, game, functools.partial(self._continue, game))
            elif agreed := self._setup.latest:
                draw_play_again(ui, main, agreed, self._play_again)
            if self._unfinished and (agreed := self._setup.latest):
                new.height = row.h / 2 - 3
                label, tip = ui.say("menu.play_again"), describe_setup(ui.say, agreed)[1]
                ui.button("again", new.move(0, new.h + 6), label, self._play_again, tip=tip, size=14)
            ui.button("play", new, ui.say("menu.new_game"), self._play, size=17 if new.h == row.h else 14)
        else:
            label = ui.say("menu.play")
            ui.button(
                "play",
                row,
                label,
                self._play,
                icon="play",
                key="enter",
                style="primary",
                size=24,
                align="left",
            )

    def _speak(self, language: str) -> None:
        self.app.change_settings(self.app.settings._replace(language=language))


def _draw_title(ui: Ui, card: FRect) -> None:
    """The o is a ball."""
    before, after = ui.say("menu.title").split("*")
    size = min(92, 340 / (fonts.width(before + after, 1, True) + 0.63))
    left = card.centerx - (fonts.width(before + after, size, True) + 0.63 * size) / 2
    end = ui.text(before, (left, card.top + 82), size, bold=True)
    draw_ball(ui, "red", (end + 0.315 * size, card.top + 82 + 0.085 * size), 0.288 * size)
    ui.text(after, (end + 0.63 * size, card.top + 82), size, bold=True)
    ui.text(ui.say("menu.tagline"), (card.centerx, card.top + 156), 15, theme.MUTED, align="centre", room=344)
