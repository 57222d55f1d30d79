"""The manual's pages, as Markdown in the user's language where there is one."""

import re

from decisiontree.common.text import tr

from ..common.glossary import terms
from ..common.language import LANGUAGES, current_language, speaking
from ..common.resources import MANUAL
from ..widgets import keys

GLOSSARY = "glossary"
# A table that gives keys for Windows and Linux, then for a Mac, and then what they do.
_KEY_TABLE = re.compile(r"^\|[^|]*\| Mac \|.*\n(?:\|.*\n)+", re.MULTILINE)


def contents() -> dict[str, str]:
    """Each page's title, by the stem of its file."""
    titles = {
        "tutorial": tr("Tutorial"),
        "board-deck": tr("From a workbook to a board deck"),
        GLOSSARY: tr("Glossary"),
        "window": tr("The window"),
        "editing": tr("Editing"),
        "inputs": tr("Inputs"),
        "keys": tr("Mouse and keyboard"),
        "formulas": tr("Formulas"),
        "analyses": tr("Analyses"),
        "continuous": tr("Continuous quantities"),
        "money": tr("Money over time, and more than money"),
        "stages": tr("Stages"),
        "influence-diagram": tr("Influence diagram"),
        "scenarios": tr("Scenarios"),
        "large-models": tr("Time, loops and large models"),
        "workbooks": tr("Payoffs from a workbook"),
        "teaching": tr("Teaching and presenting"),
        "importing": tr("Importing"),
        "exporting": tr("Exporting"),
        "methods": tr("Methods"),
        "limits": tr("Limits"),
        "installing": tr("Installing"),
        "command-line": tr("Command line"),
        "file-format": tr("File format"),
        "python": "Python API",
    }
    return {
        name: title if _is_translated(name) else tr("{title} (in English)", title=title)
        for name, title in titles.items()
    }


def markdown(name: str) -> str | None:
    """None if the manual has no such page."""
    if name == GLOSSARY:
        return _glossary()
    for folder in (MANUAL / current_language(), MANUAL):
        if (path := folder / f"{name}.md").is_file():
            return path.read_text("utf-8")
    return None


def with_own_keys(page: str) -> str:
    """Show a reader only this system's keys. Outside a table of both, pages give Windows' keys."""
    other = 1 if keys.MAC else 2

    def one_column(table: re.Match[str]) -> str:
        rows = [row.split("|") for row in table[0].splitlines(keepends=True)]
        return "".join("|".join(cells[:other] + cells[other + 1 :]) for cells in rows)

    page = _KEY_TABLE.sub(one_column, page)
    return keys.as_on_a_mac(page) if keys.MAC else page


def _is_translated(name: str) -> bool:
    language = current_language()
    return language == "en" or name == GLOSSARY or (MANUAL / language / f"{name}.md").is_file()


def _glossary() -> str:
    """With each term in the other language too, for those who read textbooks in both."""
    other = next(code for code in LANGUAGES if code != current_language())
    with speaking(other):
        names = [term.name for term in terms()]
    rows = [
        f"| **{term.name}** | {name} | {term.meaning} |"
        for term, name in zip(terms(), names, strict=True)
    ]
    return "\n".join(
        [
            f"# {tr('Glossary')}\n",
            tr("Rest the pointer on a term in an analysis to see its line.") + "\n",
            f"| {tr('Term')} | {LANGUAGES[other]} | {tr('Meaning')} |",
            "|---|---|---|",
            *rows,
        ]
    )
