"""Each analysis in words, tables and charts, for the window, the command line and reports."""
