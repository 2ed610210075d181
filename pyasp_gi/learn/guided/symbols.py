"""The learner's alphabet: keywords as units, and one letter for all that are interchangeable."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from string import ascii_lowercase, ascii_uppercase, digits

from pyasp_gi.grammar.base import Tokens
from pyasp_gi.learn.contract import Teacher

String = tuple[str, ...]  # of symbols
Frame = tuple[String, String]  # a context of symbols

_FEW_LETTERS = 4  # so few letters spell structure, not keywords


def turning_point(steps: int, accepted: Callable[[int], bool]) -> int:
    """Of strings from an accepted 0th to a rejected last, an accepted one before a rejected one."""
    good, bad = 0, steps
    while bad - good > 1:
        middle = (good + bad) // 2
        good, bad = (middle, bad) if accepted(middle) else (good, middle)
    return good


class Alphabet:
    """A class of letters goes by its first member. Each kind of letter starts as one class."""

    def __init__(self, teacher: Teacher, samples: Sequence[Tokens]) -> None:
        self._teacher, self._chars = teacher, teacher.tokens == "chars"
        used = {token for sample in samples for token in sample}
        kinds = (ascii_lowercase, ascii_uppercase, digits) if self._chars else ()
        ordered = (sorted(kind, key=lambda letter: letter not in used) for kind in kinds)
        self.classes = {members[0]: members for members in ordered}
        self._first = {letter: first for first, own in self.classes.items() for letter in own}
        self._runs = {run for sample in samples for run in self._pieces(sample)}
        self._has_keywords = sum(map(str.isalpha, used)) > _FEW_LETTERS
        self._keywords: dict[str, bool] = {}

    def spell(self, string: Iterable[str]) -> Tokens:
        return tuple("".join(string) if self._chars else string)

    def ask(self, strings: Iterable[String]) -> list[bool]:
        return self._teacher.ask(map(self.spell, strings))

    def accepts(self, string: String) -> bool:
        return self.ask([string])[0]

    def cut(self, tokens: Tokens) -> String:
        """The tokens, with each known keyword as one symbol."""
        if not self._chars:
            return tokens
        pieces = self._pieces(tokens)
        return tuple(
            s for piece in pieces for s in ([piece] if self._keywords.get(piece) else piece)
        )

    def plain(self, string: String) -> String:
        return tuple(self._first.get(symbol, symbol) for symbol in string)

    def in_word(self, string: String, at: int) -> bool:
        return self._chars and (string[at - 1] + string[at]).isalnum()

    def glues(self, frame: Frame, old: String, new: String) -> bool:
        """Whether the new text runs into a word beside it, where the old one does not."""
        left, right = frame
        ends = (left[-1:], old[0], new[0]), (right[:1], old[-1], new[-1])
        return self._chars and any(
            "".join(beside).isalnum() and now.isalnum() and not before.isalnum()
            for beside, before, now in ends
        )

    def read(self, tokens: Tokens) -> String:
        """An accepted sentence as an accepted string of symbols. This may split classes."""
        self._find_keywords(tokens)
        string = self.cut(tokens)
        while not self.accepts(self.plain(string)):
            self.tell_apart(string, self.plain(string))
        return self.plain(string)

    def tell_apart(self, accepted: String, rejected: String) -> None:
        """Split a class, given two strings that differ only within classes."""
        places = [at for at in range(len(accepted)) if accepted[at] != rejected[at]]

        def mixed(changes: int) -> String:
            end = places[changes] if changes < len(places) else len(accepted)
            return rejected[:end] + accepted[end:]

        changes = turning_point(len(places), lambda n: self.accepts(mixed(n)))
        string, at = mixed(changes), places[changes]
        members = self.classes[self._first[string[at]]]
        answers = self.ask((*string[:at], letter, *string[at + 1 :]) for letter in members)
        for side in True, False:
            own = [
                letter for letter, answer in zip(members, answers, strict=True) if answer == side
            ]
            self.classes[own[0]] = own
            self._first |= dict.fromkeys(own, own[0])

    def _pieces(self, tokens: Tokens) -> list[str]:
        return ["".join(run) for _, run in groupby(tokens, str.isalpha)] if self._chars else []

    def _find_keywords(self, tokens: Tokens) -> None:
        """A keyword is a run of letters that allows no other letter, and no other run extends."""
        pieces = self._pieces(tokens) if self._has_keywords else []
        for at, run in enumerate(pieces):
            if len(run) > 1 and run.isalpha() and run not in self._keywords and run in self._runs:
                middle = len(run) // 2
                letters = ascii_uppercase if run[middle].isupper() else ascii_lowercase
                other = letters[(letters.find(run[middle]) + 1) % len(letters)]
                changed = (*pieces[:at], run[:middle], other, run[middle + 1 :], *pieces[at + 1 :])
                nested = run[1:] in self._runs or run[:-1] in self._runs
                self._keywords[run] = not nested and not self.accepts(changed)
