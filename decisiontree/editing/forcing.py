"""Force an option in one situation only. `branches.force` does so in all.

An option is known here by its id through its links, as `Tree.id_of` gives it.
"""

from ..common.errors import EditError, UnknownNodeError
from ..common.text import tr
from ..model.graph import Model


def force_here(model: Model, path_id: str) -> None:
    """Make the decision take this option here, in place of any other that is forced here."""
    if (steps := steps_of(model, path_id)) is None:
        raise UnknownNodeError(path_id)
    if not _is_option(model, steps[-1]):
        raise EditError(tr("Only a branch of a decision can be forced."))
    links, parent = steps[:-1], model[steps[-1]].parent or ""
    rivals = {"/".join([*links, child]) for child in model.children(parent)} - {path_id}
    kept = [each for each in model.header.forced if each not in rivals]
    _keep(model, [*kept, path_id])


def unforce_here(model: Model, path_id: str) -> None:
    _keep(model, [each for each in model.header.forced if each != path_id])


def release_all(model: Model) -> None:
    """Free every decision, whether it is forced in one situation or in all."""
    _keep(model, [])
    for node in model.nodes():
        if node.forced:
            model.update(node.id, forced=False)


def steps_of(model: Model, path_id: str) -> list[str] | None:
    """The links that an id passes through, then the node's own id. None if it leads nowhere."""
    steps: list[str] = []
    step = None
    for part in path_id.split("/"):  # a node's own id may hold a slash too
        step = part if step is None else f"{step}/{part}"
        if step in model and model[step].link is not None:
            steps.append(step)
            step = None
    steps += [] if step is None else [step]
    if steps[-1] not in model:
        return None
    for link, below in set(zip(steps, steps[1:], strict=False)):
        above = model.holding([model[below].parent or ""], through_links=False)
        if model.body(link).id not in above:
            return None
    return steps


def _is_option(model: Model, node_id: str) -> bool:
    return (parent := model[node_id].parent) is not None and model[parent].kind == "decision"


def _keep(model: Model, path_ids: list[str]) -> None:
    if (forced := list(dict.fromkeys(path_ids))) != model.header.forced:
        model.configure(forced=forced)
