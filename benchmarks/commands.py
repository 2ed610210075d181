"""Each command that the other suites leave out, and its call, on a small and a large input."""

import json
from contextlib import chdir
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

import pyasp_gi as gi
from benchmarks.parsing import dyck_word
from benchmarks.timing import call, data, duration, run
from benchmarks.treebanks import DEV, TEST
from pyasp_gi.grammar.contexts import contexts_in, substrings

HEADER = "command", "small input", "command; call", "large input", "command; call"
ENGLISH, PETS, ANBN = "example:english.cfg", "example:pets.conllu", "example:anbn.cfg"


def _row(name, arguments, function, *inputs):
    """An input is its name, and the values for the call. They fill each {}, or else come last."""
    cells = [f"`{name}`"]
    for label, *values in inputs:
        given = iter(values)
        words = [next(given) if word == "{}" else word for word in arguments.split()]
        words = name.split() + words + list(given)
        whole, own = run("pyasp_gi", *words), call(partial(function, *values))
        cells += label, f"{duration(whole.seconds)}; {duration(own.seconds)}"
    return f"| {' | '.join(cells)} |"


def _file(name, text):
    Path(name).write_text(text, "utf-8")
    return name


def _ewt(column="form"):
    gi.save(gi.learn.cdg(gi.read_trees(data(DEV), column)), name := f"ewt-{column}.cdg")
    return name


def _in_folder(rows):
    def case(folder):
        with chdir(folder):
            yield from rows()

    case.__name__ = rows.__name__
    return case


@_in_folder
def reading():
    atis, load = data("nltk/atis.cfg"), gi.load
    yield _row(
        "info", "", lambda g: gi.info(load(g)), ("english.cfg", ENGLISH), ("EWT CDG", _ewt())
    )
    yield _row(
        "compile", "", lambda g: gi.compile(load(g)), ("english.cfg", ENGLISH), ("ATIS", atis)
    )
    english = load(ENGLISH)
    tests = "".join(f'%accept "{english.text(s)}"\n' for s in gi.sample(english, 2000, 15))
    tested = "2,000 tests", _file("tested.cfg", gi.dumps(english) + tests)
    yield _row("test", "", lambda g: gi.run_tests(load(g)), ("4 tests", ENGLISH), tested)
    for name, draw in ("svg", gi.to_svg), ("tikz", gi.to_tikz):
        yield _row(
            f"parse --format {name}",
            "",
            lambda g, text, draw=draw: draw(gi.Report(load(g), text)),
            ("a tree of 2 words", ENGLISH, "John barks"),
            ("10 trees of 93", ENGLISH, "John saw Mary" + " in the park" * 30),
        )
    yield _row(
        "automaton",
        "",
        lambda g, text: gi.Automaton.of(load(g)).run(text),
        *((f"{3 * n} tokens", "example:anbncn.cdg", "a" * n + "b" * n + "c" * n) for n in (2, 50)),
    )


@_in_folder
def constructions():
    load, sizes = gi.load, [("english.cfg", ENGLISH), ("ATIS", data("nltk/atis.cfg"))]
    for name in "cbfg", "lark":
        yield _row(
            f"convert -o out.{name}", "", lambda g, x=name: gi.export(load(g), f"out.{x}"), *sizes
        )
    yield _row(
        "convert --chomsky",
        "-o out.cfg",
        lambda g: gi.export(load(g), "out.cfg", "chomsky"),
        *sizes,
    )
    yield _row(
        "convert -o out.cdg",
        "",
        lambda g: gi.export(load(g), "out.cdg"),
        sizes[0],
        ("200 yacc rules", data("ambiguity/grammar100.y")),
    )

    def combined(name, *others):
        return lambda g: gi.save(getattr(gi.combine, name)(load(g), *others), "out.cfg")

    words = "|".join(f"'{w}'" for w in ("the", "a", "to", "John", "saw", "flights", "show", "me"))
    even = _file("even.cfg", f"S -> (({words}) ({words}))*")
    mapping = {"the": ("a",), "an": ("a",), "to": ("the", "to")}
    _file("m.map", "".join(f"{word} -> {' '.join(image)}\n" for word, image in mapping.items()))
    for name, argument, values in (
        *((name, even, [load(even)]) for name in ("union", "concatenation", "intersection")),
        *((name, "m.map", [mapping]) for name in ("homomorphism", "inverse_homomorphism")),
        ("iteration", "", []),
    ):
        command = f"combine {name.replace('_', '-')}"
        yield _row(command, f"{{}} {argument} -o out.cfg", combined(name, *values), *sizes)


