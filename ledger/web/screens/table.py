"""The table: one page that plays any game, from its list of moves.

No form here carries a point. That holds a hash, which would vary with a blind bid.
"""

from collections.abc import Sequence
from typing import Any

import segno
from flask import abort, current_app, redirect, render_template, request
from werkzeug.wrappers import Response

from ledger import LedgerError
from ledger.web.acting import heed, last_reply, say
from ledger.web.context import about, campaign, loan
from ledger.web.playing import Form, forms_of, game_called, make_move, slug
from ledger.web.room import Room
from ledger.web.screen import Screen, Tab

screen = Screen("table", Tab(70, "The table", "/table"))


def _room() -> Room | None:
    return current_app.extensions.get("room")


def _game(name: str) -> Any:
    return game_called(name, campaign().games())


def _seen(revision: str) -> str:
    """What a page is up to date with: the ledger, and who is seated."""
    return f"{revision}/{room.changes if (room := _room()) else 0}"


def _games() -> list[tuple[str, Any]]:
    return [(slug(each.name), each) for each in campaign().games()]


@screen.get("/table")
def games() -> Response | str:
    in_play = [name for name, game in _games() if game.in_play]
    if len(in_play) == 1:
        return redirect(f"/table/{in_play[0]}", 303)
    return render_template("table/games.html", games=_games(), name="")


@screen.get("/table/<name>")
def page(name: str) -> str | tuple[str, int]:
    if request.args.get("seen") == (seen := _seen(campaign().revision())):
        return "", 204
    table, room = _game(name).moves(), _room()
    forms = forms_of(table)
    seated = {each.id for each in table.seats if room and room.is_seated(each.id)}
    due = [each for each in forms if each.move.due]
    # A move that a phone will make is folded away, so that the referee's own stand out.
    on_phones = [each for each in due if each.move.by and seated >= set(each.move.by)]
    return render_template(
        "table/page.html", table=table, name=name, games=_games(), seen=seen, reply=last_reply(),
        due=[each for each in due if each not in on_phones], on_phones=on_phones,
        groups=_grouped([each for each in forms if not each.move.due], table.seats), room=room, seated=seated,
    )  # fmt: skip


def _grouped(forms: Sequence[Form], seats: Sequence[Any]) -> list[tuple[str, str, list[Form]]]:
    """An id, a heading and the moves: the referee's own, those that several may make, and then each player's."""
    groups = [
        ("own", "Your own", [each for each in forms if not each.move.by]),
        ("several", "For several players", [each for each in forms if len(each.move.by) > 1]),
        *(
            (f"for-{seat.id}", f"For {seat.name}", [each for each in forms if each.move.by == [seat.id]])
            for seat in seats
        ),
    ]
    return [group for group in groups if group[2]]


@screen.action("/table/<name>/moves", needs_point=False)
def move(name: str) -> str:
    loan().on_caution = heed
    make_move(_game(name))
    return f"/table/{name}"


@screen.action("/table/<name>/undo", needs_point=False)
def undo(name: str) -> str:
    game, point = _game(name), about().point
    if request.form.get("revision") != campaign().revision():
        raise LedgerError("the table has changed since then, so nothing was undone", "see what has just happened")
    loan().on_caution = heed
    with campaign().as_of(point):
        say(*game.undo().happened)
    return f"/table/{name}"


@screen.get("/table/<name>/seats")
def seats(name: str) -> str | tuple[str, int]:
    if request.args.get("seen") == (seen := _seen(campaign().revision())):
        return "", 204
    table, room = _game(name).moves(), _room()
    links = {each.id: room.link(each.id, name) for each in table.seats} if room else {}
    codes = {id: segno.make_qr(link).svg_data_uri(light="white") for id, link in links.items()}
    return render_template("table/seats.html", table=table, name=name, seen=seen, room=room, links=links, codes=codes)


@screen.action("/table/<name>/seats/revoke", needs_point=False)
def revoke(name: str) -> str:
    _game(name)
    (_room() or abort(404)).revoke(request.form.get("person", ""))
    say("that link no longer works, and the seat has a new code")
    return f"/table/{name}/seats"
