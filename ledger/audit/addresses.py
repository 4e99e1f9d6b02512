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
from ledger.store.timeline import Timeline
from projections.names import name_key

MOST_CANDIDATES = 15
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


def is_position(written: str | int) -> bool:
    return isinstance(written, int) or bool(re.fullmatch("[0-9]{1,30}", written.strip()))


def find_roll(timeline: Timeline, address: str) -> Record | None:
    return next((record for record, roll in rolls_near(timeline, address) if roll.address == address), None)


def rolls_fitting(timeline: Timeline, address: str) -> list[str]:
    """The first few addresses that have every part of this one in them."""
    wanted = [name_key(part) for part in address.split("/")[bool(re.match("[0-9]+/", address)) :]]
    known = (roll.address for _, roll in rolls_near(timeline, address))
    return list(islice((each for each in known if all(part in name_key(each) for part in wanted)), MOST_CANDIDATES + 1))


def no_such_roll(timeline: Timeline, address: str) -> LedgerError:
    found = rolls_fitting(timeline, address)
    found = found or get_close_matches(address, [roll.address for _, roll in rolls_near(timeline, address, True)], 5)
    if not found:
        return LedgerError(f'no roll has the address "{address:.200}"', "campaign rolls --issue N lists them")
    listed = "".join(f"\n    {each}" for each in found[:MOST_CANDIDATES])
    if len(found) > MOST_CANDIDATES:
        listed += "\n    ..."
    return LedgerError(
        f'no roll has the address "{address:.200}". It may be one of:{listed}',
        "give one whole, or its position",
    )
