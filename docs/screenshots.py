"""Make the pictures in docs/images afresh: ./run screenshots"""

import os
import tempfile
from pathlib import Path

IMAGES = Path(__file__).resolve().parent / "images"


def main() -> None:
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from decisiontree import load
    from ui.analyses.block_image import BlockImage
    from ui.document.document import Document
    from ui.export.picture import Picture
    from ui.panels.library import case_files
    from ui.window.studio import Studio

    application = QApplication([])
    for language in ("en", "zh"):
        studio = Studio(language)
        window = studio.new_window([Document(load(case_files()[0]))])
        window.resize(1440, 960)
        application.processEvents()
        document = window.current_tab.document
        document.select([document.tree.id_of(2)])
        QTest.qWait(200)
        window.grab().save(str(IMAGES / f"window-{language}.png"))
        pane = window.current_tab.analyses
        pane.show_overview()
        QTest.qWait(200)
        while pane.busy or any(image.busy for image in pane.findChildren(BlockImage)):
            QTest.qWait(200)
        window.grab().save(str(IMAGES / f"results-{language}.png"))
        capacity = next(path for path in case_files() if "capacity" in path.name)
        Picture.of([load(capacity)]).image(1).save(str(IMAGES / f"stages-{language}.png"))
        studio.quit()
        studio.recovery.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(QT_QPA_PLATFORM="offscreen", XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        main()
