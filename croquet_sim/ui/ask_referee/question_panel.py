"""A question in large type, and a large button for each answer."""

import functools
import math
from collections.abc import Callable

from pygame import FRect

from croquet_sim.common.text import Phrase, capital
from croquet_sim.croquet.witness.happenings import flaw_text
from croquet_sim.real_lawn.question import Answer, Question
from croquet_sim.referee.findings import Finding
from croquet_sim.referee.words import sentence
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.widgets import Style, Ui, columns
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.rulebook import draw_citation

_TITLE, _NOTE = 44, 50  # units high
_TALLEST, _SHORTEST, _GAP = 80, 56, 10  # units, of an answer
_MOST_IN_TWO_COLUMNS = 10


def answer_keys(question: Question) -> dict[str, Answer]:
    """Return the answers that a digit gives: the first nine, or among hoops the one with that number."""
    by_hoop = {answer.mark[1]: answer for answer in question.answers if answer.mark}
    numbered = by_hoop or dict(enumerate(question.answers, 1))
    return {str(number): answer for number, answer in numbered.items() if 1 <= number <= 9}


def draw_question(
    ui: Ui, app: App, rect: FRect, question: Question, give: Callable[[Answer], object]
) -> None:
    text = capital(ui.say.words(question.text))
    ui.text(text, (rect.left, rect.top + _TITLE / 2), 32, bold=True, room=rect.w)
    _draw_note(ui, app, FRect(rect.left, rect.top + _TITLE, rect.w, _NOTE - 4), question)
    area = FRect(rect.left - 4, rect.top + _TITLE + _NOTE - 4, rect.w + 18, rect.h - _TITLE - _NOTE + 4)
    lines = _lines(question.answers)
    step = min(max((area.h - 8) / max(len(lines), 1), _SHORTEST + _GAP), _TALLEST + _GAP) // 1
    with ui.scrolling(f"answers.{question.name}", area, len(lines) * step) as top:
        for index, (across, answers) in enumerate(lines):
            row = FRect(rect.left, top + 4 + index * step, rect.w, step - _GAP)
            for cell, answer in zip(columns(row, *[1] * across, gap=_GAP), answers, strict=False):
                _draw_answer(ui, cell, question, answer, functools.partial(give, answer))


def _lines(answers: tuple[Answer, ...]) -> list[tuple[int, tuple[Answer, ...]]]:
    """Return the number of columns and the answers of each line. The main answer has a line to itself."""
    main = answers[:1] if answers and answers[0].is_main else ()
    rest = answers[len(main) :]
    across = 1 if len(answers) < 4 else 2 if len(rest) <= _MOST_IN_TWO_COLUMNS else 3
    lines = [(across, rest[n * across :][:across]) for n in range(math.ceil(len(rest) / across))]
    return [(1, main), *lines] if main else lines


def _draw_answer(
    ui: Ui, cell: FRect, question: Question, answer: Answer, click: Callable[[], object]
) -> None:
    style: Style = "primary" if answer.is_main else "plain"
    ink = theme.INK if answer.is_main else theme.TEXT
    state = ui.button(answer.name, cell, "", click, style=style, about=id(question))
    y = cell.centery + state.pressed
    if key := next((key for key, each in answer_keys(question).items() if each is answer), None):
        faint = theme.mix(theme.GOLD, theme.INK, 0.5) if answer.is_main else theme.MUTED
        ui.text(key, (cell.left + 18, y), 14, faint, bold=True, align="centre")
    label, size, room = capital(ui.say.words(answer.label)), 26 if answer.is_main else 21, cell.w - 50
    if fonts.width(label, size - 2, True) <= room:
        ui.text(label, (cell.left + 38, y), size, ink, bold=True, room=room)
    else:
        ui.paragraph(label, FRect(cell.left + 38, y - 23, room, 46), 19, ink, bold=True, leading=1.2)


def _draw_note(ui: Ui, app: App, rect: FRect, question: Question) -> None:
    note, left = question.note, rect.left
    if note is None:
        return
    if isinstance(note, Phrase):
        text, colour = capital(ui.say.words(note)), theme.MUTED
    elif isinstance(note, Finding):
        text, colour = sentence(ui.say, question.draft.position, note) + ".", theme.AMBER
        left = draw_citation(ui, app, "note", (left, rect.top + 12), note.kind.paragraphs) + 4
    else:
        text, colour = flaw_text(ui.say, note), theme.AMBER
    ui.paragraph(text, FRect(left, rect.top, rect.right - left, rect.h), 19, colour, leading=1.2)
