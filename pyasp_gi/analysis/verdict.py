"""Whether a sentence is accepted, and if not, why."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pyasp_gi.display import ShownAsTable
from pyasp_gi.errors import Undecided
from pyasp_gi.grammar.base import Tokens


class Phrase(NamedTuple):
    """The tokens `first` to `last`, and the nonterminals, features or heads that they have."""

    first: int
    last: int
    names: tuple[str, ...]


class Unpaired(NamedTuple):
    position: int
    valency: str


class Excess(NamedTuple):
    """With any types, a valency name has so many more governors than dependents, or fewer."""

    name: str
    governors: int


@dataclass(frozen=True)
class Rejection:
    """Why a sentence is rejected."""

    unknown: Tokens = ()
    phrases: tuple[Phrase, ...] | None = None  # None if they were not looked for
    unpaired: tuple[Unpaired, ...] = ()
    excess: tuple[Excess, ...] = ()
    stuck_at: int | None = None  # no sentence begins with this many of the tokens
    fails_at: int | None = None  # the word of an annotated tree that no type fits
    filtered: bool = False  # the grammar accepts it, but no analysis passes the filters


def largest_phrases(found: Iterable[tuple[int, int, str]]) -> tuple[Phrase, ...]:
    """Of some (first, last, name), the longest that do not overlap, in sentence order."""
    names: dict[tuple[int, int], set[str]] = {}
    for first, last, name in found:
        if first <= last:
            names.setdefault((first, last), set()).add(name)
    covered: set[int] = set()
    phrases = []
    for first, last in sorted(names, key=lambda span: (span[0] - span[1], span[0])):
        # A phrase that overlaps one at least as long has an end inside it.
        if first not in covered and last not in covered:
            covered.update(range(first, last + 1))
            phrases.append(Phrase(first, last, tuple(sorted(names[first, last]))))
    return tuple(sorted(phrases))


@dataclass(frozen=True)
class Verdict(ShownAsTable):
    """`accepted` is None if time or memory ran out; then asking for a truth value raises."""

    tokens: Tokens
    accepted: bool | None
    rejection: Rejection | None = None
    undecided: str | None = None

    def __bool__(self) -> bool:
        if self.accepted is None:
            raise Undecided(self.undecided)
        return self.accepted
