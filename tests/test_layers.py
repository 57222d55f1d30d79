"""Imports run one way, down the table of layers in docs/architecture.md."""

import ast
import re
from functools import cache
from pathlib import Path

import networkx as nx

ROOT = Path(__file__).parents[1]


def running(node):
    """All within a node, but for what only the type checker reads."""
    for child in ast.iter_child_nodes(node):
        if not (isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"):
            yield child
            yield from running(child)


def named_in(path):
    for node in running(ast.parse((ROOT / path).read_bytes())):
        if isinstance(node, ast.Import):
            yield from (Path(*alias.name.split(".")) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = path.parents[node.level - 1] if node.level else Path()
            base = base.joinpath(*(node.module or "").split("."))
            yield from (base / alias.name for alias in node.names)


@cache
def imports():
    """Between our modules, such as ui/style, and from them to libraries, such as numpy."""
    paths = [p.relative_to(ROOT) for f in ("decisiontree", "ui") for p in ROOT.glob(f"{f}/**/*.py")]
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
    rows = re.findall(r"^\| `(\w+)` \| (.*) \|$", page.split("## Layers")[1].split("\n#")[0], re.M)
    return {
        f"{package}/{part}": height
        for height, (package, parts) in enumerate(reversed(rows))
        for part in re.findall("`(.+?)`", parts)
    }


def part_of(module):
    parts = [part for part in layers() if f"{module}/".startswith(f"{part}/")]
    assert parts, f"Give {module} a layer in docs/architecture.md"
    return max(parts, key=len)


def test_a_part_imports_only_from_the_layers_below_it():
    assert [
        f"{source} imports {target}"
        for source, target in imports().edges
        if "/" in target
        and part_of(source) != part_of(target)
        and layers()[part_of(source)] <= layers()[part_of(target)]
    ] == []


def test_the_table_names_only_what_exists():
    assert [p for p in layers() if not ((ROOT / p).is_dir() or (ROOT / f"{p}.py").exists())] == []


def test_no_modules_import_each_other():
    assert [ring for ring in nx.strongly_connected_components(imports()) if len(ring) > 1] == []


def test_the_engine_has_no_qt():
    assert {module.split("/")[0] for module in imports().predecessors("PySide6")} == {"ui"}
