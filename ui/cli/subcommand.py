"""What a subcommand is."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NamedTuple


class Subcommand(NamedTuple):
    summary: str
    configure: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], None]
