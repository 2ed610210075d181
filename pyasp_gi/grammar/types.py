"""The types of a categorial dependency grammar, and how one is used up, step by step."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from pyasp_gi.grammar.words import is_letter_or_digit

EMPTY = ""  # the head ε

Side = Literal["left", "right"]
Arrow = Literal["↙", "↖", "↗", "↘"]
Mode = Literal["one", "optional", "choice", "sequence", "dispersed"]

_DUALS: dict[Arrow, Arrow] = {"↙": "↖", "↖": "↙", "↗": "↘", "↘": "↗"}


def fits_a_name(character: str) -> bool:
    return is_letter_or_digit(character) or character in "_-:@.$"


def is_anchor(name: str) -> bool:
    return name.startswith("#")


def label_of(name: str) -> str:
    """The label that arcs of this dependency name or anchor carry."""
    return (name[2:] if is_anchor(name) else name).partition("~")[0]


class Argument(NamedTuple):
    """`d`, `d?`, `(a|b)*`, `(a•b)*` or `{a*, b*}`. `d*` is a choice of one name."""

    mode: Mode
    names: tuple[str, ...]

    @classmethod
    def of(cls, mode: Mode, names: Iterable[str]) -> Argument:
        """The argument in its one normal spelling."""
        members = tuple(names) if mode == "sequence" else tuple(sorted(set(names)))
        return cls("choice" if mode == "sequence" and len(members) == 1 else mode, members)

    @property
    def required(self) -> bool:
        return self.mode == "one"

    def __str__(self) -> str:
        if self.mode == "dispersed":
            return "{" + ", ".join(f"{name}*" for name in self.names) + "}"
        if len(self.names) > 1:
            return "(" + ("|" if self.mode == "choice" else "•").join(self.names) + ")*"
        return self.names[0] + {"one": "", "optional": "?", "choice": "*"}[self.mode]


Arguments = tuple[Argument, ...]


class Valency(NamedTuple):
    arrow: Arrow
    name: str

    @property
    def opens(self) -> bool:
        return self.arrow in "↙↗"

    @property
    def governs(self) -> bool:
        return self.arrow in "↖↗"

    @property
    def dual(self) -> Valency:
        return Valency(_DUALS[self.arrow], self.name)

    @property
    def opener(self) -> Valency:
        """The opening one of this valency and its dual. It names the kind of bracket."""
        return self if self.opens else self.dual

    def __str__(self) -> str:
        return self.arrow + self.name


Potential = tuple[Valency, ...]


class Type(NamedTuple):
    """`[left\\head/right]^{potential}`. Each side lists its nearest argument first."""

    head: str
    left: Arguments = ()
    right: Arguments = ()
    potential: Potential = ()

    def __str__(self) -> str:
        left = "".join(f"{argument}\\" for argument in self.left)
        right = "".join(f"/{argument}" for argument in reversed(self.right))
        head = self.head or ("ε" if left or right else "")
        potential = "^{" + " ".join(map(str, self.potential)) + "}" if self.potential else ""
        return f"[{left}{head}{right}]{potential}"


class Move(NamedTuple):
    """One use of an argument: it takes a phrase with the head `name`, or is dropped (Ω)."""

    rule: Literal["L", "I", "Ω"]
    side: Side
    argument: Argument
    name: str | None


def moves(type_: Type) -> Iterator[tuple[Move, Type]]:
    """What can happen next to a type, and what is left of it. The right side goes first."""
    head, left, right, potential = type_
    if right:
        for move, rest in _side_moves(right, "right"):
            yield move, Type(head, left, rest, potential)
    elif left:
        for move, rest in _side_moves(left, "left"):
            yield move, Type(head, rest, right, potential)


def _side_moves(arguments: Arguments, side: Side) -> Iterator[tuple[Move, Arguments]]:
    nearest, rest = arguments[0], arguments[1:]
    if nearest.mode in ("one", "optional"):
        yield Move("L", side, nearest, nearest.names[0]), rest
    elif nearest.mode == "sequence":
        first, *others = nearest.names if side == "right" else reversed(nearest.names)
        owed = tuple(Argument("one", (name,)) for name in others)
        yield Move("I", side, nearest, first), owed + arguments
    else:
        for name in nearest.names:
            yield Move("I", side, nearest, name), arguments
    if nearest.mode == "dispersed" and rest:
        for move, remainder in _side_moves(rest, side):
            yield move, (nearest, *remainder)
    elif not nearest.required:
        yield Move("Ω", side, nearest, None), rest


def spend(type_: Type, left: Sequence[str], right: Sequence[str]) -> list[tuple[Move, Type]] | None:
    """The moves that spend a type on dependents with these heads, nearest first, if any do."""
    wanted = [("right", name) for name in right] + [("left", name) for name in left]
    State = tuple[Type, int]
    origins: dict[State, tuple[Move, State] | None] = {(type_, 0): None}
    agenda: list[State] = [(type_, 0)]
    while agenda:
        current, taken = state = agenda.pop()
        if taken == len(wanted) and not current.left and not current.right:
            path = []
            while origin := origins[state]:
                path.append((origin[0], state[0]))
                state = origin[1]
            return path[::-1]
        for move, rest in moves(current):
            takes = move.name is not None
            if takes and wanted[taken : taken + 1] != [(move.side, move.name)]:
                continue
            if (rest, taken + takes) not in origins:
                origins[rest, taken + takes] = move, state
                agenda.append((rest, taken + takes))
    return None


def first_available(potential: Sequence[Valency]) -> list[tuple[int, int]]:
    """The indices of each opening valency and the closing one that rule D pairs it with."""
    waiting: dict[Valency, list[int]] = {}
    pairs = []
    for index, valency in enumerate(potential):
        if valency.opens:
            waiting.setdefault(valency, []).append(index)
        elif openers := waiting.get(valency.dual):
            pairs.append((openers.pop(), index))
    return pairs
