"""The sheet of inputs, uncertain quantities and their correlation, from the window."""

import itertools
import math

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication
from pytest import approx

from decisiontree.explain.findings import Table

from ..building import build, case, decision, end, example, gamble
from .user import CTRL

NAME, VALUE, LOW, HIGH, UNIT, SOURCE, SYMBOL, USES = range(8)


def sheet(user):
    user.tab("Figures")
    user.qtbot.waitUntil(lambda: not user.model_tab.inputs.sheet.busy)
    return user.model_tab.inputs.sheet


def names(user):
    return [row[NAME].text for row in sheet(user).table.rows][:-1]


def go_to(user, name, part):
    table, row = sheet(user).table, names(user).index(name)
    table.scrollTo(table.model().index(row, part))
    user.cell(table, row, part)


def paste(user, *rows):
    QApplication.clipboard().setText("\n".join("\t".join(map(str, row)) for row in rows))
    user.press("Ctrl+V")


def test_a_payoff_gets_a_name_and_a_range_which_the_tornado_uses(user):
    user.start_with(gamble())
    assert names(user) == ["payoff of play › win", "payoff of play › lose", "P(play › win)"]
    go_to(user, "payoff of play › win", NAME)
    user.type("the prize\t120\t20\t300\t$\tThe rules\n")
    assert user.value == 35
    user.analyse("Tornado and spider")
    assert "If the prize falls from $120 to below $50" in user.findings()
    (ranges,) = (table for table in user.findings(Table) if table.title == "Ranges")
    assert [cell.value for cell in ranges.rows[0][1:6]] == [20, 120, 300, 0, 125]
    go_to(user, "the prize", USES)
    assert (user.model_tab.place, user.document.selection) == ("tree", ["win"])


def test_bad_input_is_refused_by_name_and_changes_nothing(user):
    user.start_with(gamble())
    before = user.saved
    go_to(user, "payoff of play › lose", LOW)
    paste(user, (-60, -40), (0.2, 7))
    assert "“P(play › win)” must lie between 0 and 1" in user.model_tab.notice.text()
    paste(user, (-40, -60))
    assert ("must be below" in user.model_tab.notice.text(), user.saved) == (True, before)


def test_sorting_and_searching_leave_each_row_with_its_figure(user):
    user.start_with(case(9))
    table = sheet(user).table
    header = table.horizontalHeader()
    for _ in range(2):
        user.click(QPoint(header.sectionViewportPosition(VALUE) + 20, 9), widget=header.viewport())
    assert [row[VALUE].text for row in table.rows][:2] == ["1600", "700"]
    go_to(user, "the offer to settle", VALUE)
    order = names(user)
    user.type("5000\n")
    assert (user.value, names(user)) == (5000, order)
    user.fill(sheet(user).search, "TRIAL cost")
    assert names(user) == ["the cost of the trial"]


def test_the_table_goes_to_a_spreadsheet_and_back_in_any_order(user):
    user.start_with(case(6))
    before, _ = user.saved, sheet(user)
    user.push("Copy the table")
    titles, *rows = (line.split("\t") for line in QApplication.clipboard().text().splitlines())
    go_to(user, "the discount rate", NAME)
    paste(user, titles, *rows[::-1])
    assert user.saved == before
    paste(user, ("rate", "0%"), ("payoff of Build large", 0, "", "", "", "A gift"), ("Tax (%)", 25))
    assert user.value == approx(0.7 * (630 + 7 * 185) - 0.3 * 400)
    assert user.model.header.variables["Tax"].label == "Tax (%)"
    user.press("Ctrl+Z")
    assert user.saved == before


def test_several_branches_are_edited_at_once(user):
    user.start_with(gamble(win="x", variables={"x": 1}))
    user.click(user.at("win"))
    user.click(user.at("lose"), CTRL)
    inspector = user.model_tab.inspector
    assert inspector.lines["payoff"].placeholderText() == "Differs"
    user.fill(inspector.lines["payoff"], "2 * x\n")
    user.push("More", inspector)
    user.cell(inspector.settings, 0, 0)
    user.type("x\t4\n")
    assert user.value == 8
    user.cell(inspector.branches, 1, 3)
    user.type("6\n")
    assert (user.value, inspector.settings.rows[0][1].hint) == (10, "Differs")
    user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (user.model["win"].payoff, user.model["lose"].payoff) == ("x", -50)


def test_the_inspector_needs_no_scrolling(user):
    for model in (example("advice/capacity"), case(6), case(26)):
        user.start_with(model)
        inspector = user.model_tab.inspector
        for node in model.nodes():
            user.document.select([node.id])
            user.settle()
            assert inspector.height() <= inspector.parentWidget().height(), node.id


def test_an_old_model_is_converted_and_then_has_each_value_once(user):
    user.start_with(example("advice/capacity"))
    before = user.value
    user.push("Enter each once")
    assert user.value == approx(before)
    go_to(user, "price (High)", VALUE)
    user.type("1200\n")
    assert user.value > before + 1
    assert "branch by branch" not in user.reads(user.window)
    user.tab("Uncertainties")
    user.cell(user.model_tab.inputs.quantities.table, 2, 0)
    user.type("the price\t2000\t2100\t2200\n")
    assert user.model.header.events["the price"].values == [2000, 2100, 2200]


