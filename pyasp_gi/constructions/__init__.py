"""Grammars made from grammars. Nothing here reads a file or calls the solver."""
