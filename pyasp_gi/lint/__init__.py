"""Warnings about grammars that are valid, but probably not what their authors meant."""

from collections.abc import Callable, Iterator
from typing import Any

from pyasp_gi.errors import Notice
from pyasp_gi.grammar.base import Grammar
from pyasp_gi.grammar.words import quote
from pyasp_gi.lint import cbfg, cdg, cfg

_CHECKS: dict[str, Callable[[Any], Iterator[Notice]]] = {
    "cfg": cfg.warnings,
    "cbfg": cbfg.warnings,
    "cdg": cdg.warnings,
}


def warnings(grammar: Grammar) -> list[Notice]:
    found = [*_CHECKS[grammar.formalism](grammar), *_spaced_words(grammar), *_idle_tests(grammar)]
    if grammar.source:
        found += grammar.source.notices
        if grammar.source.unfinished:
            message = "learning was stopped before this grammar was finished"
            found.append(Notice(message, grammar.source.place(0)))
    return sorted(found, key=_order)


def _order(notice: Notice) -> tuple[int, int, str]:
    line, column = (notice.place.line, notice.place.column) if notice.place else (0, 0)
    return line, column, notice.message


def _spaced_words(grammar: Grammar) -> Iterator[Notice]:
    if grammar.tokens == "chars" or grammar.column != "form":
        return
    for word in grammar.words:
        place = grammar.place(("word", word))  # None in another tool's file, which has no %tokens
        if place and (word.isspace() or (grammar.tokens == "words" and word.split() != [word])):
            mode = "lexicon" if word.strip() else "chars"
            message = (
                f"text is split at white space, so it never has {quote(word)}; use %tokens {mode}"
            )
            yield Notice(message, place)


def _idle_tests(grammar: Grammar) -> Iterator[Notice]:
    for test in grammar.tests:
        if not test.accepted and (
            unknown := grammar.unknown_words(grammar.tokenize(test.sentence))
        ):
            message = (
                f"this test passes only because the grammar lacks {', '.join(map(quote, unknown))}"
            )
            yield Notice(message, grammar.place(test))
