"""`export`, `report` and `exercise`: pictures, slides, workbooks, board papers and handouts."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from decisiontree import DecisionTreeError
from decisiontree.analysis.annotation import Annotations
from decisiontree.common import limits
from decisiontree.common.text import listed, tr
from decisiontree.model.records import View
from decisiontree.model.stages import require_few_enough

from ..drawing.contents import contents
from ..export.options import DPIS, PAPERS, WIDTHS, Options
from .options import add_json, add_model, print_json, solution_from
from .subcommand import Subcommand

if TYPE_CHECKING:
    from ..export.report.writing import Report


def subcommands() -> dict[str, Subcommand]:
    return {
        "export": Subcommand(
            tr("Write the tree as PNG, SVG, PDF, slides (.pptx) or a workbook (.xlsx)."),
            _configure_export,
            _export,
        ),
        "report": Subcommand(
            tr("Write a report as PDF or Word (.docx), or a deck (.pptx)."),
            _configure_report,
            _report,
        ),
        "exercise": Subcommand(
            tr("Write an exercise sheet, or its model answer, as PDF or Word (.docx)."),
            _configure_exercise,
            _exercise,
        ),
    }


def _configure(parser: argparse.ArgumentParser, switches: dict[str, str]) -> None:
    add_model(parser)
    parser.add_argument("out", metavar="OUT", type=Path)
    add_json(parser)
    for flag, meaning in switches.items():
        parser.add_argument(flag, action="store_true", help=meaning)


def _between(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and low <= int(text) <= high):
            message = tr("give a whole number from {low} to {high}.", low=low, high=high)
            raise argparse.ArgumentTypeError(message)
        return int(text)

    return read


def _configure_export(parser: argparse.ArgumentParser) -> None:
    switches = {
        "--black-and-white": tr("use no colour"),
        "--transparent": tr("leave out the white background"),
        "--no-title": tr("leave out the title"),
        "--no-legend": tr("leave out the legend"),
        "--editable-text": tr("in an SVG, write text and not its outlines"),
    }
    _configure(parser, switches)
    either = argparse.BooleanOptionalAction
    parser.add_argument("--subtree", metavar="NODE", help=tr("show only what follows this node"))
    parser.add_argument("--best-only", action=either, help=tr("show only the best strategy"))
    parser.add_argument("--solved", action=either, help=tr("show the solution"))
    for name, content in contents().items():
        meaning = tr("show or leave out: {what}", what=content.title)
        parser.add_argument("--" + name.replace("_", "-"), action=either, help=meaning)
    dated = tr("give each node’s value in the money of its own date")
    parser.add_argument("--dated", action=either, help=dated)
    parser.add_argument(
        "--view", choices=get_args(View), help=tr("draw every path, or each node once")
    )
    size = parser.add_mutually_exclusive_group()
    size.add_argument("--size", choices=list(PAPERS), help=tr("fit the picture to this page"))
    size.add_argument(
        "--width", metavar="MM", type=_between(*WIDTHS), help=tr("the width in millimetres")
    )
    parser.add_argument("--dpi", type=_between(*DPIS), help=tr("the dots to an inch of a PNG"))


def _export(given: argparse.Namespace) -> None:
    solution = solution_from(given, limits.NODES)
    switches = {name: getattr(given, name) for name in [*contents(), "dated"]}
    if given.view == "stages":
        require_few_enough(solution.tree)
    options = Options(
        top=0 if given.subtree is None else solution.place_of(given.subtree),
        best_only=given.best_only,
        solved=given.solved,
        view=given.view,
        switches={name: on for name, on in switches.items() if on is not None},
        title=not given.no_title,
        legend=not given.no_legend,
        black_and_white=given.black_and_white,
        transparent=given.transparent,
        paper=given.size or "",
        width=given.width,
        dpi=given.dpi,
        outlines=not given.editable_text,
    )
    from ..drawing import headless
    from ..export.files import export

    headless.start()
    export(Annotations(solution), given.out, options)
    _confirm(given)


def _configure_report(parser: argparse.ArgumentParser) -> None:
    _configure(parser, {"--appendix": tr("add the whole tree, the Bayes tables and the working")})
    _add_sections(parser)


def _configure_exercise(parser: argparse.ArgumentParser) -> None:
    _configure(parser, {"--answer": tr("write the model answer")})
    _add_sections(parser)


def _add_sections(parser: argparse.ArgumentParser) -> None:
    for flag, meaning in (
        ("--with", tr("add this section")),
        ("--without", tr("leave out this section")),
    ):
        parser.add_argument(flag, metavar="SECTION", action="append", default=[], help=meaning)
    parser.add_argument(
        "--template",
        metavar="FILE",
        type=Path,
        help=tr("take the look of this presentation or document"),
    )


def _report(given: argparse.Namespace) -> None:
    solution = solution_from(given, or_studies=True)
    from ..export.report.writing import Report

    _write(Report(solution), given, appendix=given.appendix)


def _exercise(given: argparse.Namespace) -> None:
    solution = solution_from(given)
    from ..export.report.handout import Handout

    _write(Handout(solution, answer=given.answer), given)


def _write(report: "Report", given: argparse.Namespace, *, appendix: bool = False) -> None:
    from ..common.language import current_language
    from ..drawing import headless
    from ..export.report.writing import Request

    headless.start()
    added = getattr(given, "with")
    for key in [key for key in (*added, *given.without) if key not in report.topics]:
        message = tr(
            "This model has no section “{name}”. It has {names}.",
            name=key,
            names=listed(report.topics),
        )
        raise DecisionTreeError(message)
    keys = {*report.usual(appendix=appendix), *added}.difference(given.without)
    report.write(given.out, Request(current_language(), keys, given.template))
    _confirm(given)


def _confirm(given: argparse.Namespace) -> None:
    if given.json:
        print_json({"written": str(given.out)})
