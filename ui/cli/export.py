"""`export`: the solved tree as a picture."""

import argparse
from pathlib import Path

from decisiontree.analysis.highlights import Highlights
from decisiontree.text import tr

from .options import add_json, add_model, print_json, solution_from
from .subcommand import Subcommand


def subcommands() -> dict[str, Subcommand]:
    return {"export": Subcommand(tr("Write the solved tree as PNG, SVG or PDF."), configure, run)}


def configure(parser: argparse.ArgumentParser) -> None:
    add_model(parser)
    parser.add_argument("out", metavar="OUT", type=Path)
    add_json(parser)


def run(options: argparse.Namespace) -> None:
    highlights = Highlights(solution_from(options))
    from ..drawing import headless, pictures
    from ..drawing.scene import Scene
    from ..drawing.sheet import Sheet

    headless.start()
    pictures.export(Sheet(Scene(highlights)), options.out)
    if options.json:
        print_json({"written": str(options.out)})
