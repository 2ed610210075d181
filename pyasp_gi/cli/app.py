"""The table of commands."""

from typing import Annotated

from typer import Option, Typer

from pyasp_gi.cli import grammars, sentences
from pyasp_gi.cli.output import finish, say

app = Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"pyasp-gi {version('pyasp-gi')} on clingo {version('clingo')}")
        finish([])


@app.callback()
def _(
    version: Annotated[
        bool, Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A workbench for grammars (CFG, CBFG and CDG), with clingo as its engine.

    Exit codes: 0 yes, 1 no, 2 bad input, 3 undecided.
    """


for command in (
    sentences.check,
    sentences.parse,
    grammars.test,
    grammars.info,
    grammars.compile,
    grammars.examples,
):
    app.command()(command)
