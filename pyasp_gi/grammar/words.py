"""Words: how text is cut into them, and how they are written."""

from collections.abc import Iterable, Iterator
from unicodedata import category, normalize

_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}


class Tagged(str):
    """A word with its tag. It prints as the word, and equals only the same word with that tag."""

    tag: str

    @classmethod
    def of(cls, word: str, tag: str) -> Tagged:
        tagged = cls(nfc(word))
        tagged.tag = tag
        return tagged

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tagged) and (str(self), self.tag) == (str(other), other.tag)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((str(self), self.tag))


def nfc(text: str) -> str:
    return text if isinstance(text, Tagged) else normalize("NFC", text)


def is_letter_or_digit(character: str) -> bool:
    """Marks count as letters: most scripts of India write their vowels with them."""
    return character.isalnum() or category(character)[0] == "M"


def quote(word: str) -> str:
    """The word as a grammar file spells it."""
    return f"'{word}'" if word.isprintable() and "'" not in word else double_quote(word)


def double_quote(text: str) -> str:
    return '"' + "".join(map(_escape, text)) + '"'


def _escape(character: str) -> str:
    if character in _ESCAPES:
        return _ESCAPES[character]
    if character.isprintable() or ord(character) > 0xFFFF:
        return character
    return f"\\u{ord(character):04x}"


def display(word: str) -> str:
    """The word bare, unless it would be invisible or would disturb a terminal."""
    return word if word and word.isprintable() and str(word) == word.strip() else quote(word)


class Cutter:
    """Cuts text into known words, longest first, never between two letters or digits."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words: dict[str, str] = {}
        self._prefixes: set[str] = set()
        for word in words:
            spelling = ""
            for piece in _pieces(word):
                spelling += piece
                self._prefixes.add(spelling)
            if word == spelling or spelling not in self._words:  # ' a' must not hide 'a'
                self._words[spelling] = word

    def __call__(self, text: str) -> Iterator[str]:
        pieces = list(_pieces(text))
        start = 0
        while start < len(pieces):
            word, end = self._longest(pieces, start)
            if word != " ":
                yield word
            start = end

    def _longest(self, pieces: list[str], start: int) -> tuple[str, int]:
        best, spelling = (pieces[start], start + 1), ""
        for end in range(start, len(pieces)):
            spelling += pieces[end]
            if spelling not in self._prefixes:
                break
            if spelling in self._words:
                best = self._words[spelling], end + 1
        return best


def _pieces(text: str) -> Iterator[str]:
    """Runs of letters and digits, other characters singly, and one space for each gap."""
    for index, chunk in enumerate(text.split()):
        if index:
            yield " "
        run = ""
        for character in chunk:
            # A mark on a symbol, as in an emoji, does not begin the next word.
            if character.isalnum() or (run and is_letter_or_digit(character)):
                run += character
                continue
            if run:
                yield run
            run = ""
            yield character
        if run:
            yield run
