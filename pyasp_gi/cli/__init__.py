"""The command line. A command reads its options, calls the library and renders the value."""

import gc
import io
import signal
import sys
lazy from traceback import format_exc

from pyasp_gi.cli.output import Exit, OutputFailed, complain, flush
from pyasp_gi.engine.pool import warm_up
from pyasp_gi.errors import Error, Undecided

_SOLVING = "check", "parse", "generate", "verify", "study", "test", "compile"


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    gc.set_threshold(200_000)  # grammars and treebanks are many small objects, with no cycles
    sys.set_int_max_str_digits(0)  # a count may have thousands of digits
    for ending in signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM):
        if signal.getsignal(ending) == signal.SIG_DFL:  # an exit also ends oracles and drafts
            signal.signal(ending, lambda number, _: sys.exit(128 + number))
    try:
        _run()
    except Error as error:
        _fail(str(error), Exit.BAD_INPUT)
    except Undecided as undecided:
        _fail(f"undecided: {undecided}", Exit.UNDECIDED)
    except MemoryError:
        _fail("undecided: the machine's memory ran out", Exit.UNDECIDED)
    except KeyboardInterrupt:
        sys.exit(Exit.INTERRUPTED)
    except OutputFailed as failure:
        if isinstance(failure.__cause__, BrokenPipeError):
            sys.exit(Exit.PIPE_CLOSED)
        _fail(f"cannot write the output: {failure}", Exit.BAD_INPUT)
    except Exception:  # Python's own exit code would be 1, which means no
        _fail(f"{format_exc()}undecided: this is a fault in pyasp-gi", Exit.UNDECIDED)


def _run() -> None:
    if sys.argv[2:] and sys.argv[1] in _SOLVING and not {"-h", "--help"}.intersection(sys.argv):
        warm_up(2 if {"-f", "--file"}.intersection(sys.argv) else 1)
    from pyasp_gi.cli.app import app

    try:
        app(prog_name="pyasp-gi")
    finally:
        flush()


def _fail(message: str, code: Exit) -> None:
    complain(message)
    sys.exit(code)
