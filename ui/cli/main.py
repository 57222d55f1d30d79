"""Read the command line, and run a subcommand or the window. Qt is imported only when needed."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from decisiontree.common.errors import DecisionTreeError
from decisiontree.common.garbage import collector_paused
from decisiontree.common.text import tr
from decisiontree.files import disk

from .subcommand import Subcommand

_MODULES = "solve export bayes risk money sensitivity scenarios simulation continuous linked"


def _subcommands(upto: str | None = None) -> dict[str, Subcommand]:
    """All of them, or only as far as the one named, as importing the rest takes time."""
    found: dict[str, Subcommand] = {}
    for module in _MODULES.split():
        found |= import_module(f".{module}", __package__).subcommands()
        if upto in found:
            break
    return found


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_streams()
    common = argparse.ArgumentParser("decisiontree", add_help=False, allow_abbrev=False)
    common.add_argument("--language", choices=["en", "zh"], help="English or Chinese")
    chosen, rest = common.parse_known_args(arguments)
    try:
        if rest and (
            not _names_a_file(rest[0])
            or (not Path(rest[0]).suffix and rest[0] in _subcommands(rest[0]))
        ):
            _speak(chosen.language)
            options = _parser(common, rest[0]).parse_args(rest)
            with collector_paused():
                _subcommands(options.subcommand)[options.subcommand].run(options)
            sys.stdout.flush()
            return 0
        common.add_argument("files", nargs="*", type=Path)
        return _open_window(common.parse_args(rest).files, chosen.language)
    except DecisionTreeError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:  # such as `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # a Windows program with no console has none
            setattr(sys, name, io.StringIO())
        elif isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _names_a_file(word: str) -> bool:
    return not word.startswith("-") and (bool(Path(word).suffix) or disk.exists(Path(word)))


def _speak(language: str | None) -> None:
    """Subcommands answer in English unless told otherwise, so that scripts can rely on them."""
    if language:
        from ..common.language import use_language

        use_language(language)


def _parser(common: argparse.ArgumentParser, upto: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "decisiontree",
        parents=[common],
        description=tr(
            "With a FILE or no arguments, opens the editor. Subcommands need no display."
        ),
    )
    subparsers = parser.add_subparsers(dest="subcommand", metavar="SUBCOMMAND", required=True)
    for name, (summary, configure, _) in _subcommands(upto).items():
        configure(subparsers.add_parser(name, parents=[common], help=summary, description=summary))
    return parser


def _open_window(files: list[Path], language: str | None) -> int:
    _speak(language)
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        raise DecisionTreeError(no_display())
    with collector_paused():
        from ..window.start import start

    return start(files, language, no_display)


def no_display() -> str:
    return tr(
        "There is no display to open the window on. These subcommands need none: {names}. "
        "See decisiontree --help.",
        names=", ".join(_subcommands()),
    )
