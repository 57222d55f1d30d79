"""The open questions about look-alike chance nodes, which edits and analyses both heed."""

from ..editing.lookalikes import open_questions

__all__ = ["open_questions"]
