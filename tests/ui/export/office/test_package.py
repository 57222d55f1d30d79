import pytest

from decisiontree import save
from ui.cli.main import main

from ....office import texts
from ..samples import JOINER, losing


@pytest.mark.parametrize(
    ("command", "name"), [("report", "a.docx"), ("export", "a.pptx"), ("export", "a.xlsx")]
)
def test_an_amount_in_an_office_file_has_no_unseen_character(qapp, tmp_path, command, name):
    save(losing(), tmp_path / "a.dtree")
    assert main([command, str(tmp_path / "a.dtree"), str(tmp_path / name)]) == 0
    words = " ".join(texts((tmp_path / name).read_bytes()))
    assert JOINER not in words
    assert "Lose −$5" in words
