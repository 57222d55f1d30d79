"""LibreOffice recalculates each workbook, from which every stored result has been removed."""

import io
import math
import random
import re
import zipfile
from pathlib import Path

import pytest
from pytest import approx
from python_calamine import CalamineWorkbook

from decisiontree import DecisionTreeError, Event, FileError, Sample, Utility, load, solve
from decisiontree.editing import events
from decisiontree.files.workbook import formulas, workbook
from decisiontree.files.workbook.grid import letters

from ...building import (
    MODELS,
    build,
    chance,
    decision,
    end,
    example,
    gamble,
    random_model,
    tangled_model,
)
from ...office import converted, needs, parts, texts

FORMULAS = {
    "-2^2": -4,
    "2^3^2": 512,
    "2^-x": 0.125,
    "--x - -x": 6,
    "50%^2 + 1,200": 1200.25,
    "(1 < x < 2) + (1 < x <= 3) * 10": 10,
    "if(x <> 3, 1/0, 7)": 7,
    "and(x, 1) + or(0, 0) + not(0) + sum(x > 1, 1)": 4,
    "min(x; 1) + max(x, 1) + average(1, x) + abs(-x)": 9,
    "sqrt(16) + ln(exp(2)) + log10(1e3) + log(8, 2) + power(x, 2)": 21,
    "mod(-7, x) + round(2.5) + round(1.255, 2) + floor(-1.5) + ceiling(-1.5)^2": 5.26,
    "floor(0.3 / 0.1) * pi()": 3 * math.pi,
    "discount(10%, 2) + annuity(0, 5)": 1 / 1.21 + 5,
    "annuity(10%, 2) + npv(10%, 11, 121)": 1 / 1.1 + 1 / 1.21 + 110,
    "median(1, x, 9) + sign(-x) + trunc(-2.7) + factorial(x)": 6,
    "sin(asin(0.5)) + cos(acos(0.25)) + tan(atan(x)) + cosh(1) - sinh(1) + tanh(0)": 3.75
    + 1 / math.e,
    "＝ｘ×1.5万": 45000,
    "ceiling(" * 55 + "x / 2" + ")" * 55: 2,
    "and(" * 50 + "x - 2" + ")" * 50: 1,
}
ATTITUDES = [
    {},
    {"criterion": "worst"},
    {"criterion": "best"},
    {"utility": Utility("exponential", 15)},
    {"utility": Utility("logarithmic", wealth=100)},
    {"utility": Utility("power", wealth=100, exponent=-0.5)},
]


def with_settings(p=0.4, price=10, boost=2):
    """A branch changes a table and a variable, above a linked copy."""
    sell = chance("plain", end("up", "revenue"), end("down", "-price"), event="market")
    advertise = chance("advertise", link="plain", set={"price": "price + 1", "lift": boost})
    return build(
        decision("", sell, advertise, end("stop", 1)),
        {"p": p, "price": price, "lift": 1, "units": "3 * lift", "revenue": "price * units"},
        events={"market": Event(["up", "down"], [], [["p * lift", "#"]])},
    )


def cases():
    found = {path.stem: load(path) for path in MODELS.glob("*.dtree")}
    gallery = Path(__file__).parents[2] / "resources/cases/en"
    found |= {path.stem: load(path) for path in gallery.glob("*.dtree")}
    for seed in range(36):
        rng = random.Random(seed)
        model = found[f"random{seed}"] = random_model(rng, 4, **ATTITUDES[seed % 6])
        if seed % 5 == 0:
            model.update("do1", forced=True)
        if seed % 7 == 0:
            points = [(-90, 0), (-5, 0.6), (20, 0.9), (90, 1)]
            turn = 1 if model.header.objective == "maximize" else -1
            model.configure(utility=Utility("points", points=[(turn * x, u) for x, u in points]))
    for name in ("unknown_chance", "skewed_cost", "typed_thirds", "impossible_row", "set_figures"):
        found[name] = example(f"advice/{name}")
    found["sunk"] = example("advice/sunk_pilot")
    found["sunk"].configure(observed={"Pilot": "pass"})
    found["rounded_table"] = example("advice/impossible_row")
    events.update(found["rounded_table"], "Grade", probabilities=[[0.333, 0.666], [0, 0]])
    for seed in range(4):
        found[f"drawn{seed}"] = tangled_model(random.Random(seed), distributions=True)
    found["settings"] = with_settings()
    found["only_set"] = build(
        decision("", chance("a", end("y", "v"), end("n"), event="e", set={"q": 0.3})),
        {"v": "q * 10"},
        events={"e": Event(["y", "n"], [], [["q", "#"]])},
    )
    found["observed"] = example("new_product")
    found["observed"].configure(observed={"test": "预测差"})
    draw = Event(given=["lot"], sample=Sample("hypergeometric", 2, [0, 0.25, 1], lot=4))
    found["small_lot"] = build(
        chance("", *(end(str(n), n) for n in range(3)), event="draw"),
        events={"lot": Event(["a", "b", "c"], [], [[0.2, 0.3, 0.5]]), "draw": draw},
    )
    for sample in (
        Sample("binomial", 9, [0, 0.25, 1], cuts=[1, 4]),
        Sample("hypergeometric", 9, [0, 0.25, 1], lot=20, cuts=[1, 4]),
        Sample("poisson", 2, [0, 0.25, 3], cuts=[1, 4]),
    ):
        labels = ["0", "1–3", "4+" if sample.model == "poisson" else "4–9"]
        found[f"grouped_{sample.model}"] = build(
            chance("", *(end(label, n) for n, label in enumerate(labels)), event="draw"),
            events=found["small_lot"].header.events | {"draw": Event(given=["lot"], sample=sample)},
        )
    options = (end(f"f{n}", formula) for n, formula in enumerate(FORMULAS))
    found["formulas"] = build(decision("", *options), {"x": 3})
    return found


