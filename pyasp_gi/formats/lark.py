"""Lark's files, read by Lark's own loader, as context-free grammars. Each terminal is a word."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from lark import exceptions
from lark import grammar as bnf
from lark.lexer import PatternStr, TerminalDef
from lark.load_grammar import GrammarBuilder

from pyasp_gi.errors import Error, GrammarError, Notice, Place
from pyasp_gi.files import BAD_BYTE, NOT_UTF8
from pyasp_gi.formats.lark_examples import examples
from pyasp_gi.formats.lark_grammar import WORD_END, LarkGrammar
from pyasp_gi.formats.lark_size import outsize
from pyasp_gi.grammar.base import Definition, Source
from pyasp_gi.grammar.cfg import Group, Item, Items, Repeat, Rule, Word
from pyasp_gi.grammar.words import double_quote, nfc

_START = "start"
_LOOP = re.compile(r"__.*_(?:star|plus)_\d+")  # the rules that Lark makes for * and +
_POSITION = re.compile(r",? at line (\d+),? column (\d+).*", re.DOTALL)
_UNREPORTED = (
    (BAD_BYTE.pattern, NOT_UTF8),
    (r'"\w{2,}"\s*\.\.|\.\.\s*"\w{2,}"', "each end of a range is one character"),
)
_CULPRITS = r"'(\w+)'", r"\(in \w+ (\w+)\)", r"<(\w+) :", r"`(.+)`", r"\((.+)\)", r"(\w+)$"


class LarkReader:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._words: dict[str, str] = {}
        self._rights: defaultdict[str, list[list[bnf.Symbol]]] = defaultdict(list)

    def read(self) -> LarkGrammar:
        with _located(self._source):
            builder = _Builder(self._source)
            builder.load_grammar(self._source.text, self._source.file)
            loaded = builder.build()
            for name, reason in outsize(loaded.rule_defs):
                raise GrammarError(reason, _place(self._source, name))
            terminals, compiled, ignore = loaded.compile([_START], ())
            for terminal in terminals:
                self._check(terminal)
            for rule in compiled:
                self._rights[str(rule.origin.name)].append(list(rule.expansion))
            if _START not in self._rights:
                raise GrammarError("there is no rule named start", self._source.place(0))
            self._name(terminals, {str(name) for name, _ in loaded.term_defs})
            rules = tuple(self._rules())
        self._note_priorities(terminals, compiled)
        regexps = {terminal.name: terminal.pattern.to_regexp() for terminal in terminals}
        patterns = {word: regexps[name] for name, word in self._words.items()}
        by_letter = all(len(w) == 1 and p == re.escape(w) for w, p in patterns.items())
        declared = {s.name for r in compiled for s in r.expansion if s.is_term} - set(regexps)
        return LarkGrammar(
            rules,
            tuple(patterns.items()),
            tuple(regexps[name] for name in ignore if name in regexps),
            start=_START,
            tokens="chars" if by_letter and not ignore and not declared else "lexicon",
            source=self._source,
        )

    def _check(self, terminal: TerminalDef) -> None:
        pattern = terminal.pattern
        place = _place(self._source, pattern.raw or terminal.name)
        try:
            re.compile(pattern.to_regexp())
        except re.error as error:
            raise GrammarError(f"this is no regular expression: {error.msg}", place) from None
        if pattern.min_width == 0:
            raise GrammarError("a terminal may not match the empty text", place)

    def _name(self, terminals: list[TerminalDef], named: set[str]) -> None:
        """A terminal goes by its name if the author gave it one, and else as it is written."""
        spelled = {}
        for terminal in terminals:
            pattern = terminal.pattern
            if whole := _whole_word(pattern.to_regexp()):
                spelled[terminal.name] = whole
            elif terminal.name in named:
                self._words[terminal.name] = str(terminal.name)
            else:
                literal = isinstance(pattern, PatternStr)
                spelled[terminal.name] = pattern.value if literal else pattern.raw or pattern.value
        taken = named.difference(spelled)
        for name, text in spelled.items():
            word = nfc(str(text))
            while word in taken:  # to Lark, A and "A" are two terminals
                word = double_quote(word)
            taken.add(word)
            self._words[name] = word

    def _rules(self) -> Iterator[Rule]:
        for left, rights in self._rights.items():
            if not _LOOP.fullmatch(left):
                self._source.offsets[Definition(left)] = _offset(self._source, left.split("{")[0])
                yield from (Rule(left, self._items(right)) for right in rights)

    def _items(self, symbols: list[bnf.Symbol]) -> Items:
        return tuple(map(self._item, symbols))

    def _item(self, symbol: bnf.Symbol) -> Item:
        name = str(symbol.name)
        if symbol.is_term:
            return Word(self._words.get(name, name))
        if not _LOOP.fullmatch(name):
            return name
        # A repetition again, so that Lark's own rule adds no node to a tree.
        ways = tuple(self._items(right) for right in self._rights[name] if symbol not in right)
        return Repeat(ways[0][0] if len(ways) == len(ways[0]) == 1 else Group(ways), "+")

    def _note_priorities(self, terminals: list[TerminalDef], rules: list[bnf.Rule]) -> None:
        ranked = [rule.origin.name for rule in rules if rule.options.priority]
        ranked += [terminal.name for terminal in terminals if terminal.priority]
        if ranked:
            message = "priorities are ignored, so an ambiguity that they settle still counts"
            self._source.notices.append(Notice(message, _place(self._source, ranked[0])))


class _Builder(GrammarBuilder):
    """Lark's messages do not say which file they are about, so these point at the %import."""

    def __init__(self, source: Source) -> None:
        super().__init__()
        self._source = source

    def do_import(self, dotted_path: tuple[str, ...], base_path: str | None, *rest: Any) -> None:
        name = "/".join(dotted_path) + ".lark"
        line = rf"^[ \t]*%import[ \t.]*{re.escape('.'.join(dotted_path))}\b"
        found = re.search(line, self._source.text, re.MULTILINE)
        place = self._source.place(found.start() if found else 0)
        if base_path is not None and not Path(self._source.file).is_file():
            raise GrammarError("only a grammar in a file can import its neighbours", place)
        try:
            super().do_import(dotted_path, base_path, *rest)
        except RecursionError:
            raise GrammarError(f"cannot import {name}: the imports form a cycle", place) from None
        except Exception as error:
            raise GrammarError(f"cannot import {name}: {_reason(error)}", place) from None


