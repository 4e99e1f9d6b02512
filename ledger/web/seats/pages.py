"""A seat's page, and its moves."""

import secrets
from threading import Lock
from typing import Any

from flask import Blueprint, current_app, g, redirect, render_template, request
from werkzeug.wrappers import Response

from ledger import LedgerError
from ledger.web.acting import Reply, reply
from ledger.web.context import campaign
from ledger.web.hints import in_a_browser
from ledger.web.playing import forms_of, game_called, make_move, slug

pages = Blueprint("seat", __name__)


class Seating:
    """The games, and who plays each. All the phones ask at once after a move, so they share one look."""

    def __init__(self) -> None:
        self._revision, self._lock = "", Lock()
        self._people: dict[Any, list[str]] = {}

    def at(self, revision: str) -> dict[Any, list[str]]:
        with self._lock:
            if revision != self._revision:
                self._people = {game: _people_in(game) for game in campaign().games()}
                self._revision = revision
            return self._people


def _people_in(game: Any) -> list[str]:
    return [each.id for each in getattr(campaign(), game.name).moves(seat=g.seat.person).seats] if game.in_play else []


@pages.get("/seat/<token>/<name>")
def page(name: str) -> str | tuple[str, int]:
    """A phone polls with the revision that it has `seen`, and is sent the page only if that is out of date."""
    if request.args.get("seen") == (revision := campaign().revision()):
        return "", 204
    seating, person = current_app.extensions["seating"].at(revision), g.seat.person
    table = game_called(name, seating).moves(seat=person)
    return render_template(
        "table/seat.html",
        table=table,
        forms=forms_of(table, person),
        me=next((each.name for each in table.seats if each.id == person), None),
        games=[(slug(each.name), each.title) for each, people in seating.items() if person in people],
        name=name,
        receipts=list(g.seat.receipts),
        reply=g.seat.replies.get(request.args.get("reply", "")) or Reply(),
    )


@pages.post("/seat/<token>/<name>")
def move(name: str) -> Response:
    """No caution is heeded here. One that refused a name would tell the player that it is a secret identity."""
    game, made, ticket = game_called(name, campaign().games()), reply(), secrets.token_hex(4)
    try:
        if not campaign().about().has_key:
            raise LedgerError("the referee's desk cannot record", "tell the referee")
        if receipt := make_move(game, g.seat.person).receipt:
            g.seat.receipts.append(receipt)
    except LedgerError as error:
        made.form, made.typed, made.message = request.form.get("form", "?"), request.form.copy(), error.message
        # A hint that names a command is of no use on a phone.
        made.hint = error.hint if in_a_browser(error.hint) == error.hint else "ask the referee"
    g.seat.replies = {ticket: made}
    return redirect(f"/seat/{g.token}/{name}{f'?reply={ticket}' if made.message else ''}", 303)
