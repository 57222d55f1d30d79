"""A board paper: one outline of findings, written as PDF or Word."""
