"""A trained parser."""

from collections.abc import Iterable, Iterator

from pyasp_gi import files
from pyasp_gi.analysis.dependencies import ROOT, DependencyTree
from pyasp_gi.formats.conllu import Annotated
from pyasp_gi.greedy import archive
from pyasp_gi.greedy.batch import Batch, chunks
from pyasp_gi.greedy.discontinuous import reattach
from pyasp_gi.greedy.estimates import likely_arcs
from pyasp_gi.greedy.forest import Forest
from pyasp_gi.greedy.projective import attach

_WORDS_TO_PARSE, _WORDS_TO_SAMPLE = 30_000, 3_000  # at a time


class Model:
    """Comes from `train` or `load`. It reads words and tags, and never HEAD or DEPREL."""

    def __init__(self, parts: archive.Parts) -> None:
        self._parts = parts

    @property
    def labels(self) -> tuple[str, ...]:
        """Those of the arcs between words."""
        return self._parts.labels

    def save(self, path: files.StrPath) -> None:
        archive.write(path, self._parts)

    def parse(self, sentences: Iterable[Annotated]) -> Iterator[DependencyTree]:
        """A tree for each sentence."""
        parts = self._parts
        for chunk in chunks(sentences, _WORDS_TO_PARSE):
            batch = Batch.of(chunk)
            heads = reattach(batch, attach(batch, parts.forward), parts.discontinuous)
            keys = Forest(batch, heads).label_keys(heads, batch.words)
            best = parts.labeller.scores(keys).argmax(axis=1).tolist()
            positions = ((heads - batch.offset) * (heads > 0)).tolist()
            labels = [self.labels[i] if h else ROOT for i, h in zip(best, positions, strict=True)]
            for sentence, first, last in zip(chunk, batch.first, batch.last, strict=True):
                own = slice(first, last + 1)
                yield DependencyTree(
                    sentence.column("form"), tuple(positions[own]), tuple(labels[own])
                )

    def arc_scores(
        self, sentences: Iterable[Annotated]
    ) -> Iterator[dict[tuple[int, int, str], float]]:
        """For each sentence, estimated probabilities of `(head, dependent, label)`."""
        for chunk in chunks(sentences, _WORDS_TO_SAMPLE):
            batch = Batch.of(chunk)
            found: list[dict[tuple[int, int, str], float]] = [{} for _ in chunk]
            sentence, offset = batch.sentence.tolist(), batch.offset.tolist()
            for head, word, label, chance in likely_arcs(batch, self._parts):
                position, name = (head - offset[word], self.labels[label]) if head else (0, ROOT)
                found[sentence[word]][position, word - offset[word], name] = chance
            yield from found


def load(path: files.StrPath) -> Model:
    """Raises `FileError` for a file that is damaged or has another format version."""
    return Model(archive.read(path))
