"""The shape of the project: imports point one way, and every package is installed."""

import ast
import graphlib
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

# What each folder may import, beside itself and whatever those import. A sub-folder that is not listed
# belongs to its parent, except directly under `croquet_sim` and `ui`, where it must be listed.
MAY_IMPORT = {
    "cardgame": [],
    "common": ["cardgame"],
    "physics": ["common"],
    "referee": ["physics"],
    "croquet": ["referee"],
    "bots": ["croquet"],
    "review": ["bots"],
    "players": ["review"],
    "match": ["players"],
    "cards": ["match"],
    "learn": ["match"],
    "tour": ["match"],
    "real_lawn": ["match"],
    "setup": ["cards"],
    "api": ["cards"],
    "net": ["cards"],
    "ui.kit": ["common"],
    "ui.shell": ["ui.kit", "players"],
    "ui.lawn": ["ui.shell"],
    "ui.court": ["ui.lawn"],
    "ui.play": ["ui.lawn", "match"],
    "ui.tour": ["ui.learn", "tour"],
    "ui.learn": ["ui.play", "learn"],
    "ui.practice": ["ui.learn", "ui.court"],
    "ui.ask_referee": ["ui.practice", "real_lawn"],
    "ui.record": ["ui.learn"],
    "ui.replay": ["ui.tour", "ui.practice", "ui.setup"],
    "ui.cards": ["ui.shell", "cards"],
    "ui.deck_editor": ["ui.cards"],
    "ui.score_pad": ["ui.cards"],
    "ui.setup": ["ui.learn", "ui.court", "ui.deck_editor", "setup"],
    "ui.net": ["ui.setup", "net"],
    "ui.menu": ["ui.net", "ui.score_pad", "ui.record", "ui.replay", "ui.ask_referee"],
    "cli": ["ui.menu", "api"],
}
TOP_MODULES = {"croquet_sim": ["api"], "croquet_sim.__main__": ["cli"], "croquet_sim.ui": []}
SCENE_BASES = {"Scene", "AreaScene", "Question"}  # all in ui/shell


