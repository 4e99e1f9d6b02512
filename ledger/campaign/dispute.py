"""`campaign.dispute`"""

import builtins
from textwrap import shorten

from msgspec.structs import replace

from events.dice import Rolled
from events.disputes import DisputeOpened, DisputeSettled
from events.errors import LedgerError
from events.limits import NOTE_LENGTH
from events.records import readable
from ledger.audit.event_names import Named, named_at
from ledger.audit.surroundings import public_name, public_words
from ledger.audit.targets import find_target
from ledger.store.listing import Listing
from ledger.store.points import Point
from ledger.timelines.restorations import retcon_to
from ledger.transactions.inputs import team_or_hero, words_of
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import CommandGroup
from projections.disputes import DISPUTE_KINDS, Dispute, disputes
from projections.glossary import Glossary


class Disputes(CommandGroup):
    def open(self, roll: str | int, *, reason: str, by: str | None = None, timeline: str | None = None) -> Dispute:
        """Records a challenge to any event. `reason` is the player's complaint.

        `roll` is a position, a roll's address or an event's name.
        """
        claim = words_of(reason, "reason")

        def challenge(transaction: Transaction) -> int:
            line, issue = self._workspace.timeline(transaction.draft.timeline), transaction.issue
            record = find_target(line, roll)
            challenger = None if by is None else team_or_hero(transaction.state, by)
            opened = DisputeOpened(transaction.state.last_dispute + 1, "", claim, challenger, issue=issue)
            if isinstance(event := record.event(), Rolled):
                transaction.make(replace(opened, address=event.address))
            else:
                transaction.make(_over(opened, named_at(line, record.position)))
            return transaction.state.last_dispute

        return self._numbered(self._workspace.record(timeline, challenge), timeline)

    def settle(
        self,
        number: int,
        *,
        upheld: bool,
        reason: str,
        retcon: str | None = None,
        timeline: str | None = None,
    ) -> Dispute:
        """Rules on a dispute.

        `retcon` names the timeline that remedies it. If that has never been canon, it becomes canon in the same step.
        """
        workspace, reason = self._workspace, words_of(reason, "reason")
        if retcon is not None and not upheld:
            raise LedgerError("a rejected dispute needs no remedy", "uphold it, or leave out --retcon")
        listing = workspace.store.listing()
        remedy = None if retcon is None else listing.find(retcon)
        if remedy is not None and (listing.find(timeline) != listing.canon or listing.reigns.get(remedy) == 1):
            raise LedgerError(f"{remedy} is no retcon of this timeline", "name a What If? of canon, without --timeline")

        def rule(transaction: Transaction) -> None:
            transaction.make(DisputeSettled(number, upheld, reason, remedy, issue=transaction.issue))

        def with_retcon(listing: Listing) -> None:
            change = retcon_to(workspace, listing, remedy or "", reason)
            rule(change.new)
            change.store(workspace, listing)

        if remedy is None or remedy in listing.reigns:
            workspace.record(timeline, rule)
            return self._numbered(number, timeline)
        workspace.retry_on_conflict(with_retcon)
        return self._numbered(number, None)

    def list(self, *, at: Point | None = None, timeline: str | None = None) -> builtins.list[Dispute]:
        line, state = self._workspace.view(at, timeline)
        return disputes(readable(line.records(kinds=DISPUTE_KINDS)), Glossary(state))

    def _numbered(self, number: int, timeline: str | None) -> Dispute:
        return next(dispute for dispute in self.list(timeline=timeline) if dispute.number == number)


def _over(opened: DisputeOpened, event: Named) -> DisputeOpened:
    """The dispute, over an event that is no roll. It is public at once, so it tells nothing that is still secret."""
    return replace(
        opened,
        address=public_name(event, opened.issue),
        decision=event.commit.stamp.id,
        digest=event.record.content()[1],
        about=shorten(public_words(event, opened.issue), NOTE_LENGTH, placeholder="..."),
    )


COMMANDS = Disputes
