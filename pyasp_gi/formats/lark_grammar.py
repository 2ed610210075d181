"""A CFG whose words are the terminals of a Lark grammar, and stand for text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from pyasp_gi.constructions.normal import plain
from pyasp_gi.errors import GrammarError
from pyasp_gi.formats.lark_examples import examples
from pyasp_gi.formats.lark_lexer import Lexer
from pyasp_gi.grammar.base import Grammar, Sentence, Tokens
from pyasp_gi.grammar.cfg import CFG
from pyasp_gi.grammar.words import double_quote

WORD_END = r"(?!\S)"


class Lexeme(str):
    """A terminal that remembers the text it was cut from, with the ignored text before it."""

    text: str
    gap: str

    @classmethod
    def of(cls, word: str, text: str, gap: str) -> Lexeme:
        lexeme = cls(word)
        lexeme.text, lexeme.gap = text, gap
        return lexeme


@dataclass(frozen=True)
class LarkGrammar(CFG):
    terminals: tuple[tuple[str, str], ...] = ()  # each word with its regular expression
    ignored: tuple[str, ...] = ()

    @cached_property
    def patterns(self) -> Mapping[str, str]:
        return {word: regexp for word, regexp in self.terminals if word in self.words}

    def named_like(self, other: Grammar) -> Grammar:
        theirs = other.patterns or {w: re.escape(w) for w in other.words - self.words}
        by_pattern = {regexp: word for word, regexp in theirs.items()}
        names = {word: by_pattern[x] for word, x in self.patterns.items() if x in by_pattern}
        for word in sorted((self.patterns.keys() - names.keys()) & other.patterns.keys()):
            raise GrammarError(
                f"{word} is /{theirs[word]}/ in {other.name} and /{self.patterns[word]}/ in"
                f" {self.name}; terminals are compared, so give it one pattern, or two names"
            )
        renamed = self.respelled({old: (new,) for old, new in names.items()})
        return replace(renamed, terminals=tuple((names.get(w, w), p) for w, p in self.terminals))

    def lend_patterns(self, made: Grammar) -> Grammar:
        if not isinstance(made, CFG):
            return made
        terminals = tuple({**self.patterns, **made.patterns}.items())
        ignored = tuple(dict.fromkeys(made.ignored + self.ignored))
        return LarkGrammar(made.rules, terminals, ignored, start=made.start, tokens=made.tokens)

    def tokenize(self, sentence: Sentence) -> Tokens:
        # Normalising a lexeme again may turn it into a plain string.
        if isinstance(sentence, tuple) and _all_lexemes(sentence):
            return sentence
        return super().tokenize(sentence)

    def text(self, tokens: Iterable[str]) -> str:
        """The text that the tokens were cut from, or else an example of each terminal."""
        tokens = tuple(tokens)
        if lexemes := _all_lexemes(tokens):
            return "".join(lexeme.gap + lexeme.text for lexeme in lexemes)
        return self._separator.join(
            token.text if isinstance(token, Lexeme) else self._examples.get(token, [token])[0]
            for token in tokens
        )

    def instance(self, tokens: Tokens, random: Random) -> Tokens:
        return tuple(
            Lexeme.of(
                word, random.choice(self._examples.get(word, [word])), self._separator * (i > 0)
            )
            for i, word in enumerate(tokens)
        )

    def _cut(self, text: str) -> Iterator[str]:
        last = 0
        for word, start, end in self._lexer(text):
            if word is None:
                word = text[start:end]
                while self.knows(word):  # the text NUMBER is no NUMBER
                    word = double_quote(word)
            yield Lexeme.of(word, text[start:end], text[last:start])
            last = end

    @cached_property
    def _patterns(self) -> dict[str, str]:
        """A word without a pattern, such as a %declared one, stands for itself."""
        patterns = {w: self.patterns.get(w) or re.escape(w) for w in sorted(self.alphabet)}
        # Of two matches of one length, a keyword is the likelier.
        return dict(sorted(patterns.items(), key=lambda pair: pair[1] != re.escape(pair[0])))

    @cached_property
    def _lexer(self) -> Lexer:
        return Lexer(plain(self), self._patterns, self.ignored)

    @cached_property
    def _examples(self) -> dict[str, list[str]]:
        """For each terminal some texts, if possible ones that no other terminal matches."""

        def best(regexp: str) -> list[str]:
            patterns = self._lexer.patterns.values()
            rivals = {x: sum(bool(p.fullmatch(x)) for p in patterns) for x in examples(regexp)}
            return [text for text, count in rivals.items() if count == min(rivals.values())]

        return {
            word: best(regexp) or [word]
            for word, regexp in self._patterns.items()
            if regexp.removesuffix(WORD_END) != re.escape(word)
        }

    @cached_property
    def _separator(self) -> str:
        spaces = (s for s in " \t\n" if any(re.fullmatch(regexp, s) for regexp in self.ignored))
        return next(spaces, "")


def _all_lexemes(tokens: Tokens) -> list[Lexeme]:
    lexemes = [token for token in tokens if isinstance(token, Lexeme)]
    return lexemes if len(lexemes) == len(tokens) else []
