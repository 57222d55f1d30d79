"""Names for new things."""

import itertools
from collections.abc import Callable, Container

from ..common.errors import EditError
from ..common.text import tr


def first_free(taken: Container[str], pattern: Callable[[int], str], start: int = 1) -> str:
    return next(name for n in itertools.count(start) if (name := pattern(n)) not in taken)


def unused(wanted: str, taken: Container[str], joint: str = " ") -> str:
    return first_free(taken, lambda n: wanted if n == 1 else f"{wanted}{joint}{n}")


def check_new_name(old: str, new: str, taken: Container[str]) -> None:
    if not new:
        raise EditError(tr("The name cannot be empty."))
    if new != old and new in taken:
        raise EditError(tr("The name “{name}” is already in use.", name=new))


def new_label(kind: str, siblings: list[str]) -> str:
    """A label for the next branch of a decision or a chance node."""

    def pattern(n: int) -> str:
        return tr("Option {n}", n=n) if kind == "decision" else tr("Outcome {n}", n=n)

    return first_free(set(siblings), pattern, len(siblings) + 1)


def is_placeholder(label: str) -> bool:
    """Whether a label is still the one that its branch was given."""
    number = "".join(filter(str.isdigit, label))
    return label in ("", tr("Option {n}", n=number), tr("Outcome {n}", n=number))
