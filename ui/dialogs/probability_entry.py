"""Other ways to enter probabilities: counts, odds, accuracy, or marginals and posteriors."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton

from decisiontree import DecisionTreeError, Model
from decisiontree.common.text import tr
from decisiontree.editing import branches, priors, structure
from decisiontree.formula.entry import from_text
from decisiontree.formula.scope import Scope
from decisiontree.model.outcomes import outcomes_of
from decisiontree.model.records import Entry
from decisiontree.solver.probabilities import read_distribution

from ..document.document import Document
from ..document.fields import syntax_for
from ..widgets.controls import accepted
from ..widgets.validating_dialog import GridDialog

Texts = list[list[str]]


def _entries(texts: list[str]) -> list[Entry]:
    if not all(map(str.strip, texts)):
        raise DecisionTreeError(tr("Fill in every cell of the table."))
    return [from_text(text) for text in texts]


class EnterAsButton(QPushButton):
    """A menu of those ways, for one event or one chance node with probabilities of its own."""

    def __init__(self, document: Document) -> None:
        super().__init__(tr("Enter as"))
        self.setAutoDefault(False)
        self._document = document
        self._event = self._node = ""
        self._menu = QMenu(self)
        self.setMenu(self._menu)

    def offer(self, *, event: str = "", node: str = "") -> None:
        header = self._document.model.header
        self._event, self._node = event, node
        record = header.events.get(event)
        if record and not all(outcomes_of(header, name) for name in (event, *record.given)):
            record = None  # it has no table to fill in
        ways: dict[str, Callable[[], None]] = {}
        if node or (record and not (record.given or record.sample)):
            ways = {
                tr("Observed counts, or weights…"): self._weights,
                tr("Odds…"): self._odds,
                tr("Equal chances"): lambda: self._set_prior(priors.uniform(len(self._outcomes()))),
            }
        elif record and len(record.given) == 1 and not record.sample:
            if len(record.outcomes) == len(self._states()) == 2:
                ways[tr("Sensitivity and specificity…")] = self._accuracy
            ways[tr("Marginals and posteriors…")] = self._posteriors
        if list(ways) != [action.text() for action in self._menu.actions()]:
            self._menu.clear()
            for title, run in ways.items():
                self._menu.addAction(title, run)
        self.setVisible(bool(ways))

    @property
    def _scope(self) -> Scope:
        return Scope(self._document.model.header.variables)

    def _outcomes(self) -> list[str]:
        model = self._document.model
        return (
            structure.labels(model, self._node)
            if self._node
            else outcomes_of(model.header, self._event)
        )

    def _states(self) -> list[str]:
        header = self._document.model.header
        return outcomes_of(header, header.events[self._event].given[0])

    def _ask(
        self,
        hint: str,
        columns: list[str],
        rows: list[str],
        submit: Callable[[Texts], None],
        *,
        formulas: bool = True,
    ) -> None:
        syntax = syntax_for(self._document, probability=True) if formulas else None
        accepted(GridDialog(self, tr("Probabilities"), hint, columns, rows, syntax, submit))

    def _edit(self, change: Callable[[Model], object]) -> None:
        self._document.require(tr("Probabilities"), change)

    def _set_prior(self, entries: list[Entry]) -> None:
        read_distribution(entries, self._scope)
        if self._node:
            self._edit(partial(branches.set_probabilities, node_id=self._node, entries=entries))
        else:
            self._edit(partial(priors.set_prior, name=self._event, entries=entries))

    def _weights(self) -> None:
        def submit(texts: Texts) -> None:
            self._set_prior(priors.from_weights(_entries([row[0] for row in texts]), self._scope))

        hint = tr("How often each outcome was seen, or how much weight you give it.")
        self._ask(hint, [tr("Count or weight")], self._outcomes(), submit)

    def _odds(self) -> None:
        def submit(texts: Texts) -> None:
            self._set_prior(priors.from_odds([row[0] for row in texts], self._scope))

        hint = tr("The odds for each outcome, such as 1:3. One that is left empty takes the rest.")
        self._ask(hint, [tr("Odds")], self._outcomes(), submit, formulas=False)

    def _accuracy(self) -> None:
        def submit(texts: Texts) -> None:
            sensitivity, specificity = _entries([row[0] for row in texts])
            for entry in (sensitivity, specificity):
                read_distribution([entry, "#"], self._scope)
            self._edit(lambda m: priors.set_accuracy(m, self._event, sensitivity, specificity))

        (positive, negative), (present, absent) = self._outcomes(), self._states()
        hint = tr(
            "Sensitivity is the chance of “{positive}” if “{present}”. "
            "Specificity is the chance of “{negative}” if “{absent}”.",
            positive=positive,
            present=present,
            negative=negative,
            absent=absent,
        )
        self._ask(
            hint,
            [tr("Probability")],
            [tr("Sensitivity of the test"), tr("Specificity of the test")],
            submit,
        )

    def _posteriors(self) -> None:
        def submit(texts: Texts) -> None:
            table = [_entries(row) for row in texts]
            marginal, posterior = [row[0] for row in table], [row[1:] for row in table]
            for entries in (marginal, *posterior):
                read_distribution(entries, self._scope)
            self._edit(lambda m: priors.set_from_posteriors(m, self._event, marginal, posterior))

        hint = tr(
            "For each result, its chance and then the chance of each state after it. "
            "These also fix the prior of the states, which is replaced."
        )
        self._ask(hint, [tr("Marginal"), *self._states()], self._outcomes(), submit)
