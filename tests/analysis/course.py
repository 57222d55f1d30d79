"""The course's examples each have a decision that is taken without the test."""

from decisiontree import solve


def at_untested(model):
    solution = solve(model)
    return solution, solution.place_of("untested")
