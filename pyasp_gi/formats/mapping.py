"""The file of a homomorphism: a word, an arrow and the words of its image on each line."""

from pathlib import Path

from lark import Lark, Token

from pyasp_gi import files
from pyasp_gi.dsl.cfg import CfgReader
from pyasp_gi.dsl.syntax import parser
from pyasp_gi.errors import GrammarError
from pyasp_gi.grammar.base import Definition, Source, Tokens
from pyasp_gi.grammar.cfg import CFG, Word


class _MappingReader(CfgReader):
    @classmethod
    def lark(cls) -> Lark:
        return parser("common.lark", "cfg.lark", Path(__file__).with_suffix(".lark"))

    def left_side(self, token: Token) -> str:
        if token.type != "QUOTED":
            return super().left_side(token)
        self.note(Definition(word := self.word(token)), token)
        return word


def read_mapping(path: files.StrPath) -> dict[str, Tokens]:
    """It is written as a `.cfg` file is, and a word on either side may go without quotes."""
    grammar = _MappingReader(Source.of(files.display_name(path), files.read(path))).read()
    assert isinstance(grammar, CFG)
    mapping: dict[str, Tokens] = {}
    for word, image in grammar.rules:
        if word in mapping or not all(isinstance(item, str | Word) for item in image):
            message = f"{word} must have one image, a plain sequence of words"
            raise GrammarError(message, grammar.place(Definition(word)))
        mapping[word] = tuple(item.text if isinstance(item, Word) else str(item) for item in image)
    return mapping
