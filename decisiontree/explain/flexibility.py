"""What it is worth to leave each later decision open."""

from collections.abc import Sequence

from ..analysis.flexibility import Flexibility
from ..common.text import tr, with_unit
from ..solver.solution import Solution
from .findings import Block, Rows, Table, Words
from .wording import Wording

_MOST_SENTENCES, _MOST_OPTIONS, _MOST_NAMED = 8, 8, 3


def _name(say: Wording, found: Flexibility) -> str:
    return _by_options(say, found) or say.tree.names.describe(found.decision, in_master=True)


def _by_options(say: Wording, found: Flexibility) -> str:
    """For a decision with no name, whose path would point to only one of its copies."""
    tree = say.tree

    def options(node_id: str) -> list[str]:
        return say.labels(tree.children(tree.place_of(node_id)))

    own = options((body := tree.body(found.decision)).id)
    others = (n.id for n in tree.records() if n.kind == "decision" and not n.link and n != body)
    if body.name or len(own) > _MOST_NAMED or own in map(options, others):
        return ""
    return tr("the choice of {options}", options=tr(" or ").join(f"“{each}”" for each in own))


def flexibility_in_words(say: Wording, found: Flexibility) -> str:
    fixed, *others = sorted(found.losses, key=found.losses.__getitem__)
    fields = {"node": _name(say, found), "fixed": say.tree.label(fixed)}
    is_pair = len(others) == 1 and len(say.tree.children(say.tree.parent(fixed))) == 2
    is_pair = is_pair and not _by_options(say, found)
    if found.value <= 0 and is_pair and found.losses[others[0]] > 0:
        return tr(
            "The option “{fixed}” at {node} adds {value}. You could as well commit to it now.",
            value=say.gain(found.losses[others[0]]),
            **fields,
        )
    if found.value <= 0:
        return tr("Leaving {node} open adds nothing: you could commit to “{fixed}” now.", **fields)
    fields["value"] = say.gain(found.value)
    if is_pair:
        return tr(
            "The option “{option}” at {node} adds {value}, over committing to “{fixed}” now.",
            option=say.tree.label(others[0]),
            **fields,
        )
    return tr("Leaving {node} open adds {value}, over committing to “{fixed}” now.", **fields)


def flexibility_findings(
    solution: Solution, found: Sequence[Flexibility], left_out: int = 0
) -> list[Block]:
    if not found:
        return [Words(tr("The best plan has no later decision to leave open."))]
    say, rows, nodes = Wording(solution), Rows(), list[str]()
    for each in found:
        for n, option in enumerate(
            sorted(each.losses, key=each.losses.__getitem__)[:_MOST_OPTIONS]
        ):
            figures = say.amounts([each.committed[option], each.losses[option]])
            rows.append(["" if n else _name(say, each), say.tree.label(option), *figures])
            nodes.append(say.tree.id_of(option))
    columns = [
        tr("Decision"),
        tr("Commit now to"),
        say.value_label,
        with_unit(tr("Given up"), say.header.unit),
    ]
    notes = [
        tr(
            "A commitment holds in every linked copy of the decision, wherever that branch is on "
            "offer. All other decisions adapt to it."
        )
    ]
    if left_out:
        notes.append(tr("Less likely decisions that are left out: {n:,}.", n=left_out))
    first, *lines = (flexibility_in_words(say, each) for each in found[:_MOST_SENTENCES])
    if found[0].value > 0 and (instead := found[0].instead.get(found[0].best_commitment)):
        lines.insert(0, tr("With that commitment, “{option}” would be best.", option=instead))
    return [
        Words(first, "headline", node=say.tree.id_of(found[0].decision)),
        *[Words("\n".join(lines))] * bool(lines),
        Table(tr("What committing now would cost"), columns, rows, nodes=nodes),
        Words(" ".join(notes), "hint"),
    ]
