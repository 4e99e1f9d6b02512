"""`campaign.audit`, `campaign.verify` and `campaign.luck`"""

import os
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from events.commits import ROLLS
from events.dice import Rolled
from events.errors import LedgerError
from events.games import game_at
from events.records import Record, readable
from ledger.audit.disclosures import disclosures
from ledger.audit.event_audit import EventAudit, audit_event
from ledger.audit.export_seal import check_export_seal
from ledger.audit.proof import Proof, prove
from ledger.audit.provenance import SeedBook
from ledger.audit.targets import find_target
from ledger.audit.verify import Verifier
from ledger.dice.quicknet import can_check
from ledger.files.text import StrPath
from ledger.store.export import Progress, no_progress
from ledger.store.kept_exports import as_received
from ledger.store.points import Point
from ledger.store.timeline import Timeline
from ledger.timelines.forks import replayer_of
from ledger.transactions.inputs import several
from ledger.transactions.workspace import CommandGroup
from projections.differences import differences
from projections.games import hooks_of
from projections.luck import Luck, luck
from projections.state import State
from replays.impact import Case, Ending, by_face, by_total, impact


class Verification(Struct, frozen=True):
    """What was checked. `rolls` were worked out again from their seeds; the other kinds of roll cannot be."""

    timelines: list[str]
    events: int
    decisions: int
    resolutions: int
    rolls: int
    unrevealed_rolls: int
    typed_rolls: int
    forced_rolls: int
    snapshots: int
    withheld: int
    seals: list[str]
    disclosures: list[str]
    beacons: int = 0
    unchecked_beacons: int = 0


class Audits(CommandGroup):
    def audit(
        self, roll: str | int, *, impact: bool = False, at: Point | None = None, timeline: str | None = None
    ) -> Proof | EventAudit:
        """Tells one event's story, and checks it. A roll gets a `Proof`, and any other event an `EventAudit`.

        `roll` is a position, a roll's address or an event's name. With `impact`, which is for rolls, it also says what
        each other total would have changed.
        """
        store, line = self._workspace.store, self._workspace.timeline(timeline, at)
        listing = store.listing()
        # A look at the past shows only the seeds that were revealed by then.
        book = SeedBook.with_every_canon(store, listing, line) if at is None else SeedBook(line)
        record = find_target(line, roll)
        if not isinstance(rolled := record.event(), Rolled):
            if impact:
                decision = line.commit_start(record.position)
                raise LedgerError(
                    f"--impact is for rolls, and the event at position {record.position} is no roll",
                    f"to see what its decision changed, try campaign what-if NAME --drop {decision}",
                )
            return audit_event(listing, line, book, record)
        proof = prove(store, listing, line, book, record, rolled)
        return replace(proof, impact=self._impact(line, book, record, rolled)) if impact else proof

    def _impact(self, line: Timeline, book: SeedBook, record: Record, roll: Rolled) -> list[Ending]:
        """What each other total of the roll would have changed.

        It replays up to the last resolution, or to the roll's own commit if that is later, so nothing secret is needed.
        """
        commit, whole = line.commit_at(record.position), line.in_whole_commits()
        end = max(commit.end, whole.end_of_issue(whole.state().issue - 1))
        before, after, actual = map(whole.state, (commit.position - 1, commit.end, end))
        key = self._workspace.key_if_held()

        def find_seed(digest: bytes, issue: int) -> bytes | None:
            return book.find(digest, issue) or (key.seed_among(before.unrevealed, digest) if key else None)

        return impact(
            roll,
            _cases(roll, before),
            list(whole.decisions(commit.position - 1, end)),
            before,
            after,
            replayer_of(whole, find_seed, self._workspace.clock()),
            lambda state: differences(actual, state),
        )

    def verify(
        self, *, seals: Sequence[StrPath] = (), drop_snapshots: bool = False, progress: Progress = no_progress
    ) -> Verification:
        """Checks the hash chain, the dice and the rules.

        Raises `LedgerError` at the first thing wrong. `seals` are saved mails, whose seals history must hold.
        """
        found = []
        if files := several(seals):
            # The email package is slow to import.
            from ledger.audit.witness import check_seal, seals_in

            found = [(os.fspath(file), seal) for file in files for seal in seals_in(file)]
        with as_received(self._workspace.store) as store:
            if drop_snapshots:
                store.database.clear_snapshots()
            listing = store.listing()
            verifier = Verifier(store, listing, progress)
            verifier.run()
            check_export_seal(verifier)
            counts = verifier.counts
            return Verification(
                list(verifier.timelines),
                counts["events"],
                counts["decisions"],
                counts["resolutions"],
                counts["derived"],
                counts["unrevealed"],
                counts["typed"],
                counts["forced"],
                counts["snapshots"],
                counts["withheld"],
                [" ".join(check_seal(verifier, seal, source)) for source, seal in found],
                list(disclosures(store, listing, verifier.timelines[listing.canon])),
                *((len(verifier.beacons), 0) if can_check() else (0, len(verifier.beacons))),
            )

    def luck(self, *, at: Point | None = None, timeline: str | None = None) -> list[Luck]:
        line, state = self._workspace.view(at, timeline)
        return luck(state, (roll for _, roll in readable(line.records(kinds=ROLLS)) if isinstance(roll, Rolled)))


def _cases(roll: Rolled, state: State) -> list[Case]:
    hooks = hooks_of(game) if (game := game_at(roll.address)) else None
    if hooks and roll.purpose in hooks.by_face:
        return by_face(roll)
    least = hooks and hooks.counted.get(roll.purpose)
    return by_total(roll, least(state) if least else None)


COMMANDS = Audits
