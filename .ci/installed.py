"""Check an installed copy. Run it with that copy's Python, in an empty folder."""

import os
import subprocess
import sys
from importlib import metadata, util
from pathlib import Path

from examples import examples, furnish

HERE = Path.cwd()
SCRIPTS = Path(sys.executable).parent


def check_the_subcommands() -> None:
    furnish(HERE)
    for example in examples():  # a test sees to it that they use every subcommand
        example.check([str(SCRIPTS / "decisiontree")], HERE)
    assert "WenQuanYi" in subprocess.check_output(["pdffonts", "tree.pdf"], text=True)


def look_at_the_window() -> int:
    from PySide6.QtGui import QFontDatabase
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication, QLabel, QMainWindow, QTextBrowser, QWidget

    (window,) = (w for w in QApplication.topLevelWidgets() if isinstance(w, QMainWindow))
    for _ in range(300):
        QTest.qWait(100)
        words = " ".join(label.text() for label in window.findChildren(QLabel))
        if "期望损益值：2.31" in words:
            break
    else:
        raise AssertionError(words)
    assert "石油钻探" in [each.accessibleName() for each in window.findChildren(QWidget)]  # a case
    assert {"Inter", "WenQuanYi Micro Hei"} <= set(QFontDatabase.families())
    assert not window.windowIcon().pixmap(32).isNull()
    window.menus.actions["manual"].trigger()
    assert "十分钟" in window.findChild(QTextBrowser).toPlainText()
    window.close()
    return 0


def check_the_window() -> None:
    from PySide6.QtWidgets import QApplication

    os.environ.update(
        QT_QPA_PLATFORM="offscreen", XDG_CONFIG_HOME=str(HERE), XDG_DATA_HOME=str(HERE)
    )
    (entry,) = metadata.entry_points(group="gui_scripts", name="decisiontree-studio")
    sys.argv[1:] = ["resources/cases/zh/01_new_product.dtree", "--language", "zh"]
    looked = []
    QApplication.exec = lambda _: looked.append(look_at_the_window())
    try:
        entry.load()()
    finally:
        sys.excepthook = sys.__excepthook__
    assert looked


if __name__ == "__main__":
    assert Path(util.find_spec("decisiontree").origin).is_relative_to(sys.prefix)
    assert not any(map(util.find_spec, ("ui", "resources", "docs")))
    check_the_subcommands()
    check_the_window()
    print(f"The installed copy ran {len(examples())} command lines and the window.")
