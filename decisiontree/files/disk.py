"""Whole files in and out, with errors that a user can act on."""

import errno
import os
import secrets
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from ..common import limits
from ..common.errors import FileError
from ..common.text import tr

_T = TypeVar("_T")
_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8)  # seconds; a virus scanner or a sync releases a file soon


def real(path: Path) -> Path:
    """The path with its links followed, or as given where the system cannot follow them.

    That happens on a share that has dropped. Reading or writing then says what is wrong.
    """
    try:
        return path if _is_device(path) else Path(os.path.realpath(path))
    except OSError:
        return path


def exists(path: Path) -> bool:
    """False, where `Path.exists` would raise, for a path that cannot be reached."""
    return os.path.exists(path)  # noqa: PTH110


def read(path: Path) -> bytes:
    def whole() -> bytes:
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)

    try:
        _check(path, os.R_OK)
        # Windows gives a reader the same error for a lock as for a lack of rights.
        data = _with_retries(whole, tr("another program has locked it, or permission is denied"))
    except OSError as error:
        raise FileError(tr("Cannot read {path}: {why}.", path=path, why=_reason(error))) from error
    if len(data) > limits.FILE_BYTES:
        raise FileError(
            tr("{path} is larger than {n} MB.", path=path, n=limits.FILE_BYTES // 10**6)
        )
    return data


def write(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole."""
    target = real(path)  # write through a link, not over it
    draft = target.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        _check(path, os.W_OK)
        file = draft.open("xb")
        try:
            with file:
                if target.is_file():
                    shutil.copymode(target, draft)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            held = tr("it is open in another program. Close it there, and try again")
            _with_retries(lambda: draft.replace(target), held)
        finally:
            discard(draft)
    except OSError as error:
        raise FileError(tr("Cannot write {path}: {why}.", path=path, why=_reason(error))) from error


def discard(path: Path) -> None:
    """Remove a scratch file of the program's own, if that can be done."""
    with suppress(OSError):
        _with_retries(path.unlink)


def _is_device(path: Path) -> bool:
    """Such as con.dtree, which Windows takes for the console in any folder."""
    return os.path.abspath(path).startswith("\\\\.\\")  # noqa: PTH100


def _check(path: Path, access: int) -> None:
    """Fail at once on faults that a retry cannot fix. Windows reports them as a locked file."""
    if _is_device(path):
        raise OSError(tr("Windows keeps that name for a device. Choose another"))
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "")
    if path.exists() and not os.access(path, access):
        raise PermissionError(errno.EACCES, "")


def _with_retries(step: Callable[[], _T], held: str = "") -> _T:
    """Try again while another program holds the file. If it never lets go, `held` is the reason."""
    pauses = list(_PAUSES)
    while True:
        try:
            return step()
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.EBUSY, errno.ETXTBSY):
                raise
            if not pauses:
                raise OSError(held) from error
        time.sleep(pauses.pop(0))


def _reason(error: OSError) -> str:
    reasons: dict[int | None, str] = {
        errno.ENOENT: tr("there is no such file or folder"),
        errno.EACCES: tr("permission is denied"),
        errno.EPERM: tr("permission is denied"),
        errno.EROFS: tr("permission is denied"),
        errno.ENOSPC: tr("the disk is full"),
        errno.EISDIR: tr("it is a folder"),
    }
    return reasons.get(error.errno) or error.strerror or str(error)
