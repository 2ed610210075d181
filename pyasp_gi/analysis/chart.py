"""The analysis of a CBFG: the features of each span, and a proof of the start feature."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from pyasp_gi.analysis.base import Analysis, Step
from pyasp_gi.analysis.verdict import Phrase
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.cbfg import BinaryRule, LexicalRule, spell


class Inference(NamedTuple):
    """A rule gives its features to a span. A binary rule's left part ends at token `split`."""

    first: int
    last: int
    rule: LexicalRule | BinaryRule
    split: int | None = None

    @property
    def text(self) -> str:
        return f"{spell(self.rule.features)} -> {self.rule.body}"


@dataclass(frozen=True)
class Chart(Analysis):
    """The proof is a graph: an inference comes after all that it rests on, and stands once."""

    tokens: Tokens
    spans: tuple[Phrase, ...]
    proof: tuple[Inference, ...]

    def derivation(self) -> list[Step]:
        return [
            Step("lexical", step.first, step.last, step.text)
            if step.split is None
            else Step("binary", step.first, step.last, f"{step.text}, split after {step.split}")
            for step in self.proof
        ]

    def to_json(self) -> str:
        features = [{"from": i, "to": j, "features": names} for i, j, names in self.spans]
        proof = [
            {"from": step.first, "to": step.last, "rule": step.text, "split": step.split}
            for step in self.proof
        ]
        return json.dumps({"features": features, "proof": proof}, ensure_ascii=False)

    def __str__(self) -> str:
        return " ".join(f"{i}-{j}:{spell(frozenset(names))}" for i, j, names in self.spans)
