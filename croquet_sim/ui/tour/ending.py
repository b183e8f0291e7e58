"""The end of a tour game: the host's last word, the garden's stars, and the next thing."""

import functools
from collections.abc import Callable

from pygame import FRect

from croquet_sim.common.text import Phrase
from croquet_sim.tour.hosts import GUEST_BALL
from croquet_sim.tour.stakes import Stakes
from croquet_sim.tour.tasks import TourTask, tasks_of
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.play.phase import NextAction
from croquet_sim.ui.tour.garden_cards import draw_star
from croquet_sim.ui.tour.portrait import draw_centred, draw_portrait, draw_speech


def next_action(
    stakes: Stakes, play: Callable[[TourTask], object], visit: Callable[[str], object]
) -> NextAction | None:
    """Return None if the game earned nothing and the usual rematch is another try."""
    task = stakes.next_task
    if task is None:
        return NextAction(Phrase("tour.next.finished"), functools.partial(visit, stakes.garden.name))
    if task.garden != stakes.garden:
        label = Phrase("tour.next.host", {"host": task.garden.host.name})
        return NextAction(label, functools.partial(visit, task.garden.name))
    if task in stakes.tasks and not stakes.earned:
        return None
    return NextAction(Phrase(f"tour.next.{task.kind}"), functools.partial(play, task))


def draw_result(ui: Ui, rect: FRect, stakes: Stakes, grown: float) -> None:
    """A new star has `grown` from 0 to 1."""
    host, tasks, say = stakes.garden.host, tasks_of(stakes.garden), ui.say
    remark = host.remark("lost" if stakes.match.winner == GUEST_BALL else "won")
    left, y = rect.left + 126, rect.bottom - 32
    ui.box(rect)
    draw_portrait(ui, host, (rect.left + 62, rect.centery + 2), 47, remark.mood)
    draw_speech(ui, FRect(left, rect.top + 12, rect.right - left - 12, 58), say.words(remark.text), 15)
    for index, task in enumerate(tasks):
        cell = FRect(left + 40 * index, y - 20, 40, 40)
        ui.control(Control(f"star.{task.kind}", cell, tip=say.words(task.text)))
        size = round(10 + 28 * grown) if task.key in stakes.earned else 30
        draw_star(ui, cell.center, task.key in stakes.stars, size)
    words = FRect(left + 130, y - 20, rect.right - left - 140, 42)
    if count := len(stakes.earned):
        text = say("tour.new_stars", n=count) if count > 1 else say("tour.star")
        ui.text(text, words.midleft, 19, theme.GOLD, bold=True, room=words.w)
    elif left_to_do := [task for task in tasks if task.key not in stakes.stars]:
        task = left_to_do[0]
        text = say(f"tour.forfeit.{task.kind}") if task.is_forfeit(stakes.match) else say.words(task.text)
        draw_centred(ui, words, text, 13, theme.MUTED)
