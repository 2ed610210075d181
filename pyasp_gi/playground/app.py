"""The routes: the page's own files, the examples and the questions."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

import pyasp_gi as gi
from pyasp_gi.playground.answers import QUESTIONS
from pyasp_gi.playground.fields import FORMALISMS
from pyasp_gi.playground.guard import Guard
from pyasp_gi.playground.workers import Workers

_REQUEST_BYTES = 2_000_000
_UPLOAD_SECONDS = 5
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def create(port: int, workers: Workers) -> ASGIApp:
    async def ask(request: Request) -> Response:
        if (question := request.path_params["question"]) not in QUESTIONS:
            raise HTTPException(404, f"the questions are {', '.join(QUESTIONS)}")
        answer = await workers.ask(question, await _values(request), request.is_disconnected)
        # JSONResponse would fail on half a character, which a message may quote.
        return Response(json.dumps(answer), media_type="application/json")

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        await workers.warm_up()
        yield
        await workers.stop()

    routes = [
        *_files(),
        _fixed("/api/examples", json.dumps(_examples()), "application/json"),
        Route("/api/{question}", ask, methods=["POST"]),
    ]
    app = Starlette(routes=routes, lifespan=lifespan, exception_handlers={HTTPException: _refuse})
    return Guard(app, port)


def _files() -> list[Route]:
    """Read once, so that no request leads to the disk."""
    return [
        _fixed("/" + path.name.removesuffix("index.html"), path.read_text("utf-8"), media_type)
        for path in (Path(__file__).parent / "static").iterdir()
        if (media_type := _MEDIA_TYPES.get(path.suffix))
    ]


def _fixed(path: str, content: str, media_type: str) -> Route:
    async def respond(request: Request) -> Response:
        return Response(content, media_type=media_type)

    return Route(path, respond)


def _examples() -> list[dict[str, str]]:
    return [
        _example(name, path.read_text("utf-8"), path.suffix[1:])
        for name, path in gi.examples().items()
        if path.suffix[1:] in FORMALISMS
    ]


def _example(name: str, text: str, formalism: str) -> dict[str, str]:
    accepted = (test.sentence for test in gi.loads(text, formalism).tests if test.accepted)
    sentence = max(accepted, key=len, default="")
    return {"name": name, "formalism": formalism, "text": text, "sentence": sentence}


async def _values(request: Request) -> dict[str, Any]:
    # Another site's form cannot send this type.
    if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise HTTPException(415, "a request has the type application/json")
    try:
        values = json.loads(await asyncio.wait_for(_body(request), _UPLOAD_SECONDS))
    except TimeoutError, ClientDisconnect:
        raise HTTPException(408, "the request did not arrive whole") from None
    except ValueError, RecursionError:
        values = None
    if not isinstance(values, dict) or any(isinstance(v, list | dict) for v in values.values()):
        raise HTTPException(400, "a request is a JSON object of strings and numbers")
    return values


async def _body(request: Request) -> bytearray:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > _REQUEST_BYTES:
            raise HTTPException(413, f"the request is over the limit of {_REQUEST_BYTES:,} bytes")
    return body


async def _refuse(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, HTTPException)
    return JSONResponse({"error": {"message": refusal.detail}}, refusal.status_code)