def sheets(data):
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    return {
        name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(False)
        for name in book.sheet_names
    }


def retyped(data, changes=()):
    """Without stored results, and with (sheet, words in the row, column, number) typed in."""
    files, shown = parts(data), sheets(data)
    for sheet, words, column, number in changes:
        row = next(n for n, cells in enumerate(shown[sheet], 1) if words in str(cells))
        name = f"xl/worksheets/sheet{list(shown).index(sheet) + 1}.xml"
        pattern = rf'(<c r="{letters(column)}{row}" s="\d+"><v>)[^<]*'.encode()
        files[name], count = re.subn(pattern, rf"\g<1>{number}".encode(), files[name])
        assert count == 1, words
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, part in files.items():
            archive.writestr(name, re.sub(rb"</f><v>[^<]*</v>", b"</f>", part))
    return out.getvalue()


CASES = cases()
EDITS = {
    "new_prior": ("new_product", [("Uncertainties", "Prior", 2, 0.7)]),
    "new_fee": ("new_product", [("Inputs", "调查费", 2, 2)]),
    "new_payoff": ("01_new_product", [("Inputs", "Good", 2, 30)]),
    "bad_prior": ("01_new_product", [("Uncertainties", "Prior", 2, 0.5)]),
    "bad_remainder": ("new_product", [("Uncertainties", "Prior", 2, 0.9)]),
    "new_size": ("lot_inspection", [("Inputs", "Sample size", 2, 3)]),
    "new_settings": ("settings", [("Inputs", "'p'", 2, 0.3), ("Inputs", "'price'", 2, 20)]),
}


@pytest.fixture(scope="module")
def recalculated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workbooks")
    paths = []
    for name, (case, changes) in ({name: (name, ()) for name in CASES} | EDITS).items():
        paths.append(folder / f"{name}.xlsx")
        paths[-1].write_bytes(retyped(workbook(solve(CASES[case])), changes))
    return {p.stem: sheets(p.read_bytes()) for p in converted(paths, "xlsx", folder / "out")}


def summary(book):
    return {row[0].split(" (")[0]: row[1] for row in book["Summary"]}


@needs("soffice")
@pytest.mark.parametrize("name", CASES)
def test_every_formula_comes_to_the_engines_figure(recalculated, name):
    stored = sheets(workbook(solve(CASES[name])))
    assert summary(stored)["Do the probabilities add up to 1?"] == "Yes"
    for sheet, rows in stored.items():
        for number, row in enumerate(rows):
            wanted = [c if isinstance(c, str) else approx(c, rel=1e-9, abs=1e-10) for c in row]
            assert recalculated[name][sheet][number] == wanted, sheet


@needs("soffice")
def test_published_answers_and_formulas(recalculated):
    assert summary(recalculated["new_product"])["Expected value"] == approx(2.31)
    payoffs = [row[6] for row in recalculated["formulas"]["Rollback"][2:]]
    assert payoffs == approx(list(FORMULAS.values()))


@needs("soffice")
def test_a_changed_input_reaches_the_result(recalculated):
    # Demand is never poor now, so produce without a survey: 0.7 × 15 + 0.3 × 1.
    assert summary(recalculated["new_prior"])["Expected value"] == approx(10.8)
    assert summary(recalculated["new_prior"])["test"] == approx(10.8 - 0.6)
    assert summary(recalculated["new_fee"])["Expected value"] == approx(1.35)
    assert summary(recalculated["new_fee"])["Recommendation"] == "no test"
    # One cell serves all four linked copies. Good has joints of 0.1625 and 0.0625 where produced.
    assert summary(recalculated["new_payoff"])["Run the survey"] == approx(2.31 + 15 * 0.225)
    assert summary(recalculated["new_settings"])["advertise"] == approx(0.6 * 21 * 6 - 0.4 * 21)


@needs("soffice")
@pytest.mark.parametrize("name", ["bad_prior", "bad_remainder", "new_size"])
def test_a_change_that_breaks_the_model_is_flagged(recalculated, name):
    assert summary(recalculated[name])["Do the probabilities add up to 1?"].startswith("No")


def test_labels_stay_text_and_notes_stay_out():
    model = example("markup")
    model.update("n2", branch="<r><t>&</t></r>", note="secret")
    model.update("n3", branch="bell\x07\ud800")
    data = workbook(solve(model))
    assert [row[2].strip() for row in sheets(data)["Rollback"][2:]] == [
        "=1+1",
        "<r><t>&</t></r>",
        "bell",
    ]
    assert "1+1" not in texts(data)
    assert "secret" not in "".join(texts(data))


def test_no_formula_is_nested_deeper_than_excel_allows():
    written = re.findall(
        rb"<f>(.*?)</f>", b"".join(parts(workbook(solve(CASES["formulas"]))).values())
    )
    assert 50 < max(formulas.nesting(each.decode()) for each in written) <= 64


def test_what_excel_cannot_express_is_refused(monkeypatch):
    with pytest.raises(DecisionTreeError, match="add up"):
        workbook(solve(gamble(q=0.1)))
    with pytest.raises(FileError, match="longer than Excel"):
        workbook(solve(gamble(win="+".join("x" * 1000), variables={"x": 1})))
    monkeypatch.delitem(formulas.SPELLINGS, "sqrt")
    with pytest.raises(FileError, match=r"“sqrt” in “sqrt\(4\)” has no counterpart"):
        workbook(solve(gamble(win="sqrt(4)")))
