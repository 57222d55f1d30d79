"""Inputs named as a sentence names them, for readers who know no notation."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ..analysis.dial_names import branch_names, names_of
from ..analysis.typed_entries import ON_BRANCHES, said_of, typed_entries
from ..common.text import tr
from ..distributions.families import FAMILIES, split_call
from ..formula.entry import as_text
from ..formula.scope import names_in
from ..model.naming import numbered
from ..model.outcomes import condition_of, outcomes_of
from ..model.tree import Tree
from ..solver.dial import Dial


def in_words(tree: Tree, dials: Sequence[Dial]) -> list[Dial]:
    """The dials, each under its own label or else a phrase such as: the chance of “Dry”.

    A variable with no label that is the whole of one figure is named after that figure.
    """
    labels = [said_of(tree, dial).label * (not dial.scaled) for dial in dials]
    bare = {d.key for d, own in zip(dials, labels, strict=True) if d.is_whole_variable and not own}
    uses = _sole_uses(tree, bare) if bare else {}
    meant = [uses.get(dial.key, dial) if dial.is_whole_variable else dial for dial in dials]
    where = branch_names(tree, {dial.key for dial in meant if dial.kind in ON_BRANCHES})
    names = (
        own or _phrase(tree, dial, where.get(dial.key, ""))
        for own, dial in zip(labels, meant, strict=True)
    )
    units = (
        dial.unit or tree.header.unit * _is_money(own)
        for dial, own in zip(dials, meant, strict=True)
    )
    return [
        replace(dial, label=name, unit=unit)
        for dial, name, unit in zip(dials, numbered(names), units, strict=True)
    ]


def _is_money(dial: Dial) -> bool:
    return dial.kind in ("payoff", "yearly") and not dial.name and dial.constant is None


def is_cryptic(tree: Tree, dial: Dial) -> bool:
    """Whether `in_words` has had to name it by a formula, or by a symbol such as r or c_2."""
    if said_of(tree, dial).label:
        return False
    name = dial.name_set(tree.header).replace("_", " ")
    is_a_symbol = any(
        not word.isalpha() or (word.isascii() and len(word) < 3) for word in name.split()
    )
    return dial.constant is not None or (is_a_symbol and f"“{name}”" in dial.label)


def _sole_uses(tree: Tree, names: set[str]) -> dict[str, Dial]:
    readers: dict[str, list[tuple[Dial, str]]] = defaultdict(list)
    for dial, entry in typed_entries(tree):
        for name in names.intersection(names_in(entry)):
            readers[name].append((dial, as_text(entry).strip()))
    return {
        name: dial
        for name, ((dial, text), *others) in readers.items()
        if text == name and not others and dial.kind in ("probability", "cell", "payoff", "header")
    }


def _phrase(tree: Tree, dial: Dial, where: str) -> str:
    if dial.constant is not None:
        whole = _phrase(tree, replace(dial, constant=None), where)
        return tr("the figure {number} in {figure}", number=dial.written(dial.base), figure=whole)
    if dial.kind == "cell":
        return _of_cell(tree, dial)
    if dial.kind == "variable":
        return _quantity(tree, dial.key)
    if dial.kind == "parameter":
        family = split_call(tree.header.variables[dial.key].distribution or "")[0]
        parameter = FAMILIES[family].parameters.split(", ")[dial.cell[1]]
        return tr(
            "the “{parameter}” of {name}", parameter=parameter, name=_quantity(tree, dial.key)
        )
    if dial.kind == "value":
        name = _quantity(tree, tree.header.events[dial.key].variable or dial.key)
        outcome = outcomes_of(tree.header, dial.key)[dial.cell[1]]
        return tr("the “{outcome}” case of {name}", outcome=outcome, name=name)
    if dial.kind == "set":
        name, outcome = _quantity(tree, dial.name), tree.label(tree.place_of(dial.key))
        if where == f"{dial.name} = {outcome}":
            return tr("the “{outcome}” case of {name}", outcome=outcome, name=name)
        return tr("{name} for “{where}”", name=name, where=where)
    if dial.kind == "probability":
        return tr("the chance of “{where}”", where=where)
    if dial.kind == "payoff" and not dial.name:
        if tree.header.sign < 0:
            return tr("the cost of “{where}”", where=where)
        return tr("the payoff of “{where}”", where=where)
    if dial.kind == "yearly" and not dial.name and not _is_listed(tree, dial):
        return tr("the yearly amount of “{where}”", where=where)
    if dial.kind == "years":
        return tr("the number of years of “{where}”", where=where)
    if (dial.kind, dial.key) == ("header", "horizon"):
        return tr("the horizon")
    if (dial.kind, dial.key) == ("header", "price"):
        return tr("the price of “{name}”", name=dial.name)
    if (dial.kind, dial.key, dial.name) == ("header", "discount_rate", ""):
        return tr("the discount rate")
    return f"“{names_of(tree, [dial])[0]}”"


def _is_listed(tree: Tree, dial: Dial) -> bool:
    return isinstance(tree.node(tree.place_of(dial.key)).yearly, list)


def _quantity(tree: Tree, name: str) -> str:
    called = tree.header.called(name)
    return f"“{name.replace('_', ' ')}”" if called == name else called


def _of_cell(tree: Tree, dial: Dial) -> str:
    event, (row, column) = tree.header.events[dial.key], dial.cell
    cases = zip(event.given, condition_of(tree.header, event.given, row), strict=True)
    fact, *given = (
        tr("{name} is {outcomes}", name=name, outcomes=f"“{outcome}”")
        for name, outcome in [(dial.key, event.outcomes[column]), *cases]
    )
    if given:
        return tr("the chance that {fact} when {given}", fact=fact, given=tr(" and ").join(given))
    return tr("the chance that {fact}", fact=fact)
