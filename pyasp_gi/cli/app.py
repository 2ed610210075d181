"""The table of commands. Each is imported when it is called, which keeps start-up short."""

from pkgutil import resolve_name

import click

from pyasp_gi.cli.output import Exit

_COMMANDS = {
    "check": "sentences",
    "parse": "parse",
    "generate": "generate",
    "verify": "verify",
    "learn": "learn",
    "study": "study",
    "treebank": "treebank",
    "greedy": "greedy",
    "score": "score",
    "convert": "constructions",
    "combine": "constructions",
    "automaton": "constructions",
    "test": "grammars",
    "info": "grammars",
    "compile": "grammars",
    "examples": "grammars",
    "serve": "serve",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return resolve_name(f"pyasp_gi.cli.{_COMMANDS[name]}:{name}") if name in _COMMANDS else None

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except KeyboardInterrupt:  # Click would turn it into exit code 1, which means no
            raise SystemExit(Exit.INTERRUPTED) from None


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="pyasp-gi")
def app() -> None:
    """A workbench for grammars (CFG, CBFG and CDG), with clingo as its engine.

    Exit codes: 0 yes, 1 no, 2 bad input, 3 undecided.
    """
