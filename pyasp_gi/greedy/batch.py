"""Many sentences as one run of words, so that numpy can work on them all at once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from pyasp_gi.formats.conllu import Annotated
from pyasp_gi.grammar.words import nfc

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

# What a feature template may ask of a word; `kind` is the tag with its syntactic FEATS.
ATTRIBUTES = ("form", "lemma", "tag", "fine", "feats", "kind", "end", "case", "number", "gender")
_KIND = ("Case", "VerbForm", "PronType", "Poss")
_CLASSES = (("VERB", "AUX"), ("PUNCT",), ("CCONJ", "SCONJ"), ("NOUN", "PROPN", "PRON"))
_CLASS_CODES = [[crc32(tag.encode()) for tag in tags] for tags in _CLASSES]
# Arcs are weighed in pairs only up to this length, which keeps the work linear.
REACH = 40


class Batch:
    """Words are numbered through all the sentences from 1. Word 0 stands for no word."""

    def __init__(self, attributes: Ints, sizes: Ints) -> None:
        self.attributes = dict(zip(ATTRIBUTES, attributes, strict=True))
        self.sizes = sizes
        self.last = np.cumsum(sizes)
        self.first = self.last - sizes + 1
        self.words = np.arange(attributes.shape[1])
        self.sentence = np.append(-1, np.repeat(np.arange(len(sizes)), sizes))
        self.offset = np.append(0, np.repeat(self.first - 1, sizes))
        self.after, self.before = self.words + 1, self.words - 1
        self.after[self.last] = self.before[self.first] = self.after[0] = self.before[0] = 0
        self._seen = [np.cumsum(np.isin(self.attributes["tag"], tags)) for tags in _CLASS_CODES]

    @classmethod
    def of(cls, sentences: Sequence[Annotated]) -> Batch:
        words = [sentence.words for sentence in sentences]
        rows = [(0,) * len(ATTRIBUTES), *(_attributes(*w[1:6]) for own in words for w in own)]
        return cls(np.array(rows, np.int64).T.copy(), np.array([len(own) for own in words]))

    def repeated(self, times: int) -> Batch:
        words = np.append(0, np.tile(self.words[1:], times))
        return Batch(np.stack(list(self.attributes.values()))[:, words], np.tile(self.sizes, times))

    def pairs(self) -> tuple[Ints, Ints]:
        """Each head and dependent within reach of one another, ordered by dependent."""
        words, sentence = self.words[1:], self.sentence[1:]
        low = np.maximum(words - REACH, self.first[sentence])
        counts = np.minimum(words + REACH, self.last[sentence]) - low
        dependents = np.repeat(words, counts)
        heads = np.arange(len(dependents)) + np.repeat(low - np.cumsum(counts) + counts, counts)
        return heads + (heads >= dependents), dependents

    def relation(self, head: Ints, dependent: Ints) -> dict[str, Ints]:
        """How two words stand to one another, and what lies between them."""
        both = (head > 0) & (dependent > 0)
        low, high = np.minimum(head, dependent), np.maximum(head, dependent)
        side = np.sign(head - dependent) * both
        agreement = np.zeros_like(head)
        for name in "case", "number", "gender":
            one, other = self.attributes[name][head], self.attributes[name][dependent]
            agreement = 3 * agreement + ((one > 0) & (other > 0)) * (1 + (one == other))
        between = (np.minimum(seen[high - 1] - seen[low], 2) * both for seen in self._seen)
        return {
            "side": side,
            "far": np.searchsorted([0, 1, 2, 3, 4, 6, 10, 20], high - low) * side,
            "agree": agreement,
            **dict(zip(("verbs", "marks", "joins", "nouns"), between, strict=True)),
        }

    def surroundings(self, head: Ints, dependent: Ints) -> dict[str, Ints]:
        """`h` and `d`, the words before (`hb`) and after (`ha`) each, and their relation."""
        found = self.relation(head, dependent)
        for name, word in ("h", head), ("d", dependent):
            found |= {name: word, f"{name}b": self.before[word], f"{name}a": self.after[word]}
        return found


def chunks(sentences: Iterable[Annotated], words: int) -> Iterator[list[Annotated]]:
    chunk, size = [], 0
    for sentence in sentences:
        chunk.append(sentence)
        size += len(sentence.lines)
        if size >= words:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


@lru_cache(maxsize=50_000)
def _attributes(form: str, lemma: str, upos: str, xpos: str, feats: str) -> tuple[int, ...]:
    form = form.lower()
    values = dict(feature.partition("=")[::2] for feature in feats.split("|"))
    tag = xpos if upos == "_" else upos
    texts = (
        form,
        form if lemma == "_" else lemma.lower(),
        tag,
        f"{tag} {feats if xpos == '_' else xpos}",
        f"{tag} {feats}",
        " ".join([tag, *(values.get(name, "") for name in _KIND)]),
        nfc(form)[-3:],
        *(values.get(name, "") for name in ("Case", "Number", "Gender")),
    )
    return tuple([crc32(nfc(text).encode(errors="replace")) for text in texts])
