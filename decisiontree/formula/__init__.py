"""Formulas: parsed once, never run as code, and worked out over numbers or numpy arrays."""