def add_quantities(user, *rows, where="end of every path"):
    def reply(dialog):
        paste(user, *rows)
        user.choose(dialog.place, where)
        user.push("OK")

    with user.answering(reply):
        user.menu("Insert", "Uncertain quantities…")


def test_quantities_are_drawn_at_a_click_and_then_correlated(user):
    user.start_with(build(decision("", end("go", "a * b"), end("stay"))))
    add_quantities(user, ("a", -1, 0, 1), ("b", -1, 0, 1), where="Not in the tree")
    user.push("Draw “a” here")
    user.push("Draw “b” here")
    assert user.value == 0
    user.tab("Uncertainties")
    control = user.model_tab.inputs.quantities.correlation
    user.fill(control.rank, "0.5\n")
    # These values are their own ranks, and have a variance of 0.6.
    assert (user.value, control.rank.text()) == (approx(0.5 * 0.6, abs=1e-4), "0.5")
    user.fill(control.rank, "2\n")
    assert "between −1 and 1" in user.model_tab.notice.text()


def test_a_distribution_at_an_end_becomes_its_payoff(user):
    user.start_with(gamble())
    with user.answering(lambda _: user.type("Sales\t\tlognormal(60, 30)\n\n")):
        user.right_click(user.at("pass"), "Uncertain quantities…")
    assert (user.value, len(user.model.children("pass"))) == (approx(60), 5)


def capacity_by_hand():
    def npv(size, capex, fixed, overrun, volume, price, added, cost):
        spent, total = capex * (1 + overrun), -45 * bool(added) / 1.09**3
        for year in range(1, 11):
            sold = min(size + added * (year > 3), volume * 1.05 ** (year - 1))
            total += ((sold * (price - cost) / 1000 - fixed) * 0.75 + spent / 40) / 1.09**year
        return total - spent

    def weighted(*values):
        return list(zip(values, (0.3, 0.4, 0.3), strict=True))

    known = weighted(0, 0.1, 0.4), weighted(60, 100, 150), weighted(740, 900, 1050)
    return sum(
        math.prod(p for _, p in seen)
        * max(
            sum(
                p * npv(100, 92, 4, *(x for x, _ in seen), added, c)
                for c, p in weighted(500, 560, 650)
            )
            for added in (0, 60)
        )
        for seen in itertools.product(*known)
    )


def test_the_capacity_model_is_built_with_no_figure_typed_twice(user):
    inspector = user.model_tab.inspector
    user.drop("decision", QPoint(300, 250))
    user.type("Strategy\n")
    user.click(user.at(user.model.root))
    user.push("Add", inspector)
    user.push("More", inspector)
    user.cell(inspector.branches, 0, 0)
    paste(user, ["Large plant"], ["Small plant"], ["Toll manufacture"])
    user.click(user.at("Large plant"))
    user.cell(inspector.settings, 0, 0)
    user.type("capacity\t180\tcapex\t135\tfixed\t6\n")
    user.click(user.at(user.model.root))
    user.cell(inspector.branches, 1, 2)
    paste(user, (100, 92, 4), (50, 40, 5))
    add_quantities(
        user,
        ("Name", "P10", "P50", "P90", "Unit"),
        ("overrun", 0, "10%", "40%"),
        ("volume", 60, 100, 150, "kt"),
        ("price", 740, 900, "1,050", "$/t"),
    )
    user.menu("Insert", "Add a decision to every path")
    user.type("Expand in year 3?\n")
    user.cell(inspector.branches, 0, 0)
    paste(user, ["Expand"], ["Hold"])
    user.click(user.at("Expand"))
    user.cell(inspector.settings, 0, 0)
    user.type("add_cap\t60\tadd_capex\t45\n")
    add_quantities(user, ("unit cost", 500, 560, 650, "$/t"))
    user.cell(inspector.branches, 0, 3)
    user.type("NPV\n")
    user.cell(inspector.branches, 0, 3)
    user.press("Shift+Down", "Shift+Down", "Ctrl+D")
    flows = [
        f"(min(capacity{'+add_cap' * (n > 2)}, volume*(1+growth)^{n})*margin - fixed)*(1-tax)"
        f" + shield{' - add_capex' * (n == 2)}"
        for n in range(10)
    ]
    sheet(user)
    user.push("Add a variable")
    user.type("growth\t5%\ntax\t25%\nwacc\t9%\nadd_cap\t0\nadd_capex\t0\n")
    paste(
        user,
        ("margin", "(price - unit_cost)/1000"),
        ("spent", "capex*(1 + overrun)"),
        ("shield", "tax*spent/10"),
        *((f"fcf{n}", flow) for n, flow in enumerate(flows, 1)),
        ("NPV", f"npv(wacc, {', '.join(f'fcf{n}' for n in range(1, 11))}) - spent"),
    )
    assert user.value == approx(capacity_by_hand())
    assert user.model_tab.inputs.verdict.result.text() == "Small plant  ·  Expected value: 44.70"
    assert [user.saved.count(figure) for figure in (b"740", b"1050", b"135", b"560")] == [1] * 4
