"""Any input gives a result or a message. FUZZ=50 in the environment tries 50 times as many."""

import json
import math
import os
import random
import re
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from decisiontree import DecisionTreeError, Variable, dumps, loads, solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.common.progress import unwatched
from decisiontree.editing import clips
from decisiontree.explain.advice import advise
from decisiontree.explain.findings import Chart, Series, Table, Words
from decisiontree.files.workbook import workbook
from decisiontree.formula.entry import as_text, check, from_text
from decisiontree.formula.scope import Scope
from ui.analyses.catalogue import entries
from ui.analyses.studies.catalogue import studies
from ui.common.resources import RESOURCES
from ui.document.document import Document
from ui.drawing import charts
from ui.drawing.theme import LIGHT
from ui.export.options import PLAIN
from ui.export.parts import scene_for
from ui.export.picture import Picture

from ..building import MODELS, example, gamble
from .noise import damaged, formula

TIMES = int(os.environ.get("FUZZ", "1"))
FILES = [
    *sorted(MODELS.glob("*.dtree")),
    *sorted(RESOURCES.glob("cases/en/*.dtree")),
    *[Path(__file__).with_name("version_1.dtree")] * 8,
    *[Path(__file__).with_name("version_2.dtree")] * 8,
]
DOCUMENTS = [json.loads(path.read_bytes()) for path in FILES]


@pytest.mark.parametrize("seed", range(TIMES))
def test_a_formula_gives_a_finite_number_or_a_message(seed):
    rng, numbers = random.Random(seed), 0
    for _ in range(5000):
        text = formula(rng, ["a", "价"], depth=3)
        if rng.random() < 0.3:
            cut = rng.randint(0, len(text))
            text = text[:cut] + chr(rng.randrange(rng.choice([128, 0x10000]))) + text[cut + 1 :]
        complaint = check(text)
        with suppress(DecisionTreeError):
            entry = from_text(text)
            number = Scope({"a": Variable(2), "价": Variable("a / 3")}).number(entry)
            assert math.isfinite(number) and complaint is None, text
            assert from_text(as_text(entry)) == entry
            numbers += 1
    assert 1000 < numbers < 4500


def test_a_whole_number_too_large_for_a_float_is_refused():
    with pytest.raises(DecisionTreeError, match="is not a usable number"):
        loads(dumps(gamble(win=10**400)))
    assert loads(dumps(gamble(win=10**305)))["win"].payoff == 10**305


@pytest.mark.parametrize("kind", ["line", "stem", "bins", "span"])
def test_a_chart_is_drawn_or_refused_at_any_size(kind):
    def chart(size):
        return Chart("", "", "", [Series("", [-size, size], [size, -size], kind)])

    assert charts.render(chart(1e304), "png", scale=1).startswith(b"\x89PNG")
    with pytest.raises(DecisionTreeError, match="too large to chart"):
        charts.render(chart(1e308), "png")


def test_a_chart_draws_a_box_for_a_character_that_its_fonts_lack():
    def drawn(text):
        series = [Series(text, [0, 1], [0, 1]), Series("b", [0, 1], [1, 0])]
        return charts.render(Chart(text, text, text, series, [(0.5, text)]), "png", scale=0.5)

    assert drawn("价 ٣😀") == drawn("价 □□") != drawn("□ □□")


def _readable(blocks, source):
    texts = [block.text for block in blocks if isinstance(block, Words)]
    for table in (block for block in blocks if isinstance(block, Table)):
        texts += [getattr(cell, "text", cell) for row in table.rows for cell in row]
    for word in re.findall(r"\b(?:nan|inf)\b", " ".join(texts)):
        assert re.search(rf"\b{word}\b", source), texts


def _show_everything(model, source, rng):
    assert dumps(loads(dumps(model))) == dumps(model)
    solution = solve(model)
    annotations = Annotations(solution)
    advice = advise(annotations)
    _readable(map(Words, [advice.headline, advice.summary, *advice.plan]), source)
    picture = Picture(scene_for(annotations, PLAIN))
    picture.image(200 / max(picture.bounds.width(), picture.bounds.height()), LIGHT)
    if not solution.problems:
        assert np.isfinite(solution.value)
        with suppress(DecisionTreeError):
            workbook(solution)
    document = Document(model)
    while not (document.scene or document.failure):
        QApplication.processEvents()
    on_trees, in_studies = entries(), studies()
    for name in ("what_if", *in_studies):  # the first has sliders, and no findings
        del on_trees[name]
    chosen = [] if solution.problems else rng.sample([*on_trees.values()], 4)
    for entry in chosen + [*in_studies.values()] * bool(model.header.studies):
        panel = entry.make(document)
        with suppress(DecisionTreeError):
            _readable(panel.prepare()(unwatched), source)
        panel.deleteLater()
    document.close()


@pytest.mark.parametrize("seed", range(TIMES))
def test_a_damaged_file_is_refused_or_shown_with_its_analyses(seed, qapp):
    rng, shown = random.Random(seed), 0
    for _ in range(60):
        source = json.dumps(damaged(rng, rng.choice(DOCUMENTS)))
        with suppress(DecisionTreeError):
            _show_everything(loads(source), source, rng)
            shown += 1
    assert 8 < shown < 55


@pytest.mark.parametrize("seed", range(TIMES))
def test_damaged_bytes_are_refused_or_solved(seed):
    rng, refused = random.Random(seed), 0
    for _ in range(300):
        data = bytearray(rng.choice(FILES).read_bytes())
        at = rng.randrange(len(data))
        data[at : at + rng.choice([0, 1, 1, 30, len(data)])] = rng.randbytes(rng.randint(0, 1))
        try:
            solve(loads(bytes(data)))
        except DecisionTreeError:
            refused += 1
    assert 150 < refused < 300


@pytest.mark.parametrize("seed", range(TIMES))
def test_a_damaged_clip_is_refused_or_pasted_and_undone(seed, user):
    rng, pastes = random.Random(seed), 0
    (model := example("new_product")).configure(unit="")  # or a clip's own unit prompts a question
    user.start_with(model)
    before = user.saved
    for _ in range(60):
        other = rng.choice(
            [user.model, loads(json.dumps(rng.choice(DOCUMENTS[:14] + DOCUMENTS[-4:])))]
        )
        clip = json.loads(dumps(clips.copy(other, [rng.choice(other.nodes()).id])))
        data = QMimeData()
        data.setData("application/x-decisiontree", json.dumps(damaged(rng, clip)).encode())
        source = rng.choice([user.document.token, ""])
        data.setData("application/x-decisiontree-source", source.encode())
        QApplication.clipboard().setMimeData(data)
        user.document.select(
            map(user.document.tree.id_of, rng.sample(user.document.tree.subtree(), 2))
        )
        user.press(rng.choice(["Ctrl+V", "Ctrl+V", "Ctrl+Shift+V"]))
        if QApplication.activePopupWidget():  # it asks whether this is a new trial
            user.press("Down", "Return")
        if user.document.modified:
            assert dumps(loads(user.saved)) == user.saved
            user.press("Ctrl+Z")
            pastes += 1
        assert user.saved == before
    assert 2 < pastes < 55
