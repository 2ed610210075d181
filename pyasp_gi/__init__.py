"""A workbench for context-free, contextual binary feature and categorial dependency grammars.

>>> import pyasp_gi as gi
>>> grammar = gi.loads("S -> 'a' S 'b' | ε", "cfg")
>>> gi.check(grammar, ["a a b b", "a b b"])
[True, False]
"""

import lazy_loader

# `__init__.pyi` lists the names. Each is imported on first use, which keeps start-up short.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
