"""The second and third passes: an anchored word leaves its host for its head."""

import numpy as np

from pyasp_gi.greedy.batch import Batch, Ints
from pyasp_gi.greedy.features import DISCONTINUOUS
from pyasp_gi.greedy.forest import Forest
from pyasp_gi.greedy.linear import Classifier, Keys

_DEEPEST = 3
# Such arcs are rare, so the classifier leans to no; a score above this is taken as yes.
_THRESHOLD = -0.1


def candidates(batch: Batch, hosts: Ints) -> tuple[Ints, Ints, Keys]:
    """The heads, dependents and features of arcs that lifting could have turned into `hosts`."""
    head, word = batch.pairs()
    depth, above = np.zeros_like(head), head
    for level in range(1, _DEEPEST + 1):
        above = np.where(above == word, 0, hosts[above])
        depth[(above == hosts[word]) & (above > 0)] = level
    low, high = _spans(hosts)
    apart = (low[head] > high[word] + 1) | (low[word] > high[head] + 1)
    head, word, depth = (values[(depth > 0) & apart] for values in (head, word, depth))
    host = hosts[word]
    context = Forest(batch, hosts).context(head, word)
    context |= {f"{name}o": value for name, value in batch.relation(host, word).items()}
    context |= {"o": host, "depth": depth, "across": 1 * ((head < host) != (word < host))}
    return head, word, DISCONTINUOUS.keys(batch, context)


def reattach(batch: Batch, hosts: Ints, classifier: Classifier) -> Ints:
    """The heads after left arcs and then right ones are added, surest first, but for cycles."""
    head, word, keys = candidates(batch, hosts)
    scores = classifier.scores(keys)[:, 0]
    # A score of exactly zero comes from a classifier that never saw such an arc.
    wanted = np.flatnonzero((scores > _THRESHOLD) & (scores != 0))
    wanted = wanted[np.argsort(-scores[wanted], kind="stable")]
    wanted = wanted[np.sort(np.unique(word[wanted], return_index=True)[1])]
    heads, leftward = hosts.copy(), word[wanted] < head[wanted]
    for arcs in wanted[leftward], wanted[~leftward]:
        for new, dependent in zip(head[arcs].tolist(), word[arcs].tolist(), strict=True):
            above = new
            while above and above != dependent:
                above = heads[above]
            if not above:
                heads[dependent] = new
    return heads


def _spans(hosts: Ints) -> tuple[Ints, Ints]:
    """The first and last word under each word of projective trees."""
    words = np.arange(len(hosts))
    low, high, attached = words.copy(), words.copy(), np.flatnonzero(hosts)
    np.minimum.at(low, hosts[attached], attached)
    np.maximum.at(high, hosts[attached], attached)
    while (low[low] != low).any() or (high[high] != high).any():
        low, high = low[low], high[high]
    return low, high
