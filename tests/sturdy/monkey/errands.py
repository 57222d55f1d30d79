"""Monkeys that seek out what a purely random one seldom reaches."""

from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from decisiontree import dumps, loads, save
from decisiontree.editing import workbooks
from decisiontree.model.records import Display
from ui.commands import patterns
from ui.commands.menu_layout import NODE_MENU
from ui.dialogs.presenting.presentation import Presentation
from ui.dialogs.scenario_name import new_scenario
from ui.dialogs.short_form import Answer, Rows, ShortForm
from ui.dialogs.workbook.dialog import WorkbookDialog
from ui.panels.inputs.cells import Heading
from ui.window.command_finder import CommandFinder

from ...building import build, chance, decision, end
from ...journeys.user import LEFT, NONE
from ...large_models import every_feature
from ...workbooks import plant, plant_link, workbook
from . import checks
from .driver import Monkey


class StageMonkey(Monkey):
    """It keeps to the canvas, with large models drawn as stages."""

    def _open(self):
        self._did("open")
        self.document.history.setClean()
        self._trigger("close")
        model = every_feature(
            self.rng.randrange(1000), most=80, utility=None, display=Display(view="stages")
        )
        self.library.case_chosen.emit(model)

    def _in_window(self):
        if QApplication.activePopupWidget():
            self._in_popup()
        elif not len(self.document.tree) or self.rng.random() < 0.02:
            self._open()
        elif not (self.document.shows_stages and self.canvas.isVisible()):
            self._trigger("stages")
        else:
            deeds = {self._point: 8, self._drag: 8, self._key: 8, self._type: 2, self._edit: 4}
            self.rng.choices(list(deeds), list(deeds.values()))[0]()

    def _edit(self):
        name = self.rng.choice([*NODE_MENU.split(), "undo", "undo", "best_only", "unfold", "all"])
        if name != "|":
            self._trigger(name)


