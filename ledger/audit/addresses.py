"""Finding the roll that a person means."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice

from events.commits import ROLLS
from events.dice import Rolled
from events.errors import LedgerError
from events.ids import make_id
from events.records import Record, readable
from ledger.store.points import checked_position
from ledger.store.timeline import Timeline
from projections.names import name_key

_MOST_CANDIDATES = 15
_LONGEST = 2_000
# A misspelling that names no issue is looked for among this many of the latest events.
_RECENT = 5_000


def tidy_address(written: str) -> str:
    """An address as it is stored, whatever its case and spacing. A dot stays, as in `foe.crook-1`."""
    parts = unicodedata.normalize("NFC", written[:_LONGEST]).strip().strip("/").split("/")
    return "/".join(
        ".".join(map(make_id, part.split("."))) if re.match(r"\s*(foe|tie)\.", part.lower()) else make_id(part)
        for part in parts
    )


def rolls_near(timeline: Timeline, address: str, recent_only: bool = False) -> Iterator[tuple[Record, Rolled]]:
    """The rolls of the address's issue, or all of them if it names none."""
    after, upto = max(0, timeline.end - _RECENT) if recent_only else 0, timeline.end
    if issue := re.match("([0-9]{1,9})(/|$)", address):
        after, upto = (timeline.end_of_issue(int(issue[1]) - back) for back in (1, 0))
    return ((r, event) for r, event in readable(timeline.records(after, upto, ROLLS)) if isinstance(event, Rolled))


def find_roll(timeline: Timeline, written: str | int) -> tuple[Record, Rolled]:
    """Finds a roll by its position, or by its whole address."""
    if re.fullmatch("[0-9]{1,30}", str(written).strip()):
        record = timeline.record(checked_position(timeline, int(written)))
        if not isinstance(event := record.event(), Rolled):
            raise LedgerError(
                f"the event at position {record.position} is no roll: its kind is {record.body_type().kind}",
                f"campaign rolls --issue {record.header().issue} lists the rolls of its issue",
            )
        return record, event
    address = tidy_address(str(written))
    for record, roll in rolls_near(timeline, address):
        if roll.address == address:
            return record, roll
    raise no_such_roll(timeline, address)


def no_such_roll(timeline: Timeline, address: str) -> LedgerError:
    wanted = [name_key(part) for part in address.split("/")[bool(re.match("[0-9]+/", address)) :]]
    known = (roll.address for _, roll in rolls_near(timeline, address))
    found = list(
        islice((each for each in known if all(part in name_key(each) for part in wanted)), _MOST_CANDIDATES + 1)
    )
    found = found or get_close_matches(address, [roll.address for _, roll in rolls_near(timeline, address, True)], 5)
    if not found:
        return LedgerError(f'no roll has the address "{address:.200}"', "campaign rolls --issue N lists them")
    listed = "".join(f"\n    {each}" for each in found[:_MOST_CANDIDATES])
    if len(found) > _MOST_CANDIDATES:
        listed += "\n    ..."
    return LedgerError(
        f'no roll has the address "{address:.200}". It may be one of:{listed}',
        "give one whole, or its position",
    )
