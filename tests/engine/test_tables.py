import io
import math
import random
import zipfile
from datetime import date

import pytest
import xlsxwriter
from pytest import approx

from decisiontree import (
    Event,
    FileError,
    Header,
    Reading,
    Sample,
    Variable,
    dumps,
    import_file,
    loads,
    solve,
)
from decisiontree.common import limits
from decisiontree.editing import events
from decisiontree.files.tables import sheets
from decisiontree.files.tables.kinds import likeliest_kind
from decisiontree.files.tables.likelihoods import LikelihoodTable
from decisiontree.files.tables.payoffs import PayoffSheet
from decisiontree.files.tables.variables import VariableList, merge

# Launch is worth 375.125 + 30 - 270 and License 100 + 60. Knowing the state gives 435.125.
HEAD, CHANCES = "Alternative,Strong,Fair,Weak\n", "Probability,0.25,0.3,0.45\n"
BODY = "Launch,1500.5,100,-600\nLicense,400,200,0\n"
PLAIN = HEAD + CHANCES + BODY
CHINESE = "方案,销路好,销路一般,销路差\n概率,0.25,0.3,0.45\n自产,1500.5,100,-600\n转让,400,200,0\n"
CELLS = [
    ["Alternative", "Strong", "Fair", "Weak"],
    ["Probability", 0.25, 0.3, 0.45],
    ["Launch", 1500.5, 100, -600],
    ["License", 400, 200, 0],
]


def read(text, **reading):
    return PayoffSheet(sheets.from_text(text), Reading(**reading)).imported()


def assert_clean(model):
    solution = solve(model)
    assert len(model) == 9
    assert [model[each].payoff for each in model.children("a1")] == [1500.5, 100, -600]
    assert (solution.value, solution["root"].information) == (
        approx(160),
        {"state": approx(275.125)},
    )


def workbook(corner=(0, 0), **tabs):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"default_date_format": "d-mmm"}) as book:
        for name, rows in tabs.items():
            tab = book.add_worksheet(name)
            for number, row in enumerate(rows):
                tab.write_row(corner[0] + number, corner[1], row)
    return out.getvalue()


@pytest.fixture
def opened(tmp_path):
    def opened(data, name="table.csv", **options):
        (tmp_path / name).write_bytes(data)
        return import_file(tmp_path / name, **options)

    return opened


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.replace(",", "\t").replace("\n", "\r\n"),
        PLAIN.replace(",", ", ").replace("\n", "\r"),
        "sep=|\n" + PLAIN.replace(",", "|"),
        "Launch, or not\n\n" + (HEAD + BODY + CHANCES).replace(",", ";").replace(".", ",") + ";;\n",
        HEAD + 'Prob.,25%,30%,45%\nLaunch,"$1,500.50",$100.00,($600.00)\nLicense,$400,$200, $-  \n',
        "x;A;B;C\nP;1/4;30 %;#\nLaunch;1.500,50 €;100 €;600- €\nLicense;400 €;200 €;0 €\n",
        "x\tA\tB\tC\nChance (%)\t25\t30\t45\nL\t1\u00a0500,5\t１００\t−600\nM\t4e2\t+200\t0\n",
        "State,Probability,Launch,License\nA,.25,1500.5,400\nB,.3,100,200\nC,.45,-600,0\n",
        "State,P,Launch,License,Why\nA,.25,1500.5,400,boom\nB,.3,100,200,\nC,.45,-600,0,bust\n",
        "Probability,State,Launch,License\n.25,A,1500.5,400\n.3,B,100,200\n.45,C,-600,0\n",
        ",Strong (0.25),Fair (p = 30%),Weak (0.45)\n" + BODY,
        "方案,好（概率0.25）,中（概率0.3）,差（概率0.45）\n" + BODY,
        CHANCES + HEAD + BODY,
        "A,B,C,\n.25,.3,.45,Probability\n1500.5,100,-600,Launch\n400,200,0,License\n",
        "方案,自然状态,,,期望值\n,好,中,差,\n,0.25,0.3,0.45,\n甲,1500.5,100,-600,135\n乙,400,200,0,160\n",
        "Demand,100,200,300\n" + CHANCES + BODY,
        "".join(f"{n or ''},{line}\n" for n, line in enumerate(PLAIN.splitlines())),
        "".join(f",,{line},\n\n" for line in PLAIN.splitlines()),
        HEAD + ",USD,USD,USD\n" + CHANCES + BODY,
        "|x|A|B|C|\n|---|---|---|---|\n" + (CHANCES + BODY).replace(",", "|").replace("\n", "|\n|")
        .join("| "),
    ],
)  # fmt: skip
def test_a_table_as_people_type_it_gives_the_clean_result(text):
    assert_clean(read(text).model)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CHINESE, "gb18030"),
        (CHINESE, "utf-8-sig"),
        (CHINESE.replace(",", "\t"), "utf-16"),
        (PLAIN.replace("Launch", "Einführung"), "cp1252"),
        (PLAIN.replace("Launch", "大厂"), "gb18030"),
        (PLAIN.replace("-", "−"), "utf-8"),
    ],
)
def test_encodings(opened, text, encoding):
    model = opened(text.encode(encoding)).model
    assert_clean(model)
    assert model["a1"].branch in text


