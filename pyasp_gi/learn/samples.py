"""Samples of a language: from a sentence file, a folder with one sample a file, or Python."""

import os
from collections.abc import Callable, Iterable, Iterator

from pyasp_gi import files
from pyasp_gi.errors import UsageError
from pyasp_gi.formats.sentences import read_sentences
from pyasp_gi.grammar.base import Grammar, Sentence, Tokens
from pyasp_gi.grammar.cbfg import CBFG

Samples = files.StrPath | Iterable[Sentence]


def tokenizer(language: object, chars: bool) -> Grammar:
    """A grammar that cuts text as the language does, if that is a grammar."""
    if isinstance(language, Grammar):
        return language
    return CBFG((), tokens="chars" if chars else "words")


def read_samples(samples: Samples, grammar: Grammar) -> Iterator[Tokens]:
    """The samples as the grammar's tokens. A string is a path."""
    if isinstance(samples, str | os.PathLike):
        return read_sentences(samples, grammar)
    return map(grammar.tokenize, samples)


def usable_samples(samples: Iterable[Tokens], warn: Callable[[str], None]) -> list[Tokens]:
    """Those that a CBFG can be learned from: distinct, and not empty."""
    distinct = list(dict.fromkeys(samples))
    if hollow := next((sample for sample in distinct if "" in sample), None):
        raise UsageError(f"a token cannot be empty, as one is in the sample {list(hollow)}")
    if () in distinct:
        distinct.remove(())
        warn("an empty sample is dropped, as no CBFG accepts the empty sentence")
    if not distinct:
        raise UsageError("there is no sample to learn from")
    if all(len(sample) == 1 for sample in distinct):
        hint = "; was --chars forgotten?" if any(len(word) > 1 for (word,) in distinct) else ""
        warn(f"every sample is one token long{hint}")
    return distinct
