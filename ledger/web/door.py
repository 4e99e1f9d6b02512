"""The lock on the door. The desk holds the key and pending orders, and any page in the browser can send it requests."""

import secrets

from flask import Flask, Response, abort, redirect, request
from werkzeug.wrappers import Response as AnyResponse

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self';"
    " form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # With no-referrer, a browser would send "Origin: null" on the desk's own forms.
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_LOCKED = "Open the address that campaign serve printed. It is new each time that the desk is started."


def is_same(secret: str, offered: str) -> bool:
    return secrets.compare_digest(secret.encode(), offered.encode("utf-8", "replace"))


def refuse_other_origins() -> None:
    """A browser names the page that posts. A program that names none still needs the cookie."""
    origin = request.headers.get("Origin")
    is_foreign = (
        origin != f"http://{request.host}"
        if origin
        else request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    )
    if request.method not in ("GET", "HEAD") and is_foreign:
        abort(403, "That form is not one of this desk's.")


def add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response


class Door:
    """`token` goes in the address that is printed, and is traded there for a cookie."""

    def __init__(self) -> None:
        self.token, self._pass, self.port = secrets.token_urlsafe(24), secrets.token_urlsafe(24), 0

    def guard(self, app: Flask) -> None:
        app.before_request(self._admit)
        app.after_request(add_headers)

    def _admit(self) -> AnyResponse | None:
        # Another name that leads here would make its pages the same origin as ours.
        if request.headers.get("Host") not in (f"127.0.0.1:{self.port}", f"localhost:{self.port}"):
            abort(403, _LOCKED)
        # A browser shares cookies between ports, so two desks must not share a name.
        cookie = f"desk-{self.port}"
        if request.method == "GET" and request.path == "/" and is_same(self.token, request.args.get("token", "")):
            admitted = redirect("/", 303)
            admitted.set_cookie(cookie, self._pass, httponly=True, samesite="Strict")
            return admitted
        if not is_same(self._pass, request.cookies.get(cookie, "")):
            abort(403, _LOCKED)
        refuse_other_origins()
        return None
