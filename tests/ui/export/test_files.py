import pytest

from decisiontree import solve
from decisiontree.analysis.annotation import Annotations
from ui.export import files
from ui.export.options import PLAIN

from ...building import gamble
from ...office import parts

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("name", ["t.svg", "t.pptx"])
def test_notes_and_folded_branches_are_not_in_the_file(export, name):
    model = gamble()
    model.update("play", folded=True, note="secret")
    model.update("win", branch="secret")
    data = export(model, name).read_bytes()
    assert b"secret" not in (data if name == "t.svg" else b"".join(parts(data).values()))


@pytest.mark.parametrize("kind", ["png", "svg", "pdf", "pptx", "xlsx"])
def test_a_cancelled_export_leaves_the_old_file(tmp_path, kind):
    def cancel_at_the_end(share):
        if share == 1:
            raise InterruptedError

    path = tmp_path / f"t.{kind}"
    path.write_text("old")
    with pytest.raises(InterruptedError):
        files.export(Annotations(solve(gamble())), path, PLAIN, cancel_at_the_end)
    assert path.read_text() == "old"
