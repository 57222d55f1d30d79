"""What each editing command may change. Importing a module registers its declarations."""

from . import of_branches, of_events, of_figures, of_subtrees
from .registry import DECLARED, QUERIES, STEPS

__all__ = ["DECLARED", "QUERIES", "STEPS", "of_branches", "of_events", "of_figures", "of_subtrees"]
