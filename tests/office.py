"""Read exports back with other programs."""

import io
import re
import shutil
import subprocess
import zipfile
from xml.etree import ElementTree

import pytest

from decisiontree import Header, Model, Node


def needs(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    return pytest.mark.skipif(bool(missing), reason=f"needs {missing}")


def converted(paths, kind, folder):
    """By LibreOffice, with a profile of its own so that it meets no other running copy."""
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", folder, *paths]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    return [folder / f"{path.stem}.{kind}" for path in paths]


def pdf_pages(path):
    text = subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8")
    return [re.sub(r"\s+", " ", page) for page in text.split("\f")[:-1]]


def parts(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def texts(data):
    """Every piece of text in an Office file. Reading it shows that the XML is sound."""
    found = (part for name, part in parts(data).items() if name.endswith(".xml"))
    return [text for part in found for text in ElementTree.fromstring(part).itertext()]


def bushy(count):
    """Three branches to a node, decisions and chance in turn. Each label occurs once."""
    nodes, depths = [Node(id="0", kind="decision")], [0]
    for n in range(1, count):
        parent = (n - 1) // 3
        depths.append(depths[parent] + 1)
        kind = "end" if 3 * n + 1 >= count else ("decision", "chance")[depths[n] % 2]
        chance = None if depths[n] % 2 else "#"
        fields = {"branch": f"b{n}x", "payoff": n * 37 % 101 - 50, "probability": chance}
        nodes.append(Node(id=str(n), parent=str(parent), kind=kind, separate=True, **fields))
    return Model(nodes, Header(title="Bushy"))
