"""Listening on loopback."""

import os
import socket
from collections.abc import Callable
from types import FrameType

import uvicorn

from pyasp_gi.errors import UsageError
from pyasp_gi.limits import Bounds
from pyasp_gi.playground import app
from pyasp_gi.playground.workers import Workers

_LOOPBACK = "127.0.0.1"


class _Server(uvicorn.Server):
    def __init__(self, port: int, bounds: Bounds) -> None:
        self._workers = Workers(bounds)
        page = app.create(port, self._workers)
        super().__init__(
            uvicorn.Config(page, loop="asyncio", ws="none", log_level="error", proxy_headers=False)
        )

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._workers.interrupt()  # or Ctrl-C would wait for the slowest request
        super().handle_exit(sig, frame)


def run(port: int, bounds: Bounds, announce: Callable[[str], None]) -> None:
    """Serve until interrupted. Port 0 is any free one, and `announce` gets the page's URL."""
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0).lower()
        raise UsageError(
            f"cannot listen on port {port}: {reason}; --port 0 picks a free one"
        ) from None
    with listener:
        port = listener.getsockname()[1]
        server = _Server(port, bounds)
        announce(f"http://{_LOOPBACK}:{port}/")
        server.run([listener])
