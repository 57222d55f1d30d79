"""Find the tables under which one event has the probabilities typed at each of its nodes.

A tree drawn by hand has a prior at one node and posteriors at others. They describe one event
if, at each chance node on the way, the belief before it is the weighted average of the beliefs
after it (the law of total probability). Chance nodes that change the belief then become either
events that this one depends on, or tests of it, with likelihoods from Bayes' rule.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from ..common import limits
from ..common.errors import EditError
from ..common.text import shortened, tr
from ..formula.scope import Scope, names_in
from ..model.graph import Model
from ..model.numbers import amount
from ..model.outcomes import conditions, row_count
from ..model.records import Entry
from ..model.tree import Tree
from . import events, lookalikes, probability_rows, sharing
from .dependence import outcomes_before, source_of
from .priors import reversed_by_bayes
from .probability_rows import ProbabilityRow

_T = TypeVar("_T")
Source = tuple[str, str]
_MOST_TRIED = 6  # results whose posterior is tried as the one that absorbs the rounding error
_MOST_ROUNDING = 0.02  # the most that rounding may be blamed for in any probability


class MisfitError(EditError):
    """No one table gives all the typed figures."""


@dataclass
class _Stage:
    """All the paths on which chance has turned out in one way so far."""

    known: dict[Source, int]  # the branch that each chance node before it has taken
    belief: ProbabilityRow | None = None  # the event's probabilities on these paths
    implied: ProbabilityRow | None = None  # the average of the beliefs at the stages after it
    place: int = 0  # of a node that the belief rests on
    forks: dict[Source, _Fork] = field(default_factory=dict)


@dataclass
class _Fork:
    """A chance node on the way to some of the event's nodes."""

    place: int
    before: _Stage
    after: dict[str, _Stage] = field(default_factory=dict)  # by outcome
    beliefs: list[ProbabilityRow] = field(default_factory=list)  # after each of its branches

    @property
    def is_informative(self) -> bool:
        return not all(belief.equals(self.beliefs[0]) for belief in self.beliefs)