def _whole_word(regexp: str) -> str | None:
    """The word, if the terminal is one that `to_lark` wrote for it."""
    if not regexp.endswith(WORD_END):
        return None
    return next((text for text in examples(regexp) if re.escape(text) + WORD_END == regexp), None)


@contextmanager
def _located(source: Source) -> Iterator[None]:
    try:
        yield
    except Error:
        raise
    except Exception as error:  # Lark meets some mistakes with an assertion, or a bare KeyError
        for pattern, mistake in _UNREPORTED:
            found = re.search(rf"^(?:(?!//).)*?({pattern})", source.text, re.MULTILINE)
            if found and not isinstance(getattr(error, "orig_exc", error), exceptions.LarkError):
                raise GrammarError(mistake, source.place(found.start(1))) from None
        message = _reason(error)
        position = getattr(error, "line", None), getattr(error, "column", None)
        if found := _POSITION.search(message):
            message, position = message[: found.start()], (int(found[1]), int(found[2]))
        if position[0] and position[1]:
            before = source.text.split("\n")[: position[0] - 1]
            offset = sum(len(line) + 1 for line in before) + position[1] - 1
        else:
            names = (name for pattern in _CULPRITS for name in re.findall(pattern, message))
            offset = next(filter(None, (_offset(source, name) for name in names)), 0)
        raise GrammarError(message, source.place(min(offset, len(source.text)))) from None


def _reason(error: BaseException) -> str:
    if isinstance(error, exceptions.VisitError):
        return _reason(error.orig_exc)
    if isinstance(error, exceptions.UnexpectedToken):
        return f"unexpected {str(error.token)!r} at line {error.line} column {error.column}"
    if isinstance(error, OSError):
        return str(error.strerror)
    if isinstance(error, RecursionError):
        return "this grammar is nested too deeply"
    if isinstance(error, exceptions.LarkError):
        return " ".join(str(error).split("\n\n")[0].split()).removesuffix(":")
    return f"Lark cannot load this grammar: {error!r}"


def _offset(source: Source, part: str) -> int:
    """Where a name is last defined, or else where it or a literal first stands, or else 0."""
    spelled = re.escape(part)
    definition = rf"^[ \t?!]*({spelled})(?:\{{.*\}})?(?:\.-?\d+)?[ \t]*:"
    found = list(re.finditer(definition, source.text, re.MULTILINE))[-1:]
    found += re.finditer(rf"^(?![ \t]*(?://|#)).*?(?<!\w)({spelled})(?!\w)", source.text, re.M)
    return found[0].start(1) if found else 0


def _place(source: Source, part: str) -> Place:
    return source.place(_offset(source, part))
