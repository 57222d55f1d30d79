"""Copy subtrees, within a model or between models. A clip is a small model of its own."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from ..errors import EditError
from ..formula.scope import names_behind
from ..formula.tokens import plain
from ..model.graph import Model
from ..model.outcomes import outcome_key, outcomes_of
from ..model.records import Event, Header, Node
from ..text import tr
from . import branches, events, sharing, variables
from .names import unused
from .structure import copies_of, duplicate, labels, topmost, write_out
from .subtrees import join_if_alike, landing, link, take_over


def copy(model: Model, tops: list[str]) -> Model:
    """The subtrees as the branches of a holder node, with the events and variables they need."""
    scratch, tops = model, topmost(model, tops)
    while True:  # a link can only come along if its master does
        nodes = {node.id: node for top in tops for node in scratch.subtree(top)}
        strays = [node.id for node in nodes.values() if node.link and node.link not in nodes]
        if not strays:
            break
        if scratch is model:
            scratch = model.excerpt(tops)
        for node_id in strays:
            write_out(scratch, node_id)
    holder = Node(id=unused("clip", nodes), kind="decision")
    records = [n if n.parent in nodes else replace(n, parent=holder.id) for n in nodes.values()]
    needed = _events_behind(model.header, [node.event for node in records if node.event])
    entries = [e for node in records for e in (node.payoff, node.probability, *node.set.values())]
    entries += [entry for event in needed.values() for entry in event.entries()]
    names = names_behind(entries, model.header.variables)
    used = {name: value for name, value in model.header.variables.items() if name in names}
    return Model(
        [holder, *records],
        Header(
            unit=model.header.unit, objective=model.header.objective, variables=used, events=needed
        ),
    )


def twins_outside(model: Model, tops: list[str]) -> dict[str, str]:
    """For what is about to be cut: a node that stays behind, and is linked with each."""
    nodes = {node.id: node for top in topmost(model, tops) for node in model.subtree(top)}
    twins = {}
    for node in nodes.values():
        if node.link is not None or node.id in model.copies:
            master = model.body(node.id).id
            family = (master, *copies_of(model, master), *copies_of(model, node.id))
            if twin := next((each for each in family if each not in nodes), None):
                twins[node.id] = twin
    return twins


def _events_behind(header: Header, names: list[str]) -> dict[str, Event]:
    found: set[str] = set()
    while names:
        if (name := names.pop()) in header.events and name not in found:
            found.add(name)
            names += header.events[name].given
    return {name: event for name, event in header.events.items() if name in found}


def paste(
    model: Model,
    clip: Model,
    target: str | None,
    index: int | None = None,
    *,
    home: bool,
    twins: Mapping[str, str] = {},
) -> list[str]:
    """Attach a clip's subtrees to `target`, or start an empty model. Returns their new ids.

    At `home`, the model that it was copied from, a clip shares its uncertainties and
    variables with the originals. Elsewhere it shares only what is defined in the same way.
    What was cut is linked to its `twins` again, if they are still alike.
    """
    clip = Model(clip.nodes(), clip.header)
    holder = clip.root or ""
    if target is None:
        model.configure(objective=clip.header.objective, unit=model.header.unit or clip.header.unit)
    elif not home and clip.header.objective != model.header.objective:
        raise EditError(
            tr("One of these trees counts gains and the other costs, so they cannot join.")
        )
    if home:
        _share_with_originals(model, clip)
    else:
        _avoid_clashes(model, clip)
    header = model.header  # what is here keeps its place and its value
    model.configure(
        variables=header.variables | clip.header.variables | header.variables,
        events=header.events | clip.header.events | header.events,
    )
    if target is None:
        target = branches.start(model, "end")
    tops = clip.children(holder)
    if model.body(target).kind == "end":
        if len(tops) > 1:
            raise EditError(tr("Several branches need a decision or a chance node to join."))
        if clip[tops[0]].kind == "end":
            raise EditError(tr("This is an end already."))
    spots = [
        landing(model, target, clip[top], None if index is None else index + offset)
        for offset, top in enumerate(tops)
    ]
    known = _revealed_above(model, spots[0])
    # A free id is kept, so that a subtree that was cut is the original of its next paste.
    ids = {
        node.id: node.id if home and node.id not in model else _free_id(model, clip)
        for node in clip.nodes()[1:]
    }
    for top, spot in zip(tops, spots, strict=True):
        first, *below = clip.subtree(top)
        master = first.link and ids[first.link]
        take_over(model, spot, replace(first, id=ids[top], link=master, nudge=None))
        duplicate(model, below, ids)
    _fit_to_events(model, list(ids.values()), known)
    for old, twin in twins.items() if home else ():
        if ids.get(old) in model and twin in model:
            join_if_alike(model, ids[old], twin)
    model.check_size()
    return [ids[top] for top in tops]


def paste_onto_each(
    model: Model,
    clip: Model,
    targets: Sequence[str | None],
    *,
    home: bool,
    linked: bool,
    twins: Mapping[str, str] = {},
) -> list[str]:
    """Paste onto several nodes. All pastes share their uncertainties, and may be linked."""
    masters = [] if clip.root is None else clip.children(clip.root)
    if not masters:
        raise EditError(tr("Copy a node first."))
    made: list[str] = []
    for target in targets:
        if target is not None and target not in model:
            continue
        if linked and home and target is not None and all(each in model for each in masters):
            made += [link(model, master, target) for master in masters]
            continue
        pasted = paste(model, clip, target, home=home, twins=twins)
        made += pasted
        if len(made) == len(pasted) and not (home and all(each in model for each in masters)):
            # From here on, what has just arrived is the original.
            clip, masters, home = copy(model, pasted), pasted, True
    return made


def graft(model: Model, other: Model, target: str, index: int | None = None) -> str:
    """Attach the whole of another model, on a branch named after it."""
    root = other.root or ""
    clip = copy(other, [root])
    clip.update(root, branch=other.header.title)
    return paste(model, clip, target, index, home=False)[0]


def unit_clash(header: Header, other: Model) -> str:
    """Why the other's amounts would be misread in a model with this header, if they would."""
    ours, theirs = header.unit, other.header.unit
    differ = ours and theirs and outcome_key(plain(ours)) != outcome_key(plain(theirs))
    if not (differ and any(node.payoff for node in other.nodes())):
        return ""
    return tr(
        "Those amounts are in {theirs}, and this tree’s are in {ours}. They will not be converted.",
        theirs=theirs,
        ours=ours,
    )


