"""The page's questions: each is a call on the library, and its value as JSON."""

import math
from collections.abc import Callable
from decimal import Decimal
from typing import Any

import pyasp_gi as gi
from pyasp_gi.errors import Notice
from pyasp_gi.limits import Bounds
from pyasp_gi.playground.fields import SENTENCE_CHARACTERS, Fields
from pyasp_gi.render import findings, words

Answer = dict[str, Any]

_LONGEST = 100
_LAST_INDEX = 9_999
_LISTED_AHEAD = 20
_MOST_SENTENCES = 200
_SAMPLES = 20
_MOST_WARNINGS = 50
_LARGEST_SEED = 2**31 - 1
_COMPARISONS = "equivalent", "included", "disjoint"
_PROPERTIES = "unambiguous", "empty"


def read(fields: Fields, bounds: Bounds) -> Answer:
    info = gi.info(fields.grammar())
    return {
        "summary": ", ".join(f"{name}: {size:,}" for name, size in info.size.items() if size),
        "warnings": [problem(warning) for warning in info.warnings[:_MOST_WARNINGS]],
        "more_warnings": max(0, len(info.warnings) - _MOST_WARNINGS),
    }


def tests(fields: Fields, bounds: Bounds) -> Answer:
    grammar = fields.grammar()
    outcomes = gi.run_tests(grammar, **bounds) if grammar.tests else []
    return {
        "tests": [
            {
                "sentence": outcome.expectation.sentence,
                "expected": outcome.expectation.accepted,
                "passed": None if outcome.verdict.accepted is None else outcome.passed,
            }
            for outcome in outcomes
        ]
    }


def parse(fields: Fields, bounds: Bounds) -> Answer:
    """The verdict, and the analysis at `index`, or the last one if there are fewer."""
    grammar, index = fields.grammar(), fields.number("index", _LAST_INDEX)
    report = gi.Report(
        grammar,
        fields.text("sentence", SENTENCE_CHARACTERS),
        limit=index + _LISTED_AHEAD,
        count=grammar.formalism != "cdg",  # counting a CDG's analyses means listing them all
        explain=True,
        **bounds,
    )
    analyses = list(report)
    index = max(0, min(index, len(analyses) - 1))
    return {
        "accepted": report.verdict.accepted,
        "sentence": words.sentence(grammar, report.verdict.tokens),
        "reasons": [
            line.strip() for line in words.verdict(grammar, report.verdict).split("\n")[1:]
        ],
        "index": index,
        "pictures": [gi.to_svg(analysis) for analysis in analyses[index : index + 1]],
        "more": index + 1 < len(analyses) and index < _LAST_INDEX,
        "total": _total(report, len(analyses)),
        "stopped": report.undecided if report.verdict.accepted else None,
    }


def generate(fields: Fields, bounds: Bounds) -> Answer:
    grammar, length = fields.grammar(), fields.number("length", _LONGEST)
    order = fields.choice("order", ("shortest", "random"))
    if order == "random":
        seed = fields.number("seed", _LARGEST_SEED)
        found = gi.sample(grammar, _SAMPLES, length, seed=seed, **bounds)
    else:
        found = gi.generate(grammar, length, **bounds)
    sentences: list[str] = []
    try:
        for tokens in found:
            if len(sentences) == _MOST_SENTENCES:
                return {"sentences": sentences, "more": True, "stopped": None}
            if (text := grammar.text(tokens)) not in sentences or order == "shortest":
                sentences.append(text)
    except gi.Undecided as undecided:
        return {"sentences": sentences, "more": None, "stopped": str(undecided)}
    return {"sentences": sentences, "more": False, "stopped": None}


def verify(fields: Fields, bounds: Bounds) -> Answer:
    question = fields.choice("question", _COMPARISONS + _PROPERTIES)
    grammars = [fields.grammar()]
    if question in _COMPARISONS:
        grammars.append(fields.grammar("second"))
    length = fields.number("length", _LONGEST)
    finding: gi.Finding = getattr(gi.verify, question)(*grammars, length, **bounds)
    owner = grammars[finding.accepted_by[0] if finding.accepted_by else 0]
    names = "the first grammar", "the second grammar"
    return {
        "holds": finding.holds,
        "headline": findings.headline(question, finding, names, owner),
        "witness": None if finding.witness is None else grammars[0].text(finding.witness),
        "pictures": [gi.to_svg(analysis) for analysis in finding.analyses],
        "warnings": [warning.message for warning in finding.warnings],
    }


QUESTIONS: dict[str, Callable[[Fields, Bounds], Answer]] = {
    question.__name__: question for question in (read, tests, parse, generate, verify)
}


def problem(found: gi.Error | Notice) -> Answer:
    """A message, with the field, line and column that it is about, if any."""
    place = found.place
    where = {"field": place.file, "line": place.line, "column": place.column} if place else {}
    return {"message": found.message, **where}


def _total(report: gi.Report, listed: int) -> str:
    if report.tally is None:
        return f"at least {listed:,}"
    total = report.tally.total
    if total is None:
        return f"more than {listed:,}"
    if total == math.inf:
        return "infinitely many"
    return f"{total:,}" if total < 10**15 else f"about {Decimal(total):.2e}"
