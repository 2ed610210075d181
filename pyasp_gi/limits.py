"""The limits on input, and on the time and memory that a question may take."""

from dataclasses import dataclass
from typing import TypedDict

from pyasp_gi.errors import UsageError

MAX_GRAMMAR_CHARACTERS = 50_000_000
MAX_LINE_CHARACTERS = 10_000_000
MAX_NESTING = 100
MAX_TOKENS = 100_000
MAX_CONSTRUCTED = 500_000
MAX_EXPANSIONS = 100_000  # of one rule of a Lark grammar
MAX_CUTTING_STEPS, CUTTING_STEPS_A_CHARACTER = 3_000_000, 1_000
K_VALUED_NAMES, K_VALUED_ARGUMENTS = 4, 3

MAX_LENGTH = 12  # the default bound of a search
TIMEOUT = 60.0
MEMORY = 4096


class Bounds(TypedDict):
    """Limits as keyword arguments, which a front end passes on to the library."""

    timeout: float
    memory: int


@dataclass(frozen=True)
class Limits:
    """Seconds and megabytes for one sentence or question. Zero or None lifts a limit."""

    timeout: float | None = TIMEOUT
    memory: int | None = MEMORY

    def __post_init__(self) -> None:
        for name, value in (("timeout", self.timeout), ("memory", self.memory)):
            if not (value or 0) >= 0:
                raise UsageError(f"{name} must be a positive number, or 0 for no limit")


def lengths(shortest: int, longest: int) -> range:
    if not 0 <= shortest <= longest <= MAX_TOKENS:
        raise UsageError(
            f"lengths lie between 0 and {MAX_TOKENS:,}, and the least cannot be over the greatest"
        )
    return range(shortest, longest + 1)
