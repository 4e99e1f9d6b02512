"""A What If? that is only being tried. It stays in the desk's memory until the referee keeps it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import count
from typing import Any, NamedTuple

from ledger import Campaign, LedgerError
from ledger.web.past.looking import answers

_LONGEST_STEM = 30


class Edit(NamedTuple):
    """`kind` is an argument of `what_if`. A later edit of the same kind and `subject` takes this one's place.

    `form` is the query of the page that made it. A rule holds from after the position `since`, if it has one, and the
    decision at the position `replaces` is dropped for it.
    """

    kind: str
    subject: Any
    value: Any
    label: str
    stem: str
    form: dict[str, Any]
    since: int | None = None
    replaces: int | None = None


@dataclass
class Trial:
    """`point` is where the source ended when it was tried, and `kept` its name once it is stored."""

    edits: list[Edit]
    point: str
    result: Any
    kept: str = ""

    def edit_of(self, kind: str, subject: object) -> Edit | None:
        return next((each for each in self.edits if (each.kind, each.subject) == (kind, subject)), None)


def trial_at(ticket: str) -> Trial:
    found: Trial | None = answers("trials").get(ticket)
    if found is None:
        raise LedgerError(
            "that What If? was only being tried, and the desk has forgotten it", "try it again from the page What If?"
        )
    return found


def with_edit(edits: Sequence[Edit], new: Edit) -> list[Edit]:
    return [*(each for each in edits if (each.kind, each.subject) != (new.kind, new.subject)), new]


def try_out(campaign: Campaign, source: str | None, edits: list[Edit]) -> Trial:
    point, taken = campaign.about(timeline=source).point, {each.name for each in campaign.timelines()}
    stem = re.sub("[^a-z0-9]+", "-", f"if {edits[0].stem}".lower())[:_LONGEST_STEM].strip("-")
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    name = next(each for each in names if each not in taken)
    return Trial(edits, point, what_if(campaign, name, source, edits, dry_run=True))


def what_if(campaign: Campaign, name: str, source: str | None, edits: Sequence[Edit], dry_run: bool = False) -> Any:
    def of(kind: str) -> dict[Any, Any]:
        return {each.subject: each.value for each in edits if each.kind == kind}

    try:
        return campaign.what_if(
            name,
            timeline=source,
            from_=next((each.since for each in edits if each.kind == "rules"), None),
            orders=[BytesIO(each.encode()) if isinstance(each, str) else each for each in of("orders").values()],
            announce=of("announce"),
            rolls=of("rolls"),
            drop=[*of("drop"), *(each.replaces for each in edits if each.replaces)],
            rules=[f"{key}={value}" for key, value in of("rules").items()],
            dry_run=dry_run,
            drift=dry_run,
        )
    except LedgerError as error:
        if error.message.startswith("an edit touches position"):
            raise LedgerError(
                "one of the edits comes before the house rule begins", "make the rule hold from an earlier issue"
            ) from error
        raise LedgerError(error.message.replace("standard input", "the orders"), error.hint) from error
