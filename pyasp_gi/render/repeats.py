"""What repeats in a treebank, as a table."""

from pyasp_gi.grammar.words import display
from pyasp_gi.render.layout import table
from pyasp_gi.render.words import plural
from pyasp_gi.treebank.repetition import Example, Repeats

_HEADINGS = [
    ["", "", "", "consecutive pairs", "", "consecutive triples", ""],
    ["label", "pairs", "triples", "right", "left", "right", "left"],
]


def report(found: Repeats, only: str | None = None) -> str:
    rows = [
        [label, *map(str, counts.values())]
        for label, counts in found.labels.items()
        if label == only or (only is None and counts["pairs"])
    ]
    sequences = [
        [f"({a}•{b})*", str(count)]
        for (a, b), count in found.sequences.most_common()
        if only in (None, a, b)
    ]
    sections = [f"{plural(found.sentences, 'sentence')}, {found.non_projective} non-projective"]
    sections += [table([*_HEADINGS, *rows])] * bool(rows)
    sections += [table([["sequence", "repeats"], *sequences])] * bool(sequences)
    return "\n\n".join(sections)


def example(found: Example) -> str:
    """The sentence, with the head in braces and its repeated dependents in brackets."""
    marks = {found.head: "{{{}}}", **dict.fromkeys(found.dependents, "[{}]")}
    words = enumerate(map(display, found.tree.tokens), 1)
    return " ".join(marks.get(position, "{}").format(word) for position, word in words)
