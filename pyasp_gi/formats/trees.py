"""Dependency trees out of CoNLL-U sentences, and into them."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from pyasp_gi import files
from pyasp_gi.analysis.dependencies import DependencyTree, NotATree, fault
from pyasp_gi.analysis.selection import ArcPattern
from pyasp_gi.errors import SentenceError, UsageError
from pyasp_gi.formats.conllu import Annotated, Row, read_treebank
from pyasp_gi.grammar.base import Column, Tokens
from pyasp_gi.grammar.types import fits_a_name
from pyasp_gi.grammar.words import Tagged, nfc, quote

FURTHER = "analysis = "  # the comment on each analysis of a sentence but the first


def read_trees(
    path: files.StrPath,
    column: Column = "form",
    *,
    tags: Column | None = None,
    on_invalid: Callable[[SentenceError], None] | None = None,
) -> Iterator[DependencyTree]:
    """The trees of a treebank. A sentence that is none raises, or is passed to `on_invalid`."""
    return (tree for _, tree in read_annotated_trees(path, column, tags, on_invalid))


def read_annotated_trees(
    path: files.StrPath,
    column: Column,
    tags: Column | None,
    on_invalid: Callable[[SentenceError], None] | None,
) -> Iterator[tuple[Annotated, DependencyTree]]:
    for sentence in read_treebank(path, on_invalid=on_invalid):
        try:
            yield sentence, tree_of(sentence, column, tags)
        except SentenceError as error:
            if on_invalid is None:
                raise
            on_invalid(error)


def tree_of(
    sentence: Annotated, column: Column = "form", tags: Column | None = None
) -> DependencyTree:
    words, tokens = sentence.words, sentence.column(column, tags)
    labels = tuple([_label(word.deprel) for word in words])
    try:
        heads = tuple([_head(word.head) for word in words])
        if -1 in heads:
            raise fault(tokens, heads.index(-1) + 1, "has no number as its HEAD")
        tree = DependencyTree(tokens, heads, labels, column)
    except NotATree as error:
        raise NotATree(error.message, sentence.place(error.position)) from None
    if "" in labels:
        word = words[labels.index("")]
        message = f"the DEPREL {quote(word.deprel)} is not made of letters, digits and _ - : @ . $"
        raise SentenceError(message, sentence.place(word.id))
    return tree


def tree_for(
    given: DependencyTree | Annotated, column: Column, tags: Column | None
) -> DependencyTree:
    """The tree of a sentence, or a tree that was read with these columns."""
    if isinstance(given, Annotated):
        return tree_of(given, column, tags)
    if not isinstance(given, DependencyTree):
        raise UsageError("expected the trees of read_trees, or the sentences of read_treebank")
    untagged = tags and not all(isinstance(word, Tagged) for word in given.tokens)
    if given.column and (given.column != column or untagged):
        tagged = f', tags="{tags}"' if tags else ""
        raise UsageError(f'this grammar needs the trees of read_trees(path, "{column}"{tagged})')
    return given


def annotated_arcs(sentence: Annotated) -> tuple[ArcPattern, ...]:
    """What HEAD and DEPREL say of each word, where they say anything."""
    patterns = []
    for word in sentence.words:
        head = None if word.head.strip() in ("_", "") else _head(word.head)
        if head is not None and not 0 <= head <= len(sentence.words):
            raise SentenceError("a HEAD is 0, the number of a word, or _", sentence.place(word.id))
        label = None if word.deprel.strip() in ("_", "") or head == 0 else nfc(word.deprel.strip())
        patterns += [ArcPattern(head, word.id, label)] * (head is not None or label is not None)
    return tuple(patterns)


@lru_cache(maxsize=2000)
def _head(text: str) -> int:
    return int(text) if text.strip().isdecimal() and len(text) < 10 else -1


@lru_cache(maxsize=2000)
def _label(text: str) -> str:
    label = nfc(text.strip())
    fits = label != "ε" and all(map(fits_a_name, label))
    return label if fits else ""


def blank_sentence(tokens: Tokens, column: Column, text: str) -> Annotated:
    """A sentence with the tokens as its forms, and in the column too."""
    for token in tokens:
        if not token.strip() or set(token) & set("\t\n\r"):
            raise SentenceError(f"CoNLL-U cannot hold the word {quote(token)}")
    rows = (
        Row._make([i, *(word if name in ("form", column) else "_" for name in Row._fields[1:])])
        for i, word in enumerate(tokens, 1)
    )
    return Annotated("<text>", 1, (f"# text = {text}", *rows))


def to_conllu(
    tree: DependencyTree | None, sentence: Annotated | None = None, comments: Iterable[str] = ()
) -> str:
    """The sentence with the tree's heads and labels, or with none. All else stays as it came."""
    return with_tree(tree, sentence, comments).text


def with_tree(
    tree: DependencyTree | None, sentence: Annotated | None, comments: Iterable[str] = ()
) -> Annotated:
    if sentence is None:
        tokens = tree.tokens if tree else ()
        sentence = blank_sentence(tokens, "form", " ".join(tokens))
    if tree and len(tree) != len(sentence.words):
        raise UsageError(f"the tree has {len(tree)} words, and the sentence {len(sentence.words)}")
    lines: list[Row | str] = [f"# {comment}" for comment in comments]
    for line in sentence.lines:
        if isinstance(line, Row):
            head, label = (tree.heads[line.id - 1], tree.labels[line.id - 1]) if tree else "__"
            line = line._replace(head=str(head), deprel=label)
        lines.append(line)
    return sentence._replace(lines=tuple(lines))
