"""What is on the screen must be what the saved file would give."""

from collections import Counter

from decisiontree import DecisionTreeError, dumps, loads
from decisiontree.analysis.influence import influence
from decisiontree.analysis.inventory import Inventory
from decisiontree.common.progress import unwatched
from decisiontree.editing.scenarios import in_force, in_scenario
from decisiontree.explain.advice import advise
from decisiontree.explain.findings import Table, Words
from decisiontree.model.tree import Tree
from ui.analyses.sensitivity import OneWayPanel
from ui.document.solving import solve_and_draw
from ui.drawing.typeset import unbroken
from ui.panels.inputs.cells import RowMaker


def _text_of(scene):
    marks = [mark for place in scene.visible.places for mark in scene.layout.marks(place)]
    return [mark.text.lines for mark in marks + scene.marks]


def _figures_of(blocks):
    return [repr(block) for block in blocks if isinstance(block, Words | Table)]


def _reopened(document):
    """A file does not say which scenario is in force."""
    model = loads(dumps(document.model))
    return Tree(in_scenario(model, in_force(document.model)), document.opened)


def same_file(first, second):
    assert first == second, set(first.splitlines()) ^ set(second.splitlines())


def nothing_unsaved_is_called_saved(document):
    if not document.modified:
        same_file(dumps(document.model), dumps(document.saved_tree.model()))


def tree_and_advice(tab):
    document, advice = tab.document, tab.advice
    fresh = solve_and_draw(_reopened(document), document.opened, document.steps).scene
    shown, wanted = _text_of(tab.canvas._scene), _text_of(fresh)
    assert shown == wanted, (Counter(shown) - Counter(wanted), Counter(wanted) - Counter(shown))
    if advice.card.isVisible() and advice.headline.isVisible():
        said = advise(fresh.annotations)
        assert advice.headline.text() == unbroken(said.headline)
        assert advice.summary.text() == unbroken(said.summary)


def diagram(view):
    if view.isVisible() and view.diagram and not view.busy:
        shown, wanted = view.diagram.influence, influence(Tree(view.document.model))
        assert shown == wanted, (shown, wanted)


def sheet(panel):
    if panel.isVisible() and not panel.busy:
        fresh = Inventory(Tree(panel.document.model))
        maker, listed = RowMaker(panel.document, fresh), panel._shown
        assert not (gone := {*listed} - {*fresh.figures}), gone
        if not (panel.search.text() or panel.group.key):
            assert len(listed) == len(fresh.figures)
        for address, cells in zip(listed[:30], panel.table.rows, strict=False):
            shown, wanted = ([(c.text, c.hint) for c in row] for row in (cells, maker.row(address)))
            assert shown == wanted, (shown, wanted)


def findings(analysis):
    if analysis.busy or analysis._again.isVisible() or not analysis.findings.isVisible():
        return
    shown = analysis.findings.blocks
    if isinstance(analysis, OneWayPanel) and len(shown) == 1:
        return  # why a branch cannot be varied is said only once
    try:
        wanted = analysis.prepare()(unwatched)
    except DecisionTreeError as error:
        wanted = [Words(str(error))]
    assert _figures_of(shown) == _figures_of(wanted), (type(analysis), shown[:2], wanted[:2])
