"""Every editing command, with a random use of it and what that use may change.

A declaration is a function of a `Turn`. It makes the edit, and returns a `May`. Whatever that
does not name must stay as it was.
"""

from decisiontree.editing import (
    add_test,
    assumptions,
    branches,
    clips,
    definitions,
    events,
    forcing,
    lookalikes,
    measures,
    renumbering,
    scenarios,
    sharing,
    structure,
    subtrees,
    trials,
    variables,
    workbooks,
)
from decisiontree.editing.patterns import any_order, repeating

from ..random_turn import May

POINTS = [(1, 0.25), (2, 0.75)]


RESTRUCTURES = May()
GROWS = May(value=True)
DECLARED = {}

# These read a model and leave it alone.
QUERIES = {
    clips.copy, clips.twins_outside, events.drawn, events.dependants, add_test.price_as_payoff,
    lookalikes.needed_for_questions, lookalikes.require_answered, sharing.typed_probabilities,
    sharing.typed_alike, sharing.reads_set_variable, sharing.first_with_figures, structure.labels,
    structure.chances, structure.position, structure.copies_of, structure.topmost,
    structure.external_links, subtrees.attachment_point, trials.revealed_by, trials.any_in_sequence,
    variables.all_names, events.named, measures.require, sharing.is_fresh_draw, subtrees.makes_loop,
    any_order.signal, repeating.endings,
    scenarios.in_force, scenarios.held_by, scenarios.base_entry, scenarios.in_scenario,
    workbooks.usual_values, trials.settled_by,
}  # fmt: skip
# These are steps of other commands, and leave a model half edited.
STEPS = {
    branches.end_if_childless, events.changing_outcomes, events.update, structure.take_branch,
    structure.relink, structure.prune, structure.duplicate, subtrees.receiving_end,
    subtrees.replace_end, trials.repeat_events, trials.switch_events, trials.closing_loop,
    definitions.add_missing, definitions.avoid_clashes, forcing.drop_stale, forcing.following,
    forcing.hand_over, forcing.spread, scenarios.set_aside_distribution, assumptions.store,
    events.replace_table, renumbering.follow_numbers,
}  # fmt: skip


def declares(*commands):
    def register(use):
        DECLARED.update(dict.fromkeys(commands, use))
        return use

    return register


def outcome_everywhere(model, name, outcome):
    children = (child for each in events.drawn(model, name) for child in model.children(each))
    return [child for child in children if model[child].branch == outcome]
