from decisiontree.analysis.dial_nodes import nodes_of
from decisiontree.model.tree import Tree
from decisiontree.solver.dial import Dial

from ..building import example, gamble


def test_an_input_leads_to_where_it_is_typed_or_first_used():
    tree = Tree(gamble(win="prize", variables={"base": 50, "prize": "2 * base", "idle": 1}))
    dials = {
        Dial("payoff", "lose"): "lose",
        Dial("variable", "base"): "win",
        Dial("variable", "prize", constant=0): "win",
        Dial("variable", "idle"): None,
        Dial("header", "discount_rate"): None,
    }
    assert nodes_of(tree, dials) == list(dials.values())


def test_a_cell_of_a_table_leads_to_a_node_that_reveals_its_event():
    model = example("new_product")
    (node,) = nodes_of(Tree(model), [Dial("cell", "test")])
    assert model[node].event == "test"
