"""The language of all text, the engine's included."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from decisiontree.text import use_translator

from .resources import RESOURCES

LANGUAGES = {"en": "English", "zh": "简体中文"}
CONTEXT = "DecisionTreeStudio"
_current = "en"


def system_language() -> str:
    spoken = (tag.split("-")[0] for tag in QLocale.system().uiLanguages())
    return next((code for code in spoken if code in LANGUAGES), "en")


def current_language() -> str:
    return _current


@cache
def _translator(path: str) -> QTranslator:
    translator = QTranslator()
    translator.load(path)
    return translator


def use_language(code: str) -> None:
    global _current
    _current = code
    if code == "en":
        use_translator(str)
    else:
        ours = _translator(str(RESOURCES / "translations" / "zh_CN.qm"))
        use_translator(cache(lambda source: ours.translate(CONTEXT, source) or source))
    if QCoreApplication.instance():  # Qt's own buttons and dialogs
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        qts = _translator(f"{folder}/qtbase_zh_CN.qm")
        QCoreApplication.removeTranslator(qts)
        if code == "zh":
            QCoreApplication.installTranslator(qts)
