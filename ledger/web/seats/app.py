"""The seats as a Flask application. Every route is under a seat's token, its stylesheets included."""

from importlib.resources import files
from typing import Any

from flask import Flask, Response, abort, g, request
from werkzeug.exceptions import HTTPException

from ledger import LedgerError
from ledger.web.app import new_flask
from ledger.web.desk import Desk
from ledger.web.door import HEADERS, refuse_other_origins
from ledger.web.room import Room, TooManyTries
from ledger.web.seats.pages import Seating, pages

MOST_BYTES = 64_000
_FILES = {
    "site.css": "publish/site/static/site.css",
    **{name: f"web/static/{name}" for name in ("desk.css", "desk.js", "table.css", "table.js", "seat.js")},
}
_NO_SEAT = "This link opens no seat. Ask the referee to show your code again."
_WORDS = {
    403: _NO_SEAT,
    404: _NO_SEAT,
    413: "That is too much for one move.",
    429: "There have been too many wrong links from here. Try again in a minute.",
}


def create_seats_app(desk: Desk, room: Room) -> Flask:
    app = new_flask(desk, static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=MOST_BYTES, MAX_FORM_MEMORY_SIZE=MOST_BYTES, MAX_FORM_PARTS=200)
    app.extensions["seating"] = Seating()
    app.url_value_preprocessor(_take_token)
    app.before_request(lambda: _admit(room))
    app.after_request(_add_headers)
    app.add_url_rule("/seat/<token>/files/<name>", view_func=file)
    app.register_blueprint(pages)
    app.register_error_handler(HTTPException, lambda error: _plainly(error.code or 500))
    # Its words could name the referee's files or server.
    app.register_error_handler(LedgerError, lambda _error: _plainly(503))
    return app


def _take_token(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.token = values.pop("token") if values else None


def _admit(room: Room) -> None:
    if request.headers.get("Host") != room.host or g.token is None:
        abort(403)
    refuse_other_origins()
    try:
        g.seat = room.admit(g.token, request.remote_addr or "") or abort(403)
    except TooManyTries:
        abort(429)


def file(name: str) -> Response:
    content = files("ledger").joinpath(_FILES.get(name) or abort(404)).read_bytes()
    return Response(content, mimetype="text/css" if name.endswith(".css") else "text/javascript")


def _add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    # Over plain HTTP to another machine, a browser only complains of this one.
    del response.headers["Cross-Origin-Opener-Policy"]
    if request.endpoint == "file" and response.status_code == 200:
        # A token lasts only as long as the server, so a file under it never changes.
        response.headers["Cache-Control"] = "private, max-age=86400"
    return response


def _plainly(status: int) -> Response:
    return Response(_WORDS.get(status, "The table cannot answer. Tell the referee."), status, mimetype="text/plain")
