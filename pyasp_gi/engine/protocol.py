"""What passes between the user's process and a worker. None as a request asks for the next item."""

from typing import Any, Literal, NamedTuple

Reply = Literal["ready", "item", "end", "error", "memory"]


class Job(NamedTuple):
    """`function` is `module:name`, so that the user's process need not import the solver."""

    function: str
    grammar: bytes
    arguments: tuple[Any, ...]
