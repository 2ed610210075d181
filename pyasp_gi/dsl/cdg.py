"""Reading `.cdg` files."""

import re
from contextlib import suppress

from lark import Token, UnexpectedInput

from pyasp_gi.dsl.reader import BEFORE_ARROW, Reader
from pyasp_gi.dsl.syntax import Mistake, Node, at, nodes, parse, parser, tokens
from pyasp_gi.errors import GrammarError
from pyasp_gi.grammar.base import Definition, Source
from pyasp_gi.grammar.cdg import CDG, Entry
from pyasp_gi.grammar.types import (
    EMPTY,
    Argument,
    Arguments,
    Arrow,
    Mode,
    Type,
    Valency,
    fits_a_name,
)
from pyasp_gi.grammar.words import is_letter_or_digit, nfc

_ARROWS: dict[str, Arrow] = {
    "↗": "↗",
    "↘": "↘",
    "↙": "↙",
    "↖": "↖",
    "/>": "↗",
    "\\>": "↘",
    "</": "↙",
    "<\\": "↖",
}
_MODES: dict[str, Mode] = {
    "one": "one",
    "optional": "optional",
    "iterated": "choice",
    "choice": "choice",
    "sequence": "sequence",
    "dispersed": "dispersed",
}
_TYPE_MISTAKES = (
    Mistake(r"\^\s*$", "", "a potential stands in braces: ^{↙d}"),
    Mistake(r"\^\s*\{[^}]*$", r"$|#|\||\[|@", "this potential has no closing }"),
    Mistake(r"\^\s*\{[^}]*$", "", "a valency is an arrow and a name:"
            " ↙d ↖d ↗d ↘d, or </d <\\d />d \\>d"),
    Mistake(r"#\(?\s*$", "", "an anchor is written #↙d or #↘d"),
    Mistake(r"\)\s*$", r"[^*]|$", "a choice or a sequence is iterated, so * follows it: (a|b)*"),
    Mistake(r"\([^)]*$", "", "write a choice as (a|b)* and a sequence as (a•b)*"),
    Mistake(r"\{[^}]*$", "", "write a dispersed set as {a*, b*}"),
    Mistake(r"\\\s*$", "$", "this type has no closing ]; a type stays on one line"),
    Mistake("", r"\|[^\[]*\]", "write a choice as (a|b)*, or give the word two types"),
    Mistake(r"\[\s*$", r"\[", "types do not nest; delete this ["),
    Mistake("", r"$|#\s|\||\[|\^|@", "this type has no closing ]"),
    Mistake(r"\[[^\[]*/[^\[]*$", r"\\(?!>)", "left arguments come first: [left\\head/right]"),
    Mistake("", r"[↗↘↙↖<]|[/\\]>", "a valency belongs in the potential, [d]^{↙d},"
            " or in an anchor, #↙d"),
    Mistake("", "", "expected a type like [left\\head/right],"
            " with one argument between two slashes"),
)  # fmt: skip


