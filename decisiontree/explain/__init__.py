"""Each analysis in words, tables and charts, for the window, the command line and reports.

The figures come from `decisiontree.analysis`. This package only chooses, rounds and words them.
Most functions return a list of the blocks that `findings` defines.
"""
