"""Lining text up in columns, where a character may be two cells wide, or none."""

from collections.abc import Sequence

from rich.cells import cell_len


def pad(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def table(rows: Sequence[Sequence[str]], gap: str = "  ") -> str:
    """Rows of equal length, in left-aligned columns. An empty column takes no room."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        gap.join(
            pad(cell, width) for cell, width in zip(row, widths, strict=True) if width
        ).rstrip()
        for row in rows
    )
