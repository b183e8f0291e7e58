"""Measures and draws text, in runs of one font and direction. A string's width in units is fixed.

Sentences read from left to right, and hold names that may not. So this is less than Unicode's
bidirectional algorithm on purpose: a score after a Hebrew name, or two such names with a dash or a
comma between them, must stay in the sentence's order.
"""

import functools
import importlib.util
import itertools
import math
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

import pygame

CAP_HEIGHT = 0.714  # of Noto Sans, as a share of the size
_ARROW, _SHAFT = "→", "—"
_MEASURED_AT = 96  # px
_DRAWN_AT_LEAST = 44  # px; small text is drawn large and shrunk, since hinting spaces its letters unevenly


class Script(NamedTuple):
    font: str  # follows "NotoSans" in the file's name
    tag: str  # ISO 15924, for the shaper
    backward: bool = False  # written from right to left


class Run(NamedTuple):
    text: str
    start: int  # its place in the whole text
    script: Script


LATIN = Script("", "Latn")  # its font has Cyrillic and Greek too
_CHINESE, _JAPANESE, _KOREAN = Script("SC", "Hani"), Script("JP", "Kana"), Script("KR", "Hang")
_HEBREW = "\u0590-\u05ff\ufb1d-\ufb4f"
_ARABIC = "\u0600-\u06ff\u0750-\u077f\u08a0-\u08ff\ufb50-\ufdff\ufe70-\ufefc"
_KANA = "\u3040-\u30ff\u31f0-\u31ff\uff65-\uff9f"
_HAN = "\u3005\u4e00-\u9fff"
_RANGES = {
    Script("Arabic", "Arab"): "\u0660-\u0669\u06f0-\u06f9",  # digits, which run from left to right
    Script("Arabic", "Arab", backward=True): _ARABIC,
    Script("Hebrew", "Hebr", backward=True): _HEBREW,
    Script("Georgian", "Geor"): "\u10a0-\u10ff\u1c90-\u1cbf\u2d00-\u2d2f",
    _KOREAN: "\u1100-\u11ff\u3130-\u318f\uac00-\ud7ff",
    _JAPANESE: _KANA,
    _CHINESE: "\u2e80-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U000323af",
}
_PATTERNS = {script: re.compile(f"[{ranges}]") for script, ranges in _RANGES.items()}
_ANY = re.compile(f"[{''.join(_RANGES.values())}]")
_JAPANESE_WORD = re.compile(f"(?<![{_HAN}])[{_HAN}]*[{_KANA}][{_HAN}{_KANA}]*")
_BACKWARD = f"[{_HEBREW}{_ARABIC}]"
_BACKWARD_PHRASE = re.compile(rf"{_BACKWARD}(?:(?:[ \d.'\u200c\u200d]*|-){_BACKWARD})*")
JOINERS = "\u200c\u200d"  # unseen, but they change the shapes of Persian and Arabic letters


def runs(text: str) -> list[Run]:
    """Return the text's runs as they stand on the screen, from left to right."""
    if not _ANY.search(text):
        return [Run(text, 0, LATIN)]
    scripts, ordered, done = _scripts(text), [], 0
    for phrase in _BACKWARD_PHRASE.finditer(text):
        ordered += _cut(text, scripts, done, phrase.start())
        ordered += reversed(_cut(text, scripts, *phrase.span(), spaces_apart=True))
        done = phrase.end()
    return ordered + _cut(text, scripts, done, len(text))


def _scripts(text: str) -> list[Script]:
    """Return each character's script. Chinese characters beside kana take their Japanese forms."""
    japanese = {index for word in _JAPANESE_WORD.finditer(text) for index in range(*word.span())}
    scripts: list[Script] = []
    for index, letter in enumerate(text):
        script = next((script for script, pattern in _PATTERNS.items() if pattern.match(letter)), LATIN)
        if scripts and (letter in JOINERS or unicodedata.combining(letter)):
            script = scripts[-1]
        scripts.append(_JAPANESE if index in japanese else script)
    return scripts


def _cut(text: str, scripts: list[Script], start: int, stop: int, spaces_apart: bool = False) -> list[Run]:
    def kind(index: int) -> tuple[Script, bool]:
        return scripts[index], spaces_apart and text[index] == " "

    cut = []
    for (script, space), group in itertools.groupby(range(start, stop), kind):
        first, *rest = group
        cut.append(
            Run(
                text[first : first + 1 + len(rest)],
                first,
                script._replace(backward=True) if space else script,
            )
        )
    return cut


@functools.cache
def font_folder() -> Path:
    """Return where pygame_gui keeps Noto Sans, without spending time on importing it."""
    package = importlib.util.find_spec("pygame_gui")
    assert package and package.origin, "pygame_gui is a dependency"
    return Path(package.origin).parent / "data"


