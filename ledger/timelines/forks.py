"""Forking a timeline, and replaying its source onto the fork."""

from datetime import datetime
from functools import partial

from events.errors import Damage, LedgerError
from events.ids import make_id
from events.limits import TIMELINE_NAME_LENGTH
from events.records import to_ticks
from events.timelines import Edits, Forked, TimelineListed
from ledger.audit.provenance import SeedBook
from ledger.dice.sources import FindSeed, dice_for
from ledger.rules.decide import decide
from ledger.store.listing import Listing
from ledger.store.timeline import Timeline
from ledger.transactions.transaction import Play
from ledger.transactions.workspace import Desk
from replays.draft import Draft
from replays.rerun import Replayer


def replayer_of(source: Timeline, find_seed: FindSeed, now: datetime) -> Replayer:
    return Replayer(decide, partial(dice_for, find_seed), source.place_of, to_ticks(now))


def replayer_onto(play: Play, source: Timeline) -> Replayer:
    """The key file has the live seed, and history has those of a key that was lost."""
    book = SeedBook(source)
    return replayer_of(source, lambda digest, issue: play.seed(digest) or book.find(digest, issue), play.recorded)


def new_name(listing: Listing, written: str) -> str:
    name = make_id(written)
    if not name or len(name) > TIMELINE_NAME_LENGTH:
        raise LedgerError(
            f"a timeline's name needs a letter or digit, and has a limit of {TIMELINE_NAME_LENGTH} characters",
            "choose one such as no-pirates",
        )
    if name in listing.timelines or name == "canon":
        raise LedgerError(f'the name "{name}" is taken', "choose another; campaign timelines lists those in use")
    return name


def fork(
    desk: Desk, source: Timeline, name: str, position: int, edits: Edits, stopped: bool = False
) -> tuple[Play, TimelineListed]:
    """`position` is the end of a commit."""
    play = Play(Draft(name, source.state(position), source.record(position)), desk.key(), desk.clock(), is_canon=False)
    play.make(Forked(name, source.head(), edits, stopped, issue=play.issue))
    return play, TimelineListed(name, source.name, position)


def fork_event(desk: Desk, listing: Listing, name: str) -> Forked:
    position = listing.timelines[name].fork_position + 1
    forked = desk.store.timeline(listing, name).record(position).event()
    if not isinstance(forked, Forked):
        raise Damage(f"position {position}: expected the fork of {name}")
    return forked
