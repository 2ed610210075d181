"""Writing a grammar in the formalism, or for the tool, that a file's extension names."""

from typing import Literal

from pyasp_gi import files, storage
from pyasp_gi.constructions.conversion import Made, convert, normal_form
from pyasp_gi.constructions.features import to_rcg
from pyasp_gi.errors import UsageError
from pyasp_gi.formats import lark_writer, nltk_writer
from pyasp_gi.grammar.base import Grammar
from pyasp_gi.grammar.cbfg import CBFG
from pyasp_gi.grammar.cfg import CFG

Form = Literal["plain", "chomsky"]

_FORMALISMS = {"cfg": "cfg", "cbfg": "cbfg", "cdg": "cdg", "lark": "cfg", "rcg": "cbfg"}


def export(grammar: Grammar, path: files.StrPath, form: Form | None = None) -> Made:
    """Gives what was written, and all that was lost.

    A `.cfg` file may be `plain`, for NLTK, or in `chomsky` normal form.
    """
    target = files.extension(path)
    if target not in _FORMALISMS:
        raise UsageError(f"{path}: the name ends in .cfg, .cbfg, .cdg, .lark or .rcg")
    if form and target != "cfg":
        raise UsageError(f"{path}: --{form} writes a file whose name ends in .cfg")
    files.check_folder(path)
    made, changes = convert(grammar, _FORMALISMS[target])
    if isinstance(made, CFG) and target == "lark":
        files.write(path, lark_writer.to_lark(made))
        return Made(made, (*changes, *lark_writer.differences(made)))
    if isinstance(made, CBFG) and target == "rcg":
        files.write(path, to_rcg(made))
    elif isinstance(made, CFG) and form == "plain":
        files.write(path, nltk_writer.to_nltk(made))
        changes += tuple(nltk_writer.differences(made))
    else:
        made = normal_form(made) if isinstance(made, CFG) and form else made
        storage.save(made, path, comment="; ".join(changes))
    return Made(made, (*changes, *storage.losses(grammar)[:1]))
