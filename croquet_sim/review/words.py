"""A stroke's review in words."""

import math
from typing import Literal, TypeAlias, get_args

from croquet_sim.common.text import Catalogue, Phrase, capital
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.referee.intent import Intent
from croquet_sim.review.hints import Hint
from croquet_sim.review.strokes import NOTABLE, StrokeReview
from croquet_sim.review.trials import Gain, TrialResult

Grade: TypeAlias = Literal[
    "blunder", "mistake", "slip", "unlucky", "mishit", "lucky", "well_struck", "sound",
    "decided", "forced", "refused", "conceded", "told", "replayed",
]  # fmt: skip

BLUNDER, MISTAKE = 0.10, 0.04  # the least that each costs
FLUKE = 0.03  # the least luck that is worth a word of its own
_SAME_WAY = 20  # degrees
_ACCURACY_STEP = 5  # one game's accuracy is known no more finely


def grade(review: StrokeReview) -> Grade:
    """Return the verdict in a word, which is a key under `review.grade`."""
    if review.situation != "open":
        return review.situation
    if review.cost >= MISTAKE:
        return "blunder" if review.cost >= BLUNDER else "mistake"
    if review.luck <= -(FLUKE if review.is_mistake else NOTABLE):
        return "mishit" if review.swung else "unlucky"
    if review.is_mistake:
        return "slip"
    if review.luck >= FLUKE:
        return "well_struck" if review.swung else "lucky"
    return "sound"


def second_try(first: StrokeReview | None, second: StrokeReview) -> str:
    """Return how a choice compares with one made before, as a key under `review.retry.verdict`."""
    if second.cost < NOTABLE and not second.is_mistake:
        return "best"
    if first is None:
        return "flawed"
    gain = second.chosen - first.chosen
    return "better" if gain >= NOTABLE else "worse" if gain <= -NOTABLE else "same"


def percent(say: Catalogue, chance: float) -> str:
    """Return a chance of winning, which reads 0% or 100% only when the game is over."""
    if 0 < chance < 0.005 or 0.995 <= chance < 1:
        return say("review.nearly.lost" if chance < 0.5 else "review.nearly.won")
    return say("review.percent", n=chance)


def points(say: Catalogue, change: float) -> str:
    """Return a change of chance in percentage points, with its sign."""
    size = round(100 * abs(change), 1)
    return say("review.points", sign=("+" if change > 0 else "−") if size else "", n=size)


def luck_name(say: Catalogue, swung: bool) -> str:
    return say("review.column.execution" if swung else "review.column.luck")


def rough_accuracy(accuracy: float | None) -> str:
    return "—" if accuracy is None else f"~{_ACCURACY_STEP * round(accuracy / _ACCURACY_STEP)}"


def idea_name(review: StrokeReview) -> str:
    """Return what a stroke is remembered for, which has a title under `ideas`."""
    if review.idea:
        return review.idea.name
    if review.is_mistake:
        return "better-stroke"
    verdict = grade(review)
    return verdict if verdict in ("unlucky", "mishit", "lucky") else "turning-point"


def explain_stroke(say: Catalogue, stroke: Stroke, review: StrokeReview) -> str:
    """Return the stroke's idea, or else only what its figures show, and after a mistake what was better."""
    verdict = "mistake" if review.is_mistake else grade(review)
    text = say.words(review.idea.text) if review.idea else say(f"review.why.{verdict}", chance=review.best)
    if review.is_mistake and abs(review.luck) > max(review.cost, 2 * FLUKE):
        text += " " + say(f"review.why.went_{'better' if review.luck > 0 else 'worse'}")
    if not (review.is_mistake and review.reason and review.ball == stroke.before.due.ball):
        return capital(text)
    meant, better = stroke.intent, review.better
    if changes := _corrections(meant, better):
        return say("review.corrected", why=capital(text), changes=", ".join(map(say.words, changes)))
    is_alike = (meant.action, meant.call) == (better.action, better.call)
    if is_alike and not (review.better_played and _does_more(review.aimed or stroke, review.better_played)):
        return capital(text)  # its description would fit the stroke that was played
    return say("review.better", why=capital(text), reason=review.reason)


def _does_more(meant: Stroke, better: Stroke) -> bool:
    return any(
        TrialResult(better.before, better.ruling).gains(gain)
        > TrialResult(meant.before, meant.ruling).gains(gain)
        for gain in get_args(Gain)
    )


def _corrections(meant: Intent, better: Intent) -> list[Phrase]:
    """Return how to change the aim and the strength, if the better stroke is the same idea. Else nothing."""
    turn = round(math.remainder(better.angle - meant.angle, 360), 1)
    same = (meant.action, meant.call, meant.place) == (better.action, better.call, better.place)
    if not same or abs(turn) > _SAME_WAY or not meant.speed:
        return []
    force = round(100 * (better.speed / meant.speed - 1))
    changes = {"left" if turn > 0 else "right": turn, "harder" if force > 0 else "softer": force}
    return [Phrase(f"review.change.{way}", {"n": abs(size)}) for way, size in changes.items() if size]


def hint_words(say: Catalogue, hint: Hint) -> str:
    """Return a hint's reason, its chance of winning, and what it gains over the player's own aim."""
    advice, chance = say("play.prompt.hint", reason=hint.reason), percent(say, hint.chance)
    if hint.own is None or not hint.is_needed:
        return say("review.hint.chance", advice=advice, chance=chance)
    return say("review.hint.gain", advice=advice, chance=chance, gain=points(say, hint.chance - hint.own))
