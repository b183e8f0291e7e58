"""What a player is told of a puzzle: its hints, and how an attempt went."""

from collections.abc import Sequence

from croquet_sim.common.text import Catalogue, Phrase
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.learn.puzzles.controller import PuzzleController
from croquet_sim.learn.puzzles.file import GoalPuzzle, Puzzle
from croquet_sim.learn.puzzles.ideas import is_true
from croquet_sim.learn.puzzles.judging import Judgement
from croquet_sim.referee.words import account, call_text


def hints(say: Catalogue, puzzle: Puzzle) -> list[str]:
    """Return the hints, from the vaguest. Each is true of the solution as it is played."""
    strokes = puzzle.lines["solution"]
    found = [say(f"puzzles.idea.{puzzle.idea}")] if is_true(puzzle.idea, strokes) else []
    if isinstance(puzzle, GoalPuzzle):
        found.append(say("puzzles.enough", n=len(strokes)))
    if call := strokes[0].intent.call:
        found.append(say("puzzles.call_hint", call=call_text(say, puzzle.position, call)))
    return found or [say("puzzles.no_call_hint")]


def _reason(say: Catalogue, puzzle: Puzzle, strokes: Sequence[Stroke]) -> str:
    """Return why these strokes work, if they bear the puzzle's idea out. A file's own reason goes first."""
    if not is_true(puzzle.idea, strokes):
        is_authors = isinstance(puzzle, GoalPuzzle) and not puzzle.idea
        return say.words(puzzle.reason) if puzzle.reason and is_authors else ""
    return say.words(puzzle.reason or Phrase(f"puzzles.idea.{puzzle.idea}"))


def _chances(say: Catalogue, judgement: Judgement, of_answer: bool) -> str:
    if not of_answer:
        return say("puzzles.chance.other", solution=judgement.solution, obvious=judgement.obvious)
    if judgement.answer is None:
        return say("puzzles.no_change")
    return say("puzzles.chance.answer", answer=judgement.answer, solution=judgement.solution)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def about_solution(say: Catalogue, attempt: PuzzleController) -> str:
    puzzle, judgement = attempt.puzzle, attempt.judgement
    chances = _chances(say, judgement, of_answer=False) if judgement else ""
    return _joined(_reason(say, puzzle, puzzle.lines["solution"]), chances)


def about_answer(say: Catalogue, attempt: PuzzleController) -> str:
    """Return why an answer that has been judged failed, or what it showed."""
    puzzle, answer = attempt.puzzle, attempt.answer
    reason = _reason(say, puzzle, answer) if attempt.is_solved else ""
    uncounted = say("puzzles.uncounted") if attempt.is_solved and attempt.gave_up else ""
    if attempt.judgement:
        return _joined(_chances(say, attempt.judgement, of_answer=True), reason, uncounted)
    if not attempt.is_solved:
        return account(say, answer[-1].ruling)
    ours = len(puzzle.lines["solution"])
    length = say("puzzles.length", n=len(answer), of=ours) if len(answer) != ours else ""
    return _joined(reason or say("puzzles.own_way"), uncounted or length)
