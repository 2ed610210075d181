"""Slow and obviously right: the definitions, written down as they stand."""