@_in_folder
def properties():
    load, verify = gi.load, gi.verify
    quiz = data("equivalence/quiz2009")
    reference, answers = quiz / "reference.cfg", sorted(quiz.glob("[0-9]*.cfg"))
    yield _row(
        "verify equivalent",
        "",
        lambda a, *others: [verify.equivalent(load(a), load(b)) for b in others],
        ("one answer", reference, answers[2]),
        (f"a class of {len(answers)}", reference, *answers),
    )
    lengths = [(f"length {n}", n) for n in (6, 24)]
    pairs = _file("pairs.cfg", "%tokens chars\nS -> S S | 'a' S 'b' | ε")
    odd = _file("odd.cfg", "%tokens chars\nS -> 'a' S 'b' | 'a' S S | 'a'")
    query = _file("q.lp", 'violation :- node("S", I, J), token(I, "b"), I <= J.')
    gi.save(gi.learn.g0(["a", "b", "ab"], load(ANBN), [("", "b"), ("a", "")]), "g0.cbfg")
    for name, files, ask in (
        ("included", [ANBN, pairs], verify.included),
        ("disjoint", [odd, pairs], verify.disjoint),
        ("used", ["example:mix.cdg"], verify.used),
        ("exact", ["g0.cbfg"], verify.exact),
        ("k-star-revealing", ["example:anbncn.cdg"], lambda g, n: verify.k_star_revealing(g, 2, n)),
    ):
        yield _row(
            f"verify {name}",
            f"{' '.join(files)} --max-length {{}}",
            lambda n, ask=ask, files=files: ask(*map(load, files), n),
            *lengths,
        )
    yield _row(
        "verify query",
        f"{pairs} {query} --max-length {{}}",
        lambda n: verify.query(load(pairs), Path(query).read_text(), n),
        *lengths,
    )
    yield _row(
        "verify fiducial",
        f"{ANBN} -s a -c _b -c _abb --max-length {{}}",
        lambda n: verify.fiducial(load(ANBN), ["a"], [("", "b"), ("", "abb")], n),
        *((f"length {n}", n) for n in (6, 12)),
    )
    sizes = ("english.cfg", ENGLISH), ("ATIS", data("nltk/atis.cfg"))
    yield _row("verify empty", "", lambda g: verify.empty(load(g)), *sizes)
    yield _row(
        "generate --pattern",
        "",
        lambda pattern, g: list(gi.fill(load(g), pattern)),
        ("1 blank", "_ barks", ENGLISH),
        ("6 blanks", "_ _ saw _ _ in _ _", ENGLISH),
    )
    yield _row(
        "generate --near-miss",
        "example:arithmetic.cfg --random",
        lambda n: list(
            gi.near_misses(g := load("example:arithmetic.cfg"), gi.sample(g, n), seed=0)
        ),
        *((f"{n:,}", n) for n in (10, 1000)),
    )


@_in_folder
def treebanks():
    sizes = ("12 trees", PETS), ("EWT dev", data(DEV))
    yield _row("treebank repeats", "", lambda t: gi.treebank.repeats(gi.read_trees(t)), *sizes)
    yield _row(
        "learn cdg", "-o g.cdg", lambda t: gi.save(gi.learn.cdg(gi.read_trees(t)), "g.cdg"), *sizes
    )
    yield _row(
        "score",
        "",
        lambda *files: gi.treebank.score(*map(gi.read_treebank, files)),
        ("12 trees", PETS, PETS),
        ("EWT test", data(TEST), data(TEST)),
    )
    gi.save(gi.learn.cdg(gi.read_trees(PETS)), "pets.cdg")
    sizes = ("12 trees", "pets.cdg", PETS), ("EWT dev", _ewt(), data(DEV))
    yield _row(
        "check --gold",
        "{} --file",
        lambda g, t: list(gi.treebank.check_gold(gi.load(g), gi.read_trees(t))),
        *sizes,
    )

    def parse(path, treebank):
        grammar = gi.load(path)
        requests = ({"sentence": s, "limit": 1} for s in gi.read_sentences(treebank, grammar))
        return list(map(list, gi.reports(grammar, requests, jobs=None)))

    first = _file("first.conllu", "".join(s.text for s in islice(gi.read_treebank(data(DEV)), 200)))
    large = "200 of EWT dev", sizes[1][1], first
    yield _row("parse --limit 1", "{} --file", parse, sizes[0], large)


@_in_folder
def learning():
    random, load = Random(6), gi.load
    brackets = _file("brackets.cfg", "%tokens chars\nS -> S S | 'a' S? 'b'")

    def samples(count, pairs):
        texts = (dyck_word(random, random.randint(1, pairs)) for _ in range(count))
        name = _file(f"{count}.jsonl", "".join(json.dumps(text) + "\n" for text in texts))
        return f"{count} samples", name

    def table(path):
        found = list(gi.read_sentences(path, grammar := load(brackets)))
        return gi.learn.table(substrings(found), grammar, contexts_in(found))

    few, more = samples(2, 2), samples(10, 4)
    yield _row("study table", f"{brackets} --file", table, few, more)
    yield _row(
        "study lattice", f"{brackets} --file", lambda s: gi.learn.lattice(table(s)), few, more
    )
    yield _row(
        "study grid",
        f"{brackets} --file",
        lambda s: gi.learn.grid(g := load(brackets), gi.read_sentences(s, g)),
        few,
        more,
    )
    for method in "guided", "iil", "one-shot", "congruence":
        yield _row(
            f"learn cbfg --method {method}",
            f"-o g.cbfg --oracle-grammar {brackets}",
            lambda s, m=method: gi.learn.cbfg(s, load(brackets), method=m, output="g.cbfg"),
            few,
            more,
        )
    yield _row(
        "learn substitutable",
        "-o g.cfg --chars",
        lambda s: gi.save(gi.learn.substitutable(s, chars=True), "g.cfg"),
        few,
        samples(100, 10),
    )
    yield _row(
        "learn k-valued",
        "-o g.cdg -k 2 --chars",
        lambda s: gi.learn.k_valued(gi.read_sentences(s, load(brackets)), 2, chars=True),
        few,
        more,
    )


CASES = [reading, constructions, properties, treebanks, learning]
