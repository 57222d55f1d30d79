"""Solve what lies below the stubs of a tree, with each distinct situation worked out once.

`segments` cuts the model at the nodes that links lead to. `graph` goes forward from the stubs
and finds the situations of each segment, which a `block` then works out as arrays. `values` runs
the rollback over those, and `totals` gives the risk profile. `continuation` is the way in.
"""
