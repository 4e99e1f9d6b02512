"""A game's moves as forms, and the answers that come back. The desk's table and the seats both use it."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from flask import abort, request

from ledger import LedgerError
from ledger.web.acting import blaming
from ledger.web.context import campaign


class Form(NamedTuple):
    """A legal move on a page. While its `shape` is the same, a page that follows the table leaves the form alone."""

    move: Any
    id: str
    shape: str
    title: str

    @property
    def button(self) -> str:
        """The title, less any name that opens it."""
        return self.title.rpartition(": ")[2] if self.move.by else self.title


def slug(game: str) -> str:
    return game.replace("_", "-")


def game_called(name: str, games: Any) -> Any:
    """The library's commands for the one of `games` that an address names."""
    return next((getattr(campaign(), each.name) for each in games if slug(each.name) == name), None) or abort(404)


def forms_of(table: Any, seat: str | None = None) -> list[Form]:
    """The referee's titles name the mover, and a seat's do not."""
    names = {each.id: each.name for each in table.seats}
    return [_form(move, _title(move, names, seat)) for move in table.moves]


def _title(move: Any, names: Mapping[str, str], seat: str | None) -> str:
    label: str = move.label
    name = names.get(move.by[0]) if len(move.by) == 1 else None
    if seat:
        return label.removeprefix(f"{name}: ")
    return f"{name}: {label}" if name and ": " not in label else label


def _form(move: Any, title: str) -> Form:
    # A token starts with the revision, and ends with what ties it to the move's moment.
    shape = title, move.fields, move.dice, move.due, move.token.rpartition(":")[2]
    return Form(move, f"move-{move.key}", sha256(repr(shape).encode()).hexdigest()[:12], title)


def make_move(game: Any, seat: str | None = None) -> Any:
    """Makes the move that this request's form names. Its token stands in for the point that other forms carry."""
    form = request.form
    if not form.get("token"):
        raise LedgerError("that form does not say when it was drawn", "load its page again")
    return game.move(
        form.get("key", ""), _answers(), token=form["token"], seat=seat,
        stir=form.get("stir", "").strip(), faces=form.get("faces", ""),
    )  # fmt: skip


def _answers() -> dict[str, object]:
    """A control is named `answer.FIELD`, or `ticked.FIELD` if it is one of several to choose from."""
    answers: dict[str, object] = {}
    for name in request.form.getlist("needs_a_tick"):
        # The library would take no answer to mean the default, which is often everyone.
        if name not in request.form:
            with blaming(name):
                raise LedgerError("nothing is ticked", "tick at least one")
    for name, values in request.form.lists():
        sort, _, field = name.partition(".")
        if sort in ("answer", "ticked"):
            answers[field] = values if sort == "ticked" else values[0]
    return answers | {name.partition(".")[2]: file.read() for name, file in request.files.items()}
