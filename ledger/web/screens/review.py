"""Review: one waiting message at a time, beside its orders as lists."""

from collections.abc import Iterator, Sequence
from typing import Any

from flask import render_template, request, url_for

from ledger import LedgerError
from ledger.web.acting import blaming, reply, say, warn
from ledger.web.context import about, campaign
from ledger.web.mailing import tell_arrivals
from ledger.web.order_form import SWITCHES, actions_by_detail, as_data, by_hero, chosen_orders, in_words, rows_for
from ledger.web.screen import Screen, Tab

screen = Screen("review", Tab(20, "Review", "/review"))


@screen.get("/review")
def page() -> str:
    waiting, skipped = campaign().orders.review(), request.args.getlist("skip")
    left = [each for each in waiting if each.id not in skipped]
    shown: dict[str, Any] = {"item": None}
    if left:
        item, version = left[0], left[0].proposal or left[0].strict
        skip = url_for(".page", skip=[*skipped, item.id]) if len(left) > 1 else "/"
        shown = {"item": item, "version": version, "pieces": _pieces(item.words, item.leftovers), "skip": skip}
        if item.choices:
            rows = rows_for(item.choices, list(map(as_data, version.orders)), version.saving)
            shown |= {"rows": rows, "goes_with": actions_by_detail(item.choices), "switches": SWITCHES}
    return render_template(
        "review.html",
        left=len(left),
        waiting=len(waiting),
        skipped=skipped,
        in_words=in_words,
        teams=campaign().issue.recall(about().issue).teams,
        statuses={each.team: each for each in campaign().orders.status()},
        **shown,
    )


def _pieces(words: str, leftovers: Sequence[tuple[int, int]]) -> Iterator[tuple[str, bool]]:
    """The message in stretches, each with whether it was left over."""
    place = 0
    for start, end in leftovers:
        yield from ((words[place:start], False), (words[start:end], True))
        place = end
    yield words[place:], False


@screen.action("/review/<id>")
def settle(id: str) -> str:
    item = next((each for each in campaign().orders.review() if each.id == id), None)
    if item is None:
        raise LedgerError("that message no longer waits", "it was settled meanwhile")
    if item.kind == "held":
        _settle_held(item)
    else:
        _confirm(item)
    skipped = request.form.getlist("skip")
    is_last = all(each.id in skipped for each in campaign().orders.review())
    return "/" if is_last else url_for(".page", skip=skipped)


def _settle_held(item: Any) -> None:
    if "dismiss" in request.form:
        campaign().mail.dismiss(item.number)
        say(f"Dismissed {item.source}. It stays in the mailbox")
        return
    if item.application:
        admitted: Any = campaign().mail.accept(item.number)
        welcome = ". Its welcome goes with the next mail" if admitted.welcomed else ""
        say(f"{admitted.team} has joined{welcome}")
        warn(*admitted.warnings)
        return
    with blaming("team"):
        if not (team := request.form.get("team")):
            raise LedgerError("no team is chosen", "choose whose mail this is, or dismiss it")
        tell_arrivals(reply(), [campaign().mail.accept(item.number, team=team)])


def _confirm(item: Any) -> None:
    if "keep" in request.form:
        given = campaign().orders.confirm(item.team, message=item.id, keep=True)
        say(f"Kept the orders of {item.team} as strictly read")
    else:
        remember = {word: bearer for word, bearer in item.nicknames.items() if word in request.form.getlist("remember")}
        given = campaign().orders.confirm(item.team, message=item.id, remember=remember, **_verdict(item))
        say(f"Confirmed the orders of {item.team}")
        say(*(f'Remembered "{word}" for {bearer}' for word, bearer in remember.items()))
    warn(*given.warnings)


def _verdict(item: Any) -> dict[str, Any]:
    """Lists that were left alone accept what they showed, exactly as the command would."""
    shown, (orders, saving), start_over = item.proposal or item.strict, chosen_orders(), "start_over" in request.form
    as_shown = by_hero([as_data(each) for each in shown.orders]), set(shown.saving), shown.start_over
    if (by_hero(orders), set(saving), start_over) == as_shown:
        return {"keep": item.proposal is None}
    return {"orders": orders, "saving": saving, "start_over": start_over}
