from pytest import approx

from decisiontree import Node, solve
from decisiontree.editing import branches, structure

from . import loops
from .trees import surveyed


def test_a_deleted_master_lives_on_in_its_copies():
    model = surveyed()
    branches.delete(model, ["root"])
    assert solve(model).value == approx(2.31)


def test_writing_a_copy_out_frees_it():
    model = surveyed()
    copy = next(node.id for node in model.nodes() if node.link)
    structure.write_out(model, copy)
    model.update("good", payoff=1000)
    assert solve(model)[copy].value == approx(7.338053097)


def test_a_kept_master_keeps_the_masters_above_it_that_it_leads_back_to():
    model = loops.ladder()
    model.put(Node(id="skip", parent="r0", kind="decision", link="r3", years=3))
    structure.prune(model, ["r1"])
    assert len(model.on_loops()) == len(model) - 1  # all but the one end
    assert solve(model).value == 3 + 100  # there is time to go up once


def test_unlinking_a_loop_writes_out_one_round():
    structure.write_out(model := loops.option(), "Up")
    assert len(model) == 9
    assert solve(model).value == approx(4.49, abs=0.005)
