"""Long work on another thread, so that the window stays alive."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from decisiontree.common.garbage import pause_collector
from decisiontree.common.progress import Progress, watched_by
from decisiontree.common.text import tr

_T = TypeVar("_T")
_pool = ThreadPoolExecutor(12)  # slow results must leave threads for solving and for charts


class CancelledError(Exception):
    """Raised inside a job that the user has cancelled, or that a newer job has replaced."""


def submit(work: Callable[[], _T], pool: ThreadPoolExecutor = _pool) -> Future[_T]:
    # The collector runs on whichever thread allocates, and Qt objects must not die on a worker.
    pause_collector(1)
    future = pool.submit(work)
    future.add_done_callback(lambda _: pause_collector(-1))
    return future


class _JobControl:
    """A job's Progress. It records the share that is done, and raises once cancelled."""

    def __init__(self) -> None:
        self.share = 0.0  # 0 where it is not known
        self.cancelled = False
        self.interim: Any = None
        self._follows_solver = True

    def __call__(self, share: float) -> None:
        self.share, self._follows_solver = share, False
        self._stop_if_cancelled()

    def run(self, work: Callable[[Progress], _T]) -> _T:
        with watched_by(self._hear_solver):
            return work(self)

    def _hear_solver(self, share: float | None) -> None:
        """The solver's share is the job's, unless the job has its own or the solver starts over."""
        if self._follows_solver and share is not None:
            self._follows_solver = share >= self.share
            self.share = share * self._follows_solver
        self._stop_if_cancelled()

    def _stop_if_cancelled(self) -> None:
        if self.cancelled:
            raise CancelledError


def hand_over(progress: Progress, result: object) -> None:
    """From within a `LatestJob`: a result to go on with, until the job ends."""
    if isinstance(progress, _JobControl):
        progress.interim = result


class SideJob(Generic[_T]):
    """Work whose result is asked for later, if at all."""

    def __init__(self, work: Callable[[], _T]) -> None:
        control = self._control = _JobControl()
        self.future = submit(lambda: control.run(lambda _: work()))

    def cancel(self) -> None:
        self._control.cancelled = True


class LatestJob(QObject):
    """Runs one job at a time. Starting another cancels it, and its result is dropped."""

    finished = Signal(object)  # the Future
    interim = Signal(object)  # what the job has handed over

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._future: Future[Any] | None = None
        self._next: Callable[[Progress], Any] | None = None
        self._control = _JobControl()
        self._timer = QTimer(self, interval=10)
        self._timer.timeout.connect(self._check)

    @property
    def busy(self) -> bool:
        return self._next is not None or (self._future is not None and not self._control.cancelled)

    @property
    def share(self) -> float:
        return self._control.share

    def start(self, work: Callable[[Progress], Any], patience: float = 0) -> None:
        """Work that ends within `patience` seconds is delivered before this returns."""
        self.cancel()
        self._next = work
        self._timer.start()
        self._check()
        if patience and self._future is not None and self._next is None:
            wait([self._future], patience)
            self._check()

    def cancel(self) -> None:
        self._control.cancelled, self._next = True, None

    def _check(self) -> None:
        if self._future is not None and self._future.done():
            future, self._future = self._future, None
            if not self._control.cancelled:
                self.finished.emit(future)
        elif self._control.interim is not None and not self._control.cancelled:
            result, self._control.interim = self._control.interim, None
            if self._future is not None:
                self.interim.emit(result)
        if self._future is None:
            if (work := self._next) is None:
                self._timer.stop()
            else:
                control = self._control = _JobControl()
                self._future, self._next = submit(lambda: control.run(work)), None


def with_progress(
    parent: QWidget | None, label: str, work: Callable[[Progress], _T], *, cancellable: bool = True
) -> _T:
    """Wait for the work, behind a progress dialog if it is slow. Raises CancelledError."""
    control = _JobControl()
    future = submit(lambda: control.run(work))
    if wait([future], 0.1).done:
        return future.result()
    dialog = QProgressDialog(label, tr("Cancel"), 0, 0, parent)
    if not cancellable:
        dialog.setCancelButton(None)

    def check() -> None:
        if future.done():
            dialog.accept()
        else:
            dialog.setMaximum(101 if control.share else 0)
            dialog.setValue(round(control.share * 100))

    timer = QTimer(dialog, interval=30)
    timer.timeout.connect(check)
    timer.start()
    dialog.exec()
    timer.stop()
    dialog.deleteLater()
    if cancellable and not future.done():
        control.cancelled = True
        raise CancelledError
    return future.result()
