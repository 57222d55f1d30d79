"""From a snapshot of a model to its `Solution`. Only this package sees the solver's arrays."""
