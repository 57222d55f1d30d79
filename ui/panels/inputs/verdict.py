"""The result in one line, so that the effect of each edit shows beside the inputs."""

from decisiontree.common.text import shortened, tr, with_unit
from decisiontree.explain.titles import value_title
from decisiontree.model.numbers import amount

from ...document.document import Document
from ...document.panel import Panel
from ...widgets.controls import caption, label, row, show_text, tip
from ...widgets.links import link

_LONGEST = 110  # letters


class Verdict(Panel):
    """While the model has a problem, it shows the first, with its fix."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.result, self.problem = label(role="strong"), label(role="error")
        self._fix = link("", self._apply_fix)
        for each in (self.result, self.problem):
            each.setWordWrap(False)
        self.setLayout(row(None, self.result, self.problem, self._fix))
        self.setContentsMargins(0, 0, 11, 5)

    def refresh(self) -> None:
        problem = next(iter(self.document.problems), None)
        show_text(self.problem, shortened(problem.message, _LONGEST) if problem else "")
        self.problem.setToolTip(tip(problem.message) if problem else "")
        fix = problem.fix if problem else None
        self._fix.setText(caption(shortened(fix.label, 32)) if fix else "")
        self._fix.setVisible(fix is not None)
        show_text(self.result, "" if problem else self._result())

    def _result(self) -> str:
        solution, header = self.document.solution, self.document.tree.header
        if not solution or solution.value is None or header.display.unsolved:
            return ""
        value = amount(solution.value, header.display.decimals)
        if header.display.decimals is None and len(value.partition(".")[2]) == 1:
            value += "0"  # as on the tree
        title = with_unit(value_title(solution), header.unit)
        text = tr("{place}: {cause}", place=title, cause=value)
        if (top := solution.main_decision()) is None or top != solution.opening():
            return text
        best = tr(" or ").join(map(solution.tree.label, solution.best(top)[:3]))
        return f"{shortened(best, 40)}  ·  {text}"

    def _apply_fix(self) -> None:
        if (problems := self.document.problems) and problems[0].fix:
            self.document.edit(tr("Fix a problem"), problems[0].fix.apply)
