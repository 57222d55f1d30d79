import pytest

from decisiontree import Display, solve
from decisiontree.analysis.annotation import Annotations
from ui.drawing.scene import Scene

from ...building import gamble
from .scenes import words_of

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_rollback_in_progress_shows_only_what_it_has_reached():
    annotations = Annotations(solve(gamble()))
    begun, whole = Scene(annotations, solved_upto={1}), Scene(annotations, solved_upto={0, 1})
    assert "25" in words_of(begun, "play") - words_of(begun, "root")
    assert not any(begun.visible.heavy | begun.visible.struck)
    assert "50%" not in words_of(begun, "win")
    plain = Scene(annotations, display=Display(information=False))  # badges wait for the end
    assert list(map(whole.layout.marks, range(5))) == list(map(plain.layout.marks, range(5)))
    assert whole.visible.heavy.tolist() == [True, True, True, True, False]
    assert whole.visible.struck.tolist() == [False, False, False, False, True]
