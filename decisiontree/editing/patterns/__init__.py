"""Edits that build a whole pattern of conditions and loops, such as a budget or a real option.

`assembly` has the steps that they share.
"""
