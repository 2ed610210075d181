"""Keeping other sites away from the server, and other sites' content out of the page."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self';"
        " img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    """Any site can send requests to loopback, and can point a name of its own there."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        suffix = "" if port == 80 else f":{port}"
        self._hosts = [name + suffix for name in ("127.0.0.1", "localhost")]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] != "lifespan" and not self._allows(Headers(scope=scope)):
            app = PlainTextResponse(f"only the page at http://{self._hosts[0]}/ is served", 403)
        await app(scope, receive, send_with_headers)

    def _allows(self, headers: Headers) -> bool:
        host = headers.get("host", "").lower()
        origins = headers.getlist("origin")
        return host in self._hosts and all(origin == f"http://{host}" for origin in origins)
