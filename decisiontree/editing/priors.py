"""Other ways to give probabilities. Each is stored as formulas, so its source stays in view."""

from collections.abc import Sequence

from ..common.errors import EditError
from ..common.text import tr
from ..formula.entry import REMAINDER, as_operand, as_text, from_text, is_remainder
from ..formula.scope import Scope
from ..formula.tokens import plain
from ..model.graph import Model
from ..model.records import Entry
from . import events


def uniform(count: int) -> list[Entry]:
    return [f"1/{count}"] * count


def from_weights(weights: Sequence[Entry], scope: Scope) -> list[Entry]:
    """Observed counts, or weights from judgement.

    >>> from_weights([12, 30, 8], Scope({}))
    ['12/50', '30/50', '8/50']
    """
    values = [scope.number(weight) for weight in weights]
    if min(values) < 0 or not sum(values):
        raise EditError(tr("Counts and weights cannot be below zero, or all zero."))
    if any(isinstance(weight, str) for weight in weights):
        total = f"({' + '.join(map(as_operand, weights))})"
    else:
        total = f"{sum(values):.15g}"
    return [f"{as_operand(weight)}/{total}" for weight in weights]


def from_odds(odds: Sequence[str], scope: Scope) -> list[Entry]:
    """Each outcome's odds in favour, such as 1:3. An empty one takes the rest."""
    result: list[Entry] = []
    for text in odds:
        sides = plain(text).split(":")
        if not text.strip() or is_remainder(text):
            result.append(REMAINDER)
        elif len(sides) == 2:
            result.append(from_weights([from_text(side) for side in sides], scope)[0])
        else:
            raise EditError(tr("Write odds as for:against, such as 1:3."))
    return result


def set_prior(model: Model, name: str, entries: list[Entry]) -> None:
    event = model.header.events.get(name)
    if event is None or event.given or event.sample:
        raise EditError(tr("“{name}” has no prior of its own to set.", name=name))
    if len(entries) != len(event.outcomes):
        raise EditError(tr("“{name}” has {n} outcomes.", name=name, n=len(event.outcomes)))
    events.update(model, name, probabilities=[entries])


def set_accuracy(model: Model, name: str, sensitivity: Entry, specificity: Entry) -> None:
    """For a two-result test of two states, where the first result points to the first state."""
    events.update(model, name, probabilities=[[sensitivity, REMAINDER], [REMAINDER, specificity]])


def spelled_out(row: Sequence[Entry]) -> list[str]:
    """A row of probabilities as operands, with each # written as a formula."""
    typed = [as_operand(entry) for entry in row if not is_remainder(entry)]
    rest = f"({' - '.join(['1', *typed])})"
    share = rest if len(row) - len(typed) == 1 else f"({rest}/{len(row) - len(typed)})"
    return [share if is_remainder(entry) else as_operand(entry) for entry in row]


def set_from_posteriors(
    model: Model, name: str, marginal: Sequence[Entry], posterior: Sequence[Sequence[Entry]]
) -> None:
    """Give a test by the chance of each result, and of each state after it.

    These fix the state's prior too, so it is replaced.
    """
    (state,) = model.header.events[name].given
    prior, table = reversed_by_bayes(marginal, posterior, Scope(model.header.variables))
    set_prior(model, state, prior)
    events.update(model, name, probabilities=table)


def reversed_by_bayes(
    marginal: Sequence[Entry], posterior: Sequence[Sequence[Entry]], scope: Scope
) -> tuple[list[Entry], list[list[Entry]]]:
    """From P(result) and P(state | result), formulas for P(state) and P(result | state).

    By Bayes' rule, P(s) = Σᵣ P(r) P(s | r), and P(r | s) = P(r) P(s | r) / P(s).
    A state that cannot occur gets equal chances.
    """
    chances = spelled_out(marginal)
    prior: list[Entry] = []
    table: list[list[Entry]] = []
    for column in zip(*map(spelled_out, posterior), strict=True):
        joints = [f"{chance}*{entry}" for chance, entry in zip(chances, column, strict=True)]
        prior.append(" + ".join(joints))
        possible = scope.number(prior[-1]) > 0
        table.append(
            [f"{joint}/({as_text(prior[-1])})" if possible else REMAINDER for joint in joints]
        )
    return prior, table
