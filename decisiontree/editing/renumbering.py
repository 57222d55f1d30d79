"""Keep what is said of a number in a formula with that number, when the formula is retyped."""

from difflib import SequenceMatcher

from msgspec.structs import replace

from ..formula.constants import constants_in
from ..formula.scope import names_in
from ..model.addresses import Address, entry_at, holder_of
from ..model.graph import Edit, Model
from ..model.records import Assumption, Entry
from . import assumptions


def follow_numbers(model: Model, undo: Edit) -> None:
    """Call it after an edit. A number is known by its position, which the edit may have moved."""
    header = undo.header or model.header
    if header.in_force or model.header.in_force:  # positions are those of the base case's formulas
        return
    nodes = [node for node in undo.nodes.values() if node and node.assumptions]
    holders = [Address("node", node.id) for node in nodes]
    if undo.header:
        holders += [Address("event", name) for name, e in header.events.items() if e.assumptions]
        holders += [Address("model")] * bool(header.assumptions)
    if not holders:
        return
    before = Model.unchecked((replace(node, parent=None, link=None) for node in nodes), header)
    for holder in holders:
        if (record := holder_of(model, holder)) is None:
            continue
        moved = (_moved(each, holder, before, model) for each in record.assumptions)
        if (said := tuple(filter(None, moved))) != record.assumptions:
            assumptions.store(model, holder, said)


def _moved(said: Assumption, holder: Address, before: Model, after: Model) -> Assumption | None:
    """None if its number has gone. A formula that cannot be read is taken to be half typed."""
    if said.number is None:
        return said
    whole = holder.at(said).whole
    old, new = (_numbers(entry_at(model, whole)) for model in (before, after))
    if old is None or new is None or old == new:
        return said
    if said.number < len(old) and old.count(value := old[said.number]) == new.count(value) == 1:
        return replace(said, number=new.index(value))
    for _, start, end, new_start, new_end in SequenceMatcher(a=old, b=new).get_opcodes():
        if start <= said.number < end and end - start == new_end - new_start:
            return replace(said, number=said.number - start + new_start)
    return None


def _numbers(entry: Entry | None) -> list[float] | None:
    return [each.value for each in constants_in(str(entry))] if names_in(entry) else None
