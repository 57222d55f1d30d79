"""Studies of a continuous quantity, which are saved with the model."""
