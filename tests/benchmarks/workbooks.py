"""Linked workbooks, beside two engines that take one scenario at a time.

MODELS, a pattern such as /some/folder/*.dtree, names the models. The default is the gallery's.
"""

import glob
import os
import shutil
import subprocess
import time
from pathlib import Path
from xml.sax.saxutils import escape

import numpy as np
from msgspec.structs import replace

from decisiontree import loads
from decisiontree.files import linked
from decisiontree.spreadsheet.calculation import Calculation
from decisiontree.spreadsheet.checking import SecondEngine
from ui.common.resources import RESOURCES

from .timing import line, table

SCENARIOS, BATCH, BATCHES = 10_000, 40, 8  # a peer's time is that of its best batch, scaled up
MACRO = """Sub Run
Dim options(0) As New com.sun.star.beans.PropertyValue
options(0).Name = "Hidden" : options(0).Value = True
book = StarDesktop.loadComponentFromURL("{book}", "_blank", 0, options())
book.calculateAll()
cells = Array({cells}) : own = Array({own}) : last = UBound(cells) : best = 1E9
For batch = 1 To {batches}
  start = GetSystemTicks()
  For n = 1 To {batch}
    book.enableAutomaticCalculation(False)
    For k = 0 To last - 1 : cells(k).setValue(own(k) * (0.9 + 0.2 * Rnd())) : Next k
    book.enableAutomaticCalculation(True)
    result = cells(last).getValue()
  Next n
  If GetSystemTicks() - start < best Then best = GetSystemTicks() - start
Next batch
Open "{out}" For Output As #1 : Print #1, best : Close #1
book.close(True)
End Sub"""


def least_time(work, repeats):
    """Of the processor, so that other programs do not count."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def libreoffice(link, cells, own, folder):
    """Seconds for one scenario. A macro times it from inside, so no call crosses a process."""
    profile, out = Path(folder, "office"), Path(folder, "ticks")
    office = ["soffice", f"-env:UserInstallation={profile.as_uri()}", "--headless"]
    if not profile.exists():
        subprocess.run([*office, "--terminate_after_init"], check=True, capture_output=True)
    macro = MACRO.format(
        book=Path(link.path).as_uri(),
        cells=", ".join(
            f'book.Sheets.getByName("{c.sheet}").getCellRangeByName("{c.local}")' for c in cells
        ),
        own=", ".join(map(repr, own)),
        batches=BATCHES,
        batch=BATCH,
        out=out,
    )
    (profile / "user/basic/Standard/Module1.xba").write_text(
        '<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1" '
        f'script:language="StarBasic">{escape(macro)}</script:module>',
        "utf-8",
    )
    subprocess.run(
        [*office, "macro:///Standard.Module1.Run"], check=True, capture_output=True, timeout=300
    )
    return float(out.read_text()) / 1000 / BATCH


def measure(path, folder):
    model = loads(path.read_bytes())
    linked.locate(model, path.parent)
    unread = replace(model.header.workbooks[0], saved=None)
    linking = least_time(lambda: linked.follow(unread, {}), 2)
    link = linked.follow(unread, {}).link
    book, output = link.saved.book(), next(iter(link.saved.outputs.values()))
    inputs = [book.find(place.cells).first for place in link.saved.inputs.values()]
    calculation = Calculation(book, inputs, [book.find(output.cells).first])
    own = [place.values[0] for place in link.saved.inputs.values()]
    draws = np.random.default_rng(1).uniform(0.9, 1.1, (SCENARIOS, len(own))) * own
    columns, second = np.ascontiguousarray(draws.T), SecondEngine(calculation)
    ours = least_time(lambda: calculation(*columns), 7)
    peers = [least_time(lambda: list(map(second.outputs, draws[:BATCH].tolist())), BATCHES) / BATCH]
    if shutil.which("soffice"):
        peers.append(libreoffice(link, [*inputs, *calculation.outputs], own, folder))
    totals = [SCENARIOS * each for each in peers]
    name, ratio = f"{link.file_name}, {output.cells}", f"{min(totals) / ours:,.0f}×"
    line(name, f"{calculation.cells_between:,}", linking, ours, *[*totals, "—"][:2], ratio)


def run(folder):
    table(
        "Result",
        "Cells between",
        "Linking, ms",
        "Ours, ms",
        "formualizer, ms",
        "LibreOffice, ms",
        "Ratio",
    )
    pattern = os.environ.get("MODELS", str(RESOURCES / "cases" / "en" / "*cold_store.dtree"))
    for path in sorted(glob.glob(pattern)):  # noqa: PTH207
        measure(Path(path), folder)
