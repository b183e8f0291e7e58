"""The part of set-up that makes a match rated."""

import functools

from pygame import FRect

from croquet_sim.common.player_kinds import HUMAN
from croquet_sim.common.text import Catalogue
from croquet_sim.players.history import rating_steps, results_of
from croquet_sim.players.profiles import current_profile
from croquet_sim.players.rated_games import why_players_unrated
from croquet_sim.players.rating import bot_ratings
from croquet_sim.players.record_file import read_record
from croquet_sim.players.results import Record
from croquet_sim.setup.last_setup import MatchSetup
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.shell.app import App


class RatedChoice:
    def __init__(self, app: App, agreement: MatchSetup) -> None:
        self._app, self._agreement = app, agreement
        self._ratings: dict[str, int | None] = {}  # by the name as typed

    @functools.cached_property
    def _record(self) -> Record:
        record, error = read_record()
        if error:
            self._app.notify(self._app.say("record.not_read", cause=error))
        return record

    def draw(self, ui: Ui, place: FRect) -> float:
        """Draw a card from the top of `place`, and return the y at which it ends."""
        agreed, say = self._agreement, ui.say
        obstacle = why_players_unrated(agreed.playing)
        card = FRect(place.topleft, (place.w, 124 if agreed.is_rated else 64))
        ui.box(card)
        row = FRect(card.left + 18, card.top + 8, card.w - 36, 48)
        change = None if obstacle else functools.partial(setattr, agreed, "rated")
        note = say.words(obstacle) if obstacle else say("record.setup.note")
        ui.switch("rated", row, say("record.setup.rated"), agreed.is_rated, change, note)
        if agreed.is_rated:
            ui.text(self._ratings_text(say), (row.left, row.bottom + 18), 14, theme.GOLD, room=row.w)
            ui.text(say("record.setup.leaving"), (row.left, row.bottom + 44), 14, room=row.w)
        return card.bottom

    def _ratings_text(self, say: Catalogue) -> str:
        bot, person = sorted(self._agreement.playing, key=lambda player: player.kind == HUMAN)
        if person.name not in self._ratings:
            steps = rating_steps(results_of(self._record, person.name.strip() or current_profile().name))
            self._ratings[person.name] = round(steps[-1].after.value) if steps else None
        own, theirs = self._ratings[person.name], round(bot_ratings()[bot.kind])
        return say("record.setup.first" if own is None else "record.setup.ratings", own=own, bot=theirs)
