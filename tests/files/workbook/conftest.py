import pytest

from .recalculating import recalculate


@pytest.fixture(scope="module")
def recalculated(request, tmp_path_factory):
    """The workbooks of the test module's CASES, and of its EDITS if it has any."""
    cases, edits = request.module.CASES, getattr(request.module, "EDITS", {})
    return recalculate(tmp_path_factory.mktemp("workbooks"), cases, edits)
