"""Shapes as a `tikzpicture` that needs no TikZ library."""

from pyasp_gi.render.pictures.shapes import CORNER, Box, Picture, Point, Shape, Text, number

_POINTS_PER_PIXEL = 0.625  # words come out at 10 pt
_MOST_POINTS = 16_000  # TeX has no length over 16,384 pt
_DASHES = {"solid": "", "dashed": ", densely dashed", "dotted": ", densely dotted"}
_MATH = {
    "↗": r"\nearrow",
    "↘": r"\searrow",
    "↙": r"\swarrow",
    "↖": r"\nwarrow",
    "ε": r"\varepsilon",
    "Ω": r"\Omega",
    "•": r"\bullet",
}
_ESCAPES = str.maketrans(
    {character: "\\" + character for character in "#$%&_{} "}
    | {character: "{" + character + "}" for character in "[]"}
    | {character: character + "{}" for character in "-`',"}  # no ligatures
    | {character: rf"\ensuremath{{{name}}}" for character, name in _MATH.items()}
    | {
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        '"': r"\texttt{\char34}",
        "\u200e": "",
    }
)


def write(picture: Picture) -> str:
    scale = min(_POINTS_PER_PIXEL, _MOST_POINTS / max(picture.width, picture.height))
    lines = [
        r"\begin{tikzpicture}[x=1pt, y=-1pt, line width=0.5pt, >=stealth,"
        " every node/.style={anchor=base, inner sep=0pt}]",
        *(_command(shape, scale) for shape in picture.shapes),
        "\\end{tikzpicture}\n",
    ]
    return "\n".join(lines)


def _command(shape: Shape, scale: float) -> str:
    def at(point: Point) -> str:
        return "(" + ",".join(number(value * scale) for value in point) + ")"

    if isinstance(shape, Text):
        size, text = number(max(shape.size * scale, 0.1)), _escaped(shape.text)
        raised = rf"\textsuperscript{{{_escaped(shape.raised)}}}" if shape.raised else ""
        options = rf"text={_colour(shape.colour)}, font=\fontsize{{{size}}}{{{size}}}\selectfont"
        return rf"\node[{options}] at {at((shape.x, shape.baseline))} {{{text}{raised}}};"
    if isinstance(shape, Box):
        border = f", draw={_colour(shape.border)}" if shape.border else ""
        corners = at((shape.x, shape.y)), at((shape.x + shape.width, shape.y + shape.height))
        return rf"\path[fill={_colour(shape.fill)}{border}] {' rectangle '.join(corners)};"
    options = f"color={_colour(shape.colour)}{_DASHES[shape.stroke]}"
    if shape.arrow:
        options += f", ->, rounded corners={number(CORNER * scale * 0.6)}pt"
    return rf"\draw[{options}] {' -- '.join(map(at, shape.points))};"


def _escaped(text: str) -> str:
    # In a Greek word, ε and Ω are letters like the others.
    greek = any("\u0370" <= c <= "\u03ff" and c not in _MATH for c in text)
    return "".join(c if greek and c in "εΩ" else c.translate(_ESCAPES) for c in text)


def _colour(hexadecimal: str) -> str:
    red, green, blue = bytes.fromhex(hexadecimal)
    return f"{{rgb,255:red,{red};green,{green};blue,{blue}}}"
