"""Whole files in and out, with errors that a user can act on."""

import errno
import os
import secrets
import shutil
from pathlib import Path

from .. import limits
from ..errors import FileError
from ..text import tr


def _reason(error: OSError) -> str:
    reasons: dict[int | None, str] = {
        errno.ENOENT: tr("there is no such file or folder"),
        errno.EACCES: tr("permission is denied"),
        errno.EROFS: tr("permission is denied"),
        errno.ENOSPC: tr("the disk is full"),
        errno.EISDIR: tr("it is a folder"),
    }
    return reasons.get(error.errno) or error.strerror or str(error)


def read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise FileError(tr("Cannot read {path}: {why}.", path=path, why=_reason(error))) from error
    if len(data) > limits.FILE_BYTES:
        raise FileError(
            tr("{path} is larger than {n} MB.", path=path, n=limits.FILE_BYTES // 10**6)
        )
    return data


def write(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole."""
    target = Path(os.path.realpath(path))  # write through a link, not over it
    draft = target.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "read-only")
        file = draft.open("xb")
        try:
            with file:
                if target.is_file():
                    shutil.copymode(target, draft)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(tr("Cannot write {path}: {why}.", path=path, why=_reason(error))) from error
