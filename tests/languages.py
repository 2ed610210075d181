"""The short sentences of a grammar, by exhaustive search, and grammars that have some."""

from functools import cache
from itertools import compress, islice

import pyasp_gi as gi
from tests import random_grammars

LENGTH = 4


@cache
def language(grammar, alphabet="ab"):
    """By way of the grammar's file. The engine is tested against the references on its own."""
    candidates = random_grammars.strings(LENGTH, alphabet)
    saved = gi.loads(gi.dumps(grammar), grammar.formalism)
    return set(compress(candidates, gi.check(saved, candidates)))


@cache
def lively(formalism, count=10, fewest=2, language=language):
    grammars = map(getattr(random_grammars, formalism), range(300))
    return list(islice((g for g in grammars if len(language(g)) >= fewest), count))
