"""Files of sentences: plain text, JSON Lines and CoNLL-U."""

import json
from collections.abc import Iterator
from pathlib import Path

from pyasp_gi import files
from pyasp_gi.errors import Place, SentenceError
from pyasp_gi.grammar.base import Grammar, Sentence, Tokens
lazy from pyasp_gi.formats.conllu import Annotated, read_treebank


def read_sentences(path: files.StrPath, grammar: Grammar) -> Iterator[Tokens]:
    """The grammar's tokens: from a file, from each file of a folder, or from standard input."""
    return (tokens for tokens, _ in read_with_sources(path, grammar))


def read_with_sources(
    path: files.StrPath, grammar: Grammar
) -> Iterator[tuple[Tokens, Annotated | None]]:
    if Path(path).is_dir():
        for file in files.visible_in(Path(path)):
            yield grammar.tokenize("\n".join(line for _, line in files.lines(file))), None
        return
    extension = files.extension(path)
    if extension == "conllu":
        yield from (
            (entry.column(grammar.column, grammar.backoff), entry) for entry in read_treebank(path)
        )
        return
    for number, line in files.lines(path):
        if line.strip():
            sentence = _json_sentence(path, number, line) if extension == "jsonl" else line
            try:
                yield grammar.tokenize(sentence), None
            except SentenceError as error:
                raise SentenceError(
                    error.message, Place(files.display_name(path), number)
                ) from None


def _json_sentence(path: files.StrPath, number: int, line: str) -> Sentence:
    message, column = "expected a JSON string or an array of strings, one sentence a line", 1
    try:
        value = json.loads(line)
        value = value.get("tokens", 0) if isinstance(value, dict) else value  # as in --json
        parts = value if isinstance(value, list) else [value]
        if all(isinstance(part, str) for part in parts):
            if not any(map(files.BAD_BYTE.search, parts)):
                return value if isinstance(value, str) else parts
            message = "a \\u escape here is half of a surrogate pair"
    except json.JSONDecodeError as error:
        message, column = f"{message} ({error.msg.removesuffix(' at').lower()})", error.colno
    except RecursionError, ValueError:  # nested too deep, or a number too long
        pass
    raise SentenceError(message, Place(files.display_name(path), number, column, line))
