"""Learning (k, l)-substitutable languages from examples alone (Clark and Eyraud; Yoshinaka)."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from pyasp_gi.errors import UsageError
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.cfg import CFG, Rule, Word
from pyasp_gi.grammar.contexts import spans, substrings
from pyasp_gi.grammar.graphs import components
from pyasp_gi.learn.samples import Samples, read_samples, tokenizer


def substitutable(
    samples: Samples,
    k: int = 0,
    l: int = 0,  # noqa: E741 (the name in the literature)
    chars: bool = False,
) -> CFG:
    """Merge xuy and xvy, where |x| = k and |y| = l, if they share a context in the samples.

    The samples are sentences, or the path of a file or a folder of them.
    """
    if k < 0 or l < 0:
        raise UsageError("k and l cannot be negative")
    reader = tokenizer(None, chars)
    sentences = tuple(dict.fromkeys(read_samples(samples, reader)))
    if not sentences:
        raise UsageError("there is no sample to learn from")
    classes = _classes(sentences, k, l)
    tops = {classes.get(sentence) for sentence in sentences}
    # The start symbol needs rules of its own unless one class holds all the samples.
    start = tops.pop() if len(tops) == 1 else None
    names = {w: "S" if number == start else f"N{number}" for w, number in classes.items()}
    rules = [Rule("S", (names[w],) if w else ()) for w in sentences if start is None]
    for w in sorted(names, key=lambda w: (names[w] != "S", classes[w])):
        if len(w) == 1:
            rules.append(Rule(names[w], (Word(w[0]),)))
        rules += (Rule(names[w], (names[w[:at]], names[w[at:]])) for at in range(1, len(w)))
    return CFG(tuple(rules), tokens=reader.tokens)


def _classes(samples: Sequence[Tokens], before: int, after: int) -> dict[Tokens, int]:
    """The number of each substring's class, counted from 1 in the order of shortest members."""
    neighbours: dict[Tokens, list[Tokens]] = {string: [] for string in substrings(samples)}
    sharing: defaultdict[Hashable, list[Tokens]] = defaultdict(list)
    for sample in samples:
        for i, j in spans(len(sample)):
            if j - i >= before + after:
                sharing[sample[: i + before], sample[j - after :]].append(sample[i:j])
    for first, *others in sharing.values():
        for other in others:
            neighbours[first].append(other)
            neighbours[other].append(first)
    leader = {string: group[0] for group in components(neighbours) for string in group}
    numbers: dict[Tokens, int] = {}
    return {string: numbers.setdefault(leader[string], len(numbers) + 1) for string in neighbours}
