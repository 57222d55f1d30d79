"""Follow a model's workbooks as they change on disk, and say so in a strip over the tree."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from decisiontree import Model
from decisiontree.common.text import tr
from decisiontree.editing import workbooks
from decisiontree.files import linked
from decisiontree.files.imported import in_brief
from decisiontree.files.linked import Followed
from decisiontree.spreadsheet.links import WorkbookLink

from ..common.background import LatestJob
from ..document.document import Document
from ..widgets.controls import button, column, framed, label, row

_QUIET = 400  # milliseconds; Excel saves a file in several steps


def _put_all(model: Model, links: list[WorkbookLink]) -> None:
    for position, link in enumerate(links):
        workbooks.put(model, link, position)


class WorkbookWatch(QWidget):
    """Taking in a change is an edit. If it is undone, the strip says that old cells are in use."""

    details_wanted = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._job = document, LatestJob(self)
        self._paths: list[str] = []
        self._asked: list[WorkbookLink] = []  # the links that the job started from
        self._found: dict[int, Followed] = {}  # by position, as each file was last seen
        self._news: list[str] = []
        self._files, self._quiet = QFileSystemWatcher(self), QTimer(self, singleShot=True)
        self.text = label()
        self._follow = button(tr("Read it again"), self._read_again)
        self._dismiss = button(tr("Dismiss"), self._forget_news)
        details = button(tr("Details"), self.details_wanted.emit)
        strip = row(self.text, self._follow, details, self._dismiss, margin=5)
        self.setLayout(column(framed(strip, "banner")))
        for signal in (self._files.fileChanged, self._files.directoryChanged):
            signal.connect(lambda _: self._quiet.start(_QUIET))
        self._quiet.timeout.connect(self._read)
        self._job.finished.connect(self._receive)
        document.changed.connect(self._refresh)
        self.hide()
        self._refresh()

    @property
    def busy(self) -> bool:
        return self._job.busy or self._quiet.isActive()

    @property
    def _links(self) -> list[WorkbookLink]:
        return self._document.model.header.workbooks

    def _refresh(self) -> None:
        if (paths := [link.path for link in self._links]) != self._paths:
            self._paths, self._found, self._news = paths, {}, []
            self._read()
        lines, is_behind = [], False
        for position, link in enumerate(self._links):
            if (found := self._found.get(position)) is None:
                lines += [tr("Reading “{name}”…", name=link.file_name)] * self._job.busy
            elif found.absence:
                lines += linked.news(found._replace(link=link))
            elif link.saved and link.saved.digest != found.digest and not link.fault:
                changed = tr("“{name}” has changed.", name=link.file_name)
                lines += linked.news(Followed(link, [], changed))
                is_behind = True
            elif link.fault:
                lines.append(
                    tr("Workbook “{name}”: {cause}", name=link.file_name, cause=link.fault)
                )
        news = [] if is_behind else self._news
        self.text.setText(in_brief(lines + news, 6).replace("\n", " "))
        # A folder that has gone, as on a share that has dropped, cannot be watched for its return.
        self._follow.setVisible(is_behind or any(each.absence for each in self._found.values()))
        self._dismiss.setVisible(bool(news))
        self.setHidden(not (lines or news))

    def _read_again(self) -> None:
        self._found = {}
        self._read()

    def _read(self) -> None:
        if watched := self._files.files() + self._files.directories():
            self._files.removePaths(watched)
        if not (links := self._links):
            return
        self._asked, usual = links, workbooks.usual_values(self._document.model)
        seen = dict(self._found)
        self._job.start(
            lambda _: [linked.follow(x, usual, seen.get(n)) for n, x in enumerate(links)], 0.05
        )

    def _receive(self, future: Future[list[Followed]]) -> None:
        # A dialog may be at work on the model, and an edit meanwhile may have changed the links.
        if QApplication.activeModalWidget() or self._links != self._asked:
            self._quiet.start(_QUIET)
            return
        links, news = list(self._links), []
        for position, found in enumerate(future.result()):
            path = found.link.path
            if found is not self._found.get(position):
                self._found[position], links[position] = found, found.link
                news += [] if found.absence else linked.news(found)
            # A program may save by putting a new file in the old one's place.
            self._files.addPaths([str(Path(path).parent), *[path] * (not found.absence)])
        self._news = news or self._news
        self._document.edit(tr("Follow the workbook"), partial(_put_all, links=links))
        self._refresh()

    def _forget_news(self) -> None:
        self._news = []
        self._refresh()
