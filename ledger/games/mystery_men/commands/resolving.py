"""`campaign.issue.lock` and `campaign.issue.resolve`"""

from datetime import datetime, timedelta
from functools import cache
from math import ceil
from typing import BinaryIO

from msgspec import Struct

from events.campaign import IssueLocked
from events.errors import LedgerError
from events.records import from_ticks
from ledger.files.text import StrPath
from ledger.games.mystery_men.review.waiting import unreviewed
from ledger.transactions.inputs import number_of
from ledger.transactions.relays import round_from_file, round_from_relays
from ledger.transactions.resolution import lock_in_force, lock_issue, obstacles_to_resolving, resolve_issue
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import CommandGroup
from projections.beacon import due_at, due_in_words
from projections.clock import zone_of
from projections.mystery_men.standings import Standing, standings
from projections.words import counted

# A week, in minutes.
_LONGEST_WAIT = 7 * 24 * 60


class Resolution(Struct, frozen=True):
    """The result of resolving an issue. `overridden` lists what would have stopped it without `force`.

    `unreviewed` names each message that still waited for review. What was recorded of it was played as strictly read.
    """

    issue: int
    rolls: int
    overridden: list[str]
    standings: list[Standing]
    unreviewed: list[str] = []


class Lock(Struct, frozen=True):
    """A locked issue. Its `round` of the beacon is due `at` that time, and `notice` is what the teams are sent."""

    issue: int
    round: int
    at: datetime
    notice: str
    overridden: list[str]
    unreviewed: list[str]


class Resolving(CommandGroup):
    def lock(self, *, wait: int = 15, force: bool = False) -> Lock:
        """Fixes the open issue's turn, to be stirred by the beacon's first round that is `wait` minutes off or more."""
        from ledger.games.mystery_men.outbox.lock_notice import lock_notice

        span = timedelta(minutes=number_of(wait, "wait", most=_LONGEST_WAIT))

        def lock(transaction: Transaction) -> Lock:
            state = transaction.state
            obstacles = [] if state.lock else _overridden(transaction, force)
            waiting = unreviewed(self._workspace, state, transaction.is_canon)
            made = lock_issue(transaction, span, forced=bool(obstacles))
            at = due_at(made.round).astimezone(zone_of(state.zone))
            return Lock(made.issue, made.round, at, lock_notice(transaction, made), obstacles, waiting)

        return self._workspace.record(None, lock)

    def resolve(
        self,
        *,
        force: bool = False,
        timeline: str | None = None,
        asked: datetime | None = None,
        relay: str | None = None,
        beacon: StrPath | BinaryIO | None = None,
    ) -> Resolution:
        """Resolves the open issue. If it is locked, its round comes from the file `beacon`, or else from a relay.

        It refuses if another program resolves an issue first, or has done so since `asked`.
        """
        meant: list[int] = []
        round_of = cache(lambda round: round_from_file(beacon, round) if beacon else round_from_relays(relay, round))

        def resolve(transaction: Transaction) -> Resolution:
            meant.append(
                transaction.issue - 1 if asked and self._resolved_since(asked, transaction) else transaction.issue
            )
            if transaction.issue != meant[0]:
                raise LedgerError(f"issue {meant[0]} was resolved meanwhile", "campaign bulletin shows it")
            lock, state = lock_in_force(transaction), transaction.state
            if lock and not beacon:
                _require_due(transaction, lock)
            if not lock:
                _require_no_lock_wanted(transaction, is_offered=bool(beacon or relay))
            # What stood in the way of a locked issue was weighed as it was locked, and can no longer be mended.
            obstacles = [] if lock else _overridden(transaction, force)
            waiting = unreviewed(self._workspace, state, transaction.is_canon)
            commit = resolve_issue(
                transaction, lock.forced if lock else bool(obstacles), round_of(lock.round) if lock else None
            )
            return Resolution(meant[0], len(commit.rolls()), obstacles, standings(state), waiting)

        return self._workspace.record(timeline, resolve)

    def _resolved_since(self, asked: datetime, transaction: Transaction) -> bool:
        line = self._workspace.timeline(transaction.draft.timeline)
        last = line.end_of_issue(transaction.issue - 1)
        # A resolution dated in the future was recorded by a wrong clock, so it is ignored.
        return bool(last) and asked < from_ticks(line.commit_at(last).stamp.recorded) < transaction.recorded


def _overridden(transaction: Transaction, force: bool) -> list[str]:
    """Why the issue is not ready. Without `force`, any such reason is an error."""
    if (obstacles := obstacles_to_resolving(transaction)) and not force:
        raise LedgerError(
            f"issue {transaction.issue} is not ready: {'; '.join(obstacles)}",
            "settle that (see campaign status), or play it as it stands with --force",
        )
    return obstacles


def _require_due(transaction: Transaction, lock: IssueLocked) -> None:
    if (seconds := ceil((due_at(lock.round) - transaction.now).total_seconds())) > 0:
        wait = counted(seconds, "second") if seconds < 120 else counted(ceil(seconds / 60), "minute")
        raise LedgerError(
            f"round {lock.round} of the beacon is not out until {due_in_words(lock.round, transaction.state.zone)}",
            f"wait {wait}, and try again",
        )


def _require_no_lock_wanted(transaction: Transaction, is_offered: bool) -> None:
    """For a turn that is about to be played without the beacon. `is_offered` says that a round's source was named."""
    is_required = transaction.is_canon and transaction.state.rules.mystery_men.require_lock
    if is_required or is_offered:
        why = "and the house rule require_lock says that it must be" if is_required else "so no beacon stirs it"
        raise LedgerError(f"issue {transaction.issue} is not locked, {why}", "run campaign issue lock first")
