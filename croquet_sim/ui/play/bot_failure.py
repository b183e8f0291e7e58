"""What to do when a bot of the user's own cannot give a stroke."""

from croquet_sim.common.player_kinds import STAND_IN
from croquet_sim.common.text import capital
from croquet_sim.match.bot_seat import BotError
from croquet_sim.match.croquet import CroquetController
from croquet_sim.ui.kit.widgets import Action
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import Answer, Question


def ask_about_bot(
    app: App, controller: CroquetController, error: BotError, go_on: Action, leave: Action
) -> None:
    """Say what went wrong. Unless it is replaced or the game is left, the bot is asked again."""
    say, match = app.say, controller.match
    can_reload = match.player(match.position.due.ball).function is not None

    def stand_in() -> None:
        controller.reseat(controller.to_move() or 0, STAND_IN, "")
        go_on()

    answers = [
        Answer("leave", say("own_bot.leave"), leave),
        Answer("stand_in", say("own_bot.stand_in"), stand_in, "plain" if can_reload else "primary"),
    ]
    if can_reload:
        answers.append(Answer("again", say("own_bot.again"), style="primary"))
    app.open(Question(app, say("own_bot.title"), capital(say.words(error)), answers, 620))
