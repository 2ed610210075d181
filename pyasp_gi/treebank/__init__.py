"""Treebanks: their trees, what repeats in them, and whether a grammar derives them."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
