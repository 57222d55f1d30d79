"""Sizes past which input is refused. docs/file-format.md lists them for users."""

FILE_BYTES = 100_000_000
NODES = 250_000  # with linked subtrees written out
EVENTS = 1_000
SAMPLE_SIZE = 10_000
POISSON_COUNT = 100_000  # the largest count that a Poisson sample may be likely to give
DRAWS = 5_000_000
TABLE_CELLS = 1_000_000  # of one event, and of the events that inference must hold together
NODES_TIMES_OUTCOMES = 100_000_000  # the work that the value of information takes
FORMULA_LENGTH = 10_000
FORMULA_NESTING = 60
AMOUNT = 1e300  # so that no path's total overflows