@functools.lru_cache(maxsize=128)
def _font(pixels: int, bold: bool, script: Script = LATIN) -> pygame.font.Font:
    pygame.font.init()
    file = next(font_folder().glob(f"NotoSans{script.font}-{'Bold' if bold else 'Regular'}.?tf"))
    font = pygame.font.Font(file, pixels)
    if script != LATIN:
        font.set_script(script.tag)
        font.set_direction(pygame.DIRECTION_RTL if script.backward else pygame.DIRECTION_LTR)
    return font


def printable(text: str) -> str:
    """Return the text without any NUL, and with a space for whatever else cannot be shown."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in JOINERS else " " for c in text if c != "\0")


def _render(font: pygame.font.Font, text: str, colour: str) -> pygame.Surface:
    """Return a picture of the text. The font has no arrow, so one is made of a dash and a head."""
    image = font.render(text.replace(_ARROW, _SHAFT), True, colour)
    for end in itertools.accumulate(part + _SHAFT for part in text.split(_ARROW)[:-1]):
        shaft = font.render(_SHAFT, True, colour).get_bounding_rect()
        tip, y, barb = font.size(end)[0] - 1, shaft.centery - 0.5, shaft.w * 0.26
        back = round(tip - 1.7 * barb)
        image.fill((*pygame.Color(colour)[:3], 0), (back, shaft.top, tip - back + 1, shaft.h))
        pygame.draw.polygon(image, colour, ((tip, y), (back, y - barb), (back, y + barb)))
    return image


@functools.lru_cache(maxsize=8192)
def _measure_run(text: str, bold: bool, script: Script) -> float:
    return _font(_MEASURED_AT, bold, script).size(text.replace(_ARROW, _SHAFT))[0] / _MEASURED_AT


@functools.lru_cache(maxsize=8192)
def _measure(text: str, bold: bool) -> float:
    return sum(_measure_run(run.text, bold, run.script) for run in runs(printable(text)))


def width(text: str, size: float, bold: bool = False) -> float:
    return _measure(text, bold) * size


@functools.lru_cache(maxsize=16)
def _letter_edges(text: str) -> dict[int, tuple[float, float]]:
    found: dict[int, tuple[float, float]] = {}
    left = 0.0
    for run in runs(printable(text.replace("\0", JOINERS[0]))):
        wide = _measure_run(run.text, False, run.script)
        gone = [min(_measure_run(run.text[:n], False, run.script), wide) for n in range(len(run.text) + 1)]
        places = [left + (wide - each if run.script.backward else each) for each in gone]
        found.update(enumerate(itertools.pairwise(places), run.start))
        left += wide
    return found


def edges(text: str, index: int, size: float) -> tuple[float, float]:
    """Return how far from the text's left a character begins and ends. Hebrew begins on its right."""
    begins, ends = _letter_edges(text)[index]
    return begins * size, ends * size


def caret(text: str, index: int, size: float) -> float:
    """Return how far from the text's left the cursor stands after `index` characters."""
    return edges(text, max(index - 1, 0), size)[index > 0] if text else 0.0


@functools.lru_cache(maxsize=2048)
def picture(text: str, pixels: float, colour: str, bold: bool) -> tuple[pygame.Surface, int]:
    """Return a picture of the text, and how far below its top the baseline lies."""
    times = math.ceil(_DRAWN_AT_LEAST / pixels)
    parts = []
    for run in runs(printable(text)):
        font = _font(round(pixels * times), bold, run.script)
        if font.size(run.text)[0]:  # SDL refuses to draw text of no width
            parts.append((_render(font, run.text, colour), font.get_ascent()))
    # The baseline falls between two rows of pixels.
    above = math.ceil(max((ascent for _, ascent in parts), default=1) / times)
    below = math.ceil(max((part.height - ascent for part, ascent in parts), default=0) / times)
    large = pygame.Surface(
        (sum(part.width for part, _ in parts) or 1, (above + below) * times), pygame.SRCALPHA
    )
    large.fill((*pygame.Color(colour)[:3], 0))
    left = 0
    for part, ascent in parts:
        left += large.blit(part, (left, above * times - ascent)).width
    size = (max(round(width(text, pixels, bold)), 1), above + below)
    return pygame.transform.smoothscale(large, size), above


@functools.lru_cache(maxsize=1024)
def shortened(text: str, size: float, bold: bool, room: float) -> str:
    while text and width(text + "…", size, bold) > room:
        text = text[: min(len(text) - 1, 400)]
    return text.rstrip() + "…"


@functools.lru_cache(maxsize=2048)
def wrap(text: str, size: float, room: float, bold: bool = False) -> tuple[str, ...]:
    """Return the text's lines. A word is broken only if it is longer than a line.

    A number that ends a sentence stays with the word before it.
    """
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in re.split(r" (?![+–−]?\d{1,2}(?:[.,;]\s|\.?$))", paragraph):
            joined = f"{line} {word}" if line else word
            if line and width(joined, size, bold) > room:
                lines.append(line)
                joined = word
            while len(joined) > 1 and width(joined, size, bold) > room:
                cut = max(len(shortened(joined, size, bold, room)) - 1, 1)
                lines.append(joined[:cut])
                joined = joined[cut:]
            line = joined
        lines.append(line)
    return tuple(lines)
