"""Read exports back with other programs."""

import io
import re
import shutil
import subprocess
import zipfile
from xml.etree import ElementTree

import pytest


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
