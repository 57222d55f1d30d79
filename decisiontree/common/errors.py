"""Every fault in a user's input is a DecisionTreeError, worded for that user."""

from .text import tr


class DecisionTreeError(Exception):
    """The root of the engine's exceptions."""


class FileError(DecisionTreeError):
    """A file cannot be read or written."""


class EditError(DecisionTreeError):
    """An edit cannot be made."""


class ModelError(DecisionTreeError):
    """A record has an unusable field, or the nodes do not make one tree."""


class UnknownNodeError(DecisionTreeError, KeyError):
    """No node has this id. As with any `KeyError`, `args[0]` is the key."""

    def __str__(self) -> str:
        return tr("There is no node with the id “{name}”.", name=self.args[0])


class FormulaError(DecisionTreeError):
    """A formula cannot be read or worked out."""

    def __init__(
        self,
        message: str,
        span: tuple[int, int] | None = None,
        *,
        unknown: str | None = None,
        variable: str | None = None,
    ) -> None:
        super().__init__(message)
        self.span = span  # the characters at fault
        self.unknown = unknown  # the name that has no value
        self.variable = variable  # the variable whose own formula failed


class AmbiguousEntryError(FormulaError):
    """Typed text is a valid formula, but the user may well mean another number."""
