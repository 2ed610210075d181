"""The fields of a request, checked for type and size."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import pyasp_gi as gi

# Not Lark, whose %import reads files.
FORMALISMS = "cfg", "cbfg", "cdg", "y"
GRAMMAR_CHARACTERS = 200_000
SENTENCE_CHARACTERS = 2_000


@dataclass(frozen=True)
class Fields:
    values: dict[str, Any]

    def text(self, name: str, most: int) -> str:
        value = self.values.get(name)
        if not isinstance(value, str):
            raise gi.UsageError(f"the request lacks the text of the {name}")
        if len(value) > most:
            raise gi.UsageError(
                f"the {name} is over the page's limit of {most:,} characters; use the command line"
            )
        if any("\ud800" <= character <= "\udfff" for character in value):
            raise gi.UsageError(f"the {name} holds half of a Unicode character")
        return value

    def number(self, name: str, most: int) -> int:
        value = self.values.get(name)
        if type(value) is not int or not 0 <= value <= most:
            raise gi.UsageError(f"the {name} is a whole number from 0 to {most:,}")
        return value

    def choice(self, name: str, choices: Collection[str]) -> str:
        value = self.values.get(name)
        if not isinstance(value, str) or value not in choices:
            raise gi.UsageError(f"the {name} is one of {', '.join(choices)}")
        return value

    def grammar(self, name: str = "grammar") -> gi.Grammar:
        """The grammar in the field `name`, whose formalism is in `name_formalism`."""
        formalism = self.choice(f"{name}_formalism", FORMALISMS)
        return _read(self.text(name, GRAMMAR_CHARACTERS), formalism, name)


@lru_cache(maxsize=4)  # the grammar stays the same while a sentence is typed
def _read(text: str, formalism: str, name: str) -> gi.Grammar:
    return gi.loads(text, formalism, name=name)
