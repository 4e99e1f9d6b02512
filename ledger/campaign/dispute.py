"""`campaign.dispute`"""

import builtins

from events.disputes import DisputeOpened, DisputeSettled
from events.errors import LedgerError
from events.records import readable
from ledger.audit.addresses import find_roll
from ledger.campaign.inputs import team_or_hero, words_of
from ledger.store.listing import Listing
from ledger.store.points import Point
from ledger.timelines.retcons import Retcon
from ledger.transactions.transaction import Play
from ledger.transactions.workspace import Group
from projections.disputes import DISPUTE_KINDS, Dispute, disputes
from projections.glossary import Glossary


class Disputes(Group):
    def open(self, roll: str | int, *, reason: str, by: str | None = None, timeline: str | None = None) -> Dispute:
        """`roll` is an address or a position, and `reason` is the player's complaint."""
        claim = words_of(reason, "reason")

        def challenge(play: Play) -> int:
            address = find_roll(self._desk.timeline(play.draft.timeline), roll)[1].address
            challenger = None if by is None else team_or_hero(play.state, by)
            play.make(DisputeOpened(play.state.last_dispute + 1, address, claim, challenger, issue=play.issue))
            return play.state.last_dispute

        return self._numbered(self._desk.record(timeline, challenge), timeline)

    def settle(
        self,
        number: int,
        *,
        upheld: bool,
        reason: str,
        retcon: str | None = None,
        timeline: str | None = None,
    ) -> Dispute:
        """`retcon` names the timeline that remedies it. Unless it has been canon, it becomes so, in one step."""
        desk, reason = self._desk, words_of(reason, "reason")
        if retcon is not None and not upheld:
            raise LedgerError("a rejected dispute needs no remedy", "uphold it, or leave out --retcon")
        listing = desk.store.listing()
        remedy = None if retcon is None else listing.find(retcon)
        if remedy is not None and (listing.find(timeline) != listing.canon or listing.reigns.get(remedy) == 1):
            raise LedgerError(f"{remedy} is no retcon of this timeline", "name a What If? of canon, without --timeline")

        def rule(play: Play) -> None:
            play.make(DisputeSettled(number, upheld, reason, remedy, issue=play.issue))

        def with_retcon(listing: Listing) -> None:
            change = Retcon.of_what_if(desk, listing, remedy or "", reason)
            rule(change.new)
            change.store()

        if remedy is None or remedy in listing.reigns:
            desk.record(timeline, rule)
            return self._numbered(number, timeline)
        desk.until_first(with_retcon)
        return self._numbered(number, None)

    def list(self, *, at: Point | None = None, timeline: str | None = None) -> builtins.list[Dispute]:
        line, state = self._desk.look(at, timeline)
        return disputes(readable(line.records(kinds=DISPUTE_KINDS)), Glossary(state))

    def _numbered(self, number: int, timeline: str | None) -> Dispute:
        return next(dispute for dispute in self.list(timeline=timeline) if dispute.number == number)
