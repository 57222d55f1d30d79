"""Every other task, on the lot-inspection case and on 10 and 100 copies of it side by side."""

import contextlib
import gc
import io
import time
import tracemalloc
from pathlib import Path

from PySide6.QtWidgets import QApplication

from decisiontree import Model, Node, Sample, load, save, solve
from decisiontree.analysis.dials import all_dials
from decisiontree.analysis.sensitivity import tornado, two_way
from decisiontree.analysis.simulation import simulate
from decisiontree.editing import clips, events, variables
from ui.analyses.catalogue import entries
from ui.cli.main import main
from ui.commands import editing
from ui.common.resources import RESOURCES
from ui.window.studio import Studio

from .in_window import close, opened, settle
from .shapes import tree
from .timing import line, table, timed

COPIES = (1, 10, 100)


def case(copies):
    one = load(RESOURCES / "cases/en/02_lot_inspection.dtree")
    events.set_sample(
        one, "Defects in the sample", Sample("binomial", 2, [0.05, 0.1, 0.15], unit_cost=0.1)
    )
    variables.describe(one, "refund", distribution="normal(1.25, 0.1)")
    if copies == 1:
        return one
    model = Model([Node(id="top", kind="decision")], one.header)
    for number in range(copies):
        model.update(clips.graft(model, one, "top"), branch=f"Site {number}", payoff=number / 10)
    return model


def window_tasks(studio, model):
    window = opened(studio, model)
    tab, document = window.current_tab, window.current_tab.document

    def then_settle(work):
        return lambda: (work(), settle(document))

    def analyse(name):
        panel = tab.analyse(name)
        panel.refresh()
        while panel.busy:
            time.sleep(0.001)
            QApplication.processEvents()

    for name, entry in entries().items():
        if name.endswith("_study"):
            continue
        yield f"Window: {entry.title}", timed(lambda name=name: analyse(name), 3)[0]
    tab.close_results()
    document.select([document.tree.id_of(1)])
    yield "Window: copy", timed(lambda: editing.copy(tab))[0]
    paste, undo = then_settle(lambda: editing.paste(window)), then_settle(document.history.undo)
    to_root = then_settle(lambda: document.select([document.tree.id_of(0)]))
    yield "Window: paste", timed(paste, 3, before=to_root)[0]
    yield "Window: undo", timed(undo, 3)[0]
    tab.find_bar.open()
    tab.find_bar.line.setText("ship")
    yield "Window: find", timed(then_settle(lambda: tab.find_bar.line.textEdited.emit("ship")))[0]
    document.edit("", lambda m: m.configure(title="Unsaved"))
    yield "Window: autosave", timed(lambda: studio.recovery.keep(wait=True), 1)[0]
    close(window)


def command_tasks(model, folder):
    path, payoffs = Path(folder, "case.dtree"), Path(folder, "payoffs.csv")
    yield "Library: save", timed(lambda: save(model, path))[0]
    yield "Library: load and solve", timed(lambda: solve(load(path)).information(0))[0]
    rows = (f"Plan {n},{n},{5 - n},{n % 7}" for n in range(len(model) // 2))
    payoffs.write_text("\n".join(["Plan,Low,Middle,High", "Probability,0.2,0.5,0.3", *rows]))

    def command(*words):
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            seconds, status = timed(lambda: main(list(map(str, words))), 2)
        return "refused" if status else seconds

    yield "`solve` a payoff table", command("solve", payoffs)
    for name in ("solve", "risk", "tornado", "simulate"):
        yield f"`{name}`", command(name, path)
    for name, kinds in (("export", "png svg pdf pptx xlsx"), ("report", "pdf docx")):
        for kind in kinds.split():
            yield f"`{name}` as .{kind}", command(name, path, Path(folder, f"out.{kind}"))


def thousand_edits(studio):
    window = opened(studio, tree("bushy", 300))
    document, times, memory = window.current_tab.document, [], []
    tracemalloc.start()
    for number in range(1000):
        start = time.perf_counter()
        document.edit("", lambda model, n=number: model.update("n290", payoff=n % 50))
        settle(document)
        times.append(time.perf_counter() - start)
        if number in (99, 999):
            gc.collect()
            memory.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    close(window)
    ratio, kept = sorted(times[-100:])[50] / sorted(times[:100])[50], (memory[1] - memory[0]) / 900
    print(
        f"\nThe thousandth edit takes {ratio:.2f}× the time of the first. "
        f"Each keeps {kept:,.0f} bytes, for its undo."
    )


def run(folder):
    solution = solve(tree("formulas", 1000))
    dials = all_dials(solution, 0)[:30]
    table("Work, on 1,000 nodes with formulas", "ms", "Target, ms")
    line("Tornado over 30 variables", timed(lambda: tornado(solution, 0, dials))[0], 300)
    line(
        "Two-way chart, 100 × 100",
        timed(lambda: two_way(solution, 0, *dials[:2], [(0, 2)] * 2, 100))[0],
        300,
    )
    line(
        "100,000 draws",
        timed(lambda: simulate(solution, 100_000, 1, each=False), 2)[0],
        "about 1,000",
    )
    line(
        "The same, with each of 31 variables valued alone",
        timed(lambda: simulate(solution, 100_000, 1), 1)[0],
        "",
    )
    tracemalloc.start()
    simulate(solution, 100_000, 1, each=False)
    print(f"\nThe draws take {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB at their peak.")
    tracemalloc.stop()

    studio, models = Studio("en"), [case(copies) for copies in COPIES]
    columns = [
        dict([*window_tasks(studio, Model(m.nodes(), m.header)), *command_tasks(m, folder)])
        for m in models
    ]
    table("Task, ms", *(f"{len(solve(model).tree):,} nodes" for model in models))
    for task in columns[0]:
        line(task, *(column[task] for column in columns))
    thousand_edits(studio)
    studio.recovery.stop()
