"""Write the manual's picture of aiming. It needs no display.

python -m tools.pictures.aiming_picture
"""

import pygame

from tools.bench.window import OPEN, begin, key
from tools.pictures.card_picture import picture_path, unseen_app


def main() -> None:
    with unseen_app() as app:
        begin(app, OPEN)
        app.frame(key(pygame.KSCAN_N), 0)  # aims at the next point
        while app.frame([], 0.1):
            pass
        pygame.image.save(app.window.get_surface(), picture_path("aiming.png"))


if __name__ == "__main__":
    main()
