"""The Inputs place: every assumption of a model, its uncertainties and its settings."""