class ErrandMonkey(Monkey):
    """Every other action is an errand, so that the features get in each other's way."""

    findings_checked = 0.4

    def _in_window(self):
        errands = {
            self._draw_an_arrow: 5, self._add_scenario: 2, self._switch_scenario: 4,
            self._type_in_the_sheet: 8, self._slide: 4, self._compare: 3, self._save: 2,
            self._recover: 2, self._change_language: 0.4, self._find_command: 2,
            self._build_a_pattern: 3, self._open_linked: 0.7, self._change_workbook: 4,
            self._relink: 1.5, lambda: self._trigger("present"): 1,
            lambda: self._trigger("undo"): 4, lambda: self._trigger("redo"): 1,
        }  # fmt: skip
        is_free = len(self.document.tree) and not QApplication.activePopupWidget()
        if is_free and self.rng.random() < 0.5:
            self.rng.choices(list(errands), list(errands.values()))[0]()
        else:
            super()._in_window()

    def _wait_for(self, widget):
        self.settle()
        while widget.busy:
            QTest.qWait(5)

    def _draw_an_arrow(self):
        self._trigger("diagram")
        self._wait_for(view := self.model_tab.views.diagram)
        if view.diagram and view.diagram.boxes:
            rects = zip(view.diagram.rects, view.diagram.boxes, strict=True)
            weights = {r.center().toTuple(): 9 if box.role == "chance" else 1 for r, box in rects}
            spots = self.rng.choices(list(weights), list(weights.values()), k=2)
            start, stop = (QPoint(*map(round, view.to_screen().map(*spot))) for spot in spots)
            self._did("arrow")
            QTest.mousePress(view.viewport(), LEFT, NONE, start)
            QTest.mouseMove(view.viewport(), stop)
            if self.rng.random() < 0.2:
                self._key()
            QTest.mouseRelease(view.viewport(), LEFT, NONE, stop)
            if start == stop:
                QTest.mouseDClick(view.viewport(), LEFT, NONE, stop)

    def _add_scenario(self):
        self._did("new scenario")
        self.window.finish_typing()
        new_scenario(self.window, self.document)

    def _switch_scenario(self):
        if self.model.header.scenarios:
            self._use(self.model_tab.banner.scenarios.choice)
        else:
            self._add_scenario()

    def _type_in_the_sheet(self):
        self.model_tab.show_variables()
        self._wait_for(sheet := self.model_tab.inputs.sheet)
        self._did("sheet")
        part = self.rng.choice([*Heading, *[Heading.VALUE] * 8])
        row = self.rng.randrange(len(sheet.table.rows))
        sheet.table.setFocus()
        sheet.table.setCurrentIndex(sheet.table.model().index(row, part))
        self.rng.choice([self._type] * 5 + [self._key, self._paste])()

    def _slide(self):
        self._trigger("what_if")
        self._wait_for(pane := self.model_tab.analyses)
        for _ in range(3):
            self._control(pane.current)
            self.settle()

    def _compare(self):
        self._trigger(self.rng.choice(["changes", "changes", "scenarios"]))
        self._wait_for(self.model_tab.analyses)

    def _save(self):
        document = self.document
        self._trigger("save")
        if document.path and not document.modified and document.history.count():
            saved = dumps(document.model, document.path.parent)
            checks.same_file(document.path.read_bytes(), saved)

    def _recover(self):
        self._did("recover")
        recovery = self.studio.recovery
        assert recovery.keep(wait=True)
        if self.document.modified:
            copy = loads((recovery.folder / f"{self.document.token}.dtree").read_bytes())
            checks.same_file(dumps(copy), dumps(self.model))

    def _change_language(self):
        self.window.finish_typing()
        before = self._outlook()
        self._trigger(self.rng.choice(["language_en", "language_zh"]))
        self.settle()
        assert self._outlook() == before, (before[:3], self._outlook()[:3])

    def _outlook(self):
        tab = self.model_tab
        return tab.place, tab.views.view, tab.analyses.name, self.model.header.in_force

    def _find_command(self):
        self._trigger("find_command")

    def _build_a_pattern(self):
        tree = self.document.tree
        self.document.select([tree.id_of(self.rng.randrange(len(tree)))])
        self._trigger(self.rng.choice(list(patterns.actions())))

    def _fill_in(self, dialog):
        if isinstance(dialog, CommandFinder):
            action = self.rng.choice(list(self.window.menus.actions.values()))
            dialog.line.setText(action.iconText()[: self.rng.randint(1, 12)])
            self._hit(self.rng.choice(["Down", "Up", "PgDown", "End"]), dialog)
        elif isinstance(dialog, Presentation):
            for key in self.rng.choices(["PgDown"] * 4 + ["PgUp", "Home", "End", "B"], k=8):
                self._hit(key, dialog)
                self.settle()
                dialog.repaint()
        elif isinstance(dialog, WorkbookDialog):
            for _ in range(3):
                self._wait_for(dialog)
                super()._fill_in(dialog)
        elif isinstance(dialog, ShortForm):
            self._answer_sensibly(dialog)
        if self.rng.random() < 0.3:
            super()._fill_in(dialog)

    def _answer_sensibly(self, form):
        def answer(question, number):
            if question.kind == "text":
                return f"{question.title} {number}"
            return question.example or ("7" if question.kind == "money" else "0.5")

        for widget in QApplication.allWidgets():
            if isinstance(widget, Answer) and form.isAncestorOf(widget):
                blank = "3" if widget.question.default in (12, 50) else ""  # few steps
                needed = widget.question.default is None
                widget.setText(answer(widget.question, 0) if needed else blank)
            elif isinstance(widget, Rows) and form.isAncestorOf(widget):
                questions = list(enumerate(widget._questions))
                rows = range(len(widget._titles) or 2)
                widget.store({(r, c): answer(each, r) for r in rows for c, each in questions})

    def _open_linked(self):
        self._did("open linked")
        high, low = (end(name, "NPV", set={"price": x}) for name, x in (("high", 12), ("low", 4)))
        model = build(decision("", chance("build", high, low), end("wait")))
        for branch in ("high", "low"):
            model.update(branch, probability=0.5)
        workbooks.put(model, plant_link())
        (self.folder / "plant.xlsx").write_bytes(workbook(plant()))
        save(model, path := self.folder / f"linked {self.done.total()}.dtree")
        self.window.files.open(path)

    def _relink(self):
        if self.model.header.workbooks:
            self.model_tab.show_workbooks()
            self.settle()
            self._control(self.model_tab.inputs.workbooks)

    def _change_workbook(self):
        if not (links := self.model.header.workbooks):
            if self.rng.random() < 0.3:
                self._open_linked()
            return
        sheets = plant(shift=self.rng.randrange(2), tax=self.rng.choice([0.1, 0.2, 0.25]))
        how = self.rng.choice(["change", "change", "change", "break", "garble", "remove"])
        self._did("workbook", how)
        if how == "break":
            sheets["Inputs"] = {"A1": "Nothing is left"}
        if (path := Path(links[0].path)).parent != self.folder:
            return
        path.unlink(missing_ok=True)
        if how != "remove":
            path.write_bytes(b"PK" if how == "garble" else workbook(sheets))
        if self.rng.random() < 0.7:  # or else it is read in the middle of some later action
            QTest.qWait(30)
            self._wait_for(self.model_tab.workbook_watch)
