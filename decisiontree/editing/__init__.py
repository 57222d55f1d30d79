"""Edits that keep a model consistent. Each is a plain function of the model.

Run one inside `Model.recording()` to get its undo, and to have a refused edit leave no trace.
"""
