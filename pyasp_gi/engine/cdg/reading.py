"""Reading a dependency structure off an answer of `encodings/cdg_derivation.lp`."""

from functools import lru_cache

from pyasp_gi.analysis.structure import Arc, Structure
from pyasp_gi.engine.facts import Numbering
from pyasp_gi.engine.solver import Atoms
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.cdg import CDG
from pyasp_gi.grammar.types import EMPTY, Potential, Type, is_anchor, label_of, spend

SHOWN = "#show bracket/4. #show holds/3. #show pair/4."


class StructureReader:
    def __init__(self, grammar: CDG, numbers: Numbering) -> None:
        self._grammar, self._keys = grammar, numbers.keys_by_number
        self._type = lru_cache(maxsize=10_000)(self._find_type)

    def __call__(self, tokens: Tokens, answer: Atoms) -> Structure:
        heads, hosts = self._phrases(len(tokens), answer["bracket"])
        [root] = [word for word, host in hosts.items() if not host and heads[word] != EMPTY]
        arcs = [Arc(h, d, self._keys[label], "discontinuous") for _, h, d, label in answer["pair"]]
        left: dict[int, list[str]] = {word: [] for word in heads}
        right: dict[int, list[str]] = {word: [] for word in heads}
        for word, head in heads.items():
            if head != EMPTY and word != root:
                (left if word < hosts[word] else right)[hosts[word]].append(head)
                arcs.append(
                    Arc(
                        hosts[word],
                        word,
                        label_of(head),
                        "anchor" if is_anchor(head) else "projective",
                    )
                )
        potentials = {word: self._keys[potential] for _, word, potential in answer["holds"]}
        types = (
            self._type(tokens[i - 1], head, tuple(left[i][::-1]), tuple(right[i]), potentials[i])
            for i, head in heads.items()
        )
        return Structure(
            tokens,
            root,
            tuple(sorted(arcs, key=Arc.order)),
            tuple(types),
            tuple(0 if word == root else hosts[word] or root for word in heads),
        )

    def _phrases(
        self, length: int, brackets: list[list[int]]
    ) -> tuple[dict[int, str], dict[int, int]]:
        """For each word in order, the head of its phrase, and the word of the next phrase out."""
        brackets = sorted(brackets, key=lambda bracket: (bracket[2], -bracket[3]))
        heads: dict[int, str] = {}
        outer: dict[int, int | None] = {}  # of each word, the index of the next bracket out
        owners: dict[int | None, int] = {None: 0}
        path: list[int] = []
        opened = 0
        for word in range(1, length + 1):
            while path and brackets[path[-1]][3] < word:
                path.pop()
            while opened < len(brackets) and brackets[opened][2] < word:
                path.append(opened)
                opened += 1
            owners[path[-1]] = word
            heads[word] = self._keys[brackets[path[-1]][1]]
            outer[word] = path[-2] if len(path) > 1 else None
        return heads, {word: owners[bracket] for word, bracket in outer.items()}

    def _find_type(
        self, word: str, head: str, left: Tokens, right: Tokens, potential: Potential
    ) -> Type:
        """The most frequent of the word's types that play this part."""
        counts = self._grammar.types_of(word)
        fitting = (
            type_
            for type_ in counts
            if (type_.head, type_.potential) == (head, potential)
            and spend(type_, left, right) is not None
        )
        return max(fitting, key=counts.__getitem__)
