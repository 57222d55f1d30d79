"""Name the files of other programs, which are sound but cannot be imported."""

import io
import re
import zipfile
from contextlib import suppress

from ..common.errors import FileError
from ..common.text import tr

_COMMENTS = r"(?:\s|(?:%|//)[^\n]*+)*+"
# How each format's text begins, and the suffixes of its files, some of which are not text.
_MODELS = {
    "TreeAge": (r"<.*treeage\.com/modeldefs", ".trex .trvx .tre"),
    "GeNIe": (r"(?=<).*<smile[\s>]", ".xdsl .dsl"),
    "Amua": (r"(?=<).*<Model>.*<(?:DimInfo|versionCreated)>", ".amua"),
    "OpenMarkov": (r"(?=<).*<ProbModelXML\b", ".pgmx"),
    "BIFXML": (r"(?=<).*<(?:!DOCTYPE )?BIF[\s>]", ".bifxml .xmlbif"),
    "BIF": (_COMMENTS + r"network\s[^\n,;\t{]*+\s*+\{", ".bif"),
    "Netica": (r"[^\n]*~->\[DNET-1\]->~", ".dne .dnet .neta"),
    "Hugin": (_COMMENTS + r"(?:net|class\s++\w++)\s*+\{", ".oobn .hkb"),
    "DPL": ("", ".da"),
    "Analytica": ("", ".ana"),
}
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_PACKAGES = {
    "word/document.xml": "Word",
    "ppt/presentation.xml": "PowerPoint",
    "visio/document.xml": "Visio",
}
_DOCUMENTS = {".doc": "Word", ".ppt": "PowerPoint", ".vsd": "Visio", ".svg": "SVG"}


def not_readable() -> FileError:
    return FileError(f"{tr('It is not a decision tree file.')} {_readable()}")


def _readable() -> str:
    return tr("This program opens .dtree files, SilverDecisions files, and tables in CSV or Excel.")


def _model(data: bytes, suffix: str) -> str:
    # Without its byte-order mark and zero bytes, UTF-16 reads as well as UTF-8.
    start = data[:8192].decode("ascii", "ignore").replace("\0", "").lstrip()
    begun = (name for name, (text, _) in _MODELS.items() if text and re.match(text, start, re.S))
    named = (name for name, (_, suffixes) in _MODELS.items() if suffix in suffixes.split())
    return next(begun, "") or next(named, "")


def _parts(data: bytes) -> list[str]:
    with suppress(zipfile.BadZipFile, NotImplementedError, ValueError):
        return zipfile.ZipFile(io.BytesIO(data)).namelist()
    return []


def refuse_foreign(data: bytes, suffix: str = "") -> None:
    """Raise if it is known to be another program's file. Any other is left to the readers."""
    parts = _parts(data) if data.startswith(b"PK\x03\x04") else []
    if any(part.lower().startswith("xl/") or part == "content.xml" for part in parts):
        return
    if program := _model(data, suffix):
        raise FileError(
            tr(
                "It is a model in {program} format, which this program cannot import. "
                "Draw the tree here, or import its payoffs and probabilities as a table "
                "in CSV or Excel.",
                program=program,
            )
        )
    if suffix == ".numbers":
        raise FileError(tr("Save this workbook as .xlsx first."))
    if data.startswith(_PICTURES):
        raise FileError(f"{tr('It is a picture.')} {_readable()}")
    packaged = next((_PACKAGES[part] for part in parts if part in _PACKAGES), "")
    if kind := "PDF" if data.startswith(b"%PDF-") else packaged or _DOCUMENTS.get(suffix):
        raise FileError(f"{tr('It is a document in {kind} format.', kind=kind)} {_readable()}")
    if parts:
        raise FileError(f"{tr('It is a zip archive.')} {_readable()}")
