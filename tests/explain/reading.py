"""Read the tables among an analysis's findings."""

from decisiontree.explain.findings import Table


def figures(table):
    """Its rows by their first cell, with each figure as a number."""
    return {row[0]: [getattr(cell, "value", cell) for cell in row[1:]] for row in table.rows}


def tables(blocks):
    return [block for block in blocks if isinstance(block, Table)]
