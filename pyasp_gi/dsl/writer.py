"""Writing grammars as text that reads back as the same grammar."""

import re
from collections.abc import Iterable, Iterator
from functools import singledispatch
from itertools import groupby

from pyasp_gi.dsl.cbfg import CbfgReader
from pyasp_gi.dsl.cdg import CdgReader
from pyasp_gi.dsl.cfg import CfgReader
from pyasp_gi.errors import GrammarError
from pyasp_gi.files import BAD_BYTE
from pyasp_gi.grammar import cbfg, cfg
from pyasp_gi.grammar.base import Grammar
from pyasp_gi.grammar.cdg import CDG
from pyasp_gi.grammar.words import double_quote, nfc, quote

_WIDTH = 100
_NEEDS_QUOTES = re.compile(r"""^%|->|[\s,'"#|\[\]{}\\→↦]""")


def write(grammar: Grammar) -> str:
    for problem in _unspellable(grammar):
        raise GrammarError(f"a .{grammar.formalism} file cannot spell {problem}")
    settings = [f"%start {grammar.start}"]
    if grammar.tokens != "words":
        settings.append(f"%tokens {grammar.tokens}")
    if grammar.column != "form":
        settings.append(f"%column {grammar.column}")
    if grammar.backoff:
        settings.append(f"%backoff {grammar.backoff}")
    tests = [
        f"%{'accept' if accepted else 'reject'} {double_quote(sentence)}"
        for sentence, accepted in grammar.tests
    ]
    sections = ("\n".join(section) for section in (settings, _statements(grammar), tests))
    return "\n\n".join(filter(None, sections)) + "\n"


def _unspellable(grammar: Grammar) -> Iterator[str]:
    """What a grammar built in Python may hold, though it would not read back."""
    names: Iterable[str] = ()
    is_name, words = CfgReader.is_name, grammar.words
    if isinstance(grammar, cfg.CFG):
        names = grammar.nonterminals
        words = words.union(*((r.first, r.last) for r in grammar.ranges))
    elif isinstance(grammar, cbfg.CBFG):
        is_name, names = CbfgReader.is_name, grammar.features
        words = words.union(*(left + right for _, (left, right) in grammar.contexts))
    elif isinstance(grammar, CDG):
        used = grammar.heads.union(*(a.names for t in grammar.types for a in t.left + t.right))
        is_name, names = CdgReader.is_name, {re.sub("^#[↙↘]", "", name) for name in used}
        names |= {grammar.start, *(valency.name for valency in grammar.valencies)}
    yield from (f"the name {quote(name)}; rename it" for name in names if not is_name(name))
    for word in words:
        if not word or (len(word) > 1 and grammar.tokens == "chars"):
            yield f"{quote(word)} as one word under %tokens {grammar.tokens}"
    for text in (*names, *words, *(test.sentence for test in grammar.tests)):
        if text != nfc(text) or BAD_BYTE.search(text):
            yield f"{text!a}, which is not Unicode text in NFC"


def _rules(pairs: Iterable[tuple[str, str]]) -> Iterator[str]:
    """Left and right sides as lines. Neighbours with one left side share a line, if it fits."""
    for left, group in groupby(pairs, key=lambda pair: pair[0]):
        rights = [right for _, right in group]
        line = f"{left} -> {' | '.join(rights)}"
        yield from [line] if len(line) <= _WIDTH else (f"{left} -> {right}" for right in rights)


@singledispatch
def _statements(grammar: Grammar) -> Iterator[str]:
    raise NotImplementedError(grammar.formalism)


@_statements.register
def _(grammar: cfg.CFG) -> Iterator[str]:
    return _rules((rule.left, cfg.spell(rule.right)) for rule in grammar.rules)


@_statements.register
def _(grammar: cbfg.CBFG) -> Iterator[str]:
    for feature, context in grammar.contexts:
        yield f"%feature {feature} = {context}"
    yield from _rules((cbfg.spell(rule.features), rule.body) for rule in grammar.rules)


@_statements.register
def _(grammar: CDG) -> Iterator[str]:
    return _rules(
        (_bare(word), f"{type_} @{seen}" if seen > 1 else str(type_))
        for word, type_, seen in grammar.entries
    )


def _bare(word: str) -> str:
    return word if word.isprintable() and not _NEEDS_QUOTES.search(word) else quote(word)
