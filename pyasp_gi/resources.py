"""The encodings and examples that ship with the package."""

from pathlib import Path

from pyasp_gi.errors import FileError

EXAMPLE = "example:"


def folder(name: str) -> Path:
    """`encodings`, `grammars` or `treebanks`: in the package, or beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / "data" / name
    return installed if installed.is_dir() else package.parent / name


def examples() -> dict[str, Path]:
    """The example grammars, by file name."""
    return {path.name: path for path in sorted(folder("grammars").iterdir())}


def example(name: str) -> Path:
    """An example grammar or treebank."""
    known = examples() | {path.name: path for path in sorted(folder("treebanks").iterdir())}
    if (name := name.removeprefix(EXAMPLE)) not in known:
        raise FileError(f"there is no example {name}; there are {', '.join(known)}")
    return known[name]
