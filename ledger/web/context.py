"""What a request works with: the desk, and a campaign that is its own until it ends."""

from contextlib import ExitStack
from typing import Any

from flask import current_app, g

from ledger import Campaign
from ledger.web.desk import Desk, Loan


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found


def loan() -> Loan:
    if "loan" not in g:
        g.closing = ExitStack()
        g.loan = g.closing.enter_context(desk().loan())
    borrowed: Loan = g.loan
    return borrowed


def campaign() -> Campaign:
    return loan().campaign


def about() -> Any:
    """Canon as this request first saw it. Its forms carry this point, so it is taken before anything is read."""
    if "about" not in g:
        g.about = campaign().about()
    return g.about


def give_back(_error: BaseException | None) -> None:
    if "closing" in g:
        g.pop("closing").close()
