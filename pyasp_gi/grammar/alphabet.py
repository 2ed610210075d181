"""The words of some grammars, in classes that none of the grammars can tell apart."""

from collections.abc import Hashable, Sequence

from pyasp_gi.grammar.base import Grammar, Tokens


def word_classes(grammars: Sequence[Grammar]) -> list[Tokens]:
    """Each class begins with a word that is easy to read, if it has one."""
    words = set[str]().union(*(grammar.alphabet for grammar in grammars))
    classes: dict[Hashable, list[str]] = {}
    for word in sorted(words, key=lambda word: (word.isspace() or not word.isprintable(), word)):
        classes.setdefault(tuple(grammar.role(word) for grammar in grammars), []).append(word)
    return list(map(tuple, classes.values()))