def test_what_is_not_a_payoff_is_left_out_and_named():
    imported = read(
        "Launch plan\nUnit: $ million\n"
        "Alternative,Strong,Fair,Weak,EMV,Why\nProbability,0.25,0.3,0.45,,\n"
        "Launch,1500.5,100,-600,135.1,risky\nLicense,400,200,0,160,safe\n"
        "Best,1500.5,200,0,,\nTotal,1900.5,300,-600,,\nSource: finance\n"
    )
    assert_clean(imported.model)
    assert (imported.model.header.title, imported.model.header.unit) == ("Launch plan", "$ million")
    assert [note.split("”")[0][1:] for note in imported.notes] == [
        "EMV", "Why", "Best", "Total", "Source: finance",
    ]  # fmt: skip


def test_names_that_only_sound_like_summaries_are_kept():
    model = read(",Best,Average\np,.5,.5\nBasic,1,2\nPro,3,1\nMax,9,-1\n").model
    assert solve(model).value == 4


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (PLAIN.replace("200", ""), "C4 (“License”, “Fair”): it is empty"),
        (PLAIN.replace(",400,200,0", ""), "B4 (“License”, “Strong”): it is empty"),
        (PLAIN.replace("200", "-"), "“-” is not a number"),
        (PLAIN.replace("200", "1e999"), "“1e999” is not a number"),
        (PLAIN.replace("200", "100-200"), "“100-200” is not a number"),
        (PLAIN.replace("200", "(-200)"), "“(-200)” is not a number"),
        (PLAIN.replace("1500.5", "1,500.5"), "E1: it is empty"),
        (PLAIN.replace("0.45", "0.4"), "A2 (“Probability”): the probabilities add up to 0.95"),
        (PLAIN.replace("0.3", "-0.3"), "C2 (“Probability”, “Fair”): the probability -0.3"),
        (PLAIN.replace("License", "Launch"), "A4: “Launch” is given twice"),
        (PLAIN.replace("400,200", "$400,€200"), "it is in €, and others are in $"),
        (PLAIN.replace("Launch", '"Launch'), "quotation mark in row 3"),
        (PLAIN.replace("Probability", "Odds"), "A2 (“Odds”): its figures add up to 1"),
        (PLAIN + CHANCES, "two sets of probabilities"),
        (HEAD + BODY, "needs a probability for each state"),
        ("x;A;B\nP;50%;50%\nGo;1,500;2\n", "B3 (“Go”, “A”): “1,500” could be 1500 or 1.5"),
        ("单位：万元\n" + CHINESE.replace("400", "400万"), "already in 万元"),
        ("", "no table"),
        ("a,b\n" * (limits.SHEET_CELLS // 2 + 1), "up to 200,000 cells"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_named(text, words):
    with pytest.raises(FileError) as error:
        read(text)
    assert words in str(error.value)


def test_other_cells_or_the_user_settle_the_decimal_mark():
    table = "x;A;B\nP;{0};{0}\nGo;1,500;1,500\n"
    assert solve(read(table.format("0,5")).model).value == 1.5
    assert solve(read(table.format("0.5")).model).value == 1500
    assert solve(read(table.format("50%"), decimal=",").model).value == 1.5


def test_costs_are_minimized_only_when_asked():
    assert "“Costs”" in read("Costs\n" + PLAIN).notes[0]
    assert solve(read(PLAIN, minimize=True).model).value == approx(135.125)


def test_a_workbook(opened):
    data = workbook(
        (2, 1), Cover=[["Plan"]], Payoffs=CELLS, Other=[["x", "A"], ["P", 1], ["Go", 1.234]]
    )
    imported = opened(data, "book.xlsx")
    assert_clean(imported.model)
    assert imported.notes == ["Only the sheet “Payoffs” is read."]
    assert solve(opened(data, "book.xlsx", sheet="Other").model).value == 1.234
    for cell, words in ((None, "is empty"), (date(2024, 1, 2), "not a number"), (True, "not a")):
        with pytest.raises(FileError, match=f"C4.*{words}"):
            opened(workbook(S=[*CELLS[:3], ["License", 400, cell, 0]]), "book.xlsx")


def test_a_workbook_too_large_to_unpack_is_refused(opened):
    far = io.BytesIO()
    with xlsxwriter.Workbook(far) as book:
        tab = book.add_worksheet()
        tab.write("A1", 1)
        tab.write("XFD1048576", 1)
    with pytest.raises(FileError, match="cells"):
        opened(far.getvalue(), "far.xlsx")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(limits.WORKBOOK_BYTES + 1))
    with pytest.raises(FileError, match="unpacked"):
        opened(packed.getvalue(), "packed.xlsx")


@pytest.mark.parametrize(
    "text",
    [
        ",Good,Bad,Total\nweak,10%,90%,100%\nStrong,80%,20%,100%\nFair,50%,50%,100%\n",
        ",Good,Bad,Source\nStrong,.8,#,trial\nFair,.5,#,guess\nWeak,.1,#,trial\n",
        "Survey,Strong,Fair,Weak\nGood,0.8,0.5,0.1\nBad,0.2,0.5,0.9\n",
    ],
)
def test_likelihoods_either_way_round(text):
    model, sheet = read(PLAIN).model, sheets.from_text(text)
    assert likeliest_kind(sheet, model.header) == "likelihoods"
    events.create(model, "Survey", LikelihoodTable(sheet, model.header).event())
    # Launch after Good: .2 × 1500.5 + .15 × 100 − .045 × 600. License after Bad: 20 + 30.
    assert solve(model)["root"].information["Survey"] == approx(288.1 + 50 - 160)


def test_likelihoods_with_the_same_labels_on_both_sides():
    header = read(PLAIN).model.header

    def first_row(rows, **reading):
        sheet = sheets.from_text(",Strong,Fair,Weak\nStrong,{}\nFair,{}\nWeak,{}".format(*rows))
        return LikelihoodTable(sheet, header, Reading(**reading)).event().probabilities[0]

    assert first_row([".7,.2,.2", ".2,.6,.2", ".1,.2,.6"]) == [0.7, 0.2, 0.1]
    both = [".7,.3,0", "0,.7,.3", ".3,0,.7"]
    with pytest.raises(FileError, match="Both the rows and the columns"):
        first_row(both)
    assert first_row(both, transposed=True) == [0.7, 0, 0.3]
    with pytest.raises(FileError, match="No uncertainty"):
        LikelihoodTable(sheets.from_text(",a,b\nOil,.5,.5\nDry,.1,.9"), header)


def test_a_list_of_variables():
    sheet = sheets.from_text(
        "Name;Low;Base;High;Unit\nunit price;2,5;3,5;5;€\nrate;;8%;;\nsales;;=unit_price*1000;;€\n"
    )
    assert likeliest_kind(sheet, Header()) == "variables"
    model = read(PLAIN).model
    model.configure(variables={"rate": Variable(0.05, 0, 0.1)})
    merge(model, VariableList(sheet).variables())
    assert model.header.variables == {
        "rate": Variable("8%", 0, 0.1),
        "unit_price": Variable(3.5, 2.5, 5),
        "sales": Variable("unit_price*1000"),
    }
    assert VariableList(sheets.from_text("a\t1\nb\t(2)")).variables() == {
        "a": Variable(1),
        "b": Variable(-2),
    }
    for cell in ("", "2024-01-05", "2 +"):
        with pytest.raises(FileError, match=r"B2 \(“b”\)"):
            VariableList(sheets.from_text(f"a,1\nb,{cell}\nc,3")).variables()


def test_damaged_tables_give_a_result_or_a_message(opened):
    rng, header = random.Random(6), read(PLAIN).model.header
    scraps = [
        *',;\t\n"%()$-.#/\0é万',
        "",
        "9" * 400,
        "1e308",
        "nan",
        "Total",
        "P",
        "Max",
        ",,",
        "1/0",
    ]
    solved = 0
    for _ in range(1500):
        text = rng.choice([PLAIN, HEAD + BODY, "a,1\nb,2*a\n", ",G\nStrong,1\nFair,1\nWeak,1\n"])
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(scraps) + text[at + rng.choice([0, 1, 7]) :]
        reading = Reading(*(rng.choice([None, None, None, 0, 1]) for _ in range(3)))
        for kind in range(3):
            try:
                sheet = sheets.from_text(text)
                if kind == 0:
                    model = PayoffSheet(sheet, reading).imported().model
                    assert math.isfinite(solve(loads(dumps(model))).value), text
                    solved += 1
                elif kind == 1:
                    LikelihoodTable(sheet, header, reading).event()
                else:
                    VariableList(sheet, reading).variables()
            except FileError:
                pass
    assert solved > 10
    book = workbook(S=CELLS)
    for _ in range(100):
        at = rng.randrange(len(book))
        try:
            assert_clean(opened(book[:at] + rng.randbytes(2) + book[at + 2 :], "b.xlsx").model)
        except FileError as error:
            assert "b.xlsx" in str(error)


def test_a_table_with_no_states_is_no_test_of_an_event_with_no_outcomes():
    header = Header(events={"Count": Event(sample=Sample("binomial", "", [0.5]))})
    with pytest.raises(FileError, match="No uncertainty in the tree"):
        LikelihoodTable(sheets.from_text(",a,b\nTotal,0.5,0.5"), header)
