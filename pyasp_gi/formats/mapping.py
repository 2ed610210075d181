"""The file of a homomorphism: a word, an arrow and the words of its image on each line."""

from pyasp_gi import files
from pyasp_gi.dsl.cfg import CfgReader
from pyasp_gi.errors import GrammarError
from pyasp_gi.grammar.base import Definition, Source, Tokens
from pyasp_gi.grammar.cfg import CFG, Word


def read_mapping(path: files.StrPath) -> dict[str, Tokens]:
    """It is written as a `.cfg` file is, and a word on the right may go without quotes."""
    grammar = CfgReader(Source.of(files.display_name(path), files.read(path))).read()
    assert isinstance(grammar, CFG)
    mapping: dict[str, Tokens] = {}
    for word, image in grammar.rules:
        if word in mapping or not all(isinstance(item, str | Word) for item in image):
            message = f"{word} must have one image, a plain sequence of words"
            raise GrammarError(message, grammar.place(Definition(word)))
        mapping[word] = tuple(item.text if isinstance(item, Word) else str(item) for item in image)
    return mapping
