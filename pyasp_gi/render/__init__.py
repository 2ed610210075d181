"""Values as text for a terminal."""

from pyasp_gi.analysis.base import Analysis
from pyasp_gi.analysis.chart import Chart
from pyasp_gi.analysis.structure import Structure
from pyasp_gi.analysis.tree import Tree
from pyasp_gi.errors import UsageError
lazy from pyasp_gi.render import arcs, chart, tree


def draw(analysis: Analysis, width: int = 100) -> str:
    """A tree, a dependency structure or a feature chart, drawn in characters."""
    if isinstance(analysis, Tree):
        return tree.draw(analysis, width)
    if isinstance(analysis, Structure):
        return arcs.draw(analysis, width)
    if isinstance(analysis, Chart):
        return chart.draw(analysis, width)
    raise UsageError(f"a value of type {type(analysis).__name__} is not drawn; give one analysis")
