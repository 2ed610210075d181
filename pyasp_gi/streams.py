"""Lazy streams."""

from collections.abc import Hashable, Iterable, Iterator


def once[T: Hashable](items: Iterable[T]) -> Iterator[T]:
    """Each item at its first coming."""
    seen = set()
    for item in items:
        if item not in seen:
            seen.add(item)
            yield item
