"""Imports run one way, down the table of layers in docs/architecture.md."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import networkx as nx

ROOT = Path(__file__).parents[1]


def sources():
    return [p.relative_to(ROOT) for f in ("decisiontree", "ui") for p in ROOT.glob(f"{f}/**/*.py")]


@cache
def parsed(path):
    return ast.parse((ROOT / path).read_bytes())


def named_in(path):
    for node in ast.walk(parsed(path)):
        if isinstance(node, ast.Import):
            yield from (Path(*alias.name.split(".")) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = path.parents[node.level - 1] if node.level else Path()
            base = base.joinpath(*(node.module or "").split("."))
            yield from (base / alias.name for alias in node.names)


@cache
def imports():
    """Between our modules, such as ui/widgets/style, and from them to libraries, such as numpy."""
    paths = sources()
    ours = {path.with_suffix("") for path in paths}
    graph = nx.DiGraph()
    for path in paths:
        for name in named_in(path):
            meant = (name, name / "__init__", name.parent, name.parent / "__init__")
            target = next((each for each in meant if each in ours), Path(name.parts[0]))
            graph.add_edge(path.with_suffix("").as_posix(), target.as_posix())
    return graph


@cache
def layers():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    rows = re.findall(r"^\| `(\w+)` \| (.*?) \|", page, re.M)
    return {
        f"{package}/{folder}": height
        for height, (package, folders) in enumerate(reversed(rows))
        for folder in re.findall("`(.+?)`", folders)
    }


def folder_of(module):
    return "/".join(module.split("/")[:2])


def height_of(module):
    """What stands directly in a package is above all its folders."""
    package, folder = module.split("/")[0], folder_of(module)
    if folder in layers():
        return layers()[folder]
    return 0.5 + max(height for name, height in layers().items() if name.startswith(package))


def test_a_folder_imports_only_from_the_layers_below_it():
    assert [
        f"{source} imports {target}"
        for source, target in imports().edges
        if "/" in target
        and folder_of(source) in layers()
        and folder_of(source) != folder_of(target)
        and height_of(source) <= height_of(target)
    ] == []


def test_the_table_names_every_folder_and_nothing_else():
    folders = {folder_of(path.as_posix()) for path in sources() if len(path.parts) > 2}
    assert folders == set(layers())


def test_no_module_stands_outside_a_layer():
    loose = {path.as_posix() for path in sources() if len(path.parts) == 2}
    assert loose == {"decisiontree/__init__.py", "decisiontree/launch.py", "ui/__init__.py"}


def test_no_modules_import_each_other():
    assert [ring for ring in nx.strongly_connected_components(imports()) if len(ring) > 1] == []


def test_the_engine_has_no_qt():
    assert {module.split("/")[0] for module in imports().predecessors("PySide6")} == {"ui"}
    ours = (edge for edge in imports().edges if edge[0].startswith("decisiontree/"))
    assert [edge for edge in ours if edge[1].startswith("ui/")] == []


def readers_of(attribute, of=""):
    return {
        folder_of(path.as_posix())
        for path in sources()
        for node in ast.walk(parsed(path))
        if isinstance(node, ast.Attribute) and node.attr == attribute
        if ast.unparse(node.value).endswith(of)
    }


def test_only_the_solver_sees_its_arrays():
    assert readers_of("arrays") == {"decisiontree/solver"}


def test_only_the_model_and_the_solver_see_the_written_out_tree():
    assert readers_of("flat", of="tree") == {"decisiontree/model", "decisiontree/solver"}


def test_no_two_classes_have_one_name():
    nodes = (node for path in sources() for node in ast.walk(parsed(path)))
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_tests_mirror_the_source():
    strays = []
    for path in ROOT.glob("tests/*/**/test_*.py"):
        folders = path.relative_to(ROOT / "tests").parent.parts
        source = ROOT.joinpath(*([] if folders[0] == "ui" else ["decisiontree"]), *folders)
        if folders[0] not in ("journeys", "sturdy"):
            strays += [path] * (not (source / path.name.removeprefix("test_")).exists())
    assert strays == []
