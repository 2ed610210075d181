"""Reading `.cfg` files."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Literal, cast

from lark import Token

from pyasp_gi.dsl.reader import BEFORE_ARROW, Reader
from pyasp_gi.dsl.syntax import QUOTED, Mistake, Node, at, nodes, tokens
from pyasp_gi.errors import Notice
from pyasp_gi.grammar.base import Definition
from pyasp_gi.grammar.cfg import CFG, Group, Item, Items, Range, Repeat, Rule, Word
from pyasp_gi.grammar.words import nfc
from pyasp_gi.limits import MAX_NESTING

_PART = re.compile(QUOTED.pattern + r"""|\||[^\s'"|]+""")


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
        rules: list[Rule] = []
        meanings: dict[str, Items] = {}
        for statement in statements:
            token = tokens(statement)[0]
            if statement.data == "plain_rules":
                rules += self._plain_rules(token, meanings)
            else:
                left = self.left_side(token)
                rules += (Rule(left, self._sequence(x, depth=0)) for x in nodes(statement))
        if rules and "start" not in self.settings:
            start = self.settings["start"] = rules[0].left
            offset = self.source.offsets.get(Definition("S"))
            if start != "S" and offset and any(start in r for x, r in rules if x != start):
                self._warn(f"the start symbol is {start}, whose rule is first; add %start", offset)
        return CFG(tuple(rules), **self.settings)

    def left_side(self, token: Token) -> str:
        if (left := nfc(str(token))) == "ε":
            raise self.error("ε is the empty string, and cannot have rules", token)
        self.note(Definition(left), token)
        return left

    def _plain_rules(self, lines: Token, meanings: dict[str, Items]) -> Iterator[Rule]:
        offset, last, left = at(lines), "", ""
        for line in lines.split("\n"):
            name, arrow, right = line.partition("|" if line.lstrip()[0] == "|" else "->")
            if arrow == "->" and name != last:
                last, left = name, self.left_side(Token("NAME", name.rstrip(), offset))
            items: list[Item] = []
            for part in _PART.finditer(line, len(line) - len(right)):
                if (text := part[0]) == "|":
                    yield Rule(left, tuple(items))
                    items = []
                    continue
                if text not in meanings:
                    meanings[text] = self._symbols(Token("", text, offset + part.start()))
                items += meanings[text]
            yield Rule(left, tuple(items))
            offset += len(line) + 1

    def _sequence(self, alternative: Node, depth: int) -> Items:
        items: list[Item] = []
        operand: Items | None = None  # what an operator would apply to: the end of `items`
        for child, following in zip_longest(alternative.children, alternative.children[1:]):
            self._watch_for_arithmetic(child, following)
            if not isinstance(child, Token):
                operand = self._range(child) if child.data == "range" else self._group(child, depth)
                items += operand
            elif child.type != "OPERATOR":
                operand = self._symbols(child)
                items += operand
            else:
                repeat = self._repeat(operand, child)
                items[len(items) - len(operand or ()) :] = [repeat]
                operand = None
        return tuple(items)

    def _watch_for_arithmetic(self, child: Token | Node, following: Token | Node | None) -> None:
        """Textbooks write E + T and ( E ), and mean the words."""
        if isinstance(child, Token):
            around = self.source.text[at(child) - 2 : at(child) + 2]
            if child.type == "OPERATOR" and following and re.fullmatch(r"[^)] [+*] ", around):
                self._warn(f"this {child} is an operator; quote it if it is a word", at(child))
        elif child.data == "group" and [len(way.children) for way in nodes(child)] == [1]:
            message = "these brackets only group; quote them if they are words"
            if getattr(following, "type", "") != "OPERATOR":
                self._warn(message, at(tokens(child)[0]))

    def _warn(self, message: str, offset: int) -> None:
        self.source.notices.append(Notice(message, self.source.place(offset)))

    def _symbols(self, token: Token) -> Items:
        """What a name or a quoted word stands for."""
        if token[0] not in "'\"":
            self.note(name := nfc(str(token)), token)
            return () if name == "ε" else (name,)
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
