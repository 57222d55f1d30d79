"""Continuous quantities: their distributions, and Bayes decisions about them."""
