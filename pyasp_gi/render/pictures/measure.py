"""How wide text is. The reader's font is not known, so each guess errs on the wide side."""

from functools import lru_cache
from unicodedata import category, east_asian_width

_ASCII = {
    character: width
    for characters, width in [
        ("ijl.,:;!|' ", 0.34),
        ("frtI()[]/\\-", 0.43),
        ("mwMW@%", 1.0),
        ("#&+<=>^~", 0.84),
    ]
    for character in characters
}
# The first and last code point of a block, and the width of its characters.
_BLOCKS = [
    (0x0590, 0x05FF, 0.7),  # Hebrew
    (0x0633, 0x0638, 1.25),  # the wide letters of Arabic
    (0x0B80, 0x0D7F, 1.3),  # Tamil to Malayalam
    (0x1000, 0x109F, 1.2),  # Myanmar
    (0xFDF0, 0xFDFC, 2.2),  # Arabic words as one character
    (0xFDFD, 0xFDFD, 11.0),
    (0x12000, 0x1254F, 3.0),  # cuneiform
    (0x1F000, 0x1FAFF, 1.3),  # emoji
]


def ems(text: str) -> float:
    return sum(map(_width, text))


@lru_cache(maxsize=4096)
def _width(character: str) -> float:
    if character.isascii():
        return _ASCII.get(character, 0.78 if character.isupper() else 0.64)
    if category(character) in ("Mn", "Me", "Cf"):
        return 0.0
    for first, last, width in _BLOCKS:
        if first <= ord(character) <= last:
            return width
    wide = east_asian_width(character) in "WF" or character.isupper()
    return 1.05 if wide else 0.9
