"""Forms that act. Each posts and redirects, and what it has to say waits at the desk for the next page."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import wraps
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit, urlunsplit

from flask import g, redirect, request
from werkzeug.datastructures import MultiDict
from werkzeug.wrappers import Response

from ledger import LedgerError
from ledger.web.context import campaign, desk, loan
from ledger.web.hints import in_a_browser

# These are never put back in a form.
_NOT_KEPT = ("password", "point")


@dataclass
class Reply:
    """What a form has to say. If it failed, `form` names it, and `typed` holds what was in it."""

    said: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    form: str = ""
    typed: MultiDict[str, str] = field(default_factory=MultiDict)
    message: str = ""
    hint: str = ""
    # The field that was at fault, if that is known.
    culprit: str = ""
    # Whether the same form would be taken if the referee insists.
    may_insist: bool = False


def reply() -> Reply:
    """The one that this request is making."""
    made: Reply = g.setdefault("reply", Reply())
    return made


def last_reply() -> Reply:
    """The one that was left for this page."""
    return desk().replies.get(request.args.get("reply", "")) or Reply()


def say(*lines: str) -> None:
    reply().said += lines


def warn(*lines: str) -> None:
    reply().warnings += map(in_a_browser, lines)


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """A refusal inside it is shown beside the field of this name."""
    try:
        yield
    except LedgerError:
        reply().culprit = reply().culprit or name
        raise


def whole_number(name: str, default: int | None = None) -> int:
    """The number in a field. With no default, it must be filled in."""
    text = request.values.get(name, "").strip()
    if not text and default is not None:
        return default
    try:
        return int(text[:20])
    except ValueError:
        with blaming(name):
            raise LedgerError(f'"{text:.40}" is no whole number', "type one, such as 3") from None


def action(view: Callable[..., str | None], *, needs_point: bool = True) -> Callable[..., Response]:
    """Makes a POST route of a function that acts, and returns where to go next. None means back to the form's page."""

    @wraps(view)
    def act(**arguments: Any) -> Response:
        try:
            with _as_drawn() if needs_point else nullcontext():
                target = view(**arguments)
        except LedgerError as error:
            made, target = reply(), None
            made.form, made.message, made.hint = request.form.get("form", "?"), error.message, in_a_browser(error.hint)
            made.typed = MultiDict([pair for pair in request.form.items(multi=True) if pair[0] not in _NOT_KEPT])
        return redirect(with_reply(target or page_of_form(), reply()), 303)

    return act


@contextmanager
def _as_drawn() -> Iterator[None]:
    """Holds the action to the facts that its page showed."""
    if "point" not in request.form:
        raise LedgerError("that form does not say when it was drawn", "load its page again")

    loan().on_caution = heed
    with campaign().as_of(request.form["point"]):
        yield


def heed(caution: Any) -> None:
    """Stops the action for a warning that no undo could mend, and passes any other on."""
    if caution.is_final and "insist" not in request.form:
        reply().may_insist = True
        raise LedgerError(caution.message, caution.hint)
    if not caution.is_final:
        warn(f"{caution.message}: {caution.hint}")


def page_of_form() -> str:
    """Always a page of the desk, whatever the form says."""
    page = request.form.get("page", "")
    return page if page.startswith("/") and page.isprintable() and page[1:2] not in ("/", "\\") else "/"


def with_reply(target: str, made: Reply) -> str:
    parts = urlsplit(target)
    query = [pair for pair in parse_qsl(parts.query) if pair[0] != "reply"]
    if made != Reply():
        query.append(("reply", desk().replies.put(made)))
    return urlunsplit(parts._replace(query=urlencode(query)))
