"""The few shapes that every picture is made of. Units are pixels, and y grows downwards."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from pyasp_gi.render.pictures.measure import ems

Point = tuple[float, float]
Stroke = Literal["solid", "dashed", "dotted"]

INK, FAINT, RULE, PAPER = "1F2328", "59636E", "C5CCD3", "FFFFFF"
BLUE, RED, SHADE, TINT = "0B4F9E", "B3261E", "F1F3F5", "DCEAFB"
LARGE, SMALL = 16, 12
RAISED = 0.85  # the size of a superscript
LINE = 18  # from one line of small text to the next
CORNER = 6
_MARGIN = 14
_BETWEEN = 32


class Text(NamedTuple):
    """One printable line, centred on (x, y), which may end in a superscript."""

    text: str
    size: int = SMALL
    colour: str = INK
    raised: str = ""
    x: float = 0
    y: float = 0

    @property
    def width(self) -> float:
        return self.size * (ems(self.text) + RAISED * ems(self.raised))

    @property
    def baseline(self) -> float:
        return self.y + 0.35 * self.size

    def at(self, x: float, y: float) -> Text:
        return self._replace(x=x, y=y)


class Line(NamedTuple):
    """Its corners are rounded."""

    points: tuple[Point, ...]
    colour: str = INK
    stroke: Stroke = "solid"
    arrow: bool = False


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str
    border: str | None = None


Shape = Text | Line | Box


class Picture(NamedTuple):
    """The shapes lie between (0, 0) and (width, height); later ones cover earlier ones."""

    width: float
    height: float
    shapes: Sequence[Shape]
    title: str = ""


def caption(text: str) -> Picture:
    line = Text(text, colour=FAINT)
    return Picture(line.width, LINE / 2, [line.at(line.width / 2, LINE / 2)])


def stacked(pictures: Sequence[Picture]) -> Picture:
    """The pictures one below the other, centred, within a margin."""
    width = max((picture.width for picture in pictures), default=0) + 2 * _MARGIN
    shapes: list[Shape] = []
    bottom: float = _MARGIN
    for index, picture in enumerate(pictures):
        top = bottom + _BETWEEN * bool(index)
        shapes += (_moved(shape, (width - picture.width) / 2, top) for shape in picture.shapes)
        bottom = top + picture.height
    titles = dict.fromkeys(picture.title for picture in pictures if picture.title)
    return Picture(width, bottom + _MARGIN, shapes, "; ".join(titles))


def spread(count: int, distances: Iterable[tuple[int, int, float]]) -> list[float]:
    """So many positions from 0 on, as close as each (earlier, later, least distance) allows."""
    positions = [0.0] * count
    for earlier, later, least in sorted(distances, key=lambda distance: distance[1]):
        positions[later] = max(positions[later], positions[earlier] + least)
    return positions


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def _moved(shape: Shape, right: float, down: float) -> Shape:
    if isinstance(shape, Line):
        return shape._replace(points=tuple((x + right, y + down) for x, y in shape.points))
    return shape._replace(x=shape.x + right, y=shape.y + down)
