"""Edits that are solved on a copy first, so that the model's figures stay as they were."""
