"""Seeded input, from the plausible to the absurd."""

import copy

from decisiontree.formula.functions import FUNCTIONS

LIKELY = ["0", "1", "2", "3", "5", "10", "40", "-20", "250", "0.1", "0.25", "0.5", "0.9", "35%"]
ODD = [
    "", " ", "#", "1/3", "1/0", "1e308", "-1e308", "1e300", "1e-320", "1e-9", "1e15", "1e999",
    "-1", "-0", "100%", "1,200", "1,5", "１２．５", "−4", "$5", "5万", "9" * 400, "nan", "inf", "(",
    "x", "θ", "d", "p", "x^2", "1/x", "ln(x)", "abs(x-d)", "1 2 3", "0.2, 0.4",
    "<b>&amp;", "$x^{$", "{n}", "%s", "=1+1", "😀", "a=2", "x = x + 1", "²", "٣", "\u202e",
    "normal(3, 1)", "normal(0, 0)", "uniform(0, 1)", "uniform(1, 0)", "beta(2, 3)",
    "triangular(0, 1, 2)", "lognormal(700, 9)", "gamma(1e-9, 1)", "调查费", "Go", "a/b",
    "time()", "year()", "time(1)", "long " * 60,
]  # fmt: skip
OPERATORS = ["+", "-", "*", "/", "^", "<", ">=", "=", "<>", "×", ",", " ", "%"]


def formula(rng, names=(), depth=2):
    kind = rng.random()
    if kind < 0.5:
        return rng.choice([*LIKELY, *names[:5]])
    if kind < 0.82 or not depth:
        return rng.choice(ODD)
    parts = [formula(rng, names, depth - 1) for _ in range(rng.randint(1, 4))]
    if kind < 0.91:
        return f"({rng.choice(OPERATORS).join(parts)})"
    return f"{rng.choice(sorted(FUNCTIONS))}({', '.join(parts)})"


def pasted(rng):
    """Cells from a spreadsheet, more or less."""
    rows = [["", "good", "bad"], ["P", "0.4", "0.6"], ["Go", "90", "-30"], ["Stay", "0", "0"]]
    if rng.random() < 0.5:
        rows = [[formula(rng) for _ in range(rng.randint(1, 4))] for _ in range(rng.randint(1, 5))]
    for _ in range(rng.randint(0, 2)):
        row = rng.choice(rows)
        row[rng.randrange(len(row))] = rng.choice([formula(rng), '"', "a\rb", "\0", "x" * 140_000])
    return rng.choice(["\n", "\r\n"]).join(map("\t".join, rows))


def _slots(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _slots(value[key])


def damaged(rng, document):
    """Parsed JSON with a few changes, mostly of kinds that the schema lets through."""
    document = copy.deepcopy(document)
    for _ in range(rng.randint(1, 3)):
        slots = list(_slots(document))
        holder, key = rng.choice(slots)
        other, its_key = rng.choice(slots)
        old, kind = holder[key], rng.random()
        if kind < 0.15:
            del holder[key]
        elif kind < 0.25 and isinstance(holder, list):
            holder.insert(key, copy.deepcopy(old))
        elif kind < 0.35 and isinstance(holder, dict) and isinstance(other, dict):
            holder[its_key] = copy.deepcopy(other[its_key])
        elif kind < 0.4:
            holder[key] = rng.choice([None, True, [], {}, [[]], "\ud800", "\0", 10**400])
        elif isinstance(old, dict | list):
            holder[key] = type(old)()
        elif isinstance(old, str) and kind < 0.8:
            holder[key] = rng.choice([h[k] for h, k in slots if k == key and type(h[k]) is str])
        else:
            numbers = [0, 1, -1, 0.5, 7, 1e300, -1e300, 1e-300, 2**63, 10**400]
            holder[key] = rng.choice([formula(rng), rng.choice(numbers)])
    return document
