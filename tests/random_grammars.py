"""Small random grammars over a and b, drawn so that many of them accept something."""

from itertools import product
from random import Random

from pyasp_gi.grammar.cbfg import CBFG, BinaryRule, LexicalRule
from pyasp_gi.grammar.cdg import CDG, Entry
from pyasp_gi.grammar.cfg import CFG, Group, Range, Repeat, Rule, Word
from pyasp_gi.grammar.types import Argument, Type, Valency

FORMALISMS = "cfg", "cbfg", "cdg"


def strings(longest, alphabet="ab"):
    return [s for length in range(longest + 1) for s in product(alphabet, repeat=length)]


def cfg(seed):
    random = Random(seed)
    plain = random.random() < 0.4

    def item(depth):
        roll = random.random()
        if plain or depth == 2 or roll < 0.7:
            return random.choice(["S", "A", "B", *[Word("a"), Word("b")] * 2])
        if roll < 0.74:
            return Range("a", "b")
        if roll < 0.84:
            return Group((items(depth + 1), items(depth + 1)))
        return Repeat(item(depth + 1), random.choice("?*+"))

    def items(depth):
        return tuple(item(depth) for _ in range(random.choice([0, 1, 1, 1, 2, 2, 2, 3])))

    lefts = ["S", "S", "A", "B", *random.choices("SAB", k=random.randint(0, 3))]
    return CFG(tuple(Rule(left, items(0)) for left in lefts), tokens="chars")


def cbfg(seed):
    random = Random(seed)

    def features(*sizes):
        return frozenset(random.sample("SABC", random.choice(sizes)))

    lexical = [
        LexicalRule(features(0, 1, 1, 2, 2), w) for w in random.choice(["ab", "aab", "ab", "a"])
    ]
    binary = [
        BinaryRule(features(1, 1, 2), features(0, 1, 1, 1, 2, 3), features(0, 1, 1, 1, 2))
        for _ in range(random.randint(2, 7))
    ]
    return CBFG((*lexical, *binary), tokens="chars")


def cdg(seed):
    random = Random(seed)
    names = random.choice([["S", "A"], ["S", "A"], ["S", "A", "A~2"], ["S", "#↙A", "#↘A"]])
    heads = [*names, "S", *[""] * random.choice([0, 1])]
    kinds = random.sample(
        [Valency(a, n) for a in "↙↗" for n in ("d", "d~2")], random.choice([1, 2])
    )
    valencies = kinds + [kind.dual for kind in kinds]
    sizes = random.choice([[0], [0, 0, 1, 1, 2], [0, 1, 1, 2, 3]])

    def argument(modes):
        mode = random.choice(modes)
        size = {"one": 1, "optional": 1, "sequence": 2}.get(mode) or random.randint(1, 2)
        return Argument.of(mode, random.choices(names, k=size))

    def side():
        modes = ["one", "one", "optional", "choice", "choice", "sequence"]
        dispersed = [argument(["dispersed"])] * (random.random() < 0.1)
        return (*dispersed, *(argument(modes) for _ in range(random.choice([0, 0, 0, 1, 1, 2]))))

    def type_():
        potential = tuple(random.choices(valencies, k=random.choice(sizes)))
        return Type(random.choice(heads), side(), side(), potential)

    words = ["a", "a", "b", "b", *random.choices("ab", k=random.randint(0, 2))]
    return CDG(tuple(Entry(word, type_()) for word in words), tokens="chars")
