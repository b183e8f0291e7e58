"""A user's function from a `Game` to a stroke, seated as a bot. Only the command line may name one."""

import contextlib
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from croquet_sim.api.game import Game
from croquet_sim.common.errors import FileError
from croquet_sim.common.files import read_text
from croquet_sim.common.node import Node
from croquet_sim.common.player_kinds import OWN
from croquet_sim.croquet.files.scenario import read_step
from croquet_sim.croquet.match import Match, Player, clean_name
from croquet_sim.match.bot_seat import BotError
from croquet_sim.match.croquet import RefusedStroke
from croquet_sim.referee.findings import Ruling
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import Position
from croquet_sim.referee.refusals import stroke_refusal

MOST_REFUSALS = 10  # in a row; after each but the last, the bot is asked again
_MAX_BYTES = 16_000_000
_MOST_QUOTED = 200  # characters of what a bot raised or returned
_modules: dict[Path, ModuleType] = {}  # each file is run once in a process, and again after a failure


def own_player(kind: str) -> Player:
    """Return the player for `FILE.py:FUNCTION`. Raise `BotError` if there is no such function."""
    file, _, name = kind.rpartition(":")
    bot = OwnBot(kind, Path(file).expanduser().absolute(), name)
    bot.load()
    return Player(clean_name(f"{bot.path.name}:{name}"), OWN, "club", function=bot)


@dataclass(frozen=True)
class OwnBot:
    """It holds only names, so that it can be sent to the process in which bots think."""

    label: str  # as it was typed
    path: Path
    name: str

    def __call__(self, match: Match) -> Intent:
        """Return a stroke that the referee accepts, or raise `BotError`."""
        function, position, rng = self.load(), match.position, match.rng_for("think")
        for _ in range(MOST_REFUSALS):
            game = Game._of(match._replace(seed=rng.getrandbits(63)))  # the true seed foretells the errors
            with self._running():
                stroke = function(game)
            intent = self._read(stroke, position)
            if not (refusal := stroke_refusal(position, intent)):
                return intent
        why = RefusedStroke(Ruling(position, (refusal,) if refusal else ()))
        raise self._failure("refused", n=MOST_REFUSALS, why=why)

    def load(self) -> Callable[[Game], object]:
        module = _modules.get(self.path) or self._run_file()
        function: Callable[[Game], object] | None = vars(module).get(self.name)
        if not callable(function):
            raise self._failure("no_function", name=self.name)
        _modules[self.path] = module
        return function

    def _run_file(self) -> ModuleType:
        try:
            source = read_text(self.path, _MAX_BYTES)
        except FileError as error:
            raise self._failure("unreadable", why=error) from None
        module = ModuleType(f"own_bot_{len(sys.modules)}")
        module.__file__, sys.modules[module.__name__] = str(self.path), module
        if str(self.path.parent) not in sys.path:  # so that it can import the files beside it
            sys.path.append(str(self.path.parent))
        with self._running():
            exec(compile(source, self.path, "exec"), vars(module))
        return module

    @contextlib.contextmanager
    def _running(self) -> Iterator[None]:
        """Within this, what the bot raises is its failure, and what it prints keeps out of `--json`."""
        try:
            with contextlib.redirect_stdout(sys.stderr):
                yield
        except (Exception, SystemExit) as error:
            places = [(each.filename, each.lineno) for each in traceback.extract_tb(error.__traceback__)]
            places += [(error.filename or "", error.lineno)] if isinstance(error, SyntaxError) else []
            lines = [line for file, line in places if line and file == str(self.path)]
            said = f"{type(error).__name__}: {error}".removesuffix(": ")[:_MOST_QUOTED]
            if lines:
                raise self._failure("raised_at", said=said, line=str(lines[-1])) from None
            raise self._failure("raised", said=said) from None

    def _read(self, stroke: object, position: Position) -> Intent:
        if not isinstance(stroke, Mapping):
            raise self._failure("not_a_stroke", found=repr(stroke)[:_MOST_QUOTED])
        try:
            step = read_step(Node.of(stroke, ""), position)
            intent = step.intent(position)
        except FileError as error:
            raise self._failure("bad_stroke", why=error) from None
        if step.swing or intent.by or intent.seen:
            raise self._failure("not_its_own")
        return intent

    def _failure(self, key: str, /, **values: object) -> BotError:
        _modules.pop(self.path, None)
        return BotError.of(self.label, key, **values)
