"""Write each README's picture: a croquet stroke that sends two balls through two hoops.

python -m tools.pictures.stroke_picture
"""

from croquet_sim.common.incremental import finish
from croquet_sim.common.text import LANGUAGES, Catalogue
from croquet_sim.ui.replay.export import exporting
from tools.pictures.card_picture import picture_path
from tools.pictures.example_traces import played

SPLIT = """
    balls:
      red: {at: [-1.0, 1.9], next: 5}
      black: {at: [3.3, 1.3], next: 5}
      yellow: {at: [0.1, 0.62], next: 6}
      blue: {at: [1.9, -0.5], next: 6}
    turn: {ball: red, croquet: yellow}
    strokes:
      - croquet: free
        call: [drive: yellow, hoop: 5]
        send: [2.5, 0]
        angle: -0.5
        distance: 6.5
        expect: {rules: [23, 24], strokes: 2}
"""


def main() -> None:
    stroke = played("split", SPLIT).game.strokes[0]
    for language in LANGUAGES:
        path = finish(exporting(stroke, picture_path("stroke.gif", language), Catalogue(language)))
        print(f"{path}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
