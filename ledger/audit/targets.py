"""What an audit or a dispute is about: a roll, or any other event."""

from events.dice import Rolled
from events.errors import LedgerError
from events.records import Record
from ledger.audit.addresses import find_roll, is_position, no_such_roll, rolls_fitting, tidy_address
from ledger.audit.event_names import events_meant, the_one
from ledger.store.points import checked_position
from ledger.store.timeline import Timeline


def find_target(timeline: Timeline, written: str | int) -> Record:
    """Finds an event by its position, its address if it is a roll, or its name."""
    if is_position(written):
        return timeline.record(checked_position(timeline, int(written)))
    text, address = str(written), tidy_address(str(written))
    if roll := find_roll(timeline, address):
        return roll
    meant = events_meant(timeline, text, every_event=True).events
    found = [each for each in meant if not isinstance(each.event, Rolled)]
    is_named_whole = any(address in (each.stem, each.name) for each in found)
    # Words that fit a roll too must not quietly be taken for a decision.
    if not is_named_whole and (rolls_fitting(timeline, address) or ("/" in address and not found)):
        no_roll = no_such_roll(timeline, address)
        raise LedgerError(no_roll.message, f"{no_roll.hint}; for a decision's name, see campaign decisions")
    return the_one(found, text).record
