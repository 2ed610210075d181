"""The greedy transition-based parser: it learns from a treebank, and needs no grammar."""

from importlib.util import find_spec
from typing import NoReturn

from pyasp_gi.errors import UsageError

__all__ = ["Model", "load", "train"]

if all(map(find_spec, ("numpy", "scipy", "sklearn"))):
    lazy from pyasp_gi.greedy.model import Model, load
    lazy from pyasp_gi.greedy.training import train
else:  # only its use fails, as `help(pyasp_gi)` imports this package

    def __getattr__(name: str) -> NoReturn:
        if name in __all__:
            raise UsageError("the greedy parser needs scikit-learn: pip install '.[greedy]'")
        raise AttributeError(name)
