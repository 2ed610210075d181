"""What the analyses of the three formalisms have in common."""

from abc import ABC, abstractmethod
from typing import NamedTuple


class Step(NamedTuple):
    """One use of a rule, on the tokens `first` to `last`. In an empty span `last` < `first`."""

    rule: str
    first: int
    last: int
    text: str


class Tally(NamedTuple):
    """What follows a list of analyses: whether there are more, and how many in all, if counted."""

    more: bool
    total: int | float | None


class Analysis(ABC):
    @abstractmethod
    def derivation(self) -> list[Step]:
        """The steps that lead to this analysis."""

    @abstractmethod
    def to_json(self) -> str:
        """The analysis as JSON text."""
