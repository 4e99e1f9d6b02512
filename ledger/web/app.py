"""The desk as a Flask application."""

import pkgutil
from importlib import import_module

from flask import Flask, abort, current_app, g, redirect, render_template, request
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response

from ledger import LedgerError
from ledger.web import context, fields, screens, words
from ledger.web.acting import last_reply, with_reply
from ledger.web.desk import Desk
from ledger.web.door import Door
from ledger.web.hints import in_a_browser
from ledger.web.screen import Screen

# The largest mail that the library reads, with room for the form around it. It holds each file to its own limit.
_MOST_BYTES = 26_000_000
# What a page shows for a player's copy, which has no open issue to run.
_PLAYERS_HOME = "/history"


def new_flask(desk: Desk, static_folder: str | None = "static") -> Flask:
    """An application with the desk's templates and words, and no routes but its static files."""
    app = Flask(__package__, static_folder=static_folder)
    app.config.update(MAX_CONTENT_LENGTH=_MOST_BYTES, MAX_FORM_MEMORY_SIZE=_MOST_BYTES, MAX_FORM_PARTS=20_000)
    app.extensions["desk"] = desk
    app.jinja_options = {
        "undefined": StrictUndefined,
        "finalize": words.shown,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    app.jinja_env.filters |= {
        each.__name__: each for each in (words.moment, words.opening, words.sentence, in_a_browser)
    }
    app.jinja_env.globals |= {"counted": words.counted, "last_reply": last_reply, "g": g, "request": request}
    of_fields = (fields.enter_form, fields.typed, fields.is_ticked, fields.is_culprit)
    app.jinja_env.globals |= {each.__name__: each for each in of_fields}
    app.teardown_request(context.give_back)
    return app


def create_app(desk: Desk, door: Door) -> Flask:
    app = new_flask(desk)
    door.guard(app)
    app.before_request(_choose_screen)
    found: list[Screen] = [
        import_module(f"{screens.__name__}.{each.name}").screen for each in pkgutil.iter_modules(screens.__path__)
    ]
    for screen in found:
        app.register_blueprint(screen)
    app.jinja_env.globals["screens"] = sorted((each for each in found if each.tab), key=lambda each: each.tab or ())
    app.register_error_handler(LedgerError, _refusal)
    app.register_error_handler(HTTPException, _http_problem)
    return app


def _choose_screen() -> Response | None:
    screen = current_app.blueprints.get(request.blueprint or "")
    if not isinstance(screen, Screen) or not screen.needs_ledger:
        return None
    if not context.desk().has_ledger:
        return redirect("/start", 303)
    if context.about().is_export and not screen.on_export:
        if request.path == "/":
            return redirect(with_reply(_PLAYERS_HOME, last_reply()), 303)
        abort(404, "This is a player's copy of the campaign, so it has only its history.")
    return None


def _refusal(error: LedgerError) -> tuple[str, int]:
    return render_template("problem.html", message=error.message, hint=in_a_browser(error.hint)), 409


def _http_problem(error: HTTPException) -> tuple[str, int] | tuple[str, int, dict[str, str]]:
    status = error.code or 500
    if status == 403:
        # Whoever is refused gets no stylesheet either, and learns nothing of the campaign.
        return error.description or "", status, {"Content-Type": "text/plain; charset=utf-8"}
    message, hint = {
        404: ("there is no such page", ""),
        413: (f"that is past the limit of {_MOST_BYTES // 1_000_000 - 1} MB", "send fewer files at a time"),
        500: ("something went wrong inside Campaign Ledger", "the terminal has the details; nothing is half recorded"),
    }.get(status, (error.name.lower(), ""))
    return render_template("problem.html", message=message, hint=hint), status
