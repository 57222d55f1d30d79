"""Subcommands about a continuous quantity."""

from .subcommand import Subcommand


def subcommands() -> dict[str, Subcommand]:
    return {}