class CdgReader(Reader):
    formalism = "cdg"
    mistakes = (
        Mistake(r"^\s*$", r"\[", "to go on with the types above, start this line with |"),
        Mistake(BEFORE_ARROW, "", "a rule is words with commas between them, then ->;"
                " quote a word that holds white space or one of , ' \" # | [ ] { } \\"),
        Mistake(r"(->|→|↦|\|)\s*$", "", "expected a type in square brackets, such as [pr\\S]"),
        Mistake(r"\]\s*$", r"\{", "a potential follows ^, as in [d]^{↙d}"),
        Mistake("", r"\]", "this ] has no opening ["),
        Mistake("", "", "types have | between them, and a count such as @12 may follow each"),
    )  # fmt: skip

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._types: dict[str, Type] = {}  # a lexicon spells the same types again and again
        self._type_offset = 0

    @classmethod
    def is_name(cls, text: str) -> bool:
        return text != "ε" and _flaw(text) is None

    def lines(self) -> list[Node]:
        try:
            return super().lines()
        except GrammarError:
            # A broken type can derail what follows it, and is then the fault to report.
            with suppress(UnexpectedInput):
                for token in self.lark().parse_interactive(self.source.text).iter_parse():
                    if token.type == "TYPE":
                        self._assignment(token)
            raise

    def build(self, statements: list[Node]) -> CDG:
        entries = []
        for statement in statements:
            words, *assignments = nodes(statement)
            types = [self._assignment(*tokens(assignment)) for assignment in assignments]
            for word in map(self.word, tokens(words)):
                entries += [Entry(word, type_, seen) for type_, seen in types]
        return CDG(tuple(entries), **self.settings)

    def start_name(self, token: Token) -> str:
        name = nfc(re.sub(r"^\[(.*)\]$", r"\1", str(token)))
        if not self.is_name(name):
            raise self.error("%start takes one dependency name, such as %start S", token)
        return name

    def _assignment(self, token: Token, count: Token | None = None) -> tuple[Type, int]:
        if count and not re.fullmatch(r"@\s*0*[1-9][0-9]{0,17}", count):
            raise self.error("a count is a whole number from 1 up to 18 digits, as in @12", count)
        spelling = str(token)
        if spelling not in self._types:
            self._types[spelling] = self._type(token)
        return self._types[spelling], int(count[1:]) if count else 1

    def _type(self, token: Token) -> Type:
        self._type_offset = at(token)
        span = slice(at(token), at(token) + len(token))
        tree = parse(parser("type.lark"), self.source, _TYPE_MISTAKES, span)
        parts: dict[str, list[Node]] = {"head": [], "left": [], "right": [], "potential": []}
        for part in nodes(tree):
            parts[part.data] += nodes(part)
        type_ = Type(
            self._head(parts["head"]),
            self._side(parts["left"]),
            self._side(parts["right"][::-1]),
            tuple(map(self._valency, parts["potential"])),
        )
        for key in (Definition(type_.head), *type_.potential):
            self.note(key, token)
        return type_

    def _head(self, heads: list[Node]) -> str:
        for head in heads:
            if head.data != "one":
                message = "a head is a plain name; an argument stands before \\ or after /"
                raise self.error(message, self._offset(head))
            if head.children != ["ε"]:
                return self._name(head.children[0])
        return EMPTY

    def _side(self, arguments: list[Node]) -> Arguments:
        for argument in arguments[1:]:
            if argument.data == "dispersed":
                message = "a dispersed set must be the outermost item of its side"
                raise self.error(message, self._offset(argument))
        return tuple(
            Argument.of(_MODES[argument.data], map(self._name, argument.children))
            for argument in arguments
        )

    def _name(self, child: Token | Node) -> str:
        if isinstance(child, Token):
            name = self._dependency(child)
        else:
            valency = self._valency(nodes(child)[0])
            if valency.governs:
                raise self.error("an anchor is written #↙d or #↘d", self._offset(child))
            name = f"#{valency}"
        if name not in self.source.offsets:
            self.source.offsets[name] = self._offset(child)
        return name

    def _valency(self, node: Node) -> Valency:
        arrow, name = tokens(node)
        return Valency(_ARROWS[arrow], self._dependency(name))

    def _dependency(self, token: Token) -> str:
        if token == "ε":
            raise self.error("only a head can be ε", self._offset(token))
        if (flaw := _flaw(token)) is not None:
            message = (
                "a dependency name is made of letters, digits and _ - : @ . $,"
                " and may end in ~ and letters or digits"
            )
            raise self.error(message, self._offset(token) + flaw)
        return nfc(str(token))

    def _offset(self, part: Token | Node) -> int:
        while not isinstance(part, Token):
            part = part.children[0]
        return self._type_offset + at(part)


def _flaw(name: str) -> int | None:
    """The index of the first character that has no place in a dependency name."""
    stem, tilde, suffix = name.partition("~")
    for index, character in enumerate(name):
        fits = fits_a_name if index < len(stem) else is_letter_or_digit
        if index != len(stem) and not fits(character):
            return index
    return None if stem and (suffix or not tilde) else len(stem)
