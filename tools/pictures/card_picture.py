"""Write each README's picture of the card table. It needs no display.

python -m tools.pictures.card_picture
"""

import contextlib
import itertools
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame

from cardgame import Options
from cardgame.bots import play_out
from cardgame.series import Series
from croquet_sim.cards.deck_file import load_deck
from croquet_sim.cards.saves import CardPlayer, CardSave
from croquet_sim.common.text import LANGUAGES
from croquet_sim.ui.kit import theme
from croquet_sim.ui.menu.window import open_window
from croquet_sim.ui.setup.cards import table_for
from croquet_sim.ui.shell.app import App

SEED, MOVES, POINTED = 13, 15, "hand.2"  # a table with tokens, a ban and a card worth playing


def picture_path(name: str, language: str = "en") -> Path:
    """Return where the manual keeps a picture: `cards.png` in English, and `cards.ru.png` in Russian."""
    path = Path(__file__).parents[2] / "docs" / "images" / name
    return path if language == "en" else path.with_suffix(f".{language}{path.suffix}")


@contextlib.contextmanager
def unseen_app(size: tuple[int, int] = (theme.WIDTH, theme.HEIGHT)) -> Iterator[App]:
    """Yield an app that is off screen and silent, in English, with a throwaway home folder."""
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", CROQUET_SIM_HOME=home, LANGUAGE="en"
        )
        window = open_window()
        window.size = size
        app = App(window)
        yield app
        app.quit()


def game_in_progress(seed: int, moves: int) -> CardSave:
    seats, deck, series = (
        (CardPlayer(), CardPlayer("club"), CardPlayer("expert")),
        load_deck(),
        Series(Options(3), seed),
    )
    played = itertools.islice(play_out(series.deal(deck), ["club"] * len(seats)), moves)
    return CardSave(deck, seats, series, 1, tuple(move for move, _ in played))


def point_at(app: App, control: str) -> None:
    x, y = (side * app.window.size[0] / theme.WIDTH for side in app.controls.shown[control].rect.center)
    app.frame([pygame.Event(pygame.MOUSEMOTION, pos=(x, y))], 0)


def main() -> None:
    with unseen_app() as app:
        app.open(table_for(app, game_in_progress(SEED, MOVES)))
        for language in LANGUAGES:
            app.change_settings(app.settings._replace(language=language))
            app.draw()
            point_at(app, POINTED)
            while app.frame([], 0.1):
                pass
            app.draw()
            pygame.image.save(app.window.get_surface(), picture_path("cards.png", language))


if __name__ == "__main__":
    main()
