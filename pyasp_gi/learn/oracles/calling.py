"""Calling a user's function. Run as a script, this serves one from a file, a pickle a query.

It imports nothing of the package, so that it starts quickly again after a crash.
"""

import os
import pickle
import reprlib
import sys
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from operator import attrgetter
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType

Exceptions = tuple[type[BaseException], ...]


def call(function: Callable[[str], object], text: str, reject_on: Exceptions) -> bool | str:
    """The function's answer, or what went wrong."""
    try:
        value = function(text)
    except reject_on:
        return False
    except (Exception, SystemExit) as error:
        return f"it raised {_describe(error)}"
    if reject_on:
        return True
    if isinstance(value, bool):
        return value
    return (
        f"it returned {reprlib.repr(value)}, not a bool; if it rejects by raising, see --reject-on"
    )


def _describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")[:500]


def _import(path: Path) -> ModuleType:
    sys.path.insert(0, str(path.resolve().parent))  # as for a script
    name = f"oracle_{path.stem}" if path.stem in sys.modules else path.stem
    loader = SourceFileLoader(name, str(path))
    # The stub still asks a loader for `load_module`, which Python no longer has.
    spec = spec_from_file_location(name, path, loader=loader)  # type: ignore[arg-type]
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    loader.exec_module(module)
    return module


def _exception(module: ModuleType, name: str) -> type[BaseException]:
    for find in (
        lambda: attrgetter(name)(module),
        lambda: resolve_name(f"builtins:{name}"),
        lambda: resolve_name(name),
    ):
        try:
            found = find()  # type: ignore[no-untyped-call]
        except AttributeError, ImportError, ValueError:
            continue
        if isinstance(found, type) and issubclass(found, BaseException):
            return found
    raise NameError(f"there is no exception {name}; give it with its module, as in re.error")


def _serve(path: str, name: str, *exceptions: str) -> None:
    # The function must neither read the queries nor print among the replies.
    queries, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    sys.argv = [path]
    try:
        module = _import(Path(path))
        function = attrgetter(name)(module)
        if not callable(function):
            raise TypeError(f"{name} is not a function")
        reject_on = tuple(_exception(module, exception) for exception in exceptions)
    except (Exception, SystemExit) as error:
        pickle.dump(_describe(error), replies)
        return
    pickle.dump(True, replies)
    while queries.peek(1):
        pickle.dump(call(function, pickle.load(queries), reject_on), replies)


if __name__ == "__main__":
    _serve(*sys.argv[1:])
