"""An exercise from a model: what is given and what is asked, and its model answer."""

from collections.abc import Collection
from dataclasses import replace as replaced
from typing import NamedTuple

from msgspec.structs import replace

from ..analysis.annotation import Annotations
from ..analysis.bayes_steps import bayes_steps
from ..analysis.interest import factors_used
from ..common import limits
from ..common.errors import DecisionTreeError
from ..common.text import listed, tr
from ..distributions.families import with_spread_named
from ..formula.entry import as_text
from ..formula.scope import names_in
from ..model.graph import Model
from ..model.numbers import amount
from ..model.records import Event
from ..solver.solution import Solution
from .briefing import attitude_in_words, event_table, without_blank_columns
from .findings import Block, Figure, Rows, Table, Words
from .interest import factor_text
from .model_answer import TABLE_DECIMALS, ModelAnswer, listable_rules
from .wording import Wording


class ExercisePart(NamedTuple):
    title: str
    blocks: list[Block]
    has_figure: bool = False  # the tree is drawn after its blocks


class Exercise:
    """The questions are those that the tree gives rise to. Raises DecisionTreeError if too large.

    `annotations` are of the tree in the textbook's style, whose node numbers the answer uses.
    """

    def __init__(self, solution: Solution) -> None:
        solution.require_sound()
        if not solution.tree.is_whole or len(solution.tree) > limits.EXERCISE_NODES:
            raise DecisionTreeError(
                tr("An exercise is for a tree of up to {n:,} nodes.", n=limits.EXERCISE_NODES)
            )
        display = replace(
            solution.tree.header.display,
            textbook=True, ahead=True, view="tree",
            unsolved=False, best_only=False, formulas=False, dated=False,
            information=False, totals=False, path_probabilities=False,
            every_count=True,  # groups of counts would show where the best action changes
        )  # fmt: skip

        def restyle(model: Model) -> None:
            model.configure(display=display, texts=[])  # a text box may give the answer away
            for node in solution.tree.records():
                if node.folded:
                    model.update(node.id, folded=False)

        self.annotations = Annotations(solution := solution.after(restyle))
        self._say, self._steps = Wording(solution), bayes_steps(solution)

    def questions(self) -> dict[str, str]:
        """The title of each, by its key."""
        steps = self._steps
        every = {
            "bayes": (tr("Bayes table"), steps.revisions),
            "tree": (tr("Rolling back the tree"), True),
            "information": (tr("Value of information"), self.annotations.purchases),
            "losses": (tr("Posterior losses"), steps.decisions),
            "rules": (tr("Decision rules"), listable_rules(steps)),
        }
        return {key: title for key, (title, applies) in every.items() if applies}

    def _chosen(self, keys: Collection[str] | None) -> list[tuple[str, str]]:
        """Each key after its number. A lone question has none."""
        chosen = [key for key in self.questions() if keys is None or key in keys]
        if not chosen:
            raise DecisionTreeError(tr("Choose at least one question."))
        return [(f"({n}) " * (len(chosen) > 1), key) for n, key in enumerate(chosen, 1)]

    def sheet(self, keys: Collection[str] | None = None) -> list[ExercisePart]:
        """For the student. It holds no figure that the model works out."""
        asked = [Words(n + self._task(key)) for n, key in self._chosen(keys)]
        return [
            ExercisePart("", [Words(self._say.header.description), Words(self._conventions())]),
            ExercisePart(tr("What is given"), self._given()),
            ExercisePart(tr("Questions"), [*asked], has_figure=True),
        ]

    def answer(self, keys: Collection[str] | None = None) -> list[ExercisePart]:
        """Numbered as the sheet with the same `keys` is."""
        answer, titles = ModelAnswer(self.annotations, self._steps), self.questions()
        writers = {
            "bayes": answer.bayes_tables,
            "tree": answer.rollback,
            "information": answer.information,
            "losses": answer.posterior_losses,
            "rules": answer.rules,
        }
        return [ExercisePart("", [Words(self._conventions())])] + [
            ExercisePart(n + titles[key], writers[key](), key == "tree")
            for n, key in self._chosen(keys)
        ]

    def _task(self, key: str) -> str:
        say, steps = self._say, self._steps
        if key == "bayes":
            return tr(
                "Set out the Bayes table, and find the posterior probabilities of {states} after "
                "each result of {signals}.",
                states=_quoted([each.state for each in steps.revisions.values()]),
                signals=_quoted([each.signal for each in steps.revisions.values()]),
            )
        if key == "information":
            tests = _quoted(say.labels(self.annotations.purchases))
            if steps.rules:
                return tr(
                    "Find the EVPI, and the EVSI of {tests}. Is it worth its cost?", tests=tests
                )
            return tr("Find the EVSI of {tests}. Is it worth its cost?", tests=tests)
        if key == "losses":
            return tr(
                "Draw up the regret table. After each result, find each action’s posterior loss "
                "(expected regret), and the best action."
            )
        if key == "rules":
            return tr(
                "List the decision rules. Find each one’s risk function and Bayes risk, and the "
                "best rule."
            )
        if not say.tree.of_kind("decision"):
            return tr("Fill in the tree from right to left.")
        return tr(
            "Fill in the tree from right to left, prune the rejected options, and state the "
            "best plan."
        )

    def _conventions(self) -> str:
        """The figure itself states the discount rate and the horizon."""
        say = self._say
        header, solution = say.header, say.solution
        lines = [
            tr("The amounts are costs: the less, the better.")
            if say.sign < 0
            else tr(
                "The amounts are gains: the more, the better. A negative one is a cost or a loss."
            )
        ]
        if header.unit:
            lines[0] += tr(" The unit is {unit}.", unit=header.unit)
        if header.criterion != "expected":
            lines.append(tr("Options are compared by: {measure}", measure=say.value_label))
        elif header.utility:
            lines.append(attitude_in_words(say, header.utility))
        lines += [
            tr("It is known that “{event}” is “{outcome}”.", event=event, outcome=outcome)
            for event, outcome in solution.observed.items()
        ]
        return "\n".join(lines)

    def _given(self) -> list[Block]:
        say = self._say
        solution, blocks = say.solution, list[Block]()
        variables: Rows = [
            [
                v.label[:1].upper() + v.label[1:] or name,
                name if v.label and self._is_written(name) else "",
                with_spread_named(v.distribution)
                if v.distribution and not say.header.typed_values
                else as_text(v.value),
                v.unit,
            ]
            for name, v in say.header.variables.items()
            if solution.usage.is_read(name) and not solution.usage.is_overridden(name)
        ]
        if variables:
            columns = [tr("Name"), tr("In formulas"), tr("Value"), tr("Unit")]
            blocks.append(without_blank_columns("", columns, variables))
        for name, event in say.header.events.items():
            blocks += self._event(name, event)
        factors: Rows = [
            [
                factor_text(each),
                Figure(amount(value := each.value(TABLE_DECIMALS), TABLE_DECIMALS), value),
            ]
            for each in factors_used(solution)
        ]
        if factors:
            blocks.append(Table(tr("Interest factors"), [tr("Factor"), tr("Value")], factors))
        return blocks

    def _is_written(self, name: str) -> bool:
        """Whether the sheet shows a formula that uses the variable."""
        header = self._say.header
        entries = [each.value for each in header.variables.values()]
        entries += [cell or "" for event in header.events.values() for cell in event.entries()]
        entries += [e or "" for n in self._say.tree.records() for e in (n.when, *n.set.values())]
        return any(name in names_in(entry) for entry in entries)

    def _event(self, name: str, event: Event) -> list[Block]:
        table, *rest = event_table(self._say, name, event)
        assert isinstance(table, Table)
        if event.sample:
            title = table.title
        elif event.given:
            title = tr(
                "Probability of each outcome of “{name}” (columns), given {states} (rows)",
                name=name,
                states=_quoted(event.given),
            )
        elif any(name == each.state for each in self._steps.revisions.values()):
            title = tr("Prior probabilities of “{name}”", name=name)
        else:
            title = tr("Probabilities of “{name}”", name=name)
        columns = [tr(", ").join(event.given) or name, *table.columns[1:]]
        return [replaced(table, title=title, columns=columns), *rest]


def _quoted(names: list[str]) -> str:
    return listed(dict.fromkeys(names))
