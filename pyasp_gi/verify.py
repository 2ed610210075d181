"""Properties of grammars, proved up to a length or refuted by a counterexample.

Each function gives a `Finding`, which is undecided if `timeout` or `memory` runs out. `progress` is
called with each length as it is cleared.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypedDict, Unpack

from pyasp_gi.analysis.finding import Finding
from pyasp_gi.constructions.alignment import differences, named_alike
from pyasp_gi.engine import pool
from pyasp_gi.engine.facts import string
from pyasp_gi.errors import GrammarError, Notice, Undecided, UsageError
from pyasp_gi.grammar.base import Grammar, Sentence, Source
from pyasp_gi.grammar.cbfg import CBFG
from pyasp_gi.grammar.contexts import Sides, as_contexts, as_kernel
from pyasp_gi.limits import MAX_LENGTH, MEMORY, TIMEOUT, Limits, lengths
from pyasp_gi.resources import folder

READY_MADE = "tree", "projective", "at-most-one"


class Options(TypedDict, total=False):
    timeout: float | None
    memory: int | None
    progress: Callable[[int], None] | None


def equivalent(
    first: Grammar,
    second: Grammar,
    max_length: int = MAX_LENGTH,
    *,
    ignore_empty: bool = False,
    **options: Unpack[Options],
) -> Finding:
    """Whether the two have the same sentences. The witness is a shortest one."""
    span = lengths(0, max_length)[ignore_empty:]
    return _compare("languages:included", first, second, span, True, **options)


def included(
    first: Grammar,
    second: Grammar,
    max_length: int = MAX_LENGTH,
    *,
    ignore_empty: bool = False,
    **options: Unpack[Options],
) -> Finding:
    """Whether each sentence of the first is one of the second. The witness is a shortest one."""
    span = lengths(0, max_length)[ignore_empty:]
    return _compare("languages:included", first, second, span, False, **options)


def disjoint(
    first: Grammar,
    second: Grammar,
    max_length: int = MAX_LENGTH,
    *,
    ignore_empty: bool = False,
    **options: Unpack[Options],
) -> Finding:
    """Whether the two share no sentence. The witness is a shortest one."""
    span = lengths(0, max_length)[ignore_empty:]
    return _compare("languages:disjoint", first, second, span, **options)


def empty(
    grammar: Grammar,
    max_length: int = MAX_LENGTH,
    *,
    ignore_empty: bool = False,
    **options: Unpack[Options],
) -> Finding:
    """Whether the grammar has no sentence. The witness is a shortest one."""
    return _search("languages:empty", grammar, lengths(0, max_length)[ignore_empty:], **options)


def unambiguous(
    grammar: Grammar,
    max_length: int = MAX_LENGTH,
    *,
    shortest: bool = False,
    **options: Unpack[Options],
) -> Finding:
    """Whether no sentence has two analyses.

    Unless `shortest` is set, the witness for a CFG is the first found, and may be over the length.
    """
    if grammar.formalism == "cbfg":
        raise GrammarError(
            "ambiguity does not apply to a CBFG: a sentence has one analysis, its chart of features"
        )
    bound = lengths(0, max_length)[-1]
    found = _search("ambiguity:unambiguous", grammar, bound, shortest, **options)
    if found.holds and grammar.patterns and grammar.tokens != "chars":
        scope = "this is about terminals: a text that can be cut in two ways is not looked for"
        return replace(found, warnings=(Notice(scope),))
    return found


def query(
    grammar: Grammar,
    rules: str,
    max_length: int = MAX_LENGTH,
    *,
    name: str = "<query>",
    **options: Unpack[Options],
) -> Finding:
    """Whether no analysis derives `violation` by these ASP rules. Messages call them `name`."""
    source = Source.of(name, rules)
    return _search("query:query", grammar, source, lengths(0, max_length)[-1], **options)


def ready_made(name: str, *labels: str) -> str:
    """The rules of a query on a CDG. `at-most-one` is about the given labels, or else all."""
    if name not in READY_MADE:
        raise UsageError(f"the ready-made queries are {', '.join(READY_MADE)}")
    rules = (folder("encodings") / "queries" / f"{name}.lp").read_text("utf-8")
    if name != "at-most-one":
        return rules
    named = "".join(f"label({string(label)}).\n" for label in labels)
    return rules + (named or "label(L) :- arc(_, _, L, _).\n")


def used(grammar: Grammar, max_length: int = MAX_LENGTH, **options: Unpack[Options]) -> Finding:
    """Whether each rule or type has a part in some analysis. `unused` lists the others."""
    return _search("usage:used", grammar, lengths(0, max_length)[-1], **options)


def k_star_revealing(
    grammar: Grammar, k: int = 2, max_length: int = MAX_LENGTH, **options: Unpack[Options]
) -> Finding:
    """Whether the K-star generalisation of a CDG adds no dependency structure."""
    if grammar.formalism != "cdg" or k < 1:
        raise GrammarError("only a CDG can be K-star revealing, for a K of 1 or more")
    return _search("revealing:revealing", grammar, k, lengths(0, max_length)[-1], **options)


def exact(grammar: Grammar, max_length: int = MAX_LENGTH, **options: Unpack[Options]) -> Finding:
    """Whether a string has a feature just if the feature's context makes it a sentence.

    The witness is a shortest string, and `feature`, `context` and `fits` say what is wrong with it.
    """
    if not isinstance(grammar, CBFG):
        raise GrammarError("only a CBFG can be exact: the question is about its features")
    if bare := sorted(grammar.features - {grammar.start} - dict(grammar.contexts).keys()):
        others = f" and {len(bare) - 1:,} more" if bare[1:] else ""
        raise GrammarError(
            f"no context is declared for the feature {bare[0]}{others}; to check that a grammar is"
            f" exact, give each one a line such as %feature {bare[0]} = 'left' _ 'right'",
            grammar.place(bare[0]),
        )
    return _search("distributions:exact", grammar, lengths(0, max_length)[1:], **options)


def fiducial(
    grammar: Grammar,
    kernel: Iterable[Sentence],
    contexts: Iterable[Sides],
    max_length: int = MAX_LENGTH,
    **options: Unpack[Options],
) -> Finding:
    """Whether F(u) ⊆ C(v) implies C(u) ⊆ C(v), for each u of the kernel and each non-empty v.

    F is the contexts and the empty one. The witness is v, `replaces` is u, and `context` is one
    that only u has. The lengths are those of v in that context.
    """
    if grammar.formalism == "cdg":
        raise GrammarError("the search for a fiducial set takes a CFG or a CBFG, not a CDG")
    question = as_kernel(grammar, kernel), as_contexts(grammar, contexts)
    span = lengths(0, max_length)[1:]
    return _search("distributions:fiducial", grammar, *question, span, **options)


def _compare(
    job: str, first: Grammar, second: Grammar, *arguments: Any, **options: Unpack[Options]
) -> Finding:
    found = _search(job, *named_alike(first, second), *arguments, **options)
    return replace(found, warnings=differences(first, second))


def _search(job: str, grammar: Grammar, *arguments: Any, **options: Unpack[Options]) -> Finding:
    limits = Limits(options.get("timeout", TIMEOUT), options.get("memory", MEMORY))
    last, progress = Finding(None), options.get("progress")
    try:
        for found in pool.stream(
            f"pyasp_gi.engine.search.{job}", grammar, *arguments, limits=limits
        ):
            cleared, last = last.checked_length, found
            if progress and found.holds is None and found.checked_length > cleared:
                progress(found.checked_length)
    except Undecided as undecided:
        if last.holds is None:
            return replace(last, undecided=str(undecided))
    return last
