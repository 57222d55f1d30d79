"""Every fault in a user's input is a DecisionTreeError, worded for that user."""


class DecisionTreeError(Exception):
    """The root of the engine's exceptions."""


class FileError(DecisionTreeError):
    """A file cannot be read or written."""


class EditError(DecisionTreeError):
    """An edit cannot be made."""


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
