"""The manual's pages, as Markdown in the user's language where there is one."""

from decisiontree.text import tr

from ..glossary import terms
from ..language import LANGUAGES, current_language, speaking
from ..resources import MANUAL

GLOSSARY = "glossary"


def contents() -> dict[str, str]:
    """Each page's title, by the stem of its file."""
    titles = {
        "tutorial": tr("Tutorial"),
        GLOSSARY: tr("Glossary"),
        "editing": tr("Editing"),
        "formulas": tr("Formulas"),
        "analyses": tr("Analyses"),
        "continuous": tr("Continuous quantities"),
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
