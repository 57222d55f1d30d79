"""A user’s workbook as a function of some of its cells, worked out for many scenarios at once."""
