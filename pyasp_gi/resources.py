"""The encodings and example grammars that ship with the package."""

from pathlib import Path


def folder(name: str) -> Path:
    """`encodings` or `grammars`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / "data" / name
    return installed if installed.is_dir() else package.parent / name


def examples() -> dict[str, Path]:
    """The example grammars, by file name."""
    return {path.name: path for path in sorted(folder("grammars").iterdir())}
