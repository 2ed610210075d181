"""Two grammars over one alphabet, so that their sentences can be compared or combined."""

from pyasp_gi.errors import GrammarError, Notice
from pyasp_gi.grammar.base import Grammar


def named_alike(first: Grammar, second: Grammar) -> tuple[Grammar, Grammar]:
    """Words that stand for the same text get the same name."""
    second = second.named_like(first)
    return first.named_like(second), second


def differences(first: Grammar, second: Grammar) -> tuple[Notice, ...]:
    """Why the same tokens may be another text to each, or the same text other tokens."""
    first, second = named_alike(first, second)
    if not all(map(_fits_lexer, (first, second), (second, first), strict=True)) or (
        first.patterns and first.tokens != "chars" and first.words != second.words
    ):
        cause = f"{first.name} and {second.name} differ in their terminals or %ignore"
        return (Notice(f"{cause}, so this is about tokens and not about text"),)
    if (first.tokens == "chars") != (second.tokens == "chars"):
        name = (second if first.tokens == "chars" else first).name
        return (Notice(f"only {name} lacks %tokens chars, so the two cut text differently"),)
    return ()


def check_one_lexer(first: Grammar, second: Grammar) -> None:
    """A grammar that is made of the two can cut text in one way only."""
    if not all(map(_fits_lexer, (first, second), (second, first), strict=True)):
        raise GrammarError(
            f"{first.name} and {second.name} cut text differently; give them the same %ignore and"
            " terminals, or convert them to .cfg files, which keep the tokens alone"
        )


def _fits_lexer(grammar: Grammar, owner: Grammar) -> bool:
    """Whether the owner's lexer, if it has one, can serve the grammar too."""
    if not owner.patterns or grammar.tokens == owner.tokens == "chars":
        return True
    if grammar.patterns:
        return set(grammar.ignored) == set(owner.ignored)
    return grammar.alphabet <= owner.alphabet
