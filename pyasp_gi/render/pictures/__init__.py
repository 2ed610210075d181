"""Values as pictures. Each is laid out once as shapes, and then written as SVG or as TikZ."""

from collections.abc import Iterable

from pyasp_gi.analysis.base import Analysis
from pyasp_gi.analysis.chart import Chart
from pyasp_gi.analysis.dependencies import DependencyTree
from pyasp_gi.analysis.lifting import to_structure
from pyasp_gi.analysis.structure import Structure
from pyasp_gi.analysis.tree import Tree
from pyasp_gi.errors import UsageError
from pyasp_gi.grammar.base import Grammar
from pyasp_gi.learn.study import Lattice
from pyasp_gi.render import words
from pyasp_gi.render.pictures import arcs, chart, labels, lattice, proof, shapes, svg, tikz, tree

Drawable = Analysis | DependencyTree | Lattice
Drawables = Drawable | Iterable[Drawable | str]


def to_svg(value: Drawables, derivation: bool = False, *, grammar: Grammar | None = None) -> str:
    """An SVG document of an analysis, a dependency tree or a lattice.

    Several are stacked, and a string among them is a caption. With `derivation`, a dependency
    structure is drawn as its proof. `grammar` says how to join the tokens in a lattice.
    """
    return svg.write(_page(value, derivation, grammar))


def to_tikz(value: Drawables, derivation: bool = False, *, grammar: Grammar | None = None) -> str:
    """The picture of `to_svg` as a `tikzpicture`."""
    return tikz.write(_page(value, derivation, grammar))


def _page(value: Drawables, derivation: bool, grammar: Grammar | None) -> shapes.Picture:
    if isinstance(value, str):
        raise UsageError("a string has no picture; parse it, and draw its analyses")
    if not isinstance(derivation, bool):
        raise UsageError("derivation is True or False; the picture is returned, and not saved")
    values = list(value) if isinstance(value, Iterable) else [value]
    if not values:
        raise UsageError("there is nothing to draw; a rejected sentence has no analysis")
    return shapes.stacked([_picture(one, derivation, grammar or words.SPACED) for one in values])


def _picture(value: Drawable | str, derivation: bool, grammar: Grammar) -> shapes.Picture:
    match value:
        case str():
            return shapes.caption(labels.printable(value))
        case Tree():
            return tree.picture(value)
        case Chart():
            return chart.picture(value)
        case Lattice():
            return lattice.picture(value, grammar)
        case Structure() | DependencyTree():
            structure = value if isinstance(value, Structure) else to_structure(value)
            return proof.picture(structure) if derivation else arcs.picture(structure)
    raise UsageError(f"a value of type {type(value).__name__} has no picture; give an analysis")
