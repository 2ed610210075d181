"""What the analyses of the three formalisms have in common."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from pyasp_gi.display import ShownAsPicture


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


class Analysis(ShownAsPicture, ABC):
    @abstractmethod
    def derivation(self) -> list[Step]:
        """The steps that lead to this analysis."""

    @abstractmethod
    def to_json(self) -> str:
        """The analysis as JSON text."""
