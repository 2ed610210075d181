"""The `verify` commands."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

import pyasp_gi as gi
from pyasp_gi import files, lint
from pyasp_gi.cli import kernels, options
from pyasp_gi.cli.output import Exit, as_json, complain, finish, progress, say, width
from pyasp_gi.constructions.alignment import named_alike
from pyasp_gi.render.findings import evidence, headline

_ignore_empty = click.option("--ignore-empty", is_flag=True, help="Leave the empty sentence out.")
_first, _second = click.argument("a"), click.argument("b")


def _common[F: Callable[..., Any]](function: F) -> F:
    return options.together(options.max_length, options.json, options.bounds())(function)


@click.group()
def verify() -> None:
    """Prove a property up to a length, or find a counterexample."""


@verify.command()
@options.together(_first, click.argument("b", nargs=-1, required=True), _ignore_empty, _common)
def equivalent(a: str, b: Sequence[str], **settings: Any) -> None:
    """Do A and B have the same sentences? With several B, a row for each."""
    asker = Asker(gi.verify.equivalent, **settings)
    finish(asker.grade([a], b) if b[1:] else [asker(a, *b)])


@verify.command()
@options.together(_first, _second, _ignore_empty, _common)
def included(a: str, b: str, **settings: Any) -> None:
    """Is each sentence of A one of B?"""
    finish([Asker(gi.verify.included, **settings)(a, b)])


@verify.command()
@options.together(_first, _second, _ignore_empty, _common)
def disjoint(a: str, b: str, **settings: Any) -> None:
    """Do A and B share no sentence?"""
    finish([Asker(gi.verify.disjoint, **settings)(a, b)])


@verify.command()
@options.together(options.grammar, _ignore_empty, _common)
def empty(path: str, **settings: Any) -> None:
    """Does the grammar have no sentence?"""
    finish([Asker(gi.verify.empty, **settings)(path)])


@verify.command()
@click.argument("paths", nargs=-1, required=True, metavar="GRAMMAR...")
@options.together(options.flag("--shortest", "Insist on a shortest witness."), _common)
def unambiguous(paths: Sequence[str], **settings: Any) -> None:
    """Does no sentence have two analyses? With several grammars, a row for each."""
    asker = Asker(gi.verify.unambiguous, **settings)
    finish(asker.grade([], paths) if paths[1:] else [asker(*paths)])


@verify.command()
@options.together(options.grammar, click.argument("name", metavar="FILE.lp"))
@click.option("--label", multiple=True, metavar="NAME", help="For at-most-one; otherwise all.")
@_common
def query(path: str, name: str, label: Sequence[str], **settings: Any) -> None:
    """Does no analysis derive `violation` by these ASP rules?

    For a CDG there are the ready-made queries tree, projective and at-most-one.
    """
    if label and name != "at-most-one":
        raise gi.UsageError("--label goes with the query at-most-one")
    ready = name in gi.verify.READY_MADE and not Path(name).is_file()
    if ready and files.extension(path) != "cdg":
        raise gi.UsageError(f"the ready-made query {name} is about the arcs of a CDG")
    if not ready and not Path(name).suffix and name != "-" and not Path(name).exists():
        raise gi.UsageError(f"{name} is no file, nor one of {', '.join(gi.verify.READY_MADE)}")
    rules = gi.verify.ready_made(name, *label) if ready else files.read(name)
    finish([Asker(gi.verify.query, rules=rules, name=name, **settings)(path)])


@verify.command()
@options.together(options.grammar, _common)
def used(path: str, **settings: Any) -> None:
    """Does each rule or type have a part in some analysis?"""
    finish([Asker(gi.verify.used, **settings)(path)])


@verify.command("k-star-revealing")
@options.together(options.grammar, options.k, _common)
def k_star_revealing(path: str, **settings: Any) -> None:
    """Does turning K repeats of an argument into an iteration add no structure?"""
    finish([Asker(gi.verify.k_star_revealing, **settings)(path)])


@verify.command()
@options.together(options.grammar, _common)
def exact(path: str, **settings: Any) -> None:
    """Does a string have a feature just if it fits the context that the feature declares?"""
    finish([Asker(gi.verify.exact, **settings)(path)])


@verify.command()
@options.together(options.grammar, kernels.choice, _common)
def fiducial(path: str, **settings: Any) -> None:
    """Can a string stand for one of K anywhere, if it can in the contexts of F?"""
    grammar = options.load(path)
    chosen = (settings.pop(name) for name in ("sentences", "files", "strings", "contexts", "gap"))
    kernel, contexts = kernels.read(grammar, *chosen)
    asker = Asker(gi.verify.fiducial, kernel=kernel, contexts=contexts, **settings)
    finish([asker.about([path], [grammar])])


class Asker:
    """Puts one question to grammar files, and prints the answers."""

    def __init__(self, ask: Callable[..., gi.Finding], json: bool, **settings: Any) -> None:
        self._ask, self._json, self._settings = ask, json, settings

    def __call__(self, *paths: str) -> Exit:
        return self.about(paths, list(map(options.load, paths)))

    def about(self, paths: Sequence[str], grammars: Sequence[gi.Grammar]) -> Exit:
        finding = self._answer(paths, grammars)
        if not self._json and (shown := evidence(finding, width())):
            say("\n" * (not finding.unused) + shown)
        return Exit.of(finding.holds)

    def grade(self, reference: Sequence[str], paths: Sequence[str]) -> list[Exit]:
        given, codes = list(map(options.load, reference)), []
        for path in paths:
            lead = path.ljust(max(map(len, paths)) + 2)
            try:
                finding = self._answer([*reference, path], [*given, options.load(path)], lead)
                codes.append(Exit.of(finding.holds))
            except gi.Error as error:
                complain(error)
                record = _record(gi.Finding(None), [path]) | {"error": str(error)}
                say(as_json(record) if self._json else f"{lead}unreadable: {error.message}")
                codes.append(Exit.BAD_INPUT)
        return codes

    def _answer(
        self, paths: Sequence[str], grammars: Sequence[gi.Grammar], lead: str = ""
    ) -> gi.Finding:
        with progress() as show:
            finding = self._ask(
                *grammars, progress=lambda n: show(f"{lead}cleared to length {n}"), **self._settings
            )
        for warning in finding.warnings:
            complain(warning)
        # A table is kept without standard error, and a slip in a file may be why its row fails.
        slips = lint.warnings(grammars[-1]) if lead else []
        finding = replace(finding, warnings=(*slips, *finding.warnings))
        if self._json:
            say(_with_analyses(_record(finding, paths), finding), now=True)
        else:
            owners = named_alike(*grammars) if grammars[1:] else grammars
            owner = owners[min(finding.accepted_by, default=0)]
            noted = finding.warnings[:1] if lead and not finding.holds else ()
            slip = "".join(f"; warning: {warning.message}" for warning in noted)
            say(lead + headline(self._ask.__name__, finding, paths, owner) + slip, now=True)
        return finding


def _record(finding: gi.Finding, paths: Sequence[str]) -> dict[str, Any]:
    optional = {
        "accepted_by": [paths[index] for index in finding.accepted_by],
        "unused": finding.unused,
        "all_lengths": finding.all_lengths,
        "vacuous": finding.vacuous,
        "undecided": finding.undecided,
        "warnings": list(map(str, finding.warnings)),
        "feature": finding.feature,
        "replaces": finding.replaces,
    }
    return {
        "file": paths[-1],
        "holds": finding.holds,
        "checked_length": finding.checked_length,
        "witness": finding.witness,
        **({"context": finding.context, "fits": finding.fits} if finding.context else {}),
        **{key: value for key, value in optional.items() if value},
    }


def _with_analyses(record: dict[str, Any], finding: gi.Finding) -> str:
    analyses = ", ".join(analysis.to_json() for analysis in finding.analyses)
    return f'{as_json(record)[:-1]}, "analyses": [{analyses}]}}' if analyses else as_json(record)
