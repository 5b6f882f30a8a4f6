"""Who may use the server, and how much they may send."""

import re
import secrets
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK_HOSTS = frozenset({"127.0.0.1", "localhost"})
MAX_UPLOAD_BYTES = 200 * 2**20
MAX_FIELDS_BYTES = 8 * 2**20
"""The limit on all that a request holds besides a file."""
TOKEN_COOKIE = "puzzlelens-token"
RESPONSE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class Access:
    hosts: frozenset[str] = LOOPBACK_HOSTS
    token: str | None = None
    max_upload_bytes: int = MAX_UPLOAD_BYTES


class Guard:
    """Answers a request itself, before its body is read, unless it passes every check."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(RESPONSE_HEADERS)
            await send(message)

        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope["type"] == "http":
            request = Request(scope)
            answer = self._if_foreign(request) or self._if_without_token(request) or self._if_too_large(request)
            await (answer or self._app)(scope, receive, send_with_headers)

    def _if_foreign(self, request: Request) -> Response | None:
        """Refuses an unknown Host or another site's Origin. Another site can reach a local port through the user's
        browser, or point its own name at one."""
        host = request.headers.get("host", "").lower()
        if re.sub(r":[0-9]+$", "", host) not in self._access.hosts:
            return _refusal(403, "this host name is not served")
        if request.headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return _refusal(403, "requests from other sites are refused")
        return None

    def _if_without_token(self, request: Request) -> Response | None:
        token = self._access.token
        if token is None:
            return None
        if _matches(request.query_params.get("token", ""), token):
            # A cookie takes the token out of the address bar.
            response = RedirectResponse("/", 303)
            response.set_cookie(TOKEN_COOKIE, token, httponly=True, samesite="lax")
            return response
        if _matches(request.cookies.get(TOKEN_COOKIE, ""), token):
            return None
        return _refusal(403, "open the address that `puzzlelens serve --lan` printed, with its token")

    def _if_too_large(self, request: Request) -> Response | None:
        if "transfer-encoding" in request.headers:
            return _refusal(411, "a request must state its length")
        has_file = request.headers.get("content-type", "").startswith("multipart/form-data")
        limit = self._access.max_upload_bytes if has_file else MAX_FIELDS_BYTES
        if int(request.headers.get("content-length", 0)) > limit:
            return _refusal(413, f"the upload is over the limit of {limit / 2**20:.0f} MB")
        return None


def _matches(offered: str, token: str) -> bool:
    return secrets.compare_digest(offered.encode(errors="replace"), token.encode())


def _refusal(status: int, message: str) -> Response:
    return JSONResponse({"error": message}, status)
