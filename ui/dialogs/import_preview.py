"""What a table would become under the choices made so far. No widgets: it runs on a worker."""

from dataclasses import dataclass, field

from decisiontree import DecisionTreeError, Event, Header, Model, Reading, Variable
from decisiontree.common.text import listed, shortened, tr
from decisiontree.editing import events
from decisiontree.files.tables.cells import CellError, SheetCell
from decisiontree.files.tables.drawn_trees import DrawnTreeError, naming_drawn_tree
from decisiontree.files.tables.kinds import TableKind
from decisiontree.files.tables.layout import NOWHERE, Block
from decisiontree.files.tables.likelihoods import LikelihoodTable
from decisiontree.files.tables.payoffs import EVENT, PayoffSheet
from decisiontree.files.tables.sheets import Sheet
from decisiontree.files.tables.variables import VariableList
from decisiontree.formula.entry import as_text
from decisiontree.model.outcomes import outcomes_of


@dataclass
class ImportPreview:
    """What was read before any `fault`, which is in the cell `culprit` if it is in one."""

    block: Block | None = None
    used: set[tuple[int, int]] = field(default_factory=set)  # if not the whole block
    probabilities: int = NOWHERE
    may_lack_names: bool = False  # a payoff table begins with figures
    unweighted: list[str] = field(default_factory=list)  # states that lack probabilities
    candidates: list[str] = field(default_factory=list)  # events that likelihoods may be given
    result: Model | Event | dict[str, Variable] | None = None
    summary: str = ""
    notes: list[str] = field(default_factory=list)
    fault: str = ""
    culprit: SheetCell | None = None


def preview(
    sheet: Sheet, kind: TableKind, reading: Reading, header: Header, given: str
) -> ImportPreview:
    seen = ImportPreview()
    try:
        if kind == "payoffs":
            with naming_drawn_tree(sheet):
                _payoffs(seen, PayoffSheet(sheet, reading))
        elif kind == "likelihoods":
            _likelihoods(seen, LikelihoodTable(sheet, header, reading, given), header)
        else:
            _variables(seen, VariableList(sheet, reading), header)
    except DecisionTreeError as error:
        seen.fault = str(error)
        seen.culprit = error.spot if isinstance(error, CellError) else None
        if isinstance(error, DrawnTreeError):
            seen.unweighted = []
    return seen


def _some(names: list[str]) -> str:
    return shortened(listed(names[:40]), 110)


def _payoffs(seen: ImportPreview, table: PayoffSheet) -> None:
    seen.block, seen.used = table.block, {spot[:2] for spot in table.spots}
    seen.may_lack_names = table.begins_with_figures
    if table.chances:
        seen.probabilities = table.block.position(table.chances)
    if not table.has_probabilities:
        seen.unweighted = [state.text for state in table.states]
    imported = table.imported()
    model = imported.model
    choices = [model[each].branch for each in model.children("root")]
    states = model.header.events[EVENT].outcomes
    seen.summary = "\n".join(
        (
            tr("Alternatives ({n:,}): {names}", n=len(choices), names=_some(choices)),
            tr("States ({n:,}): {names}", n=len(states), names=_some(states)),
        )
    )
    if (name := tr("state")) != EVENT:
        events.rename(model, EVENT, name)
    seen.result, seen.notes = model, imported.notes


def _likelihoods(seen: ImportPreview, table: LikelihoodTable, header: Header) -> None:
    seen.block, seen.candidates, seen.notes = table.block, table.candidates, table.notes
    event = seen.result = table.event()
    example = tr(
        "When the truth is “{state}”, the test says “{result}” with probability {chance}.",
        state=shortened(outcomes_of(header, table.given)[-1]),
        result=shortened(event.outcomes[0]),
        chance=as_text(event.probabilities[-1][0]),
    )
    results = tr("Results ({n:,}): {names}", n=len(event.outcomes), names=_some(event.outcomes))
    seen.summary = f"{results}\n{example}"


def _variables(seen: ImportPreview, listing: VariableList, header: Header) -> None:
    seen.block, seen.notes = listing.block, listing.notes
    found = seen.result = listing.variables(header.unit)
    lines = []
    if new := [name for name in found if name not in header.variables]:
        lines.append(tr("New variables ({n:,}): {names}", n=len(new), names=_some(new)))
    if old := [name for name in found if name in header.variables]:
        lines.append(tr("Given new values ({n:,}): {names}", n=len(old), names=_some(old)))
    seen.summary = "\n".join(lines)
