"""The shape of the project: imports point one way, and every package is installed."""

import ast
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SOURCES = sorted(path for top in ("croquet_sim", "cardgame") for path in (ROOT / top).rglob("*.py"))
LAYERS = {"court": 0, "physics": 1, "referee": 2, "game": 3, "bots": 4, "formats": 4, "ui": 5, "cli": 6}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_imports_point_one_way():
    wrong = []
    for path in SOURCES:
        top, part = path.relative_to(ROOT).with_suffix("").parts[:2]
        for module in imports(path):
            ours = module[0] == "croquet_sim"
            upward = ours and LAYERS.get(module[1], -1) > LAYERS.get(part, LAYERS["formats"])
            if upward or (module[0] == "pygame" and part != "ui") or (ours and top == "cardgame"):
                wrong.append(f"{path.relative_to(ROOT)} imports {'.'.join(module)}")
    assert wrong == ["croquet_sim/__main__.py imports croquet_sim.cli.main"]


@pytest.mark.parametrize(
    "code",
    [
        "from croquet_sim import simulate, simulate_batch, speed_for_distance",
        "import cardgame.bots, croquet_sim.bots, croquet_sim.cli; croquet_sim.cli.build_parser()",
    ],
)
def test_the_engines_and_the_bots_do_not_load_pygame(code):
    check = f"{code}; import sys; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


def test_every_package_is_listed_for_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    found = {".".join(path.parent.relative_to(ROOT).parts) for path in SOURCES}
    assert set(listed) == found | {"croquet_data"}
