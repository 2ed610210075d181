"""The closure properties. Each function gives a grammar for just the language that it names."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from pyasp_gi.constructions import regular
from pyasp_gi.constructions.alignment import check_one_lexer, named_alike
from pyasp_gi.constructions.dependency import lexicalised, spelled_out
from pyasp_gi.constructions.features import cfg_to_cbfg, with_own_alphabet
from pyasp_gi.constructions.joining import join, marked_intersection
from pyasp_gi.constructions.normal import Names, has_empty_sentence
from pyasp_gi.constructions.tidy import tidied
from pyasp_gi.errors import GrammarError
from pyasp_gi.grammar.base import Grammar, TokenMode, Tokens
from pyasp_gi.grammar.cbfg import CBFG, BinaryRule, LexicalRule
from pyasp_gi.grammar.cdg import CDG
from pyasp_gi.grammar.cfg import CFG, Group, Items, Repeat, Rule, Word
from pyasp_gi.grammar.words import nfc, quote


def union(first: Grammar, second: Grammar) -> Grammar:
    return _joined(first, second, in_sequence=False)


def concatenation(first: Grammar, second: Grammar) -> Grammar:
    return _joined(first, second, in_sequence=True)


def intersection(first: Grammar, second: Grammar, marker: str | None = None) -> Grammar:
    """A CFG or CDG with a right-linear CFG; or two CFGs or CBFGs and then a marker, as a CBFG."""
    first, second = named_alike(first, second)
    if first.patterns and second.patterns:
        check_one_lexer(first, second)
    if marker is not None:
        if not marker:
            raise GrammarError("the marker is a word, so it cannot be empty")
        alone = all(isinstance(g, CFG) and has_empty_sentence(g) for g in (first, second))
        marked = marked_intersection(_as_cbfg(first), _as_cbfg(second), nfc(marker), alone)
        return _settled(marked, first, second)
    for grammar, other in (first, second), (second, first):
        if (
            not isinstance(grammar, CBFG)
            and isinstance(other, CFG)
            and regular.is_right_linear(other)
        ):
            found = _through(grammar, regular.acceptor(other), empty=has_empty_sentence(other))
            return _settled(found, first, second)
    raise GrammarError(
        "an intersection takes a CFG or CDG and a right-linear CFG, in whose rules a nonterminal"
        " stands only last; or two CFGs or CBFGs and a marker to end the sentence"
    )


def homomorphism(grammar: Grammar, mapping: Mapping[str, Tokens]) -> Grammar:
    """Each word is replaced by its image. A word that the mapping lacks stays."""
    if isinstance(grammar, CDG) and (erased := [w for w, image in mapping.items() if not image]):
        raise GrammarError(f"a homomorphism of a CDG must be ε-free, but erases {quote(erased[0])}")
    if isinstance(grammar, CFG) and not any(w in r for r in grammar.ranges for w in mapping):
        return _settled(replace(grammar.respelled(mapping), tests=(), source=None), grammar)
    return _settled(_through(grammar, regular.rewriter(mapping), empty=True), grammar)


def inverse_homomorphism(grammar: Grammar, mapping: Mapping[str, Tokens]) -> Grammar:
    """The strings of the mapping's words whose images are sentences."""
    erased = tuple((Word(word),) for word, image in mapping.items() if not image)
    padding: Items = (Repeat(Group(erased) if erased[1:] else erased[0][0], "*"),) if erased else ()
    machine = regular.unwriter(mapping, padding)
    return _settled(_through(grammar, machine, empty=True, top=lambda s: padding + s), grammar)


def iteration(grammar: Grammar) -> Grammar:
    """One sentence or more, in sequence."""
    if isinstance(grammar, CBFG):
        grammar = with_own_alphabet(grammar)
        many = frozenset([start := Names(grammar.features).of("", "Many")])
        rules: list[LexicalRule | BinaryRule] = [
            rule._replace(features=rule.features | many) if grammar.start in rule.features else rule
            for rule in grammar.rules
        ]
        return _settled(CBFG((BinaryRule(many, many, many), *rules), start=start), grammar)
    if isinstance(grammar, CFG):
        start = Names(grammar.nonterminals).of("", "Many")
        top = Rule(start, (Repeat(grammar.start, "+"),))
        return _settled(CFG((top, *grammar.rules), start=start), grammar)
    if isinstance(grammar, CDG) and grammar.valencies:
        raise GrammarError(
            "whether CDG languages are closed under iteration is an open problem: with potentials,"
            " a valency could pair across two sentences"
        )
    found = _through(grammar, regular.rewriter({}), empty=False, top=lambda s: (Repeat(s[0], "+"),))
    return _settled(found, grammar)


def _joined(first: Grammar, second: Grammar, in_sequence: bool) -> Grammar:
    if first.formalism != second.formalism:
        raise GrammarError("the two grammars must be of one formalism; convert one of them first")
    first, second = named_alike(first, second)
    check_one_lexer(first, second)
    return _settled(join(first, second, in_sequence), first, second)


def _as_cbfg(grammar: Grammar) -> CBFG:
    if isinstance(grammar, CFG):
        return cfg_to_cbfg(grammar)
    if not isinstance(grammar, CBFG):
        raise GrammarError(
            "a marker is for CFGs and CBFGs; a CDG meets a right-linear CFG without one"
        )
    return grammar


def _through(
    grammar: Grammar,
    machine: regular.Transducer,
    empty: bool,
    top: Callable[[Items], Items] = tuple,
) -> Grammar:
    """`empty` lets the empty sentence through, and `top` says what becomes of a whole sentence."""
    source = spelled_out(grammar) if isinstance(grammar, CDG) else grammar
    if not isinstance(source, CFG):
        raise GrammarError("this construction is for a CFG or a CDG")
    found = regular.transduced(source, machine)
    ways = [(found.start,), *[()] * (empty and has_empty_sentence(source))]
    start = Names(found.nonterminals).of("", "Sentence")
    found = replace(
        found, rules=(*(Rule(start, top(way)) for way in ways), *found.rules), start=start
    )
    return lexicalised(found) if isinstance(grammar, CDG) else tidied(found)


def _settled(result: Grammar, *sources: Grammar) -> Grammar:
    """With a way of cutting text that suits the words that it now has."""
    modes = {source.tokens for source in sources}
    if backing_off := next((source for source in sources if source.backoff), None):
        raise GrammarError(
            f"{backing_off.name} has %backoff, which no construction can keep; delete that line"
        )
    if len({source.column for source in sources}) > 1:
        raise GrammarError("the two grammars differ in their %column; give them the same")
    chars = "chars" in modes and all(len(word) == 1 for word in result.words)
    mode: TokenMode = "chars" if chars else "lexicon" if "lexicon" in modes else "words"
    result = replace(result, tokens=mode, column=sources[0].column)
    for source in sources:
        result = source.lend_patterns(result)
    return result
