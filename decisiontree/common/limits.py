"""Sizes past which input is refused. The docs list them for users."""

FILE_BYTES = 100_000_000
FILE_VALUES = 10_000_000  # in a .dtree file, counted by its commas and opening brackets
NODES = 250_000  # of the model itself, and of a tree that is written out in full
STAGE_NODES = 5_000  # of a model that is drawn as stages
SITUATIONS = 5_000_000
SITUATION_NUMBERS = 120_000_000  # that the situations take in memory, over all scenarios
LOOP_ROUNDS = 20_000
UNMERGED_PATHS = 2_000_000_000  # branches, in all runs of nodes in which nothing merges
YEARS = 1_000  # of one branch that has yearly amounts
EVENTS = 1_000
SAMPLE_SIZE = 10_000
POISSON_COUNT = 100_000  # the largest count that a Poisson sample may be likely to give
DISTRIBUTIONS = 1_000
CORRELATED_OUTCOMES = 100  # of a quantity that is given a correlation
DRAWS = 5_000_000
TABLE_CELLS = 1_000_000  # of one event, and of the events that inference must hold together
ALL_TABLES_CELLS = 20_000_000
EDITOR_CELLS = 50_000  # of a table in the window
LISTED_FIGURES = 50_000  # in the sheet of inputs
NODES_TIMES_OUTCOMES = 100_000_000  # the work that the value of information takes
SCENARIOS = 50
FORMULA_LENGTH = 10_000
FORMULA_NESTING = 60
AMOUNT = 1e300  # so that no path's total overflows

FACTOR_NODES = 500  # of a tree whose money is written with interest factors

# Patterns that a form builds
PATTERN_ROUNDS = 1_000  # reviews of an option, rounds of a stage, or items of a sample
ANY_ORDER = 12  # tests; each more triples the situations
PATTERN_ROWS = 200  # projects or possibilities

# Importing
SHEET_CELLS = 200_000
TEXT_BYTES = 10_000_000
TEXT_LINES = 1_100_000  # Excel may save all of a sheet's empty rows
WORKBOOK_BYTES = 100_000_000  # once unpacked
WORKBOOK_CELLS = 5_000_000  # from A1 to the last value, which the library holds in memory
SILVER_TREES = 50
SILVER_DEPTH = 250  # each level nests three deep in the JSON, and the decoder recurses
SILVER_STATEMENTS = 2_000
SILVER_TOKENS = 20_000  # of one formula, with its functions written out

# Linked workbooks
LINKED_CELLS = 1_000_000  # that hold anything, or have a format
WORKBOOK_READS = 10_000_000  # operands and cells of ranges, in all the formulas behind a result
WORKBOOK_ARRAY = 50_000  # cells of one range on which arithmetic is done
RANKED_CELLS = 3_000  # typed numbers whose effect on a result is measured

# Exporting
PIXELS = 120_000_000
PICTURE_SIDE = 32_000  # Qt paints nothing beyond 32,767
DIAGRAM_BOXES = 80
SLIDES = 300
PATH_STEPS = 20_000_000  # of all the paths in a table of them
BAYES_ROWS = 200_000  # of joint probabilities in a workbook
EXERCISE_NODES = 500  # written out, in a tree that students work out by hand
