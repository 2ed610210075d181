"""The `serve` command."""

import math
from importlib.util import find_spec

import click

from pyasp_gi.cli import options
from pyasp_gi.cli.output import say
from pyasp_gi.errors import UsageError
lazy from pyasp_gi.playground import server


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8642,
    metavar="N",
    help="0 picks a free one.",
    show_default=True,
)
@click.option(
    "--timeout",
    type=float,
    default=10,
    metavar="SECONDS",
    help="For the solver, on each question.",
    show_default=True,
)
@options.number("--memory", 1024, "For each process of a request.", "MB", least=1)
def serve(port: int, timeout: float, memory: int) -> None:
    """Edit, parse, generate and verify in a browser on this machine."""
    if not 0 < timeout < math.inf:
        raise UsageError("every request has a limit, so --timeout is a positive number")
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise UsageError("serve needs Starlette and Uvicorn: pip install '.[serve]'")
    server.run(
        port,
        {"timeout": timeout, "memory": memory},
        lambda url: say(f"The playground is at {url} (Ctrl-C stops it)", now=True),
    )
