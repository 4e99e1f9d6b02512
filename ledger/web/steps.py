"""The steps of `campaign.status()` with the desk's own among them, and which one to take next."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from ledger import Campaign
from ledger.web.context import about, campaign, desk
from ledger.web.places import Places

_TITLES = {
    "teams": "Teams", "announce": "Announce", "held": "Held mail", "review": "Review", "send": "Send",
    "site": "The site", "backup": "Back up", "orders": "Orders", "lock": "Lock", "wait": "The beacon",
    "resolve": "Resolve",
}  # fmt: skip
# After this long, the mail is fetched again before a turn is played.
_FRESH = timedelta(minutes=30)


@dataclass
class Step:
    code: str
    done: bool
    words: str
    waiting_on: Sequence[str] = ()
    # Whether it may be the next thing to do. One that can wait is still offered.
    is_pressing: bool = True

    @property
    def title(self) -> str:
        return _TITLES.get(self.code, self.code.replace("-", " ").capitalize())


def steps_of_the_issue(has_mailbox: bool) -> list[Step]:
    notes = Places(campaign()).notes()
    steps = [Step(each.code, each.done, each.words, each.waiting_on) for each in campaign().status()]
    by_code = {step.code: step for step in steps}
    if not (send := by_code["send"]).done and notes.get("refused_at") == _mail_waiting(campaign(), send.words):
        send.is_pressing, send.waiting_on = False, ()
        send.words += f" The server refused the address of {notes.get('refused')}. Correct it in Teams, and send again."
    if orders := by_code.get("orders"):
        has_begun = len(orders.waiting_on) < len(campaign().standings())
        steps[steps.index(orders) : steps.index(orders)] = _copies(notes, is_pressing=not has_begun)
        if has_mailbox:
            _weigh_fetching(steps, orders, _is_fresh(notes))
        # Once the deadline has passed, silence holds nothing up.
        if not by_code["resolve"].waiting_on and (not has_mailbox or _is_fresh(notes)):
            orders.is_pressing = False
    return steps


def next_of(steps: Sequence[Step]) -> Step:
    return next((step for step in steps if step.is_pressing and not step.done), steps[-1])


def edition() -> str:
    """What a site or a backup is up to date with: the turns that are played on this canon, and what is announced."""
    return f"{about().timeline}/{about().issue}/{campaign().issue.show().title}"


def note_refusals(opened: Campaign, mails: Sequence[Any]) -> None:
    """Mail that a server has just refused must not stand in the way of the turn, until there is more to send."""
    if teams := dict.fromkeys(each.team for each in mails if each.status == "refused"):
        words = next(step.words for step in opened.status() if step.code == "send")
        Places(opened).note(refused=", ".join(teams), refused_at=_mail_waiting(opened, words))


def _mail_waiting(opened: Campaign, words: str) -> str:
    return f"{opened.revision()} {words}"


def _copies(notes: dict[str, str], is_pressing: bool) -> list[Step]:
    """They close a turn. Once orders come in for the next, they no longer stand in its way."""
    has_site, has_backup = (notes.get(key) == edition() for key in ("site_of", "backup_of"))
    site = f"The players' site is {'built' if has_site else 'not built'} for this issue."
    backup = f"The last backup is in {notes.get('last_backup')}." if has_backup else "This issue has no backup yet."
    return [Step("site", has_site, site, (), is_pressing), Step("backup", has_backup, backup, (), is_pressing)]


def _weigh_fetching(steps: Sequence[Step], orders: Step, is_fresh: bool) -> None:
    """The library calls no server, so it cannot know whether more mail has come. The desk knows when it looked."""
    if not is_fresh and orders.done:
        orders.done, orders.words = False, f"{orders.words} More mail may have come."
    for step in steps:
        step.words = step.words.removesuffix(" Fetch first, in case more mail has come.")


def _is_fresh(notes: dict[str, str]) -> bool:
    with suppress(ValueError, TypeError):
        fetched, now = datetime.fromisoformat(notes.get("fetched", "")), desk().clock()
        return timedelta() <= now - fetched < _FRESH and not fetched < campaign().issue.show().due < now
    return False
