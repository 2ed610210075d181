"""Loading and saving grammars."""

import os
import re
from importlib import import_module

from pyasp_gi import files
from pyasp_gi.errors import UsageError
from pyasp_gi.grammar.base import Grammar, Source
from pyasp_gi.grammar.words import quote
lazy from pyasp_gi.dsl.writer import write

# Imported on use: the solver's process has no need of Lark, and a run reads one language.
_READERS = {
    "cfg": ("pyasp_gi.dsl.cfg", "CfgReader"),
    "cbfg": ("pyasp_gi.dsl.cbfg", "CbfgReader"),
    "cdg": ("pyasp_gi.dsl.cdg", "CdgReader"),
    "lark": ("pyasp_gi.formats.lark", "LarkReader"),
    "y": ("pyasp_gi.formats.yacc", "YaccReader"),
    "yy": ("pyasp_gi.formats.yacc", "YaccReader"),
}


def load(path: files.StrPath) -> Grammar:
    """Read a grammar file; its extension names the formalism. `example:NAME` reads an example."""
    name = os.fspath(path)
    formalism = files.extension(path)
    if formalism not in _READERS:
        known = ", ".join(f".{extension}" for extension in _READERS)
        raise UsageError(f"{name}: the name of a grammar file ends in one of {known}")
    return loads(files.read(path), formalism, name=name)


def loads(text: str, formalism: str, *, name: str = "<text>") -> Grammar:
    """Read a grammar from text. `name` is the file name that messages give."""
    if formalism not in _READERS:
        raise UsageError(f"the formalism is one of {', '.join(_READERS)}, not {formalism!r}")
    module, reader = _READERS[formalism]
    grammar: Grammar = getattr(import_module(module), reader)(Source.of(name, text)).read()
    return grammar


def dumps(grammar: Grammar) -> str:
    """The grammar as text that `loads` reads back as the same grammar.

    Of a Lark grammar it holds the rules, and a comment lists the patterns that are lost.
    """
    return _commented(losses(grammar)) + write(grammar)


def losses(grammar: Grammar) -> list[str]:
    """If a lexer says something that the rules alone do not: a warning, then each such pattern."""
    lost = [f"{quote(w)}: {x!r}" for w, x in grammar.patterns.items() if x != re.escape(w)]
    lost += [f"%ignore: {regexp!r}" for regexp in grammar.ignored]
    warning = "Lark's patterns and %ignore are lost, so a terminal matches only its own name"
    return [warning, *lost] if lost else []


def save(grammar: Grammar, path: files.StrPath, *, comment: str | None = None) -> None:
    """Write the grammar, under a comment if any, to a file that is replaced whole or not at all."""
    check_target(path, grammar.formalism)
    files.write(path, _commented((comment or "").splitlines()) + dumps(grammar))


def check_target(path: files.StrPath, formalism: str) -> None:
    """Refuse a bad place for a grammar, before the work of making it is done."""
    if files.extension(path) != formalism:
        raise UsageError(f"{path}: the name of a {formalism.upper()} file ends in .{formalism}")
    files.check_folder(path)


def _commented(lines: list[str]) -> str:
    return "".join(f"# {line}\n" for line in lines)