class TableFit:
    """Works back from the last nodes to the first, as one would check a tree by hand.

    `typed` has the event's probabilities at some places, in the order of its `outcomes`.
    `row_at` gives those of any chance node, in the order of its branches.
    """

    def __init__(
        self,
        tree: Tree,
        outcomes: list[str],
        typed: dict[int, ProbabilityRow],
        row_at: Callable[[int], ProbabilityRow],
    ) -> None:
        self._tree, self._outcomes, self._row_at = tree, outcomes, row_at
        self._scope = Scope(tree.header.variables)
        self._stages = [_Stage({})]
        self._informative: dict[Source, list[_Fork]] = {}
        self._rounded = False  # whether some figures agree only to their rounding
        self._everywhere: set[Source] | None = None  # what is known at every one of the nodes
        for place, row in typed.items():
            stage = self._stage_at(place)
            self._believe(stage, row, place)
            known = set(stage.known)
            self._everywhere = known if self._everywhere is None else known & self._everywhere
        for stage in reversed(self._stages):
            # Complete forks come first, as they fix the belief that the others must average to.
            for fork in sorted(stage.forks.values(), key=self._gaps):
                self._close(fork)
        for stage in self._stages:
            for source, fork in stage.forks.items():
                if fork.is_informative:
                    self._informative[source] = []
        for stage in self._stages:
            for source in stage.forks.keys() & self._informative.keys():
                self._informative[source].append(stage.forks[source])

    def _stage_at(self, place: int) -> _Stage:
        tree, stage = self._tree, self._stages[0]
        for step in outcomes_before(tree, place):
            source, label = source_of(tree, step), self._key(step)
            fork = stage.forks.setdefault(source, _Fork(tree.parent(step), stage))
            if label not in fork.after:
                fork.after[label] = _Stage(stage.known | {source: step}, place=place)
                self._stages.append(fork.after[label])
            stage = fork.after[label]
        return stage

    def _key(self, branch: int) -> str:
        """An event's outcome goes by its label. Other labels may repeat, so the id is used."""
        node = self._tree.node(branch)
        return node.branch if source_of(self._tree, branch)[0] == "event" else node.id

    def _gaps(self, fork: _Fork) -> int:
        """How many of its outcomes lead to none of the event's nodes."""
        return len(self._tree.children(fork.place)) - len(fork.after)

    def _believe(self, stage: _Stage, row: ProbabilityRow, place: int) -> None:
        if stage.belief and (at := stage.belief.differs_at(row)) is not None:
            raise MisfitError(
                tr(
                    "“{outcome}” has {first} at {node}, but {second} at {other}, and no earlier "
                    "outcome tells the two apart.",
                    outcome=shortened(self._outcomes[at], 30),
                    first=precise_text(stage.belief.values[at]),
                    node=path_name(self._tree, stage.place),
                    second=precise_text(row.values[at]),
                    other=path_name(self._tree, place),
                )
            )
        self._rounded |= not row.equals(stage.belief or row)
        if not stage.belief or sum(row.slack) < sum(stage.belief.slack):
            stage.belief, stage.place = row, place

    def _close(self, fork: _Fork) -> None:
        """Fill in the belief after each branch, and check their average against that before."""
        stage, chances, scope = fork.before, self._row_at(fork.place), self._scope
        later = [fork.after.get(self._key(child)) for child in self._tree.children(fork.place)]
        rows = [each.belief if each else None for each in later]
        # An outcome that leads to none of the event's nodes has no typed belief. It gets the
        # average of the others or, where the belief before the fork needs it, the remainder.
        filler, own = probability_rows.average_of_known(chances, rows, scope), stage.belief
        flat = all(row.equals(filler) for row in rows if row)
        if own and not (own.equals(filler) or (flat and own.differs_at(filler) is None)):
            filler = probability_rows.missing_row(own, chances, rows, scope) or filler
        fork.beliefs = [row or filler for row in rows]
        implied = (
            probability_rows.average(chances, fork.beliefs, scope)
            if fork.is_informative
            else fork.beliefs[0]
        )
        if stage.belief is None:
            stage.belief = implied
            stage.place = (
                fork.place if fork.is_informative else next(iter(fork.after.values())).place
            )
        elif (at := stage.belief.differs_at(implied)) is not None:
            raise self._misfit(fork, stage.belief.values[at], rows, at)
        self._rounded |= not implied.equals(stage.belief)
        stage.implied = stage.implied or implied

    def _misfit(
        self, fork: _Fork, prior: float, rows: list[ProbabilityRow | None], at: int
    ) -> MisfitError:
        chances = self._row_at(fork.place).values
        terms = [(p, row.values[at]) for p, row in zip(chances, rows, strict=True) if row]
        total, left = sum(p * q for p, q in terms), 1 - sum(p for p, _ in terms)
        working = " + ".join(f"{precise_text(p)} × {precise_text(q)}" for p, q in terms[:6])
        working += f"{' + …' * (len(terms) > 6)} = {precise_text(total)}"
        if left > probability_rows.NOISE:
            working = tr(
                "{sum}, and at most {rest} more after its other outcomes",
                sum=working,
                rest=precise_text(left),
            )
        return MisfitError(
            tr(
                "“{outcome}” has {first} at {node}, but the figures after {other} give {sum}.",
                outcome=shortened(self._outcomes[at], 30),
                first=precise_text(prior),
                node=path_name(self._tree, fork.before.place),
                other=path_name(self._tree, fork.place),
                sum=working,
            )
        )

    def candidate_edits(self) -> list[Callable[[Model, str], None]]:
        """Edits that give the named event its tables, the likeliest meant first."""
        tree, forks = self._tree, [each[0] for each in self._informative.values()]
        optional = not self._informative.keys() <= (self._everywhere or set())
        paying = any(any(tree.node(c).amounts()) for f in forks for c in tree.children(f.place))
        # Rounded figures cannot all be kept. Try moving each a little, then only one posterior,
        # then only the prior.
        as_tests: list[Callable[[Model, str], None]] = [self._as_tests]
        if self._rounded:
            chances = self._row_at(forks[0].place).values if len(forks) == 1 else []
            results = sorted(range(len(chances)), key=lambda n: -chances[n])[:_MOST_TRIED]
            as_tests += [partial(self._as_tests, adjusted=result) for result in results]
            as_tests.append(partial(self._as_tests, keep_prior=False))
        # A chance node that only some paths meet, and that has no payoffs, is likely a test.
        if optional and not paying:
            return [*as_tests, self._as_later_stage]
        return [self._as_later_stage, *as_tests]

    def allows(self, shift: float) -> bool:
        """Whether rounding may account for this change in a probability."""
        return self._rounded and abs(shift) <= _MOST_ROUNDING

    def require_answered(self, model: Model) -> None:
        for forks in reversed(self._informative.values()):
            lookalikes.require_answered(model, [self._tree.body(forks[0].place).id])

    def _share(self, model: Model) -> dict[Source, str]:
        return {
            source: sharing.share(model, self._tree.body(forks[0].place).id)
            for source, forks in self._informative.items()
        }

    def _case(self, model: Model, stage: _Stage, names: dict[Source, str]) -> dict[str, str]:
        return {
            names[source]: model[self._tree.node(step).id].branch
            for source, step in stage.known.items()
            if source in names
        }

    def _as_later_stage(self, model: Model, name: str) -> None:
        """The event depends on what came before, and each typed row is a row of its table."""
        names = self._share(model)
        cases: list[tuple[dict[str, str], ProbabilityRow]] = []
        for source, forks in self._informative.items():
            for fork in forks:
                case = self._case(model, fork.before, names)
                for child, row in zip(self._tree.children(fork.place), fork.beliefs, strict=True):
                    outcome = model[self._tree.node(child).id].branch
                    cases.append((case | {names[source]: outcome}, row))
        cases.sort(key=lambda each: -len(each[0]))
        cases += [({}, stage.belief) for stage in self._stages[:1] if stage.belief]
        given = list(names.values())
        rows = [_first_for(each, cases).entries for each in _cases(model, given, name)]
        self._keep_variables(rows)
        _rewrite(model, name, given, rows)

    def _keep_variables(self, rows: list[list[Entry]]) -> None:
        """A prior that is typed with a variable must go on following it."""
        prior = self._stages[0].belief
        needed = {name for entry in (prior.entries if prior else ()) for name in names_in(entry)}
        if needed - {name for row in rows for entry in row for name in names_in(entry)}:
            raise MisfitError

    def _as_tests(
        self, model: Model, name: str, *, keep_prior: bool = True, adjusted: int | None = None
    ) -> None:
        """What came before depends on the event, with the likelihoods that Bayes' rule implies."""
        names, start = self._share(model), self._stages[0]
        prior = start.belief if keep_prior else start.implied
        if prior is None or not names:
            raise MisfitError
        if not keep_prior:
            self._keep_variables([prior.entries])
        _rewrite(model, name, [], [prior.entries])
        for source, forks in self._informative.items():
            test = names[source]
            tables = [
                (
                    self._case(model, fork.before, names),
                    self._likelihoods(model, fork, test, adjusted),
                )
                for fork in forks
            ]
            earlier = [other for case, _ in tables for other in case]
            varies = any(table != tables[0][1] for _, table in tables)
            had = model.header.events[test].given
            given = [name, *dict.fromkeys(each for each in earlier if varies or each in had)]
            tables = [*sorted(tables, key=lambda each: -len(each[0])), ({}, tables[0][1])]
            rows = [
                _first_for(case, tables)[self._outcomes.index(case[name])]
                for case in _cases(model, given, test)
            ]
            _rewrite(model, test, given, rows)

    def _likelihoods(
        self, model: Model, fork: _Fork, test: str, adjusted: int | None
    ) -> list[list[Entry]]:
        """P(result | state). The `adjusted` result's posterior is worked out from the prior."""
        posteriors = [row.entries for row in fork.beliefs]
        if adjusted is not None and (prior := fork.before.belief):
            others = [None if n == adjusted else row for n, row in enumerate(fork.beliefs)]
            if not (
                left := probability_rows.missing_row(
                    prior, self._row_at(fork.place), others, self._scope
                )
            ):
                raise MisfitError
            posteriors[adjusted] = ProbabilityRow.exact(left.values).entries
        _, table = reversed_by_bayes(self._row_at(fork.place).entries, posteriors, self._scope)
        drawn = [model[self._tree.node(c).id].branch for c in self._tree.children(fork.place)]
        order = [drawn.index(each) for each in model.header.events[test].outcomes if each in drawn]
        return [[row[n] for n in order] for row in table]