def read_sources():
    """Each module's text, by its dotted name."""
    paths = sorted(path for top in ("croquet_sim", "cardgame") for path in (ROOT / top).rglob("*.py"))
    names = (".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths)
    return {n.removesuffix(".__init__"): p.read_text("utf-8") for n, p in zip(names, paths, strict=True)}


SOURCES = read_sources()


def folder_of(module):
    top, *rest = module.split(".")
    return top if top == "cardgame" else ".".join(rest[: 2 if rest[:1] == ["ui"] else 1])


def within_reach(folders):
    return {*folders, *(far for near in folders for far in within_reach(MAY_IMPORT[near]))}


def imports(source, modules):
    """Every module that is named, in functions and for types too. A relative one starts with a dot."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = "." * node.level + (node.module or "")
            names = (f"{package}.{alias.name}" for alias in node.names)
            yield from (name if name in modules else package for name in names)


def faults(sources):
    graph = {module: set(imports(source, sources)) for module, source in sources.items()}
    for module, imported in graph.items():
        folder = folder_of(module)
        if module not in TOP_MODULES and folder not in MAY_IMPORT:
            yield f"{module} is in an unlisted folder"
            continue
        allowed = within_reach(TOP_MODULES.get(module, [folder]))
        for name in sorted(imported):
            top = name.partition(".")[0]
            if not top:
                yield f"{module} has a relative import"
            elif top.startswith("pygame") and not folder.startswith("ui"):
                yield f"{module} imports pygame"
            elif top in ("croquet_sim", "cardgame", "tools", "tests") and folder_of(name) not in allowed:
                yield f"{module} may not import {name}"
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        yield f"a circle: {', '.join(sorted(set(error.args[1])))}"


def test_imports_point_one_way():
    assert list(faults(SOURCES)) == []


@pytest.mark.parametrize(
    ("module", "source", "fault"),
    [
        ("croquet_sim.physics.x", "import croquet_sim.referee.judge", "may not import croquet_sim.referee"),
        ("croquet_sim.bots.x", "from croquet_sim.match import saves", "may not import croquet_sim.match"),
        ("croquet_sim.common.x", "from croquet_sim import croquet", "may not import croquet_sim.croquet"),
        ("croquet_sim.croquet.x", "from croquet_sim import simulate", "may not import croquet_sim"),
        ("cardgame.x", "from croquet_sim.common.text import Phrase", "may not import croquet_sim.common"),
        ("croquet_sim.ui.kit.x", "def f():\n import croquet_sim.ui.play", "may not import croquet_sim.ui"),
        ("croquet_sim.ui.cards.x", "if TYPE_CHECKING:\n import croquet_sim.ui.menu", "may not import"),
        ("croquet_sim.cli.x", "import tools.run", "may not import tools.run"),
        ("croquet_sim.match.x", "from pygame import FRect", "imports pygame"),
        ("croquet_sim.cli.x", "import pygame_gui", "imports pygame"),
        ("croquet_sim.physics.x", "from ..referee import judge", "has a relative import"),
        ("croquet_sim.extras.x", "", "is in an unlisted folder"),
        ("croquet_sim.ui.x", "", "is in an unlisted folder"),
    ],
)
def test_a_wrong_import_is_found(module, source, fault):
    (found,) = faults(dict.fromkeys(SOURCES, "") | {module: source})
    assert found.startswith(f"{module} {fault}")


def test_a_circle_within_a_folder_is_found_even_for_types_alone():
    sources = {
        "croquet_sim.croquet.a": "from croquet_sim.croquet import b",
        "croquet_sim.croquet.b": "if TYPE_CHECKING:\n from croquet_sim.croquet.a import A",
    }
    assert list(faults(sources)) == ["a circle: croquet_sim.croquet.a, croquet_sim.croquet.b"]


def mutual_folders(sources):
    """Each folder, with a sub-folder of its own that it both imports and is imported by."""
    packages = {module.rpartition(".")[0] for module in sources}

    def folder(module):
        return module if module in packages else module.rpartition(".")[0]

    edges = {
        (folder(module), folder(name)) for module, text in sources.items() for name in imports(text, sources)
    }
    return {
        (outer, inner) for outer, inner in edges if inner.startswith(f"{outer}.") and (inner, outer) in edges
    }


def test_no_folder_imports_its_own_sub_folder_and_is_imported_by_it():
    assert mutual_folders(SOURCES) == set()
    assert mutual_folders({"a.x": "import a.b.y", "a.b.y": "import a.z", "a.z": ""}) == {("a", "a.b")}


def inherited_scenes(sources):
    """Each class that derives from a scene other than the shell's base classes, as (class, base)."""
    pairs = {
        (node.name, ast.unparse(base).partition("[")[0].rpartition(".")[2])
        for source in sources
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.ClassDef)
        for base in node.bases
    }
    scenes = {name for name, base in pairs if base in SCENE_BASES} - SCENE_BASES
    return {(name, base) for name, base in pairs if base in scenes}


def test_scenes_contain_their_parts_and_do_not_inherit_them():
    assert (
        inherited_scenes(text for name, text in SOURCES.items() if folder_of(name).startswith("ui")) == set()
    )


@pytest.mark.parametrize("base", ["Scene", "AreaScene[PlayArea]", "dialogs.Question"])
def test_a_scene_that_inherits_another_is_found(base):
    sources = [f"class Table({base}): ...", "class SharedTable(Mixin, table.Table): ..."]
    assert inherited_scenes(sources) == {("SharedTable", "Table")}


@pytest.mark.parametrize(
    "code",
    [
        "from croquet_sim import *",
        "import cardgame.bots, croquet_sim.bots, croquet_sim.cli; croquet_sim.cli.build_parser()",
    ],
)
def test_the_engines_and_the_bots_do_not_load_pygame(code):
    check = f"{code}; import sys; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


def test_every_package_is_listed_for_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    folders = {path.parent for top in ("croquet_sim", "cardgame") for path in (ROOT / top).rglob("*.py")}
    assert set(listed) == {".".join(folder.relative_to(ROOT).parts) for folder in folders} | {"croquet_data"}
