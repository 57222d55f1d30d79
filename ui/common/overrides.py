"""Keep a fault in an overridden Qt method from ending the process, and the user's work with it."""

from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import Any, TypeVar

_Class = TypeVar("_Class", bound=type)


def overrides_of(kind: type) -> dict[str, FunctionType]:
    qts = [base for base in kind.__mro__ if base.__module__.startswith("PySide6")]
    return {
        name: method
        for name, method in vars(kind).items()
        if isinstance(method, FunctionType)
        and not name.startswith("_")
        and any(name in vars(base) for base in qts)
    }


def guarded(kind: _Class) -> _Class:
    """A decorator that every class which overrides one of Qt's methods must have."""
    for name, method in overrides_of(kind).items():
        setattr(kind, name, _reraising(method))
    return kind


def _reraising(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def call(*arguments: Any, **named: Any) -> Any:
        try:
            return method(*arguments, **named)
        except Exception:
            # Python 3.11 creates an exception object, such as an IndexError, only when it is
            # caught. PySide assumes that it exists, and crashes if not. Catching it creates it.
            raise

    return call
