"""A model as an Excel workbook that recalculates."""

from .book import workbook

__all__ = ["workbook"]
