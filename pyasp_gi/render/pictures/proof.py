"""A CDG derivation as a proof: each step draws a bar under its premises, and names its rule."""

from pyasp_gi.analysis.structure import Structure
from pyasp_gi.render.pictures import labels
from pyasp_gi.render.pictures.shapes import BLUE, INK, Line, Picture, Shape, Text, spread

_ROW = 32
_FIRST_ROW = 38
_RULE_NAME = 28  # the room after each bar


def picture(structure: Structure) -> Picture:
    words = list(map(labels.word, structure.tokens))
    # Each type stands between two of the gaps round the words, below a bar if a rule gave it.
    types = [(None, n, n + 1, str(type_)) for n, type_ in enumerate(structure.types)]
    steps = [
        (rule, first - 1, last, text.rpartition(" ⊢ ")[2])
        for rule, first, last, text in structure.derivation()
    ]
    entries = [(rule, i, j, labels.type_(type_)) for rule, i, j, type_ in (*types, *steps)]
    needs = [(n, n + 1, word) for n, word in enumerate(words)] + [entry[1:] for entry in entries]
    xs = spread(len(words) + 1, ((i, j, text.width + _RULE_NAME + 4) for i, j, text in needs))

    shapes: list[Shape] = [
        word.at((xs[n] + xs[n + 1] - _RULE_NAME) / 2, 12) for n, word in enumerate(words)
    ]
    free = [_FIRST_ROW] * len(words)  # the next row below each word
    for rule, i, j, type_ in entries:
        y, left, right = max(free[i:j]), xs[i], xs[j] - _RULE_NAME
        free[i:j] = [y + _ROW] * (j - i)
        shapes.append(type_._replace(colour=INK).at((left + right) / 2, y))
        if rule:
            name, bar = Text(rule, colour=BLUE), y - _ROW / 2 - 1
            shapes += [Line(((left, bar), (right, bar))), name.at(right + 3 + name.width / 2, bar)]
    return Picture(xs[-1], max(free) - _ROW + 10, shapes, " ".join(word.text for word in words))
