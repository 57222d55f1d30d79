"""Another program that has a file open, and a share that has dropped."""

import errno
import os
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from decisiontree.files import disk


def refuse(patch, owner, name, path, number):
    """Make one function fail whenever it is given that path, or one within it."""
    usual = getattr(owner, name)

    def call(*arguments, **named):
        if any(isinstance(a, str | Path) and Path(a).is_relative_to(path) for a in arguments):
            raise OSError(number, os.strerror(number))
        return usual(*arguments, **named)

    patch.setattr(owner, name, call)


@contextmanager
def held(path, *, pauses=None, locked=False):
    """It lets go after so many of the program's pauses, or never. A `locked` file cannot be read.

    On Windows the file is really held. Other systems do not mind, so there the refusal is staged.
    """
    with ExitStack() as hold, pytest.MonkeyPatch.context() as clock:
        if sys.platform == "win32":
            import _winapi

            sharing = 0 if locked else 1  # FILE_SHARE_READ, as Excel gives
            handle = _winapi.CreateFile(
                str(path), _winapi.GENERIC_READ, sharing, 0, _winapi.OPEN_EXISTING, 0, 0
            )
            hold.callback(_winapi.CloseHandle, handle)
        else:
            patch = hold.enter_context(pytest.MonkeyPatch.context())
            for owner, name in [(os, "replace"), (os, "unlink")] + [(Path, "open")] * locked:
                refuse(patch, owner, name, path, errno.EACCES)
        waited = []

        def sleep(seconds):
            waited.append(seconds)
            if len(waited) == pauses:
                hold.close()

        clock.setattr(disk, "time", SimpleNamespace(sleep=sleep))
        yield waited


@contextmanager
def dropped(folder):
    with pytest.MonkeyPatch.context() as patch:
        for owner, name in ((os.path, "realpath"), (os, "stat"), (os, "scandir"), (Path, "open")):
            refuse(patch, owner, name, folder, errno.EIO)
        yield
