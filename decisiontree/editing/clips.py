"""Copy subtrees, within a model or between models. A clip is a small model of its own."""

from collections.abc import Mapping, Sequence
from functools import cache

from msgspec.structs import replace

from ..common.errors import EditError
from ..common.text import tr
from ..formula.tokens import plain
from ..model.graph import Model
from ..model.outcomes import outcome_key, outcomes_of
from ..model.records import Entry, Header, Node
from . import branches, definitions, events, scenarios, sharing, trials
from .names import unused
from .structure import (
    as_link,
    copies_of,
    duplicate,
    external_links,
    labels,
    restructures,
    topmost,
    write_out_external_links,
)
from .subtrees import attachment_point, join_if_alike, link, makes_loop, receiving_end, replace_end


def copy(model: Model, tops: list[str], *, cutting: bool = False) -> Model:
    """The subtrees as the branches of a holder node, with the definitions that they need.

    It holds the base case, whichever scenario is in force. When `cutting`, an outcome takes its
    probability along, as its table is about to lose it.
    """
    model, tops = scenarios.in_scenario(model, None), topmost(model, tops)
    # A link can only come along if its master does.
    scratch = model
    if external_links(model, tops):
        write_out_external_links(scratch := model.excerpt(tops), tops)
    nodes = {node.id: node for top in tops for node in scratch.subtree(top)}
    holder = Node(id=unused("clip", nodes), kind="decision")
    records = [n if n.parent in nodes else replace(n, parent=holder.id) for n in nodes.values()]
    if cutting:
        records = [
            replace(n, probability=_typed_chance(model, model[n.id])) if n.id in tops else n
            for n in records
        ]
    return Model([holder, *records], definitions.needed_by(model.header, records))


def _typed_chance(model: Model, node: Node) -> Entry | None:
    """A branch's own probability, or its outcome's in a prior."""
    name = None if node.parent is None else model[node.parent].event
    event = model.header.events.get(name or "")
    if name and event and not event.given and node.branch in event.outcomes:
        return events.table_of(model.header, name)[0][event.outcomes.index(node.branch)] or None
    return node.probability


