"""Grammars, verdicts and findings as HTML tables for a notebook."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from pyasp_gi.analysis.finding import Finding
from pyasp_gi.analysis.verdict import Verdict
from pyasp_gi.errors import GrammarError
from pyasp_gi.grammar.base import Grammar
from pyasp_gi.render import findings, words
from pyasp_gi.render.pictures import to_svg
from pyasp_gi.storage import dumps

Row = tuple[str, str]

_MOST_ROWS = 100
_CELL = 'style="text-align:left;white-space:pre-wrap"'


def to_html(value: object) -> str | None:
    """None leaves the value to its `repr`."""
    if isinstance(value, Grammar):
        return _grammar(value)
    if isinstance(value, Verdict):
        heading, *reasons = words.verdict(words.SPACED, value).split("\n")
        rows = [(heading[: words.INDENT].strip(), heading[words.INDENT :])]
        return _table(rows + [("", reason.strip()) for reason in reasons])
    if isinstance(value, Finding):
        return _table(list(_facts(value))) + (to_svg(value.analyses) if value.analyses else "")
    return None


def _grammar(grammar: Grammar) -> str | None:
    try:
        lines = dumps(grammar).split("\n")
    except GrammarError:
        return None
    sizes = ", ".join(f"{name}: {count:,}" for name, count in grammar.size().items())
    rows = [(grammar.formalism.upper(), sizes)]
    for line in filter(None, lines):
        # A quoted word may hold an arrow. It stands on the left in a CDG, elsewhere on the right.
        split = line.rpartition if grammar.formalism == "cdg" else line.partition
        left, _, right = line.partition(" ") if line.startswith("%") else split(" -> ")
        rows.append((left if line.startswith("%") else f"{left} →", right))
    return _table(rows)


def _facts(finding: Finding) -> Iterator[Row]:
    if finding.holds is None:
        yield "undecided", finding.undecided or ""
    else:
        yield "holds", "yes" if finding.holds else "no"
    if finding.all_lengths:
        yield "checked", "at any length"
    elif finding.checked_length >= 0:
        yield "checked", f"up to length {finding.checked_length}"
    if finding.vacuous:
        yield "vacuous", "there is no sentence to ask about"
    if finding.witness is not None:
        yield "witness", words.sentence(words.SPACED, finding.witness)
    if finding.context is not None:
        yield "in context", findings.in_context(finding, finding.context, words.SPACED)
    elif finding.accepted_by:
        yield "accepted by", " and ".join(f"grammar {n + 1}" for n in finding.accepted_by)
    yield from (("unused", part) for part in finding.unused)
    yield from (("warning", str(notice)) for notice in finding.warnings)


def _table(rows: Sequence[Row]) -> str:
    shown: Iterable[Row] = rows
    if len(rows) > _MOST_ROWS:
        shown = [*rows[:_MOST_ROWS], ("…", f"{len(rows) - _MOST_ROWS:,} more rows")]
    cells = (f"<tr><th {_CELL}>{_code(a)}</th><td {_CELL}>{_code(b)}</td></tr>" for a, b in shown)
    return "<table>" + "\n".join(cells) + "</table>"


def _code(text: str) -> str:
    # MathJax skips `code`; elsewhere it would typeset a word such as $x_1$.
    return f'<code style="background:none">{escape(text)}</code>' if text else ""
