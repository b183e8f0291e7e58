import json
import subprocess
import sys

import pytest

from croquet_sim.cli import main

EXAMPLE = """
teams:
  - - {card: tramp, strength: 2}
    - {card: beauty, strength: 3}
    - {card: coach, strength: 1, blocked: true}
    - {card: nurse, strength: 2}
    - {card: general, strength: 3}
    - {card: sage, strength: 1}
    - {card: teacher, strength: 1}
"""


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "table.yaml"
    path.write_text(EXAMPLE)
    return path


def test_the_rulebooks_example_as_json(table, capsys):
    assert main(["cards", "score", str(table), "--json"]) == 0
    cards = ["tramp", "beauty", "coach", "nurse", "general", "sage", "teacher"]
    team = {
        "cards": cards,
        "strengths": [6, 4, 4, 3, 4, 1, 2],
        "bonus": 5,
        "total": 29,
        "place": 1,
        "points": 1,
    }
    assert json.loads(capsys.readouterr().out) == {"teams": [team]}


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["Coach (Seat 1): blocked.", "Tramp 3 → 6, Coach 2 → 4.", "1 + 2, and +5 to the team = 29"]),
        ("ru", ["Бродяга 3 → 6, Тренер 2 → 4.", "6 + 4 + 4 + 3 + 4 + 1 + 2 и +5 команде = 29"]),
    ],
)
def test_the_working_is_shown(table, capsys, language, lines):
    assert main(["cards", "score", str(table), "--language", language]) == 0
    out = capsys.readouterr().out
    assert [line for line in lines if line not in out] == []


@pytest.mark.parametrize("before_the_action", [True, False])
def test_a_deck_of_ones_own_is_used(table, tmp_path, capsys, before_the_action):
    deck = tmp_path / "deck.yaml"
    deck.write_text("characters: [{id: giant, name: Giant, strength: 12, copies: 10, gender: man}]")
    table.write_text("teams: [[giant]]")
    action, option = ["score", str(table), "--json"], ["--deck", str(deck)]
    assert main(["cards", *(option + action if before_the_action else action + option)]) == 0
    assert json.loads(capsys.readouterr().out)["teams"][0]["total"] == 12


def test_an_illegal_move_is_bad_input(table, capsys):
    table.write_text("teams: [[], []]\nhands: [[mummy], [nurse]]\nmoves:\n- play: mummy\n- play: nurse")
    assert main(["cards", "score", str(table), "--json"]) == 2
    out, error = capsys.readouterr()
    assert out == "" and f"{table}, line 5" in error and "printed strength below 4" in error


def test_scoring_imports_no_pygame_and_the_rules_nothing_of_the_program(table):
    script = (
        "import sys, cardgame.bots; assert 'croquet_sim' not in sys.modules;"
        "from croquet_sim.cli import main; main(sys.argv[1:]); assert 'pygame' not in sys.modules"
    )
    done = subprocess.run([sys.executable, "-c", script, "cards", "score", table], capture_output=True)
    assert done.returncode == 0 and b"29" in done.stdout