def twins_outside(model: Model, tops: list[str]) -> dict[str, str]:
    """For each linked node that is about to be cut, a master or copy of it that stays."""
    nodes = {node.id: node for top in topmost(model, tops) for node in model.subtree(top)}
    twins = {}
    for node in nodes.values():
        if node.link is not None or node.id in model.copies:
            master = model.body(node.id).id
            family = (master, *copies_of(model, master), *copies_of(model, node.id))
            if twin := next((each for each in family if each not in nodes), None):
                twins[node.id] = twin
    return twins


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
    A branch that led back to a node above it still does, if that node is above `target` too.
    """
    clip, returns = _in_own_terms(model, clip, [target], home, twins)
    return _attach(model, clip, target, index, home, twins, returns)


def paste_onto_each(
    model: Model,
    clip: Model,
    targets: Sequence[str | None],
    *,
    home: bool,
    linked: bool,
    twins: Mapping[str, str] = {},
    new_trial: bool | None = None,
) -> list[str]:
    """Paste onto several nodes. All pastes share their uncertainties, and may be linked.

    A linked paste below one of its own events asks whether it is a `new_trial`.
    Below its own master, it makes a loop.
    """
    masters = [] if clip.root is None else clip.children(clip.root)
    if not masters:
        raise EditError(tr("Copy a node first."))
    # Linked copies have the same branches, which must gain the paste only once.
    targets = list(dict.fromkeys(each and attachment_point(model, each) for each in targets))
    tops = [clip[master] for master in masters]
    for target in targets:
        _check_room(model, tops, target)
    present = all(top.id in model and model[top.id].kind == top.kind for top in tops)
    to_originals = linked and home and present

    def again(model: Model, new_trial: bool) -> str:
        return paste_onto_each(model, clip, targets, home=True, linked=True, new_trial=new_trial)[0]

    pairs = [(master, target) for target in filter(None, targets) for master in masters]
    if to_originals and any(makes_loop(model, *pair) for pair in pairs):
        with trials.closing_loop(model, new_trial, again):
            return [link(model, *pair) for pair in pairs]
    if to_originals and new_trial is None:
        below = (node for top in masters for node in model.subtree(top, through_links=True))
        if known := trials.drawn_by(below) & trials.revealed_by(model, filter(None, targets)):
            raise trials.question(known, again)
    made: list[str] = []
    if not to_originals or new_trial:
        clip, returns = _in_own_terms(model, clip, targets, home, twins)
        for target in targets[:1] if linked else targets:
            made += _attach(model, clip, target, None, home, twins, returns)
        masters, targets = made[: len(tops)], targets[1:] if linked else []
    for target in filter(None, targets):
        for master, top in zip(masters, tops, strict=True):
            made.append(link(model, master, target, branch=None if to_originals else top))
    return made


def _check_room(model: Model, tops: list[Node], target: str | None) -> None:
    if target is None or model.body(target).kind == "end":
        if len(tops) > 1:
            raise EditError(tr("Several branches need a decision or a chance node to join."))
        if tops[0].kind == "end":
            raise EditError(tr("This is an end already."))


def _in_own_terms(
    model: Model, clip: Model, targets: Sequence[str | None], home: bool, twins: Mapping[str, str]
) -> tuple[Model, dict[str, str]]:
    """Give the model what the clip needs, and return the clip in the model's terms.

    Also returns the clip's ends that are to lead back into the model, each with its master.
    """
    clip = clip.copy()
    points = [attachment_point(model, each) for each in targets if each]
    returns = _returning_links(model, clip, points, twins) if home and points else {}
    for node_id in returns:
        branches.clear(clip, node_id)
    if model.root is None:
        model.configure(objective=clip.header.objective, unit=model.header.unit or clip.header.unit)
    elif not home and clip.header.objective != model.header.objective:
        raise EditError(
            tr("One of these trees counts gains and the other costs, so they cannot join.")
        )
    if home:
        _share_with_originals(model, clip)
    else:
        definitions.avoid_clashes(model, clip)
    definitions.add_missing(model, clip)
    drawn, known = trials.drawn_by(clip.nodes()), trials.revealed_by(model, points)
    trials.switch_events(clip, clip.nodes(), trials.repeat_events(model, drawn, known))
    if len(targets) > 1:
        looping = clip.holding(returns)
        clip.configure(events=model.header.events)
        sharing.share_all(clip, [node for node in clip.nodes() if node.id not in looping])
        model.configure(events=clip.header.events)
    return clip, returns


def _returning_links(
    model: Model, clip: Model, points: list[str], twins: Mapping[str, str]
) -> dict[str, str]:
    """The clip's nodes that were links back to a node that is above all the `points` too.

    The clip has that node written out. It stays so where a loop would newly meet an event twice.
    """
    looping = clip.on_loops()
    tops = [top for top in clip.children(clip.root or "") if top in looping]
    if not tops:
        return {}
    above = [model.holding([point]) for point in points]
    newly = set.union(*above) - model.on_loops()

    @cache
    def is_open(master: str) -> bool:
        on_the_way = newly.intersection(n.id for n in model.subtree(master, through_links=True))
        return all(master in each for each in above) and not trials.settled_by(model, on_the_way)

    returns = {}
    for node in (node for top in tops for node in clip.subtree(top)[1:] if node.id in looping):
        was_link = node.id in model and model[node.id].link is not None
        if (origin := node.id if was_link else twins.get(node.id)) in model:
            master = model.body(origin or "")
            if master.id not in clip and master.kind != "end" and is_open(master.id):
                returns[node.id] = master.id
    return {each: returns[each] for each in topmost(clip, returns)}


@restructures
def _attach(
    model: Model,
    clip: Model,
    target: str | None,
    index: int | None,
    home: bool,
    twins: Mapping[str, str],
    returns: Mapping[str, str],
) -> list[str]:
    tops = clip.children(clip.root or "")
    _check_room(model, [clip[top] for top in tops], target)
    target = branches.start(model, "end") if target is None else target
    spots = [
        receiving_end(model, target, clip[top], None if index is None else index + offset)
        for offset, top in enumerate(tops)
    ]
    # A subtree that was cut gets its old ids back, so that later pastes can link to it.
    ids = {
        node.id: node.id if home and node.id not in model else _free_id(model, clip)
        for node in clip.nodes()[1:]
    }
    for top, spot in zip(tops, spots, strict=True):
        first, *below = clip.subtree(top)
        master = first.link and ids[first.link]
        replace_end(model, spot, replace(first, id=ids[top], link=master, nudge=None))
        duplicate(model, below, ids)
    for old, above in returns.items():
        model.put(as_link(model[ids[old]], model.body(above)))
    for node_id in ids.values():
        name = model[node_id].event if node_id in model else None
        if name in model.header.events and set(labels(model, node_id)) != set(
            outcomes_of(model.header, name)
        ):
            sharing.reveal(model, node_id, name)  # it was edited since the copy
    for old, twin in twins.items() if home else ():
        if ids.get(old) in model and twin in model:
            join_if_alike(model, ids[old], twin)
    model.check_size()
    return [ids[top] for top in tops]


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
    if not (differ and any(node.payoff or node.yearly for node in other.nodes())):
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
    originals = [
        model[node.id]
        for node in clip.nodes()
        if node.kind == "chance"
        and not (node.event in model.header.events or node.link)
        and node.id in model
        and labels(model, node.id) == labels(clip, node.id)
    ]
    for node_id in sharing.share_all(model, originals):
        original = model[node_id]
        clip.update(node_id, event=original.event, name=original.name, separate=False)
        for child, label in zip(clip.children(node_id), labels(model, node_id), strict=True):
            clip.update(child, branch=label, probability=None)
