from pytest import approx

from decisiontree import solve
from decisiontree.editing import branches, structure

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
