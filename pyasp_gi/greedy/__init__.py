"""The greedy transition-based parser: it learns from a treebank, and needs no grammar."""

from importlib.util import find_spec

from pyasp_gi.errors import UsageError
lazy from pyasp_gi.greedy.model import Model, load
lazy from pyasp_gi.greedy.training import train

if not all(map(find_spec, ("numpy", "scipy", "sklearn"))):
    raise UsageError("the greedy parser needs scikit-learn: pip install '.[greedy]'")

__all__ = ["Model", "load", "train"]
