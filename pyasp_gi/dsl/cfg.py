"""Reading `.cfg` files."""

import re
from typing import Literal, cast

from lark import Token

from pyasp_gi.dsl.reader import BEFORE_ARROW, Reader
from pyasp_gi.dsl.syntax import Mistake, Node, at, nodes, tokens
from pyasp_gi.grammar.base import Definition
from pyasp_gi.grammar.cfg import CFG, Group, Item, Items, Range, Repeat, Rule, Word
from pyasp_gi.grammar.words import nfc
from pyasp_gi.limits import MAX_NESTING


class CfgReader(Reader):
    formalism = "cfg"
    mistakes = (
        Mistake(r"^\s*$", "['\"]", "a rule starts with a bare name; to go on with the rule above,"
                " start this line with | or end that one with \\"),
        Mistake(BEFORE_ARROW, "", "a rule is one name, then ->, then alternatives; to go"
                " on with the rule above, start this line with |"),
        Mistake("", r"\)", "this ) has no opening (; quote it if it is a word"),
        Mistake(r"\(", r"$|#", "a group has no closing ); quote ( if it is a word"),
        Mistake("", r"\\", "\\ continues a rule only at the end of a line"),
        Mistake("", "", "expected a name, a quoted word, a group in ( ) or |"),
    )  # fmt: skip

    @classmethod
    def is_name(cls, text: str) -> bool:
        return text != ".." and super().is_name(text)  # between two words, .. makes a range

    def build(self, statements: list[Node]) -> CFG:
        rules = []
        for statement in statements:
            token, *alternatives = statement.children
            left = nfc(str(token))
            if left == "ε":
                raise self.error("ε is the empty string, and cannot have rules", cast(Token, token))
            self.note(Definition(left), cast(Token, token))
            for alternative in alternatives:
                rules.append(Rule(left, self._sequence(cast(Node, alternative), depth=0)))
        if rules:
            self.settings.setdefault("start", rules[0].left)
        return CFG(tuple(rules), **self.settings)

    def _sequence(self, alternative: Node, depth: int) -> Items:
        items: list[Item] = []
        operand: Items | None = None  # what an operator would apply to: the end of `items`
        for child in alternative.children:
            if not isinstance(child, Token):
                operand = self._range(child) if child.data == "range" else self._group(child, depth)
                items += operand
            elif child.type == "NAMES":
                names = self._names(child)
                operand = () if names[-1] == "ε" else (names[-1],)
                items += [name for name in names if name != "ε"] if "ε" in names else names
            elif child.type == "QUOTED":
                operand = self._words(child)
                items += operand
            else:
                repeat = self._repeat(operand, child)
                items[len(items) - len(operand or ()) :] = [repeat]
                operand = None
        return tuple(items)

    def _names(self, token: Token) -> list[str]:
        names = nfc(token).split()
        offsets = self.source.offsets
        if not all(map(offsets.__contains__, names)):
            for name, match in zip(names, re.finditer(r"\S+", token), strict=True):
                offsets.setdefault(name, at(token) + match.start())
        return names

    def _words(self, token: Token) -> Items:
        text = self.unquote(token)
        self.note(("word", text), token)
        one_word = text and self.settings.get("tokens") != "chars"
        return (Word(text),) if one_word else tuple(map(Word, text))

    def _range(self, node: Node) -> Items:
        ends = tokens(node)
        for end in ends:
            if len(self.unquote(end)) != 1:
                raise self.error("each end of a range is one character, as in 'a'..'z'", end)
        characters = Range(*map(self.unquote, ends))
        if characters.first > characters.last:
            raise self.error("this range is empty; swap its ends", ends[0])
        return (characters,)

    def _group(self, node: Node, depth: int) -> Items:
        if depth == MAX_NESTING:
            message = f"groups are nested past the limit of {MAX_NESTING}; give a part its own rule"
            raise self.error(message, tokens(node)[0])
        alternatives = tuple(self._sequence(child, depth + 1) for child in nodes(node))
        return alternatives[0] if len(alternatives) == 1 else (Group(alternatives),)

    def _repeat(self, operand: Items | None, operator: Token) -> Repeat:
        if operand is None:
            message = f"{operator} must follow a name, a word or a group; quote it if it is a word"
            raise self.error(message, operator)
        item = operand[0] if len(operand) == 1 else Group((operand,))
        repeat = Repeat(item, cast(Literal["?", "*", "+"], str(operator)))
        self.note(repeat, operator)
        return repeat
