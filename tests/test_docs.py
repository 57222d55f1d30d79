"""The manual's command lines and links. Its Python examples run as doctests."""

import re
import runpy
import sys
from pathlib import Path

import pytest

from ui.cli.main import _subcommands
from ui.help.typesetting import anchor_of

ROOT = Path(__file__).parents[1]
TOOL = runpy.run_path(str(ROOT / ".ci" / "examples.py"))


@pytest.mark.parametrize("example", TOOL["examples"](), ids=lambda each: each.arguments[0])
def test_a_command_line_does_what_the_manual_says(example, tmp_path):
    TOOL["furnish"](tmp_path)
    example.check([sys.executable, str(ROOT / "main.py")], tmp_path)


def test_every_subcommand_has_an_example():
    assert {each.arguments[0] for each in TOOL["examples"]()} == set(_subcommands())


@pytest.mark.parametrize("page", TOOL["PAGES"], ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in map(anchor_of, headings), (name, anchor)


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [p.name for p in ROOT.glob("docs/*.md") if f"(docs/{p.name})" not in readme] == []
