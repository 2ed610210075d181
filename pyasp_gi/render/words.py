"""Sentences, verdicts and reasons, in words."""

import math
from collections import Counter
from collections.abc import Sequence

from pyasp_gi.analysis.base import Analysis, Tally
from pyasp_gi.analysis.verdict import Phrase, Rejection, Verdict
from pyasp_gi.grammar.base import Grammar, Tokens
from pyasp_gi.grammar.cbfg import Context
from pyasp_gi.grammar.cfg import CFG
from pyasp_gi.grammar.words import display, quote
lazy from pyasp_gi.render.layout import table

INDENT = 10
SPACED = CFG(rules=())  # stands in where no grammar says how to join tokens
_EXCERPT_TOKENS = 12
_MOST_PHRASES = 8
_MOST_NAMES = 4


def sentence(grammar: Grammar, tokens: Tokens) -> str:
    return display(grammar.text(tokens)) if tokens else "ε"


def context(grammar: Grammar, sides: Context) -> str:
    if "_" in sides.left + sides.right:
        return str(sides)  # the quotes tell a word from the gap
    return sentence(grammar, (*sides.left, "_", *sides.right))


def excerpt(tokens: Tokens, separator: str = " ") -> str:
    half = _EXCERPT_TOKENS // 2
    shown = tokens if len(tokens) <= _EXCERPT_TOKENS else (*tokens[:half], "…", *tokens[-half:])
    return display(separator.join(shown))


def plural(number: int | float, noun: str) -> str:
    many = noun[:-2] + "es" if noun.endswith("is") else noun + "s"
    return f"{number} {noun if number == 1 else many}"


def verdict(grammar: Grammar, found: Verdict) -> str:
    """The verdict and the sentence, with the reasons on the lines below."""
    word = {True: "accepted", False: "rejected", None: "undecided"}[found.accepted]
    lines = [word.ljust(INDENT) + sentence(grammar, found.tokens)]
    if found.rejection:
        lines += _reasons(grammar, found.tokens, found.rejection)
    if found.undecided:
        lines.append(found.undecided)
    return ("\n" + " " * INDENT).join(lines)


def tally(shown: int, found: Tally | None, undecided: str | None) -> str:
    if found is None:
        return f"{plural(shown, 'analysis')} shown; whether that is all is undecided: {undecided}"
    if found.total is None:
        return f"{plural(shown, 'analysis')} shown, and there are more; see --limit and --count"
    total = (
        "infinitely many analyses" if found.total == math.inf else plural(found.total, "analysis")
    )
    return f"{total}, {shown:,} shown" if found.more and shown else total


def coverage(tally: Counter[tuple[bool | None, bool]]) -> str:
    """From the number of verdicts of each kind, with unknown words and without."""
    derived, total = tally[True, False], tally.total()
    rest = {
        "with unknown words": tally[False, True],
        "with a word that no type fits": tally[False, False],
        "undecided": tally[None, False],
    }
    others = "".join(f"; {count:,} {kind}" for kind, count in rest.items() if count)
    return f"{derived:,} of {total:,} trees derived ({derived / total:.1%}){others}"


def derivation(analysis: Analysis) -> str:
    steps = analysis.derivation()
    return table([[rule, f"{i}-{j}" if i <= j else "", text] for rule, i, j, text in steps])


def _reasons(grammar: Grammar, tokens: Tokens, rejection: Rejection) -> list[str]:
    lines = []
    if rejection.unknown:
        words = ", ".join(map(quote, rejection.unknown))
        lines.append(f"unknown word{'s' * (len(rejection.unknown) > 1)}: {words}")
        if grammar.backoff:
            lines.append(
                f"backoff needs a .conllu file, with a {grammar.backoff} that the grammar has"
            )
        if grammar.column != "form":
            lines.append(f"this grammar reads the {grammar.column} column of a treebank")
        if grammar.tokens == "words" and all(map(grammar.knows, "".join(tokens))):
            lines.append("put spaces between the tokens, or add %tokens chars to the grammar")
    if rejection.filtered:
        lines.append("only by the filters: the grammar accepts it, but no analysis passes them")
    if rejection.fails_at:
        word = quote(tokens[rejection.fails_at - 1])
        lines.append(f"no type of {word} (word {rejection.fails_at}) fits its arcs")
    if rejection.stuck_at:
        word = quote(tokens[rejection.stuck_at - 1])
        lines.append(f"no sentence goes on with {word} at token {rejection.stuck_at}")
    if rejection.phrases:
        largest = sorted(rejection.phrases, key=lambda p: p.first - p.last)[:_MOST_PHRASES]
        shown = [_phrase(grammar, tokens, phrase) for phrase in sorted(largest)]
        lines.append(
            "largest phrases: " + "  ".join(shown + ["…"] * (len(largest) < len(rejection.phrases)))
        )
    if rejection.unpaired:
        shown = [f"{v} of {quote(tokens[i - 1])} (word {i})" for i, v in rejection.unpaired]
        lines.append("left unpaired: " + _some(shown, _MOST_PHRASES, ", "))
    for name, governors in () if rejection.unpaired else rejection.excess:
        role, valencies = (
            ("governor", f"↖{name} or ↗{name}")
            if governors > 0
            else ("dependent", f"↙{name} or ↘{name}")
        )
        lines.append(
            f"left unpaired, whatever the types: {valencies} of {plural(abs(governors), role)}"
        )
    if rejection.phrases == () and not lines:
        lines.append("no phrase was found" if tokens else "the grammar lacks the empty sentence")
    return lines


def _phrase(grammar: Grammar, tokens: Tokens, phrase: Phrase) -> str:
    text = excerpt(tokens[phrase.first - 1 : phrase.last], grammar.text(["", ""]))
    return f"{_some(phrase.names, _MOST_NAMES, ',')}({text})"


def _some(items: Sequence[str], most: int, separator: str) -> str:
    return separator.join([*items[:most], "…"] if len(items) > most else items)
