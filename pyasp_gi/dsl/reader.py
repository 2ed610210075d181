"""The part of reading that the three languages share: quoted words and directives."""

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from difflib import get_close_matches
from typing import Any, ClassVar, get_args

from lark import Lark, Token

from pyasp_gi.dsl.syntax import Mistake, Node, at, nodes, parse, parser, tokens
from pyasp_gi.errors import GrammarError
from pyasp_gi.grammar.base import Column, Expectation, Grammar, Source, TokenMode
from pyasp_gi.grammar.words import nfc, quote

_ESCAPE = re.compile(r'\\(?:u([0-9a-fA-F]{4})|(["\\nrt]))')
_ESCAPED = {'"': '"', "\\": "\\", "n": "\n", "r": "\r", "t": "\t"}
_CHOICES = {"tokens": get_args(TokenMode), "column": get_args(Column), "backoff": ("upos", "xpos")}
_DIRECTIVES = ("start", "tokens", "column", "backoff", "accept", "reject")

ARROW = "(->|→|↦)"
BEFORE_ARROW = r"^(?!\s*\||.*" + ARROW + ")"
_MISTAKES = (
    Mistake(r"^\s*%(?!\s*(" + "|".join(_DIRECTIVES) + r"|feature)\b)", "",
            "% begins a directive; a comment starts with #"),
    Mistake(r"\\'", "'", "single quotes have no escapes; put a word with ' in double quotes"),
    Mistake(r"[^\s'\"|>(]$", r"'([^']*$|\s*" + ARROW + ")", "' begins a quoted word, so no bare"
            " name can hold it; rename a symbol, or put a word in double quotes"),
    Mistake("", r"'[^']*$", "this word has no closing '"),
    Mistake("", r'"([^"\\]|\\.)*\\?$', 'this word has no closing "'),
    Mistake(r"^\s*$", r"\|", "a line that starts with | goes on with a rule, and none is open"),
    Mistake(r"^\s*$", ARROW, "this rule has no left side"),
    Mistake(BEFORE_ARROW, r"::?=|:|=>?|-->|-\s+>|[–—]>|[⟶⇒]", "the arrow is written ->"),
    Mistake(BEFORE_ARROW + r".*[:=]\s*$", "", "the arrow is written ->"),
    Mistake(r"^\s*\|\s*$", ARROW, "| goes on with the rule above; quote it if it is a word"),
    Mistake(r"^\s*\||" + ARROW, ARROW, "a line holds one rule, and this is a second arrow;"
            " start a new line"),
    Mistake(r"\S", "%", "a directive stands on a line of its own, and a comment starts with #"),
    Mistake(r"^\s*(//|/\*|;|--)", "", "a comment starts with #"),
    Mistake("", r"//|/\*", "a comment starts with #"),
    Mistake(r"['\"\]}]\s*$", r"[;.]\s*(#|$)", "a rule ends with its line; delete this mark"),
)  # fmt: skip


class Reader(ABC):
    """Reads one text in one language."""

    formalism: ClassVar[str]
    mistakes: ClassVar[Sequence[Mistake]]
    directives: ClassVar[Sequence[str]] = _DIRECTIVES

    def __init__(self, source: Source) -> None:
        self.source = source
        self.settings: dict[str, Any] = {}
        self._tests: list[Expectation] = []

    @abstractmethod
    def build(self, statements: list[Node]) -> Grammar:
        """The grammar of the statements, with `settings` from the directives."""

    @classmethod
    def lark(cls) -> Lark:
        return parser("common.lark", f"{cls.formalism}.lark")

    @classmethod
    def is_name(cls, text: str) -> bool:
        pattern = cls.lark().get_terminal("NAME").pattern.to_regexp()
        return text != "ε" and re.fullmatch(pattern, text) is not None

    def lines(self) -> list[Node]:
        return nodes(parse(self.lark(), self.source, (*_MISTAKES, *self.mistakes)))

    def read(self) -> Grammar:
        lines = self.lines()
        statements = [line for line in lines if line.data != "directive"]
        for line in lines:
            if line.data == "directive":
                self._directive(*tokens(line))
        if not statements and "start" not in self.settings:
            raise self.error("this grammar has no rules", 0)
        self.settings |= {"tests": tuple(self._tests), "source": self.source}
        return self.build(statements)

    def error(self, message: str, where: Token | int) -> GrammarError:
        offset = at(where) if isinstance(where, Token) else where
        return GrammarError(message, self.source.place(offset))

    def note(self, part: Hashable, token: Token) -> None:
        """Remember where a part of the grammar first stands, for warnings."""
        self.source.offsets.setdefault(part, at(token))

    def unquote(self, token: Token) -> str:
        text = token[1:-1]
        if token[0] == '"' and "\\" in text:
            text = _ESCAPE.sub(lambda m: chr(int(m[1], 16)) if m[1] else _ESCAPED[m[2]], text)
            try:  # a character beyond U+FFFF is escaped as a surrogate pair, as in JSON
                text = text.encode("utf-16", "surrogatepass").decode("utf-16")
            except UnicodeDecodeError:
                raise self.error("a \\u escape here is half of a surrogate pair", token) from None
        return nfc(text)

    def word(self, token: Token) -> str:
        """A word that stands for exactly one token."""
        word = self.unquote(token) if token.type == "QUOTED" else nfc(str(token))
        if not word:
            raise self.error(f"a word of a {self.formalism.upper()} cannot be empty", token)
        if len(word) > 1 and self.settings.get("tokens") == "chars":
            message = f"under %tokens chars a word is one character, and {quote(word)} is not"
            raise self.error(message, token)
        self.note(("word", word), token)
        return word

    def start_name(self, token: Token) -> str:
        if not self.is_name(token):
            raise self.error("%start takes one bare name, such as %start S", token)
        return nfc(str(token))

    def _directive(self, keyword: Token, *arguments: Token) -> None:
        name = keyword[1:].strip()
        if name not in _DIRECTIVES:
            raise self.error(_unknown_directive(name, self.directives), keyword)
        if name == "backoff" and self.formalism != "cdg":
            raise self.error("%backoff belongs in a .cdg file", keyword)
        fault = arguments[min(1, len(arguments) - 1)] if arguments else keyword
        if name in ("accept", "reject"):
            if [argument.type for argument in arguments] != ["QUOTED"]:
                message = f'%{name} takes one sentence in straight quotes: %{name} "a b"'
                raise self.error(message, fault)
            self._tests.append(Expectation(self.unquote(fault), name == "accept"))
            self.note(self._tests[-1], keyword)
            return
        choices = _CHOICES.get(name)
        if len(arguments) != 1 or (choices and fault not in choices):
            wanted = f"one of {', '.join(choices)}" if choices else "one name"
            raise self.error(f"%{name} takes {wanted}", fault)
        value = str(fault) if choices else self.start_name(fault)
        if self.settings.setdefault(name, value) != value:
            raise self.error(f"%{name} is already {self.settings[name]}; keep one of them", fault)
        if name == "start":
            self.note(value, fault)


def _unknown_directive(name: str, directives: Sequence[str]) -> str:
    if name == "feature":
        return "%feature belongs in a .cbfg file"
    if close := get_close_matches(name.lower(), directives, n=1):
        return f"there is no directive %{name}; did you mean %{close[0]}?"
    known = ", ".join(f"%{directive}" for directive in directives)
    return f"% begins a directive ({known}); a comment starts with #"
