"""Checking and parsing. Each case asserts that the peer gives the same answers."""

import json
from functools import partial
from itertools import product
from random import Random

from lark import Lark, LarkError

import pyasp_gi as gi
from benchmarks.timing import data, in_turns, output, passes, peak_megabytes, row, run
from pyasp_gi.formats.conllu import read_treebank
from pyasp_gi.grammar.cfg import Rule, Word

SUMS = "E -> E '+' T | T\nT -> T '*' F | F\nF -> '(' E ')' | 'x'"
LARK_SUMS = 'start: e\ne: e "+" t | t\nt: t "*" f | f\nf: "(" e ")" | "x"'


def beside_nltk(work, grammar, sentences, memory=False, peer_grammar=None, rounds=1):
    command = "pyasp_gi", "check", grammar, "--file", sentences
    theirs = "benchmarks.nltk_peer", "check", peer_grammar or grammar, sentences
    ours, peer = in_turns(partial(output, *command), partial(output, *theirs), rounds=rounds)
    verdicts = [line.startswith("accepted") for line in ours.result.splitlines() if line[0] != " "]
    assert verdicts == [line == "1" for line in peer.result.split()]
    return row(work, ours, "NLTK", peer, f", {peak_megabytes(*command)} MB" if memory else "")


def atis(folder):
    grammar, sentences = data("nltk/atis.cfg"), folder / "atis.txt"
    lines = data("nltk/atis_sentences.txt").read_text("latin-1").splitlines()
    sentences.write_text("".join(x.split(" : ")[1] + "\n" for x in lines if x[:1].isdigit()))
    yield beside_nltk("`check`, ATIS, 98 sentences", grammar, sentences, rounds=9)
    ours = run("pyasp_gi", "parse", grammar, "--file", sentences, "--count", "--json", "--limit", 1)
    peer = run("benchmarks.nltk_peer", "count", grammar, sentences)
    counts = [json.loads(line)["count"] for line in ours.result.splitlines()]
    assert counts == list(map(int, peer.result.split()))
    yield row("`parse --count`, the same", ours, "NLTK", peer)


def large_grammar(folder):
    """Read off the trees of four treebanks: a phrase for each word, named by its label and tag."""
    rules, sentences = {}, []
    for name in ("en_ewt-ud-dev", "en_ewt-ud-test", "nl_alpino-ud-dev", "la_perseus-ud-test"):
        for number, sentence in enumerate(read_treebank(data(f"ud/{name}.conllu"))):
            if number % 150 == 50 and name.startswith("en") and len(sentence.words) <= 12:
                sentences.append([word.form for word in sentence.words])
            rules |= dict.fromkeys(_phrase_rules(sentence.words, name[:2]))
    grammar = gi.CFG(tuple(rules))
    # NLTK reads no escapes, so the few words that need one are left out.
    plain = [rule for rule in grammar.rules if "\\" not in str(rule)]
    gi.save(gi.CFG(tuple(plain)), folder / "large.cfg")
    (folder / "large.txt").write_text("".join(" ".join(s) + "\n" for s in sentences), "utf-8")
    work = f"`check`, {len(plain):,} treebank rules, {len(sentences)} sentences"
    yield beside_nltk(work, folder / "large.cfg", folder / "large.txt", memory=True, rounds=3)


def _phrase_rules(words, language):
    def phrase(word):
        return f"{language}_{word.deprel.replace(':', '_')}_{word.upos}"

    for word in words:
        tag = f"{language}_{word.upos}"
        parts = [w for w in words if w is word or w.head == str(word.id)]
        yield Rule(phrase(word), tuple(tag if w is word else phrase(w) for w in parts))
        yield Rule(tag, (Word(word.form),))
        if word.head == "0":
            yield Rule("S", (phrase(word),))


def mix(folder):
    letters = list("abc" * 20)
    Random(2).shuffle(letters)
    sentence = "".join(letters)
    start = run("pyasp_gi", "check", "example:mix.cdg", "abc")
    yield row("`check`, MIX, 3 tokens", start, "`import nltk`", run("nltk.__init__"))
    for verdict, text in (("accepted", sentence), ("rejected", sentence.replace("b", "c", 1))):
        ours = run("pyasp_gi", "check", "example:mix.cdg", text)
        assert ours.result.startswith(verdict)
        yield row(f"`check`, MIX, 60 tokens, {verdict}", ours)


def random_sum(random, size):
    if size < 3:
        return "x"
    left = random.randrange(1, size - 1)
    text = random_sum(random, left) + random.choice("+*") + random_sum(random, size - 1 - left)
    return f"({text})" if random.random() < 0.3 else text


def dyck_word(random, pairs):
    text = ""
    for _ in range(pairs):
        at = random.randint(0, len(text))
        text = text[:at] + "ab" + text[at:]
    return text


def long_sentences(folder):
    dyck = "S -> S S | 'a' S 'b' | 'a' 'b'", 'start: s\ns: s s | "a" s "b" | "a" "b"'
    for work, (ours, theirs), text in (
        ("ambiguous brackets", dyck, dyck_word(Random(3), 350)),
        ("sums and products", (SUMS, LARK_SUMS), random_sum(Random(3), 900)),
    ):
        grammar = gi.loads("%tokens chars\n" + ours, "cfg")
        parser = Lark(theirs, lexer="basic", ambiguity="forest")
        found, peer = in_turns(
            partial(gi.accepts, grammar, text),
            partial(passes, parser.parse, LarkError, text),
            rounds=51,
        )
        assert found.result is peer.result is True
        yield row(f"`gi.accepts`, {work}, {len(text):,} tokens", found, "Lark Earley", peer)


def short_sentences(folder):
    from pyformlang.cfg import CFG

    random = Random(4)
    texts = list({random_sum(random, random.randint(5, 13)): None for _ in range(30_000)})[:2500]
    texts += ["".join(s) for s in random.sample(list(product("x+*()", repeat=8)), 2500)]
    grammar = gi.loads("%tokens chars\n" + SUMS, "cfg")
    parser = Lark(LARK_SUMS, lexer="basic", ambiguity="forest")
    cnf = CFG.from_text(SUMS.replace("'", ""), start_symbol="E")
    ours, *theirs = in_turns(
        lambda: gi.check(grammar, texts),
        lambda: [passes(parser.parse, LarkError, text) for text in texts],
        lambda: [cnf.contains(list(text)) for text in texts],
        rounds=9,
    )
    peers = dict(zip(("Lark Earley", "pyformlang"), theirs, strict=True))
    assert all(peer.result == ours.result for peer in peers.values())
    fastest = min(peers, key=lambda name: peers[name].seconds)
    yield row(f"`gi.check`, {len(texts):,} short sums", ours, fastest, peers[fastest])


CASES = [atis, large_grammar, mix, long_sentences, short_sentences]
