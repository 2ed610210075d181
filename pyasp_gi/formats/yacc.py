"""Yacc and Bison files, as context-free grammars. Each terminal is a word."""

import codecs
import re
from collections import Counter
from pathlib import Path

from lark import Token

from pyasp_gi.dsl.syntax import Mistake, Node, at, nodes, parse, parser, tokens
from pyasp_gi.errors import GrammarError, Notice
from pyasp_gi.grammar.base import Definition, Source
from pyasp_gi.grammar.cfg import CFG, Group, Item, Items, Rule, Word
from pyasp_gi.grammar.words import nfc

_PRECEDENCE = "%left", "%right", "%nonassoc", "%precedence", "%binary"
_SYMBOLS = "NAME", "CHARACTER", "STRING"
_MISTAKES = (
    Mistake("", r"%\{", "this %{ has no closing %}, or stands after %%"),
    Mistake("", r"/\*", "this comment has no closing */"),
    Mistake("", "['\"]", "this literal is empty, misplaced or has no closing quote"),
    Mistake("", r"\}", "this } has no opening {"),
    Mistake("", "$", "the file ends too soon: a } may be missing, or the %% before the rules"),
    Mistake("", "", "expected declarations, then %%, then rules such as  sum: sum '+' NUM | NUM ;"),
)


class YaccReader:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._declared = {"error", "YYEOF", "YYerror", "YYUNDEF"}
        self._aliases: dict[str, str] = {}
        self._start: Token | None = None

    def read(self) -> CFG:
        tree = parse(parser(Path(__file__).with_suffix(".lark")), self._source, _MISTAKES)
        statements = nodes(tree)
        for statement in statements:
            if statement.data == "declaration":
                self._declare(*tokens(statement))
        written = [statement for statement in statements if statement.data == "rule"]
        if not written:
            raise GrammarError("there is no rule after %%", self._source.place(0))
        self._lefts = {str(tokens(rule)[0]) for rule in written}
        literals = (t for rule in written for right in nodes(rule) for t in tokens(right))
        self._characters = {self._text(token) for token in literals if token.type == "CHARACTER"}
        self._note_precedence(statements)
        rules: Counter[Rule] = Counter()
        for rule in written:
            [left] = tokens(rule)
            self._source.offsets.setdefault(Definition(str(left)), at(left))
            rules.update(Rule(str(left), self._items(right)) for right in nodes(rule))
        start = self._start or tokens(written[0])[0]
        self._source.offsets.setdefault(str(start), at(start))
        # To yacc, a rule that is written twice is two ways to parse.
        kept = (r if n == 1 else Rule(r.left, (Group((r.right,) * n),)) for r, n in rules.items())
        return CFG(tuple(kept), start=str(start), source=self._source)

    def _declare(self, directive: Token, *arguments: Token) -> None:
        name = None
        for token in arguments:
            if directive == "%start" and token.type == "NAME":
                if self._start:
                    self._warn(f"only the first start symbol, {self._start}, is used", token)
                self._start = self._start or token
            elif token.type == "NAME" and directive in ("%token", "%term", *_PRECEDENCE):
                self._declared.add(name := str(token))
            elif token.type == "STRING" and directive in ("%token", "%term") and name:
                self._aliases[self._text(token)], name = name, None

    def _note_precedence(self, statements: list[Node]) -> None:
        for statement in statements:
            marks = [t for t in tokens(statement)[:1] if t in _PRECEDENCE]
            marks += [tokens(p)[0] for a in nodes(statement) for p in nodes(a) if p.data == "prec"]
            if marks:
                message = "precedence is ignored, so an ambiguity that it settles still counts"
                self._warn(message, marks[0])
                return

    def _items(self, alternative: Node) -> Items:
        return tuple(self._item(token) for token in tokens(alternative) if token.type in _SYMBOLS)

    def _item(self, token: Token) -> Item:
        if token.type != "NAME":
            text = self._text(token)
            if token.type == "STRING" and text in self._aliases:
                return Word(self._aliases[text])
            # To yacc, a, 'a' and "a" are three tokens.
            taken = text in self._declared or (token.type == "STRING" and text in self._characters)
            return Word(str(token) if taken or not text else text)
        name = str(token)
        if name in self._lefts:
            return name
        if name not in self._declared:
            self._declared.add(name)
            self._warn(f"{name} has no rules and no %token line; it is taken as a token", token)
        return Word(name)

    def _text(self, literal: Token) -> str:
        text = re.sub(r"^_\(\s*|\s*\)$", "", literal)[1:-1]
        escape = r"\\(?:[0-7]{1,3}|x[0-9a-fA-F]{2}|[abfnrtv\\'\"])"
        return nfc(re.sub(escape, lambda found: codecs.decode(found[0], "unicode_escape"), text))

    def _warn(self, message: str, token: Token) -> None:
        self._source.notices.append(Notice(message, self._source.place(at(token))))
