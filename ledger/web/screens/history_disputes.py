"""Opening and settling disputes. One that a retcon remedies is settled on that retcon's page."""

from flask import request

from ledger import LedgerError
from ledger.web.acting import blaming, say, whole_number
from ledger.web.context import campaign
from ledger.web.screen import Screen

screen = Screen("history_disputes")


@screen.action("/history/disputes")
def open_dispute() -> None:
    form = request.form
    with blaming("claim"):
        opened = campaign().dispute.open(form.get("event", ""), reason=form.get("claim", ""), by=form.get("by") or None)
    say(f"Dispute {opened.number} is open")


@screen.action("/history/disputes/settle")
def settle() -> None:
    verdict = request.form.get("verdict")
    if verdict not in ("upheld", "rejected"):
        raise LedgerError("the dispute is neither upheld nor rejected", "press one of the two buttons")
    number = whole_number("dispute")
    with blaming("reason"):
        campaign().dispute.settle(number, upheld=verdict == "upheld", reason=request.form.get("reason", ""))
    say(f"Dispute {number} is {verdict}. The next bulletin tells the players")
