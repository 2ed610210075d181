"""Files of sentences: plain text, JSON Lines and CoNLL-U."""

import json
from collections.abc import Iterator
from pathlib import Path

from pyasp_gi import files
from pyasp_gi.errors import Place, SentenceError
from pyasp_gi.grammar.base import Grammar, Sentence, Tokens


def read_sentences(path: files.StrPath, grammar: Grammar) -> Iterator[Tokens]:
    """The sentences of a file, or of standard input for `-`, as the grammar's tokens."""
    for line, sentence in _read(path, grammar):
        try:
            yield grammar.tokenize(sentence)
        except SentenceError as error:
            raise SentenceError(error.message, Place(files.display_name(path), line)) from None


def _read(path: files.StrPath, grammar: Grammar) -> Iterator[tuple[int, Sentence]]:
    extension = Path(path).suffix.lower()
    if extension == ".conllu":
        from pyasp_gi.formats.conllu import read_treebank

        return ((entry.line, entry.column(grammar.column)) for entry in read_treebank(path))
    lines = ((number, line) for number, line in files.lines(path) if line.strip())
    if extension == ".jsonl":
        return ((number, _json_sentence(path, number, line)) for number, line in lines)
    return lines


def _json_sentence(path: files.StrPath, number: int, line: str) -> Sentence:
    message, column = "expected a JSON string or an array of strings, one sentence a line", 1
    try:
        value = json.loads(line)
        parts = value if isinstance(value, list) else [value]
        if all(isinstance(part, str) for part in parts):
            if not any(map(files.BAD_BYTE.search, parts)):
                return value if isinstance(value, str) else parts
            message = "a \\u escape here is half of a surrogate pair"
    except json.JSONDecodeError as error:
        message, column = f"{message} ({error.msg.removesuffix(' at').lower()})", error.colno
    except (RecursionError, ValueError):  # nested too deep, or a number too long
        pass
    raise SentenceError(message, Place(files.display_name(path), number, column, line))
