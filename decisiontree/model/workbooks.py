"""The variables that linked workbooks give a model.

They stand among its other variables, so nothing else need know of workbooks. In a file, such a
variable is left out or, if it has a label or a range, has the value "".
"""

from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from ..common.errors import ModelError
from ..common.text import tr
from ..formula.computed import Computed
from ..formula.tokens import is_name, plain
from ..spreadsheet.links import WorkbookLink
from .records import Entry, Header, Variable

_BARE = Variable("")


class CellValue(float):
    """An input that nothing else defines. It changes when its cell does."""


def is_from_workbook(entry: Entry) -> bool:
    return isinstance(entry, CellValue | Computed)


def link_of(header: Header, name: str) -> WorkbookLink | None:
    """The workbook that has the name as an output or, failing that, as an input."""
    giving = (link for link in header.workbooks if name in link.outputs)
    return next(giving, None) or next((x for x in header.workbooks if name in x.inputs), None)


def is_output(header: Header, name: str) -> bool:
    return any(name in link.outputs for link in header.workbooks)


def as_typed(header: Header) -> Header:
    """With "" in place of each value that a workbook gives."""
    if not isinstance(header, Header) or not isinstance(header.variables, dict):
        return header  # the schema refuses it
    given = {
        name: replace(each, value="")
        for name, each in header.variables.items()
        if isinstance(each, Variable) and is_from_workbook(each.value)
    }
    header = replace(header, variables=header.variables | given) if given else header
    # A scenario that is in force holds the base case's values meanwhile.
    return _with_held(header, lambda _, entry: "" if isinstance(entry, CellValue) else entry)


def _with_held(header: Header, change: Callable[[str, Entry], Entry]) -> Header:
    if not (header.workbooks and header.scenarios):
        return header
    held = {
        scenario: {name: change(name, entry) for name, entry in entries.items()}
        for scenario, entries in header.scenarios.items()
    }
    return replace(header, scenarios=held)


def as_saved(header: Header) -> Header:
    if not header.workbooks:
        return header
    variables = {
        name: each
        for name, each in as_typed(header).variables.items()
        if each != _BARE or not link_of(header, name)
    }
    return replace(header, variables=variables)


def with_workbook_variables(header: Header) -> Header:
    """Fill in what `as_typed` takes out. Raises ModelError if a name has two meanings."""
    if not header.workbooks:
        return header
    from ..spreadsheet.outputs import WorkbookOutput

    variables = dict(header.variables)
    of_events = {plain(event.variable) for event in header.events.values() if event.variable}
    outputs = Counter(name for link in header.workbooks for name in link.outputs)
    filled = set(outputs)
    for link in header.workbooks:
        for name in (*link.inputs, *link.outputs):
            if not is_name(name):
                raise ModelError(tr("“{name}” cannot be the name of a variable.", name=name))
        for name, address in link.inputs.items():
            if name in filled or (own := variables.get(name, _BARE)).value != "":
                continue
            filled.add(name)
            if name in of_events:
                variables.pop(name, None)
            else:
                variables[name] = replace(own, value=_cell_value(link, address))
        for name, address in link.outputs.items():
            own = variables.get(name, _BARE)
            if outputs[name] > 1 or name in of_events or own.value != "" or own.distribution:
                message = tr(
                    "“{name}” is worked out by “{file}”, so it can have no other value.",
                    name=name,
                    file=link.file_name,
                )
                raise ModelError(message)
            variables[name] = replace(own, value=Computed(address, WorkbookOutput(link, address)))

    def held(name: str, entry: Entry) -> Entry:
        link = link_of(header, name) if entry == "" and name not in outputs else None
        return _cell_value(link, link.inputs[name]) if link else entry

    return _with_held(replace(header, variables=variables), held)


def _cell_value(link: WorkbookLink, address: str) -> Entry:
    """Of a workbook that could not be read it is 0, as its outputs already say what is wrong."""
    saved = link.saved and link.saved.inputs.get(address)
    value = next(iter(saved.values), None) if saved else 0
    return "" if value is None else CellValue(value)