def _free_id(model: Model, clip: Model) -> str:
    while (node_id := model.new_id()) in clip:
        pass
    return node_id


def _share_with_originals(model: Model, clip: Model) -> None:
    for node in clip.nodes():
        if node.kind == "chance" and not (node.event or node.link) and node.id in model:
            original = model[node.id]
            unchanged = labels(model, node.id) == labels(clip, node.id)
            if original.kind == "chance" and unchanged and model.children(node.id):
                name = sharing.share(model, node.id)
                clip.update(node.id, event=name, name=model[node.id].name, separate=False)
                for child, label in zip(
                    clip.children(node.id), labels(model, node.id), strict=True
                ):
                    clip.update(child, branch=label, probability=None)


def _avoid_clashes(model: Model, clip: Model) -> None:
    """Rename what is defined differently here. That can change what refers to it, so repeat."""
    ours = model.header
    while clash := _first_clash(clip.header.variables, ours.variables):
        taken = {*variables.all_names(model), *variables.all_names(clip)}
        variables.substitute(clip, {clash: unused(clash, taken, "_")})
    while clash := _first_clash(clip.header.events, ours.events):
        events.rename(clip, clash, unused(clash, {*ours.events, *clip.header.events}))


def _first_clash(theirs: Mapping[str, object], ours: Mapping[str, object]) -> str | None:
    return next((name for name, item in theirs.items() if ours.get(name, item) != item), None)


def _revealed_above(model: Model, node_id: str) -> set[str]:
    found = set()
    while (parent := model[node_id].parent) is not None:
        node_id = parent
        found.add(model[node_id].event or "")
    return found


def _fit_to_events(model: Model, node_ids: list[str], known: set[str]) -> None:
    """Below its own twin an outcome would be known already, so there a copy is a repeat trial."""
    repeats: dict[str, str] = {}
    for node_id in node_ids:
        if node_id in model and (name := model[node_id].event) in model.header.events:
            if name in known and name not in repeats:
                repeats[name] = events.create(model, name, model.header.events[name])
            model.update(node_id, event=repeats.get(name, name))
            if set(labels(model, node_id)) != set(outcomes_of(model.header, name)):
                sharing.reveal(model, node_id, repeats.get(name, name))  # edited since the copy
