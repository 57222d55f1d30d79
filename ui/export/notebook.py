"""A solution as a picture in a notebook.

Qt allows one application object in a process, and fonts need one. So the picture is painted
in a child process, which leaves the notebook free to start Qt itself, or never to load it.
"""

import hashlib
import json
import os
import re
import subprocess
import sys

from msgspec.structs import replace

from decisiontree.common.errors import DecisionTreeError
from decisiontree.common.text import shortened, tr
from decisiontree.files import dtree
from decisiontree.model.stages import shows_stages
from decisiontree.model.tree import Tree
from decisiontree.solver.solution import Solution, solve

MOST_SHOWN = 120  # nodes; a larger tree is drawn only to the depth that fits this many
MOST_SOLVED = 20_000  # nodes; the child solves the tree again, so a larger one is shown as text
_TIMEOUT = 60  # seconds


def mime_bundle(solution: Solution) -> dict[str, str]:
    """What IPython displays: the picture and the summary, or the summary and why it is alone."""
    text = repr(solution)
    if solution.problems or not len(solution.tree):
        return {"text/plain": text}
    try:
        return {"text/plain": text, "image/svg+xml": picture(solution)}
    except DecisionTreeError as error:
        return {"text/plain": f"{text}\n{error}"}


def picture(solution: Solution) -> str:
    """SVG. Raises `DecisionTreeError` if the tree is too large, or Qt cannot run."""
    tree = solution.tree
    if len(tree) > MOST_SOLVED:
        raise DecisionTreeError(tr("It is too large to draw here. Save it, and open the file."))
    observed = json.dumps(solution.observed).encode()
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=observed
            + b"\n"
            + dtree.encode(replace(tree.header, in_force=None), tree.records()),
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.fspath, sys.path))},
            capture_output=True,
            timeout=_TIMEOUT,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise _failure(str(error)) from error
    if child.returncode:
        raise _failure(child.stderr.decode(errors="replace").strip().rpartition("\n")[2])
    return _with_own_ids(child.stdout[child.stdout.find(b"<svg") :])


def _failure(cause: str) -> DecisionTreeError:
    return DecisionTreeError(tr("It cannot be drawn: {why}", why=shortened(cause, 300)))


def _with_own_ids(svg: bytes) -> str:
    """Pictures on one page share their ids, and would borrow each other's letters."""
    prefix = "t" + hashlib.sha256(svg).hexdigest()[:8]
    return re.sub(r'(<\w+ id="|<use xlink:href="#)', rf"\g<1>{prefix}", svg.decode())


def cut(tree: Tree) -> tuple[list[int], list[int]]:
    """The branches to leave out, and the nodes to close, so that about MOST_SHOWN remain."""
    first = tree.children(0)
    level, shown = first[:MOST_SHOWN], 1
    while level:
        shown += len(level)
        inner = [place for place in level if tree.children(place) and not tree.node(place).folded]
        level = [child for place in inner for child in tree.children(place)]
        if level and shown + len(level) > MOST_SHOWN:
            return first[MOST_SHOWN:], inner
    return first[MOST_SHOWN:], []


def _paint(solution: Solution) -> bytes:
    from decisiontree.analysis.annotation import Annotations
    from decisiontree.common.progress import unwatched

    from ..drawing import headless
    from ..drawing.visible import WHOLE, Part
    from .options import PLAIN
    from .parts import scene_for
    from .picture import Picture
    from .svg import svg

    headless.start()
    tree = solution.tree
    left_out, closed = ([], []) if shows_stages(tree, tree.header.display) else cut(tree)
    notes = {place: tr("… and {n:,} more.", n=len(tree.subtree(place)) - 1) for place in closed}
    part = Part(0, left_out, notes) if left_out or closed else WHOLE
    return svg(Picture(scene_for(Annotations(solution), PLAIN, part)), PLAIN, unwatched)


if __name__ == "__main__":
    evidence, _, model = sys.stdin.buffer.read().partition(b"\n")
    sys.stdout.buffer.write(_paint(solve(dtree.loads(model), json.loads(evidence))))
