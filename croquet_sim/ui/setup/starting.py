"""Starting a croquet match that has been agreed, with the toss if there is one."""

import functools
import secrets
from collections.abc import Callable

from croquet_sim.common.player_kinds import HUMAN
from croquet_sim.common.text import capital
from croquet_sim.croquet.match import toss
from croquet_sim.match.saves import Autosave
from croquet_sim.physics.court import OTHER_END, End
from croquet_sim.referee.position import OTHER_TEAM
from croquet_sim.referee.words import team_name
from croquet_sim.setup.last_setup import MatchSetup, remember
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.ball_styles import naming
from croquet_sim.ui.shell.dialogs import Answer, Question
from croquet_sim.ui.shell.scene import Scene


def start_match(app: App, agreed: MatchSetup, show: Callable[[Scene], object]) -> None:
    """Start the match, and remember its terms. `show` puts its scene on the screen."""
    seed = secrets.randbits(31)

    def begin(first: str, red_home: End) -> None:
        from croquet_sim.players.recording import with_record_key  # not needed until now, and slow to load
        from croquet_sim.ui.learn.lessons.coaching import coached_match

        remember(agreed)
        terms = agreed.on_rated_terms() if agreed.is_rated else agreed
        show(
            coached_match(
                app, with_record_key(terms.match(seed, first, red_home), agreed.is_rated), Autosave()
            )
        )

    if agreed.is_rated:
        begin(toss(seed), "west")
    elif agreed.first == "toss":
        _toss(app, agreed, seed, begin)
    else:
        begin(agreed.first, agreed.red_home)


def _toss(app: App, agreed: MatchSetup, seed: int, begin: Callable[[str, End], None]) -> None:
    """§6: the winner picks the first stroke or an end, and the other team has what is left."""
    winner = toss(seed)
    match = agreed.match(seed, winner, "west")
    say, go_first = naming(app.say, match.players), functools.partial(begin, winner, "west")
    if all(player.kind != HUMAN for player in list(match.players.values())[winner == "black" :: 2]):
        text, answers = say("menu.toss_bot"), [Answer("first", say("menu.start"), go_first, "primary")]
    else:
        text = say("menu.toss_choose")
        answers = [Answer("first", say("menu.first_stroke"), go_first, "primary")]
        for end, opposite in OTHER_END.items():
            take = functools.partial(begin, OTHER_TEAM[winner], end if winner == "red" else opposite)
            answers.append(Answer(end, say(f"menu.{end}_end"), take))
    title = say("menu.toss_won", team=team_name(match.position, winner))
    app.open(Question(app, capital(title), text, answers))
