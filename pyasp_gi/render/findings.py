"""What a search found, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from pyasp_gi.analysis.finding import Finding
from pyasp_gi.grammar.base import Grammar
from pyasp_gi.grammar.cbfg import Context
from pyasp_gi.grammar.contexts import wrap
from pyasp_gi.render import draw, words


class Question(NamedTuple):
    """How to word the answers. `{0}` and `{1}` are the grammars, `{has}` the witness's owner."""

    absent: str
    found: str


QUESTIONS = {
    "equivalent": Question("no difference", "different: only {has} has"),
    "included": Question("no sentence of {0} is missing from {1}", "not included: only {0} has"),
    "disjoint": Question("no common sentence", "not disjoint: both have"),
    "empty": Question("no sentence", "not empty: it has"),
    "unambiguous": Question("no ambiguous sentence", "ambiguous: there are two analyses of"),
    "k_star_revealing": Question(
        "no structure is added", "not revealing: generalising adds this to"
    ),
    "query": Question("no violation", "violated by an analysis of"),
    "exact": Question("no feature differs from its context", "not exact:"),
    "fiducial": Question("no counterexample to F being fiducial", "not fiducial for"),
}


def headline(question: str, finding: Finding, files: Sequence[str], grammar: Grammar) -> str:
    if question == "used":
        return _usage(finding)
    absent, found = QUESTIONS[question]
    length = finding.checked_length
    if finding.holds is None:
        cleared = f"{absent.format(*files)} up to length {length}" if length >= 0 else ""
        return f"undecided: {finding.undecided}; {cleared or 'no length is cleared'}"
    if finding.context is not None:
        return f"{found} {in_context(finding, finding.context, grammar)}"
    if finding.witness is not None:
        has = files[finding.accepted_by[0]]
        text = words.sentence(grammar, finding.witness)
        size = (
            words.plural(len(finding.witness), "token") if finding.witness else "the empty sentence"
        )
        return f"{found.format(*files, has=has)} {text}  ({size})"
    scope = "at any length" if finding.all_lengths else f"up to length {length}"
    vacuous = "; this is vacuous, as there is no sentence to ask about" * finding.vacuous
    return f"{absent.format(*files)} {scope}{vacuous}"


def evidence(finding: Finding, width: int) -> str:
    """The analyses of the witness, or the unused rules."""
    pictures = [draw(analysis, width) for analysis in finding.analyses]
    if len(finding.accepted_by) == 1 and len(pictures) > len(set(pictures)):
        pictures[1:] = [
            "The two give this same tree, as the grammar has two ways to make one node."
        ]
    return "\n\n".join(pictures) or "\n".join(f"  {part}" for part in finding.unused)


def in_context(finding: Finding, context: Context, grammar: Grammar) -> str:
    witness = finding.witness or ()
    string, whole = (words.sentence(grammar, s) for s in (witness, wrap(context, witness)))
    gap, verdict = words.context(grammar, context), "accepted" if finding.fits else "rejected"
    if finding.replaces is None:
        has = "lacks" if finding.fits else "has"
        return f"{string} {has} {finding.feature} = {gap}, but {whole} is {verdict}"
    original, fitting = (
        words.sentence(grammar, s) for s in (finding.replaces, wrap(context, finding.replaces))
    )
    return (
        f"{original}: {string} has all its contexts in F, but not {gap}"
        f"  ({fitting} is accepted, {whole} is {verdict})"
    )


def _usage(finding: Finding) -> str:
    if finding.holds:
        return "every rule or type is used"
    scope = "" if finding.all_lengths else f" up to length {finding.checked_length}"
    stopped = f"undecided: {finding.undecided}; " * (finding.holds is None)
    return f"{stopped}no sentence{scope} uses these {len(finding.unused):,}:"
