"""Holding the referee to a lock: the turn is fixed first, and then stirred by a round that nobody knew."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from events.base import Decision, Event
from events.campaign import Beacon, IssueLocked, IssueResolved, SeedCommitted
from events.commits import Commit
from events.kinds import stored_names
from events.records import from_ticks
from events.timelines import CanonClosed
from ledger.audit.chain import failure
from ledger.audit.reigns import Reigns, played_again
from ledger.dice.quicknet import can_check, is_forged
from ledger.rules.locks import is_allowed_while_locked
from ledger.store.timeline import Timeline
from projections.beacon import due_at, due_in_words
from projections.state import State

_LOCKS = stored_names(IssueLocked)
_ENDS_A_LOCK = stored_names(IssueResolved, SeedCommitted, CanonClosed)


def beacon_of(decision: Decision | None) -> Beacon | None:
    return decision.beacon if isinstance(decision, IssueResolved) else None


def check_lock(
    state: State, commit: Commit, decision: Decision | None, outcomes: Sequence[Event | None], on_canon: bool
) -> None:
    """For a decision where it is first recorded. `state` is that just before it."""
    position, lock = commit.position, state.lock if on_canon else None
    if lock and not is_allowed_while_locked(commit.record.body_type(), outcomes):
        raise failure(position, "only late orders, stories and disputes after the lock", commit.record.kind)
    if isinstance(decision, IssueLocked):
        if not on_canon or decision.commitment != state.commitment.digest:
            raise failure(position, "a lock on canon, and on its present commitment", "another")
        if due_at(decision.round) <= from_ticks(commit.header.happened):
            raise failure(position, "a lock for a round that was still to come", f"round {decision.round}, already out")
    beacon = beacon_of(decision)
    if isinstance(decision, IssueResolved) and (lock.round if lock else None) != (beacon.round if beacon else None):
        expected = f"round {lock.round} of the beacon, which the lock names" if lock else "no beacon without a lock"
        raise failure(position, expected, f"round {beacon.round}" if beacon else "none")


def check_signature(position: int, beacon: Beacon) -> None:
    if is_forged(beacon):
        raise failure(position, f"the beacon's own signature of round {beacon.round}", "a forged one")


def void_locks(reigns: Reigns, issue: int | None = None) -> Iterator[IssueLocked]:
    """The locks that a new seed or a change of canon ended, before their turn was resolved."""
    for line, record in reigns.own_records(_LOCKS, issue):
        if reigns.was_made_on_canon(line, record) and isinstance(lock := record.event(), IssueLocked):
            ending = next(line.records(record.position, kinds=_ENDS_A_LOCK), None)
            if ending and ending.body_type() is not IssueResolved:
                yield lock


def lock_voided(lock: IssueLocked) -> str:
    return (
        f"a lock on issue {lock.issue}, for round {lock.round} of the beacon, was voided, so the referee could have"
        " seen those dice and turned them down"
    )


def doubts_about_turn(reigns: Reigns, issue: int) -> list[str]:
    """The ways in which the referee could have chosen among the dice of a turn."""
    doubts = [lock_voided(lock) for lock in void_locks(reigns, issue)]
    if (times := reigns.times_played(issue)) > 1:
        doubts.append(played_again(issue, times))
    return doubts


def foresight(reigns: Reigns, canon: Timeline, sealed: Timeline, received: datetime | None) -> str | None:
    """What a mail shows of whether a turn's dice could be foreseen. None if that issue was never locked.

    `sealed` ends at the mail's seal, and `received` is when the reader's own server took the mail in.
    """
    state = sealed.state()
    if not any(reigns.own_records(_LOCKS, state.issue)):
        return None
    if why := _why_not_shown(reigns, canon, sealed, state, received):
        return f"That the dice of issue {state.issue} were unforeseeable is not shown: {why}."
    return f"The dice of issue {state.issue} were unforeseeable: your server had this before their round was out."


def _why_not_shown(reigns: Reigns, canon: Timeline, sealed: Timeline, state: State, received: datetime | None) -> str:
    if doubts := doubts_about_turn(reigns, state.issue):
        return "; ".join(doubts)
    if state.lock is None:
        return "this mail was sealed before the lock"
    played = [
        line.commit_at(record.position)
        for line, record in reigns.own_records(stored_names(IssueResolved), state.issue)
        if line.name == sealed.name and record.position > sealed.end
    ]
    if not played:
        return "it is not resolved yet, in this copy"
    standing = canon.commit_at(canon.end_of_issue(state.issue) or 1)
    if [each.content() for each in standing.outcomes] != [each.content() for each in played[0].outcomes]:
        return "a retcon has changed that turn since"
    if not can_check():
        return "the beacon's signature was not checked"
    if received is None:
        return "this copy of the mail has no Received header; save the whole mail, as a .eml file"
    if received >= due_at(state.lock.round):
        due = due_in_words(state.lock.round, state.zone)
        return (
            f"your server received this only after the round was out, on {due}. Mail can be slow, or a lock backdated"
        )
    return ""
