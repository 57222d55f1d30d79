from xml.etree import ElementTree

from decisiontree import Header, Model, Node, load, save

from ..building import gamble
from .test_exporting import proof


def plant():
    nodes = [
        Node(id="root", kind="decision", name="Plant"),
        Node(id="no", parent="root", branch="Pass", kind="end"),
        Node(
            id="go", parent="root", branch="Build", kind="decision", payoff=-70, yearly=21, years=3
        ),
        Node(
            id="sell", parent="go", branch="Sell", kind="end", payoff="price", set={"price": 133.1}
        ),
    ]
    return Model(nodes, Header(discount_rate="10%"))


def offered(user):
    return {name for name, action in user.window.menus.actions.items() if action.isVisible()}


def test_the_view_menu_thins_the_tree_and_the_model_keeps_that(user, home):
    user.start_with(gamble())
    assert not offered(user) & {"dated", "show_ruler", "show_set_variables"}
    for title, gone in (
        ("Value of information badges", "EVPI"),
        ("Total of each path", "Total"),
        ("Probability of each path", "Probability"),
    ):
        assert gone in user.sees()
        user.menu("View", "Show on the tree", title)
        assert not any(gone in words for words in user.sees())
    save(user.model, home / "thin.dtree")
    assert load(home / "thin.dtree").header.display == user.model.header.display
    user.press("Ctrl+Z")
    assert "Probability" in user.sees()


def test_time_on_the_canvas(user):
    user.start_with(plant())
    assert {"Today", "Year 3", "−70 now,", "21 a year for 3 years"} <= set(user.sees())
    assert "82.22" in user.sees("Build")  # −70 + 21 × 2.48685 + 133.1 ÷ 1.331
    user.menu("View", "Values in the money of their own date")
    assert "133.10" in user.sees("Build")
    user.menu("View", "Show on the tree", "Ruler of years")
    user.menu("View", "Show on the tree", "Variables set on branches")
    assert "Year 3" in user.sees("Build")
    assert "price = 133.1" not in user.sees()


def test_the_export_dialog_leaves_things_out_and_remembers(user, home):
    user.start_with(gamble())
    before = user.saved

    def choose(dialog):
        user.choose(dialog.kind, "SVG")
        whole = proof(user, dialog).image
        user.push("Value of information badges")
        assert proof(user, dialog).image != whole
        user.push("Export…")

    with user.answering(choose, user.naming(home / "plain")):
        user.press("Ctrl+E")
    shown = " ".join(ElementTree.parse(home / "plain.svg").getroot().itertext())
    assert ("Total" in shown, "EVPI" in shown, user.saved) == (True, False, before)
    user.menu("View", "Show on the tree", "Total of each path")

    def look_again(dialog):
        expected = {"information": False, "totals": False, "path_probabilities": True}
        assert dialog.options.switches == expected
        user.press("Esc")

    with user.answering(look_again):
        user.press("Ctrl+E")
