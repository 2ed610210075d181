"""Shapes as SVG. It has no ids, classes or style sheet, so that a page can hold many."""

from html import escape
from math import ceil, dist

from pyasp_gi.render.pictures.shapes import (
    CORNER,
    PAPER,
    RAISED,
    Box,
    Line,
    Picture,
    Point,
    Shape,
    Text,
    number,
)

_FONTS = "'Noto Sans', 'Helvetica Neue', Arial, sans-serif"
_DASHES = {"solid": "", "dashed": ' stroke-dasharray="5 3"', "dotted": ' stroke-dasharray="1.5 2"'}
_ARROW = 7


def write(picture: Picture) -> str:
    width, height = ceil(picture.width), ceil(picture.height)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" role="img" font-family="{_FONTS}"'
        ' text-anchor="middle" direction="ltr" stroke-width="1.2">',
        f"<title>{escape(picture.title)}</title>",
        # Its own paper keeps the picture legible on a dark page.
        f'<rect width="{width}" height="{height}" rx="{CORNER}" fill="#{PAPER}"/>',
        *map(_element, picture.shapes),
        "</svg>\n",
    ]
    return "\n".join(lines)


def _element(shape: Shape) -> str:
    if isinstance(shape, Box):
        x, y, width, height = map(number, shape[:4])
        border = f' stroke="#{shape.border}"' if shape.border else ""
        return (
            f'<rect x="{x}" y="{y}" width="{width}" height="{height}"'
            f' fill="#{shape.fill}"{border}/>'
        )
    return _text(shape) if isinstance(shape, Text) else _line(shape)


def _text(text: Text) -> str:
    content = escape(text.text)
    if text.raised:
        size = number(RAISED * text.size)
        content += f'<tspan dy="-5" font-size="{size}">{escape(text.raised)}</tspan>'
    spaces = ' xml:space="preserve"' * ("  " in content)
    return (
        f'<text x="{number(text.x)}" y="{number(text.baseline)}" font-size="{text.size}"'
        f' fill="#{text.colour}"{spaces}>{content}</text>'
    )


def _line(line: Line) -> str:
    points = line.points
    path = f"M{_point(points[0])}"
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        start, end = (_towards(corner, other, CORNER) for other in (before, after))
        path += f"L{_point(start)}Q{_point(corner)} {_point(end)}"
    end, head = points[-1], ""
    if line.arrow:
        tip, end = end, _towards(end, points[-2], _ARROW)
        across, down = (tip[1] - end[1]) * 0.42, (end[0] - tip[0]) * 0.42
        barbs = " ".join(_point((end[0] + s * across, end[1] + s * down)) for s in (1, -1))
        head = f'<polygon points="{_point(tip)} {barbs}" fill="#{line.colour}"/>'
    stroke = f'stroke="#{line.colour}"{_DASHES[line.stroke]}'
    return f'<path d="{path}L{_point(end)}" fill="none" {stroke}/>{head}'


def _towards(start: Point, end: Point, distance: float) -> Point:
    """So far along the way, but half of it at most."""
    share = distance / max(dist(start, end), 2 * distance)
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _point(point: Point) -> str:
    return ",".join(map(number, point))
