import json
import math
from contextlib import suppress
from dataclasses import replace
from itertools import product
from random import Random

import pytest

import pyasp_gi as gi
from tests import random_grammars
from tests.reference import cdg as reference

TOKENS = "a", "b", "a"


def key(structure):
    return structure.root, frozenset(structure.arcs)


def far(arcs):
    return [sorted(arc[:2]) for arc in arcs if arc[3] == "discontinuous"]


def edges(root, arcs):
    return [(0, root, "root"), *(arc[:3] for arc in arcs if arc[3] != "anchor")]


def is_tree(root, arcs):
    with suppress(gi.SentenceError):
        return bool(gi.to_tree(gi.Structure(TOKENS, root, tuple(arcs), (), ())))
    return False


def has(head, dependent, label):
    return lambda *s: any(
        d == dependent and head in (None, h) and label in (None, x) for h, d, x in edges(*s)
    )


def arc(text):
    return (gi.ArcPattern.of(text),)


FILTERS = [
    (gi.Filters(max_discontinuous=1), lambda _, arcs: len(far(arcs)) <= 1),
    (
        gi.Filters(max_open=1),
        lambda _, arcs: all(sum(i <= g < j for i, j in far(arcs)) <= 1 for g in (1, 2)),
    ),
    (gi.Filters(max_span=1), lambda _, arcs: all(j - i <= 1 for i, j in far(arcs))),
    (gi.Filters(trees_only=True), is_tree),
    (gi.Filters(require=arc("2-1")), has(2, 1, None)),
    (gi.Filters(require=arc("3:S")), has(None, 3, "S")),
    (gi.Filters(require=arc("1:root")), has(0, 1, None)),
    (gi.Filters(forbid=arc("1-3:d")), lambda *s: not has(1, 3, "d")(*s)),
]


def test_each_filter_agrees_with_filtering_afterwards():
    effective = set()
    busy = gi.loads("a, b -> [S*\\S/S*] | [S]^{↗d} | [S]^{↗d ↗d} | [S?\\S]^{↘d} | []^{↘d}", "cdg")
    for grammar in [busy, *map(random_grammars.cdg, range(30))]:
        everything = reference.structures(grammar, TOKENS)
        for filters, passes in FILTERS if everything else ():
            expected = {structure for structure in everything if passes(*structure)}
            report = gi.Report(grammar, TOKENS, limit=None, filters=filters)
            assert set(map(key, report)) == expected, (gi.dumps(grammar), filters)
            assert report.verdict.accepted or report.verdict.rejection.filtered
            if expected and expected != everything:
                effective.add(filters)
    assert len(effective) == len(FILTERS)


def test_the_ranking_agrees_with_sorting():
    ranked = 0
    for seed in range(60):
        plain, random = random_grammars.cdg(seed), Random(seed)
        entries = (entry._replace(seen=random.randint(2, 30)) for entry in plain.entries)
        grammar, best = replace(plain, entries=tuple(entries)), {}
        for choice in product(*(grammar.lexicon[word].items() for word in TOKENS)):
            types, counts = zip(*choice, strict=True)
            for structure in reference.structures_of_types(types, "S"):
                best[structure] = max(best.get(structure, 0), math.prod(counts))
        found = list(map(key, gi.parse(grammar, TOKENS)))
        assert set(found) == set(best)
        assert [best[structure] for structure in found] == sorted(best.values(), reverse=True)
        ranked += len(set(best.values())) > 1
    assert ranked > 5


def test_a_guide_puts_the_likeliest_tree_of_the_grammar_first():
    grammar = gi.loads(r"a, b -> [x] | [y] | [x*\S/x*/y?] | [x?\x]", "cdg")
    arcs = [(h, d, x) for h in (1, 2, 3) for d in (1, 2, 3) for x in "xy" if h != d]
    for seed in range(8):
        random = Random(seed)
        scores = {
            a: random.randint(50, 99) / 100 for a in [*arcs, *((0, d, "root") for d in (1, 2, 3))]
        }
        found = list(gi.parse(grammar, TOKENS, guide=scores))
        assert set(found) == set(gi.parse(grammar, TOKENS))
        totals = [round(sum(scores[edge] for edge in edges(*key(s))), 2) for s in found]
        assert totals == sorted(totals, reverse=True)


def test_a_rare_or_unseen_word_takes_the_types_of_its_tag():
    trees = gi.read_trees("example:pets.conllu", tags="upos")
    grammar = gi.loads(gi.dumps(gi.learn.cdg(trees, backoff="upos")), "cdg")
    sentence = list(
        map(gi.Tagged.of, ["dog", "whistles", "."], ["NOUN", "VERB", "PUNCT"], strict=True)
    )
    assert (
        str(next(gi.parse(grammar, sentence)))
        == "root(whistles-2) nsubj(whistles-2, dog-1) punct(whistles-2, .-3)"
    )
    assert gi.explain(grammar, "dog whistles .").unknown == ("whistles",)


@pytest.mark.parametrize(("label", "heads"), [("y", [[(2, 1), (2, 3)]]), ("z", [])])
def test_a_partly_annotated_sentence_is_completed(cli, label, heads):
    rows = [("a", "_", "_"), ("b", "0", "_"), ("a", "_", label)]
    text = "".join(f"{i}\t{w}\t_\t_\t_\t_\t{h}\t{x}\t_\t_\n" for i, (w, h, x) in enumerate(rows, 1))
    files = {"g.cdg": r"a, b -> [x] | [y] | [x*\S/x*/y?]", "t.conllu": text}
    record = json.loads(
        cli("parse", "g.cdg", "-f", "t.conllu", "--complete", "--json", files=files).stdout
    )
    assert [[(a["head"], a["dependent"]) for a in s["arcs"]] for s in record["analyses"]] == heads
    assert record.get("filtered", False) == (not heads)
    written = cli("parse", "g.cdg", "-f", "t.conllu", "--complete", "--format", "conllu").stdout
    assert (written == text + "\n") == (not heads)
