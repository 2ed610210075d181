"""How likely each arc is, by the votes of sampled parses and of a scorer of single arcs."""

import numpy as np

from pyasp_gi.greedy.archive import Parts
from pyasp_gi.greedy.batch import Batch, Floats, Ints
from pyasp_gi.greedy.discontinuous import reattach
from pyasp_gi.greedy.features import ARC
from pyasp_gi.greedy.forest import Forest
from pyasp_gi.greedy.linear import Keys, softmax
from pyasp_gi.greedy.projective import attach

_SAMPLES = 20  # in each direction
_NOISE = 0.45
_FORWARD_SHARE, _BACKWARD_SHARE, _ARC_SHARE = 0.55, 0.2, 0.25
# These turn margins into log-odds.
_ARC_SHARPNESS, _LABEL_SHARPNESS = 3.0, 7.0
_LABELS_BY_RANK = (4, 3, 2, 2, 1, 1, 1)  # for a word's likeliest head, its second, …


def single_arcs(batch: Batch) -> tuple[Ints, Ints, Keys]:
    """The heads, dependents and features of all arcs within reach, and of those from the root."""
    head, word = batch.pairs()
    head, word = np.append(head, 0 * batch.words[1:]), np.append(word, batch.words[1:])
    return head, word, ARC.keys(batch, batch.surroundings(head, word))


def likely_arcs(batch: Batch, parts: Parts) -> list[tuple[int, int, int, float]]:
    """Heads, dependents, label numbers and probabilities; each word's likeliest head first."""
    head, word, chance = _likely_heads(batch, parts)
    rank = np.arange(len(word)) - np.searchsorted(word, word)
    likeliest = np.append(0, head[rank == 0])
    kept = rank < len(_LABELS_BY_RANK)
    head, word, chance, rank = head[kept], word[kept], chance[kept], rank[kept]
    keys = Forest(batch, likeliest).label_keys(head, word)
    odds = softmax(_LABEL_SHARPNESS * parts.labeller.scores(keys))
    odds[head == 0] = 1
    labels = np.argsort(-odds, axis=1, kind="stable")
    wanted = np.where(head == 0, 1, np.array(_LABELS_BY_RANK)[rank])
    arc, place = np.nonzero(np.arange(labels.shape[1]) < wanted[:, None])
    label = labels[arc, place]
    columns = head[arc], word[arc], label, chance[arc] * odds[arc, label]
    return list(zip(*(column.tolist() for column in columns), strict=True))


def _likely_heads(batch: Batch, parts: Parts) -> tuple[Ints, Ints, Floats]:
    """Heads, dependents and probabilities, ordered by dependent and then likeliest first."""
    size = len(batch.words)
    head, word, keys = single_arcs(batch)
    odds = np.exp(np.clip(_ARC_SHARPNESS * parts.arcs.scores(keys)[:, 0], -50, 50))
    arcs, votes = [word * size + head], [_ARC_SHARE * odds / np.bincount(word, odds)[word]]
    copies, word = batch.repeated(_SAMPLES), np.tile(batch.words[1:], _SAMPLES)
    voters = (parts.forward, False, _FORWARD_SHARE), (parts.backward, True, _BACKWARD_SHARE)
    for classifier, backward, share in voters:
        hosts = attach(copies, classifier, backward, _NOISE)
        head = reattach(copies, hosts, parts.discontinuous)[1:]
        arcs.append(word * size + np.where(head > 0, (head - 1) % (size - 1) + 1, 0))
        votes.append(np.full(len(word), share / _SAMPLES))
    distinct, which = np.unique(np.concatenate(arcs), return_inverse=True)
    chance = np.minimum(np.bincount(which, np.concatenate(votes)), 1).astype(np.float32)
    word, head = np.divmod(distinct, size)
    order = np.lexsort((-chance, word))
    return head[order], word[order], chance[order]
