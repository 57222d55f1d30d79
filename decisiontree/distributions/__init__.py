"""Families of continuous distributions, and their slices."""
