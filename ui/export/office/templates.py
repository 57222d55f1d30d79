"""Open a company's presentation or document, to write in its look."""

import io
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from decisiontree import DecisionTreeError, FileError
from decisiontree.common import limits
from decisiontree.common.text import tr
from decisiontree.files import disk

_CONTENT_TYPES = "[Content_Types].xml"
# The libraries open only documents. A template differs from one in nothing but this name.
_AS_DOCUMENTS = {
    b"presentationml.template.main": b"presentationml.presentation.main",
    b"wordprocessingml.template.main": b"wordprocessingml.document.main",
}


@contextmanager
def opened(path: Path, load: Callable[[Any], Any], kinds: str) -> Iterator[Any]:
    """The file as `load` reads it. Any fault in it, also within the block, is a FileError."""
    data, document = disk.read(path), io.BytesIO()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(document, "w") as new:
            if sum(each.file_size for each in old.infolist()) > limits.FILE_BYTES:
                most = limits.FILE_BYTES // 10**6
                raise FileError(tr("{path} is larger than {n} MB.", path=path, n=most))
            for name in dict.fromkeys(old.namelist()):
                part = old.read(name)
                for template, plain in _AS_DOCUMENTS.items() if name == _CONTENT_TYPES else ():
                    part = part.replace(template, plain)
                new.writestr(name, part)
        yield load(document)
    except DecisionTreeError:
        raise
    except Exception as error:  # the libraries raise whatever a damaged file runs into
        message = tr(
            "Cannot use {path} as a template. It must be a {kinds} file, with no password.",
            path=path,
            kinds=kinds,
        )
        raise FileError(message) from error
