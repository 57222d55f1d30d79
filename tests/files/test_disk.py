import sys

import pytest

from decisiontree import FileError
from decisiontree.files import disk

from ..holding import dropped, held


@pytest.fixture
def plan(tmp_path):
    (tmp_path / "计划.dtree").write_bytes(b"old")
    return tmp_path / "计划.dtree"


def test_a_write_waits_for_a_program_that_soon_lets_go(plan):
    with held(plan, pauses=2) as waited:
        disk.write(plan, b"new")
    assert (plan.read_bytes(), len(waited)) == (b"new", 2)


def test_a_file_that_stays_open_elsewhere_is_named_and_left_whole(plan):
    with (
        held(plan) as waited,
        pytest.raises(FileError, match=r"计划\.dtree: it is open in another"),
    ):
        disk.write(plan, b"new")
    assert 1 < sum(waited) < 3
    assert (plan.read_bytes(), list(plan.parent.iterdir())) == (b"old", [plan])


def test_a_read_waits_too(plan):
    with held(plan, pauses=1, locked=True):
        assert disk.read(plan) == b"old"
    with held(plan, locked=True), pytest.raises(FileError, match="another program has locked it"):
        disk.read(plan)


def test_a_scratch_file_goes_once_it_is_free(plan):
    with held(plan):
        disk.discard(plan)
    assert plan.exists()
    with held(plan, pauses=1):
        disk.discard(plan)
    assert not plan.exists()


def test_a_folder_is_not_taken_for_a_held_file(tmp_path):
    for step in (disk.read, lambda path: disk.write(path, b"")):
        with pytest.raises(FileError, match="it is a folder"):
            step(tmp_path)


def test_a_dropped_share_is_named(plan):
    with dropped(plan.parent):
        assert disk.real(plan) == plan
        for step in (disk.read, lambda path: disk.write(path, b"")):
            with pytest.raises(FileError, match="计划"):
                step(plan)


def test_a_name_that_is_too_long_is_refused(tmp_path):
    path = tmp_path / ("x" * 300)
    assert not disk.exists(path)
    with pytest.raises(FileError, match="Cannot write"):
        disk.write(path, b"")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has these")
class TestOnWindows:
    def test_a_read_only_file_is_not_taken_for_a_held_one(self, plan):
        plan.chmod(0o444)
        with pytest.raises(FileError, match="permission is denied"):
            disk.write(plan, b"new")
        plan.chmod(0o666)

    def test_a_device_is_neither_read_nor_written(self, tmp_path):
        for step in (disk.read, lambda path: disk.write(path, b"")):
            with pytest.raises(FileError, match="for a device"):
                step(disk.real(tmp_path / "nul"))