def _cases(model: Model, given: list[str], name: str) -> list[dict[str, str]]:
    width = len(model.header.events[name].outcomes)
    if row_count(model.header, given) * width > limits.EDITOR_CELLS:
        raise MisfitError(tr("A table can have up to {n:,} cells.", n=limits.EDITOR_CELLS))
    return [dict(zip(given, row, strict=True)) for row in conditions(model.header, given)]


def _first_for(case: dict[str, str], items: Sequence[tuple[dict[str, str], _T]]) -> _T:
    return next(item for needs, item in items if needs.items() <= case.items())


def _rewrite(model: Model, name: str, given: list[str], rows: list[list[Entry]]) -> None:
    """A table may gain a dependence, but one that the user has typed in full is never replaced."""
    old = model.header.events[name]
    worked_out = any("*" in str(cell) for row in old.probabilities for cell in row)
    redone = set(old.given) == set(given) and (worked_out or not given)
    if old.sample or not (set(old.given) < set(given) or redone):
        raise MisfitError
    events.replace_table(model, name, given, rows)


def precise_text(chance: float) -> str:
    """A probability to four significant digits, which shows a difference due to rounding."""
    return amount(float(f"{chance:.4g}"), 8).rstrip("0").rstrip(".")


def path_name(tree: Tree, place: int) -> str:
    """Name a node by the branches that lead to it, as look-alikes often share a name."""
    path = " › ".join(shortened(tree.label(step), 24) for step in tree.path(place, 3))
    return f"“{path or tree.title(place)}”"
