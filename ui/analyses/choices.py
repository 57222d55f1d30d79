"""Controls that several analyses have: which decision, event or input, and typed numbers."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QVBoxLayout, QWidget

from decisiontree import DecisionTreeError, Model, Solution, solve
from decisiontree.analysis.dials import Dial
from decisiontree.analysis.lookalikes import open_questions
from decisiontree.editing import sharing
from decisiontree.formula.entry import from_text
from decisiontree.formula.scope import Scope
from decisiontree.text import shortened, tr

from ..widgets.line import Line, Syntax
from ..widgets.plain import Choice, column, label

_MOST_CHOICES = 200


def titled(*fields: tuple[str, QWidget]) -> QVBoxLayout:
    """Each title above its control, as the column is narrow."""
    layout = column(spacing=7)
    for title, widget in fields:
        widget.setAccessibleName(title)
        layout.addLayout(column(label(title, "hint"), widget, spacing=1))
    return layout


def with_events(solution: Solution) -> Solution:
    """The same tree, with a few plain chance nodes made events so that tables can be drawn up."""
    tree = solution.tree
    if open_questions(tree):
        raise DecisionTreeError(
            tr(
                "First say whether the look-alike chance nodes are one uncertainty. "
                "Click “Same uncertainty?” on the canvas."
            )
        )
    plain = [
        node for node in tree.records() if node.kind == "chance" and not (node.event or node.link)
    ]
    if not 0 < len(plain) <= 20 or len(tree) > 2000:
        return solution
    model = Model(tree.records(), tree.header)
    sharing.share_all(model, plain)
    return solve(model)


class DecisionChoice(Choice):
    def __init__(self, changed: Callable[[], object], *, last: bool = False) -> None:
        """`last` starts on one that no other follows."""
        super().__init__(lambda _: changed())
        self._last = last

    def among(self, solution: Solution) -> int:
        tree, choosing = solution.tree, solution.strategy.schedule.choosing
        places = [place for place in range(len(tree)) if choosing[place]]
        if not places:
            raise DecisionTreeError(tr("The tree has no decision to make."))
        finals = [
            p
            for p, after in zip(places, [*places[1:], len(tree)], strict=True)
            if after >= tree.ends[p]
        ]
        first = finals[0] if self._last else places[0]
        offered = sorted({*places[:_MOST_CHOICES], first})
        options = [(tree.ids[place], tree.describe(place)) for place in offered]
        self.offer(options, self.key if self.key in dict(options) else tree.ids[first])
        return tree.places[self.key]


class EventChoice(Choice):
    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__(lambda _: changed())

    def among(self, names: Sequence[str]) -> str:
        self.offer([(name, shortened(name)) for name in names])
        self.setEnabled(bool(names))
        return self.key

    def state(self, solution: Solution, decision: int = 0) -> str:
        """Those that are tested, or drawn after the decision, come first."""
        tree, known = solution.tree, solution.tree.header.events
        below = {body.event for body in tree.bodies[decision : tree.ends[decision]]}
        tested = {given for event in known.values() for given in event.given}
        if not self.among(sorted(known, key=lambda name: (name not in below, name not in tested))):
            raise DecisionTreeError(tr("This needs a chance node."))
        return self.key

    def signal(self, solution: Solution, state: str) -> str:
        """Empty if nothing tells of the state."""
        others = [name for name in solution.inputs.structure.around([state]) if name != state]
        return self.among(sorted(others, key=lambda name: name in solution.observed))


def need_signal(signal: str) -> str:
    if not signal:
        raise DecisionTreeError(tr("This needs a test of that uncertainty. Use Add a test."))
    return signal


class DialChoice(Choice):
    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__(lambda _: changed())

    def among(self, dials: Sequence[Dial], start: int = 0, wanted: Dial | None = None) -> Dial:
        if len(dials) <= start:
            raise DecisionTreeError(tr("There are too few typed figures or variables to vary."))
        keyed = {repr((dial.kind, dial.key, dial.cell)): dial for dial in dials}
        keys = {dial: key for key, dial in keyed.items()}
        key = keys[wanted] if wanted else self.key if self.key in keyed else keys[dials[start]]
        self.offer([(key, shortened(dial.label, 60)) for key, dial in keyed.items()], key)
        return keyed[self.key]


class Number(Line):
    """A figure that steers an analysis, and is not part of the model."""

    def __init__(self, changed: Callable[[], object], text: str = "") -> None:
        super().__init__()
        self._changed = changed
        self.reset(text)

    def reset(self, text: str = "") -> None:
        self.show_value(text, self._typed_in, Syntax(list))

    def _typed_in(self, text: str) -> None:
        self.reset(text)
        self._changed()

    def number(self) -> float | None:
        return Scope({}).number(from_text(self._stored)) if self._stored.strip() else None
