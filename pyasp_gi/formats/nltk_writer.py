"""Writing a CFG in the plain form that NLTK reads."""

import re
from collections.abc import Iterator

from pyasp_gi.constructions.normal import Names, plain
from pyasp_gi.errors import GrammarError
from pyasp_gi.files import BAD_BYTE
from pyasp_gi.grammar.cfg import CFG, Item, Rule, Word
from pyasp_gi.grammar.words import quote

_SAFE_NAME = re.compile(r"(?!ε$|.*->)[\w/][\w/^<>-]*")  # to NLTK and to our own reader
_ESCAPE = re.compile(r'\\(?:["\\nrt]|u[0-9a-fA-F]{4}|$)')


def to_nltk(grammar: CFG) -> str:
    """The grammar as text for `nltk.CFG.fromstring`. Each sentence has as many trees as before."""
    if not isinstance(grammar, CFG):
        raise GrammarError('NLTK takes a CFG; see convert(grammar, "cfg")')
    grammar = plain(grammar)
    safe = {name for name in grammar.nonterminals if _SAFE_NAME.fullmatch(name)}
    names = Names(safe)

    def spell(item: Item) -> str:
        if isinstance(item, Word):
            return _word(item.text)
        return str(item) if item in safe else names.of(item, str(item))

    # NLTK refuses a grammar without rules.
    rules = grammar.rules or (Rule(grammar.start, (grammar.start,)),)
    lines = (" ".join([spell(left), "->", *map(spell, right)]) for left, right in rules)
    return "\n".join([f"%start {spell(grammar.start)}", *lines]) + "\n"


def differences(grammar: CFG) -> Iterator[str]:
    """What the plain form cannot say."""
    if grammar.tokens != "words":
        yield f"%tokens {grammar.tokens} is lost, so give NLTK the tokens"
    if grammar.column != "form":
        yield f"%column {grammar.column} is lost"
    if grammar.tests:
        yield "the %accept and %reject lines are lost"


def _word(word: str) -> str:
    if word and not re.search("[\n\r]", word) and not BAD_BYTE.search(word):
        if "'" not in word:
            return f"'{word}'"
        if '"' not in word and not _ESCAPE.search(word):
            return f'"{word}"'
    raise GrammarError(f"NLTK's format has no escapes, so it cannot spell the word {quote(word)}")
