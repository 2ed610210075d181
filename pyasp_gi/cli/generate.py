"""The `generate` command."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Unpack

import click

import pyasp_gi as gi
from pyasp_gi import files
from pyasp_gi.cli import options
from pyasp_gi.cli.output import Exit, as_json, complain, finish, say
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.words import double_quote, quote
from pyasp_gi.limits import MAX_LENGTH, Bounds
lazy from pyasp_gi.cli import formats


@click.command()
@options.grammar
@options.number("--max-length", None, f"The most tokens: {MAX_LENGTH} unless given.")
@options.number("--min-length", 0, "The fewest tokens.")
@click.option("--pattern", help='Fill each blank of "the _ barks" with a word.')
@click.option("--blank", default="_", metavar="TOKEN", help="Another mark for a pattern's blanks.")
@options.number("--random", None, "So many random sentences.", "COUNT")
@click.option("--seed", default=0, metavar="S", help="The same seed gives the same sample.")
@options.flag("--near-miss", "Rejected strings, one edit from the sentences.")
@options.number("--limit", 0, "Stop after N; 0 for all.")
@click.option("--out-dir", type=Path, metavar="FOLDER", help="Write a new file there for each.")
@click.option(
    "--format", "format_", type=click.Choice(["conllu"]), help="Each tree of each sentence."
)
@options.together(options.json, options.bounds(0, "the whole listing"))
def generate(
    path: str,
    max_length: int | None,
    min_length: int,
    pattern: str | None,
    blank: str,
    random: int | None,
    seed: int,
    near_miss: bool,
    limit: int,
    out_dir: Path | None,
    format_: str | None,
    json: bool,
    **bounds: Unpack[Bounds],
) -> None:
    """List the grammar's sentences, shortest first, or sample them."""
    grammar = options.load(path)
    longest = max(MAX_LENGTH, min_length) if max_length is None else max_length
    scope = f"has from {min_length} to {longest} tokens"
    if pattern is not None:
        if random is not None:
            raise gi.UsageError("a pattern is not sampled; use --limit in place of --random")
        size = len(slots := grammar.tokenize(pattern))
        if unknown := [quote(word) for word in grammar.unknown_words(slots) if word != blank]:
            complain(f"the grammar lacks {', '.join(unknown)}")
        if size < min_length or (max_length is not None and size > max_length):
            raise gi.UsageError(
                f"the pattern has {size} tokens, which is outside the lengths given"
            )
        stream, scope = (
            gi.fill(grammar, pattern, blank=blank, **bounds),
            "fits",
        )
    elif random is not None:
        stream = gi.sample(grammar, random, longest, min_length=min_length, seed=seed, **bounds)
    else:
        stream = gi.generate(grammar, longest, min_length=min_length, **bounds)
    if near_miss:
        seeded = None if random is None else seed
        stream = gi.near_misses(grammar, stream, seed=seeded, **bounds)
    stream = islice(stream, limit or None)
    if format_:
        formats.check(format_, grammar, json)
        if near_miss or out_dir:
            raise gi.UsageError("--format goes with neither --near-miss nor --out-dir")
        most = None if random is None else 1
        parsed = ((s, islice(gi.parse(grammar, s, **bounds), most)) for s in stream)
        finish(formats.conllu(grammar, tokens, analyses, None) for tokens, analyses in parsed)
    total = _write(grammar, stream, out_dir) if out_dir else _print(grammar, stream, json)
    if total < min(random or 1, limit or random or 1) and random != 0:
        complain(f"found {total} near misses" if near_miss else f"no sentence {scope}")
        finish([Exit.YES if random is None and pattern is None else Exit.NO])
    if total < limit and (random, pattern, max_length) == (None, None, None):
        complain(f"that is all up to length {longest}; --max-length goes further")


def _print(grammar: gi.Grammar, stream: Iterable[Tokens], json: bool) -> int:
    total = 0
    for tokens in stream:
        total += 1
        text = as_json({"tokens": tokens}) if json else grammar.text(tokens)
        say(text if json or text.isprintable() else double_quote(text), now=True)
    return total


def _write(grammar: gi.Grammar, stream: Iterator[Tokens], folder: Path) -> int:
    total = files.write_each(folder, map(grammar.text, stream))
    complain(f"wrote {total:,} file{'s' * (total != 1)} to {folder}")
    return total
