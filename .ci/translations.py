"""Bring the Chinese catalogue in line with the source, and compile it.

    .venv/bin/python .ci/translations.py

Qt's lupdate files each text under its class. The engine has no Qt classes and all text goes
through one `tr`, so the texts are gathered here, under one context.
"""

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "resources" / "translations" / "zh_CN.ts"


def source_texts() -> list[str]:
    texts = {
        ast.literal_eval(node.args[0])
        for folder in ("decisiontree", "ui")
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "tr"
    }
    return sorted(texts)


def translations() -> dict[str, str]:
    messages = ElementTree.parse(CATALOGUE).iter("message")
    return {each.findtext("source", ""): each.findtext("translation", "") for each in messages}


def update(known: dict[str, str]) -> None:
    catalogue = ElementTree.Element("TS", version="2.1", language="zh_CN", sourcelanguage="en")
    context = ElementTree.SubElement(catalogue, "context")
    ElementTree.SubElement(context, "name").text = "DecisionTreeStudio"
    for text in source_texts():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        ElementTree.SubElement(message, "translation").text = known.get(text)
        if not known.get(text):
            print(f"untranslated: {text!r}")
    ElementTree.indent(catalogue)
    CATALOGUE.write_bytes(ElementTree.tostring(catalogue, "utf-8", xml_declaration=True) + b"\n")
    lrelease = Path(sys.executable).with_name("pyside6-lrelease")
    subprocess.run([lrelease, "-silent", CATALOGUE], check=True)


if __name__ == "__main__":
    update(translations())
