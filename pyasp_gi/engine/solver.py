"""Running clingo."""

import json
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import cache
from random import Random
from typing import Any, cast

import clingo

from pyasp_gi.resources import folder

# The shown atoms of an answer, by predicate. All their arguments are integers.
Atoms = defaultdict[str, list[list[int]]]

_MANY_ATOMS = 500


class OutOfConflicts(Exception):
    """The search used up the conflicts that it was allowed."""


@cache
def encoding(*names: str) -> str:
    return "\n".join((folder("encodings") / f"{name}.lp").read_text("utf-8") for name in names)


class Solver:
    """A program, grounded."""

    def __init__(self, *parts: str, options: Iterable[str] = (), conflicts: int = 0) -> None:
        limit = [f"--solve-limit={conflicts}"] if conflicts else []
        self._control = clingo.Control(["--warn=none", *options, *limit])
        self._configuration = cast(Any, self._control.configuration)
        self._configuration.solve.models = 0
        self._control.add("\n".join(parts))
        self._control.ground()

    def answers(self) -> Iterator[Atoms]:
        with self._control.solve(yield_=True) as handle:
            for model in handle:
                yield _atoms(model)
            if not handle.get().exhausted:
                raise OutOfConflicts

    def answer(self) -> Atoms | None:
        """The first answer, or None if there is none."""
        return next(self.answers(), None)

    def model(self) -> Atoms:
        """The first answer of a program that must have one."""
        return next(self.answers())

    def best_first(self, identity: Iterable[tuple[str, int]]) -> Iterator[tuple[Atoms, int]]:
        """With its cost: the cheapest answer, then the cheapest that differs in these predicates.

        With a limit on conflicts each is the cheapest found, and the list may end early.
        """
        atoms = (self._control.symbolic_atoms.by_signature(*signature) for signature in identity)
        literals = [atom.literal for own in atoms for atom in own if atom.literal]
        while True:
            best = None
            with self._control.solve(yield_=True) as handle:
                for model in handle:
                    seen = [x if model.is_true(x) else -x for x in literals]
                    best = _atoms(model), sum(model.cost)
                    if not any(model.cost):
                        break
            if best is None:
                return
            yield best
            with self._control.backend() as backend:
                backend.add_rule([], seen)

    def cheapest(self) -> tuple[Atoms, list[int]] | None:
        """The best answer, with its cost at each priority."""
        best = None
        with self._control.solve(yield_=True) as handle:
            for model in handle:
                best = _atoms(model), model.cost
        return best

    def consequences(self) -> Atoms:
        """The shown atoms that are true in some answer."""
        self._configuration.solve.enum_mode = "brave"
        return next(iter(deque(self.answers(), maxlen=1)), defaultdict(list))

    def random_answers(self, random: Random) -> Iterator[Atoms]:
        """Answers without end, each from a fresh search with random choices; or none."""
        solver = self._configuration.solver
        solver.sign_def, solver.forget_on_step, solver.save_progress = "rnd", "varScores,signs", 0
        while True:
            solver.seed = random.getrandbits(31)
            if (answer := self.answer()) is None:
                return
            yield answer

    def effort(self) -> int:
        """About how many microseconds the last solve took, but the same in each run."""
        statistics = self._control.statistics
        rules, search = statistics["problem"]["lp"]["rules"], statistics["solving"]["solvers"]
        return int(3_000 + 5 * rules + 50 * search["conflicts"])

    def count(self) -> int:
        self._control.solve()
        return int(self._control.statistics["summary"]["models"]["enumerated"])


def _atoms(model: clingo.Model) -> Atoms:
    # Text crosses from C far faster than symbols do, and fastest as a single tuple. But clingo
    # never frees a tuple, so the many small answers of an enumeration are not sent that way.
    symbols = model.symbols(shown=True)
    if len(symbols) > _MANY_ATOMS:
        text = str(clingo.Tuple_(symbols))[1:-1]
    else:
        text = ",".join(map(str, symbols))
    atoms: Atoms = defaultdict(list)
    rows = text.replace("(", '",').replace("),", '],["').replace(")", "]")
    for atom in json.loads(f'[["{rows}]') if rows else ():
        atoms[atom.pop(0)].append(atom)
    return atoms
