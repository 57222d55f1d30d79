"""Money in the notation of textbooks, and the answer that printed tables of factors give."""

from ..analysis.interest import Factor, Payment, all_payments, by_tables, factors_used, payments
from ..common.errors import DecisionTreeError
from ..common.text import listed, tr
from ..model.numbers import amount
from ..solver.solution import Solution
from .findings import Block, Figure, Rows, Table, Words
from .wording import Wording

_EXACT_DECIMALS = 6
_MOST_NAMED = 5


def _in_full(number: float) -> str:
    """As it was given, so that the line comes out on a calculator."""
    return f"{number:.10g}".replace("-", "−")


def factor_text(factor: Factor) -> str:
    """
    >>> factor_text(Factor("P/A", 0.1, 3))
    '(P/A,10%,3)'
    """
    return f"({factor.kind},{_in_full(100 * factor.rate)}%,{_in_full(factor.periods)})"


def notation(paid: list[Payment]) -> str:
    """
    >>> notation([Payment(-300), Payment(-20, (Factor("P/A", 0.1, 3),))])
    '−300 − 20(P/A,10%,3)'
    """

    def term(payment: Payment) -> str:
        return _in_full(payment.amount) + "".join(
            factor_text(each) if each.rate or each.kind != "P/A" else f" × {_in_full(each.periods)}"
            for each in payment.factors
        )

    return " + ".join(map(term, paid)).replace("+ −", "− ") or "0"


def in_notation(solution: Solution, place: int) -> str:
    """What the branch to a place pays: in factors if it can be put so, or else as one amount."""
    paid = payments(solution, place)
    if paid and any(payment.factors for payment in paid):
        return notation(paid)
    return amount(solution.at(place).counted_payoff, solution.tree.header.display.decimals)


def table_findings(solution: Solution, decimals: int) -> list[Block]:
    """The answer with factors rounded to so many decimals, beside the exact one."""
    if not (factors := factors_used(solution)):
        raise DecisionTreeError(tr("No branch’s money can be written with interest factors."))
    say, rounded = Wording(solution), by_tables(solution, decimals)
    rounded.require_sound()
    tree, chosen = solution.tree, solution.tree.header.display.decimals
    places = 2 if chosen is None else chosen
    text = tr(
        "With factors to {n} decimals the tree is worth {rounded}. Exactly, it is worth {exact}.",
        n=decimals,
        rounded=amount(rounded.at(0).value, places),
        exact=amount(solution.at(0).value, places),
    )
    changed = [
        tr(
            "At {node}, the rounded factors choose {option}.",
            node=tree.describe(place),
            option=Wording(rounded).best(place),
        )
        for place in tree.of_kind("decision")
        if solution.at(place).is_reached and solution.best(place) != rounded.best(place)
    ]
    titles = [tr("From tables"), tr("Exact")]
    options = {p: name for p, name in say.opening_options().items() if solution.at(p).is_taken}
    values: Rows = [
        [name, *say.amounts([rounded.at(place).value, solution.at(place).value])]
        for place, name in options.items()
    ]
    of_factors: Rows = [
        [
            factor_text(factor),
            Figure(amount(factor.value(decimals), decimals), factor.value(decimals)),
            Figure(amount(factor.value(), _EXACT_DECIMALS), factor.value()),
        ]
        for factor in factors
    ]
    ids = list(map(tree.id_of, options))
    return [
        Words(text, "headline"),
        *map(Words, changed[:_MOST_NAMED]),
        Table(say.value_label, [tr("Option"), *titles], values, nodes=ids, matrix=True),
        Table(tr("Interest factors"), [tr("Factor"), *titles], of_factors),
        *_left_exact(solution),
    ]


def _left_exact(solution: Solution) -> list[Words]:
    places = [place for place, paid in enumerate(all_payments(solution)) if paid is None]
    names = list(dict.fromkeys(map(solution.tree.label, places)))
    names[_MOST_NAMED:] = ["…"] * (len(names) > _MOST_NAMED)
    text = tr("These cannot be written with factors, and stay exact: {names}.", names=listed(names))
    return [Words(text, "hint")] if names else []
