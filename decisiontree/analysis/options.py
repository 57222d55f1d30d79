"""The options of a decision, compared by their worth."""

from collections.abc import Iterable

from ..solver.solution import Solution


def best_first(solution: Solution, places: Iterable[int]) -> list[int]:
    """By their worth alone, whether or not one is forced. Equal ones keep their order."""
    return sorted(places, key=lambda place: -solution.at(place).gain)


def runner_up(solution: Solution, decision: int) -> tuple[int, float] | None:
    """The best open option that does not win, and by how much it loses. None if all win."""
    others = [place for place in solution.options(decision) if not solution.at(place).is_best]
    if not others:
        return None
    second = best_first(solution, others)[0]
    return second, solution.at(decision).gain - solution.at(second).gain


def option_payoff(solution: Solution, place: int) -> float:
    """What the branch to a place pays if it is an option, such as an investment. Otherwise 0."""
    is_option = place and solution.tree.kind(solution.tree.parent(place)) == "decision"
    return solution.at(place).counted_payoff if is_option else 0.0
