"""What a search for a counterexample found."""

from dataclasses import dataclass

from pyasp_gi.analysis.base import Analysis
from pyasp_gi.display import ShownAsTable
from pyasp_gi.errors import Notice, Undecided
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.cbfg import Context


@dataclass(frozen=True)
class Finding(ShownAsTable):
    """`holds` is None if time or memory ran out; then asking for a truth value raises.

    No counterexample has `checked_length` tokens or fewer. A property that holds is proved that
    far and no further, unless `all_lengths` is set.
    """

    holds: bool | None
    checked_length: int = -1
    witness: Tokens | None = None
    analyses: tuple[Analysis, ...] = ()
    accepted_by: tuple[int, ...] = ()  # the grammars that have the witness, counted from 0
    unused: tuple[str, ...] = ()
    all_lengths: bool = False
    vacuous: bool = False  # it holds only because there is no sentence within the bound
    undecided: str | None = None
    warnings: tuple[Notice, ...] = ()
    context: Context | None = None  # where the witness stands, for `exact` and `fiducial`
    fits: bool = False  # the witness in that context is a sentence
    feature: str | None = None  # it stands for the context, and is on the witness unless that fits
    replaces: Tokens | None = None  # the string of the kernel that does fit the context

    def __bool__(self) -> bool:
        if self.holds is None:
            raise Undecided(self.undecided)
        return self.holds
