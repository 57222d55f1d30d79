"""Figures worked out from a `Solution`: risk, sensitivity, decision rules, sampling, simulation.

Each function returns plain data. `decisiontree.explain` puts it into words.
"""
