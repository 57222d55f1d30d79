"""Find the uncertain quantities that are typed as a value set on each branch."""

from collections import defaultdict

from ..editing.lookalikes import open_questions
from ..formula.scope import names_in
from ..formula.tokens import plain
from ..model.records import Entry, Node
from ..solver.solution import Solution


def set_quantities(solution: Solution) -> list[tuple[str, str]]:
    """A chance node's id and a name, for each that `quantities.adopt_values` leaves unchanged."""
    tree = solution.tree
    if not solution.has_settings or solution.problems:
        return []
    asked = {tree.body(place).id for each in open_questions(tree) for place in each.members}
    nodes: dict[tuple[str | None, str], list[Node]] = defaultdict(list)
    for node in tree.records():
        event = tree.header.events.get(node.event or "")
        if (
            node.kind == "chance"
            and not node.link
            and not (event and (event.variable or event.sample))
        ):
            nodes[node.event, "" if event else node.id].append(node)
    found = []
    for alike in nodes.values():
        places = (tree.place_of(node.id) for node in alike)
        own = [tree.node(child) for place in places for child in tree.children(place)]
        for name in map(plain, own[0].set if own and alike[0].id not in asked else ()):
            is_live = name in tree.header.variables and solution.usage.is_read(name)
            if not is_live and _follows_outcome(own, name, by_label=alike[0].event is not None):
                found.append((alike[0].id, name))
                break
    return found


def _follows_outcome(branches: list[Node], name: str, *, by_label: bool) -> bool:
    """Whether each outcome sets the name to one number, before anything on its branch reads it."""
    values: dict[str, Entry] = {}
    for branch in branches:
        typed = {plain(key): entry for key, entry in branch.set.items()}
        if name not in typed or names_in(typed[name]):
            return False
        if any(map(names_in, list(typed.values())[: list(typed).index(name)])):
            return False
        if values.setdefault(branch.branch if by_label else branch.id, typed[name]) != typed[name]:
            return False
    return len(set(values.values())) > 1
