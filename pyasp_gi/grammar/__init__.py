"""Grammars as immutable values. Nothing here reads a file or calls the solver."""
