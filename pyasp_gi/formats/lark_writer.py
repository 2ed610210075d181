"""Writing a CFG for Lark."""

import re
from collections import defaultdict
from collections.abc import Iterator

from pyasp_gi.constructions.normal import Names
from pyasp_gi.errors import GrammarError
from pyasp_gi.formats.lark_grammar import WORD_END
from pyasp_gi.grammar.cfg import CFG, Group, Item, Items, Range, Repeat, Word
from pyasp_gi.grammar.words import quote

_NOT_INSIDE_A_WORD = r"(?!(?<=[^\W_])[^\W_])"
_EVALUATED = re.compile(r'(\\(?![Uuxnftr"])[ -~])|[\\/"]|[^ -~]')
_MOST_EXPANSIONS = 64  # Lark multiplies out the options of a rule


def to_lark(grammar: CFG) -> str:
    """The grammar as a file for Lark's default parser, which then cuts text as `%tokens` says."""
    if not isinstance(grammar, CFG):
        raise GrammarError('Lark takes a CFG; see convert(grammar, "cfg")')
    return "\n".join(_Writer(grammar).lines()) + "\n"


def differences(grammar: CFG) -> Iterator[str]:
    """What the file cannot say, and where Lark accepts text that the grammar does not."""
    if grammar.tokens == "lexicon" and not grammar.patterns:
        yield "Lark tries every cut of a text into words, not only the longest first"
    if grammar.tokens == "words" and any(word.split() != [word] for word in grammar.words):
        yield "Lark matches the words that hold white space, which %tokens words never does"
    if grammar.tests:
        yield "the %accept and %reject lines are lost"


class _Writer:
    def __init__(self, grammar: CFG) -> None:
        self._grammar = grammar
        self._names = Names()
        self._terminals: dict[str, str] = {}
        self._parts: list[str] = []
        self._names.of(grammar.start, "start")

    def lines(self) -> Iterator[str]:
        rights: defaultdict[str, list[Items]] = defaultdict(list)
        for left, right in self._grammar.rules:
            rights[left].append(right)
        for left in self._grammar.nonterminals:
            # Lark refuses a name without rules; this one derives nothing too.
            ways = [self._sequence(right) for right in rights[left] or [(left,)]]
            yield f"{self._item(left)}: " + "\n    | ".join(ways)
        yield from self._parts
        spaced = self._grammar.tokens != "chars" and not self._grammar.patterns
        ignored = [r"\s+"] if spaced else self._grammar.ignored
        if self._terminals or ignored:
            yield ""
            yield from (f"{name}: {pattern}" for name, pattern in self._terminals.items())
            yield from (f"%ignore {_regexp(regexp)}" for regexp in ignored)

    def _sequence(self, items: Items) -> str:
        if _expansions(items) <= _MOST_EXPANSIONS:
            return " ".join(map(self._item, items))
        return " ".join(self._part(i) if _expansions((i,)) > 1 else self._item(i) for i in items)

    def _part(self, item: Item) -> str:
        """A rule of the item's own, which adds no node to Lark's tree."""
        if item not in self._names:
            name = self._names.of(item, "_part")
            self._parts.append(f"{name}: {self._item(item)}")
        return self._names[item]

    def _item(self, item: Item) -> str:
        if isinstance(item, str):
            return self._names.of(item, _stem(item, "rule").lower())
        if isinstance(item, Group):
            return "(" + " | ".join(map(self._sequence, item.alternatives)) + ")"
        if isinstance(item, Repeat):
            inner = self._item(item.item)
            return (f"({inner})" if isinstance(item.item, Repeat) else inner) + item.operator
        return self._terminal(item)

    def _terminal(self, item: Word | Range) -> str:
        if isinstance(item, Range):
            stem, pattern = "range", f"{_bound(item.first)}..{_bound(item.last)}"
        elif item.text:
            stem, pattern = item.text, '"' + "".join(map(_character, item.text)) + '"'
        else:
            raise GrammarError(f"a .lark file cannot spell {quote(item.text)} as a word")
        if (regexp := self._grammar.patterns.get(stem, re.escape(stem))) != re.escape(stem):
            name = self._names.of(("terminal", item), _stem(stem, "word").upper())
            self._terminals[name] = _regexp(regexp)
            return name
        if self._grammar.tokens == "chars" or self._grammar.patterns:
            return pattern
        if isinstance(item, Range) and any(map(str.isspace, item)):
            pattern = rf"/(?!\s)/ {pattern}"
        name = self._names.of(("terminal", item), _stem(stem, "word").upper())
        end = WORD_END if self._grammar.tokens == "words" else _NOT_INSIDE_A_WORD
        self._terminals[name] = f"{pattern} /{end}/"
        return name


def _expansions(items: Items) -> int:
    total = 1
    for item in items:
        if isinstance(item, Group):
            total *= sum(map(_expansions, item.alternatives))
        elif isinstance(item, Repeat):
            total *= _expansions((item.item,)) + (item.operator != "+")
    return total


def _stem(name: str, fallback: str) -> str:
    stem = "_".join(re.findall("[A-Za-z0-9]+", name))
    return stem if stem[:1].isalpha() else f"{fallback}_{stem}".rstrip("_")


def _character(character: str) -> str:
    if character == "\\":
        return "\\\\"
    return character if character.isprintable() and character != '"' else _escaped(character)


def _regexp(regexp: str) -> str:
    """Lark evaluates some escapes before it compiles a pattern, and leaves the others."""
    return "/" + _EVALUATED.sub(lambda found: found[1] or _escaped(found[0]), regexp) + "/"


def _bound(character: str) -> str:
    """Lark pastes it into a regular expression as it stands."""
    return f'"{character if character.isalnum() else _escaped(character)}"'


def _escaped(character: str) -> str:
    code = ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"
