"""Excel's operators and functions, on values that hold many scenarios.

Those that work on references, such as INDEX and IF, are in `spreadsheet/forms`.
"""
