"""Grammars made from grammars. Nothing here reads a file or calls the solver."""

from pyasp_gi.constructions import combine, families

__all__ = ["combine", "families"]
