"""Treebanks: their trees, what repeats in them, and whether a grammar derives them."""

lazy from pyasp_gi.treebank.gold import check_gold
lazy from pyasp_gi.treebank.repetition import repeats
lazy from pyasp_gi.treebank.scoring import Score, score

__all__ = ["Score", "check_gold", "repeats", "score"]
