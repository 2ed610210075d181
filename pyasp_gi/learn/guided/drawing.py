"""A worker's job: random sentences to put to the oracle."""

from itertools import islice
from random import Random

from pyasp_gi.engine.program import Program
from pyasp_gi.engine.search.proposer import Proposer
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.cfg import CFG
from pyasp_gi.streams import once

_TRIES = 10  # for each sentence, as short ones repeat


def draw(program: Program[CFG], wanted: int, longest: int, seed: int) -> list[Tokens]:
    """Unlike `sample` it parses none: only those that the oracle rejects need a verdict."""
    random, skeleton = Random(seed), program.skeleton
    propose = Proposer(skeleton, longest, random)
    lengths = [n for n in range(1, longest + 1) if propose.can_have(skeleton.start, n)]
    drawn = (propose(random.choice(lengths)) for _ in range(_TRIES * wanted if lengths else 0))
    return list(islice(once(drawn), wanted))
