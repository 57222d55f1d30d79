"""From a model to its figures: inputs, inference, rollback and the value of information."""
