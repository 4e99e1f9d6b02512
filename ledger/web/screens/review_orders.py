"""Taking in orders that were pasted or dropped, and amending those in force."""

from typing import Any

from flask import abort, render_template, request

from ledger import LedgerError
from ledger.web.acting import blaming, reply, say, warn
from ledger.web.context import about, campaign
from ledger.web.mailing import tell_arrivals
from ledger.web.order_form import SWITCHES, actions_by_detail, as_data, by_hero, chosen_orders, rows_for
from ledger.web.screen import Screen
from ledger.web.uploads import Upload, uploads

screen = Screen("review_orders")


@screen.action("/orders")
def submit() -> str:
    pasted = request.form.get("text", "")
    messages = uploads("files") if any(request.files.getlist("files")) else []
    if pasted.strip():
        messages.append(Upload("the pasted message", pasted.encode()))
    with blaming("text"):
        if not messages:
            raise LedgerError("there is no message", "paste one, or choose its file")
        results = campaign().orders.submit(
            *(each.opened() for each in messages),
            team=request.form.get("team") or None,
            accept_late="accept_late" in request.form,
        )
    tell_arrivals(reply(), results)
    return "/review"


@screen.get("/orders/<id>")
def page(id: str) -> str:
    team = _team(id)
    return render_template(
        "review_orders.html",
        team=team,
        status=next(each for each in campaign().orders.status() if each.team == team.team),
        rows=rows_for(team.choices, list(map(as_data, team.orders))),
        goes_with=actions_by_detail(team.choices),
        switches=SWITCHES,
    )


@screen.action("/orders/<id>")
def amend(id: str) -> str:
    """Only what was changed is recorded, so that the rest stays the player's own word."""
    team, (orders, saving) = _team(id), chosen_orders()
    before, after = by_hero([as_data(each) for each in team.orders]), by_hero(orders)
    changed = [order for part, own in after.items() if own != before.get(part) for order in own]
    saving += [hero for hero, is_raise in before.keys() - after.keys() if is_raise and hero not in saving]
    if not changed and not saving:
        raise LedgerError("nothing was changed", "choose another order from one of the lists")
    if not (reason := request.form.get("reason", "").strip()):
        with blaming("reason"):
            raise LedgerError("the amendment has no reason", "give one; the players can read it")
    warn(*campaign().orders.amend(team.team, reason=reason, orders=changed, saving=sorted(saving)).warnings)
    say(f"Amended the orders of {team.team}. Its receipt goes with the next mail")
    return "/review"


def _team(id: str) -> Any:
    return next((each for each in campaign().issue.recall(about().issue).teams if each.id == id), None) or abort(404)
