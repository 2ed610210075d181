"""The greedy transition-based parser: it learns from a treebank, and needs no grammar."""

from importlib.util import find_spec

import lazy_loader

from pyasp_gi.errors import UsageError

if not all(map(find_spec, ("numpy", "scipy", "sklearn"))):
    raise UsageError("the greedy parser needs scikit-learn: pip install '.[greedy]'")

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
