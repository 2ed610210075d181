"""The process that answers requests: a line of JSON in, and a line out.

The library limits the solver alone. Reading and drawing run here, where they can be ended too.
"""

import json
import sys
from contextlib import suppress
from typing import Any

import pyasp_gi as gi
from pyasp_gi.engine.pool import warm_up
from pyasp_gi.limits import Bounds
from pyasp_gi.playground import answers
from pyasp_gi.playground.fields import Fields


def serve() -> None:
    warm_up()
    with suppress(BrokenPipeError):
        for line in sys.stdin.buffer:
            print(json.dumps(answer(*json.loads(line))), flush=True)


def answer(question: str, values: dict[str, Any], bounds: Bounds) -> answers.Answer:
    try:
        return answers.QUESTIONS[question](Fields(values), bounds)
    except gi.Error as error:
        return {"error": answers.problem(error)}
    except gi.Undecided as undecided:
        return {"undecided": str(undecided)}
    except MemoryError:
        return {"undecided": "the machine's memory ran out"}
    except Exception as failure:
        return {"error": {"message": f"this is a fault in pyasp-gi: {failure!r}"}}
