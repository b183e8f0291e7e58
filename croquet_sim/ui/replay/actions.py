"""The viewer's actions play on from the stroke in view, or keep it as a file."""

import functools
import secrets
from pathlib import Path

from pygame import FRect

from croquet_sim.common.exports import pictures_folder, readable_path
from croquet_sim.croquet.files.verify import difference, played_again
from croquet_sim.croquet.match import Match, Player
from croquet_sim.match.excerpts import save_scenario, save_shot
from croquet_sim.match.saves import Autosave
from croquet_sim.referee.position import TEAM
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.lawn.headline import outcome
from croquet_sim.ui.practice.scene import practise
from croquet_sim.ui.replay.export import exporting
from croquet_sim.ui.replay.playback import NumberedStroke
from croquet_sim.ui.replay.progress import ProgressDialog
from croquet_sim.ui.replay.wording import sides, title
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import Answer, Question, draw_entry, sheet
from croquet_sim.ui.shell.exported import tell_where
from croquet_sim.ui.shell.scene import Scene
from croquet_sim.ui.tour.scene import match_scene


def play(app: App, match: Match, autosave: Autosave) -> None:
    """The random bot plays only in `selfplay`; in the window the easy one takes its seat."""
    seats = {
        ball: each._replace(kind="easy") for ball, each in match.players.items() if each.kind == "random"
    }
    app.open(match_scene(app, match._replace(players=match.players | seats), autosave))


def branch(match: Match, game: int, strokes: int) -> Match:
    """Return the match after so many strokes of a game. If only bots played, a person takes the turn.

    It is not for the record or the tour. A rated match gets another seed, to foretell none of its own luck.
    """
    seed = secrets.randbits(31) if match.is_rated else match.seed
    match = match._replace(games=match.games[: game + 1], seed=seed, entry=None, tour="").rewound(strokes)
    players = {ball: match.players.get(ball, Player()) for ball in match.position.balls}
    if all(player.kind != "human" for player in players.values()):
        side = TEAM[match.position.turn.ball] if match.position.turn else "red"
        players |= {ball: Player(hand=player.hand) for ball, player in players.items() if TEAM[ball] == side}
    return match._replace(players=players)


class SaveDialog(Scene):
    is_dialog = True

    def __init__(self, app: App, ways: dict[str, Action]) -> None:
        super().__init__(app)
        self._ways = ways

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 620, 100 + 62 * len(self._ways), ui.say("replay.saving"), self.close)
        for row, (name, action) in enumerate(self._ways.items()):
            rect = FRect(inside.left, inside.top + 62 * row, inside.w, 54)
            label, note = ui.say(f"replay.action.{name}"), ui.say(f"replay.tip.{name}")
            draw_entry(ui, name, rect, label, note, self.closing_for(action))


class Actions:
    def __init__(self, viewer: Scene, match: Match, title: str) -> None:
        self._viewer, self._app, self._match, self._title = viewer, viewer.app, match, title

    def play_on(self, take: NumberedStroke) -> None:
        say = self._app.say
        before, after = (branch(self._match, take.game, take.number + extra) for extra in (0, 1))
        choices = {"before": before, "after": after}
        answers = [
            Answer(name, say(f"replay.play_on.{name}"), functools.partial(self._play, match))
            for name, match in choices.items()
            if match.winner is None
        ]
        if answers:
            answers[-1] = answers[-1]._replace(style="primary")
        answers.insert(0, Answer("cancel", say("ui.cancel")))
        self._app.open(Question(self._app, say("replay.action.play_on"), say("replay.play_on.text"), answers))

    def _play(self, match: Match) -> None:
        self._viewer.close()
        play(self._app, match, Autosave())

    def practise(self, take: NumberedStroke) -> None:
        practise(self._app, take.stroke, self._match.player(take.stroke.striker))

    def offer_saving(self, take: NumberedStroke) -> None:
        ways: dict[str, Action] = {
            "save_shot": lambda: self.save_shot(take),
            "gif": lambda: self.export(take, ".gif"),
            "png": lambda: self.export(take, ".png"),
            "save_scenario": lambda: self.save_scenario(take),
        }
        self._app.open(SaveDialog(self._app, ways))

    def save_shot(self, take: NumberedStroke) -> None:
        self._tell_where("shot", save_shot(self._match, take.stroke, self._name(take)))

    def save_scenario(self, take: NumberedStroke) -> None:
        """Save the stroke as a scenario that expects today's ruling, even if the trace holds another."""
        today = played_again(take.stroke)
        path = save_scenario(today, self._name(take._replace(stroke=today)))
        self._tell_where("scenario_differs" if difference(take.stroke, today) else "scenario", path)

    def export(self, take: NumberedStroke, suffix: str) -> None:
        say, match = self._app.say, self._match
        number = self._number(take)
        name = say(
            "replay.picture_name", sides=sides(say, match), n=number, outcome=outcome(say, take.stroke)
        )
        work = exporting(take.stroke, readable_path(pictures_folder(), name, suffix), say, match.players)
        ProgressDialog(self._app, "drawing", work, functools.partial(self._tell_where, "picture")).start()

    def _number(self, take: NumberedStroke) -> int:
        return sum(len(game.strokes) for game in self._match.games[: take.game]) + take.number + 1

    def _name(self, take: NumberedStroke) -> str:
        say = self._app.say
        own = title(say, self._title)
        if own and sum(len(game.strokes) for game in self._match.games) == 1:
            return own  # it is a saved shot already
        source = own or sides(say, self._match)
        return say(
            "replay.shot_title", outcome=outcome(say, take.stroke), n=self._number(take), source=source
        )

    def _tell_where(self, what: str, path: Path) -> None:
        title, text = (self._app.say(f"replay.saved.{what}.{part}") for part in ("title", "text"))
        tell_where(self._app, title, text, path)
