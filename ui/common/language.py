"""The language of all text, the engine's included."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from decisiontree.common.text import use_translator

from .resources import RESOURCES

LANGUAGES = {"en": "English", "zh": "简体中文"}
CONTEXT = "DecisionTreeStudio"
_current = "en"
_borrowed: ContextVar[str | None] = ContextVar("language", default=None)


def system_language() -> str:
    spoken = (tag.split("-")[0] for tag in QLocale.system().uiLanguages())
    return next((code for code in spoken if code in LANGUAGES), "en")


def current_language() -> str:
    return _borrowed.get() or _current


@cache
def _translator(path: str) -> QTranslator:
    translator = QTranslator()
    translator.load(path)
    return translator


def _ours() -> QTranslator:
    return _translator(str(RESOURCES / "translations" / "zh_CN.qm"))


@cache
def _in_chinese(source: str) -> str:
    return _ours().translate(CONTEXT, source) or source


def _translate(source: str) -> str:
    return source if current_language() == "en" else _in_chinese(source)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use another language on this thread alone. The window keeps its own."""
    use_translator(_translate)
    token = _borrowed.set(code)
    try:
        yield
    finally:
        _borrowed.reset(token)


def use_language(code: str) -> None:
    global _current
    _current = code
    _ours()  # made here, and not by a worker thread that will end
    use_translator(_translate)
    if QCoreApplication.instance():  # Qt's own buttons and dialogs
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        qts = _translator(f"{folder}/qtbase_zh_CN.qm")
        QCoreApplication.removeTranslator(qts)
        if code == "zh":
            QCoreApplication.installTranslator(qts)
