"""`campaign.story_points`: buying a change, and bidding for one."""

from collections.abc import Mapping

from msgspec.structs import replace

from events.base import Decision
from events.errors import LedgerError
from events.story_points import changes, panels
from events.story_points.changes import Change, ChangeType, Tier
from events.story_points.holders import Color
from ledger.games.story_points.commands.moves import Move, StoryMoves, holder_id, move_of, shares_of
from ledger.games.story_points.commands.paid_history import REACHES, paid_retcon, reach_of
from ledger.store.listing import Listing
from ledger.transactions.inputs import words_of
from ledger.transactions.transaction import Transaction
from projections.story_points.state import Economy

# A holder, or several with their shares. One whose share is None pays whatever the others leave.
Payers = str | Mapping[str, int | None]


def _proposal(transaction: Transaction) -> int:
    return proposal.number if (proposal := transaction.state.of(Economy).proposal) else 0


def _change(
    transaction: Transaction,
    text: str,
    by: Payers,
    type: ChangeType,
    tier: Tier | None,
    color: Color | None,
    hero: str | None,
) -> Change:
    if hero is not None and type != "reboot":
        raise LedgerError("--hero names whom a reboot restarts", "leave it out, or give --type reboot")
    payers = shares_of(transaction, {by: None} if isinstance(by, str) else by)
    return Change(
        words_of(text, "change"), type, payers, tier, color, hero=holder_id(transaction, hero) if hero else ""
    )


class StoryChanges(StoryMoves):
    def spend(
        self,
        text: str,
        *,
        by: Payers,
        type: ChangeType,
        tier: Tier | None = None,
        color: Color | None = None,
        hero: str | None = None,
        agreed: bool = False,
        timeline: str | None = None,
    ) -> Move:
        """Buys a change that nobody contests. `agreed` says that everyone consents."""
        return self._move(
            timeline,
            lambda transaction: changes.ChangeBought(
                _change(transaction, text, by, type, tier, color, hero), agreed, issue=transaction.issue
            ),
        )

    def propose(
        self,
        text: str,
        *,
        by: Payers,
        type: ChangeType | None = None,
        tier: Tier | None = None,
        color: Color | None = None,
        hero: str | None = None,
        what_if: str | None = None,
        timeline: str | None = None,
    ) -> Move:
        """Puts a change to the table. With `what_if`, the change is that this timeline becomes canon."""
        if (type is None and what_if is None) or (what_if is not None and type not in (None, *REACHES)):
            raise LedgerError(
                "a proposal needs a --type, or a --what-if", f"with --what-if it is one of {', '.join(REACHES)}"
            )

        def propose(transaction: Transaction) -> Decision:
            change = _change(transaction, text, by, type or REACHES[0], tier, color, hero)
            if what_if is not None:
                change = self._with_timeline(transaction, change, what_if)
            return changes.ChangeProposed(transaction.state.of(Economy).proposals + 1, change, issue=transaction.issue)

        return self._move(timeline, propose)

    def _with_timeline(self, transaction: Transaction, change: Change, written: str) -> Change:
        """The change, tied to the What If? that it would make canon.

        The Narrator may call it a larger change than it is found to be, but not a smaller.
        """
        _require_canon(transaction)
        listing = self._workspace.store.listing()
        name = listing.find(written)
        reach = max(change.type, reach_of(self._workspace, listing, name, transaction.issue), key=REACHES.index)
        return replace(
            change, type=reach, timeline=name, timeline_hash=self._workspace.store.timeline(listing, name).head().hash
        )

    def consent(self, *names: str, timeline: str | None = None) -> Move:
        return self._move(
            timeline,
            lambda transaction: changes.ConsentGiven(
                _proposal(transaction), tuple(shares_of(transaction, dict.fromkeys(names))), issue=transaction.issue
            ),
        )

    def veto(self, *, reason: str, timeline: str | None = None) -> Move:
        why = words_of(reason, "reason")
        return self._move(
            timeline, lambda transaction: changes.ChangeVetoed(_proposal(transaction), why, issue=transaction.issue)
        )

    def auction(self, *challengers: str, timeline: str | None = None) -> Move:
        """Opens the bidding, at the cost. The challengers bid in the order given."""
        return self._move(
            timeline,
            lambda transaction: changes.AuctionOpened(
                _proposal(transaction),
                tuple(shares_of(transaction, dict.fromkeys(challengers))),
                issue=transaction.issue,
            ),
        )

    def bid(self, name: str, points: int, *, timeline: str | None = None) -> Move:
        return self._move(
            timeline,
            lambda transaction: changes.BidRaised(
                _proposal(transaction), holder_id(transaction, name), points, issue=transaction.issue
            ),
        )

    def contribute(self, name: str, points: int, *, to: str, timeline: str | None = None) -> Move:
        """Gives points to a bidder at auction, or else to a side of the conflict."""

        def contribute(transaction: Transaction) -> Decision:
            giver, ally, economy = (
                holder_id(transaction, name),
                holder_id(transaction, to),
                transaction.state.of(Economy),
            )
            auction = economy.proposal and economy.proposal.auction
            if economy.conflict and not (auction and ally in auction.bids):
                return panels.ConflictJoined(economy.conflict.number, giver, points, ally, issue=transaction.issue)
            return changes.BidBacked(_proposal(transaction), giver, points, ally, issue=transaction.issue)

        return self._move(timeline, contribute)

    def pass_(self, name: str, *, timeline: str | None = None) -> Move:
        return self._move(
            timeline,
            lambda transaction: changes.BidPassed(
                _proposal(transaction), holder_id(transaction, name), issue=transaction.issue
            ),
        )

    def close(self, *, dry_run: bool = False, timeline: str | None = None) -> Move:
        """Settles the proposal. If it changes history and is carried, this makes the retcon.

        With `dry_run` it only says what it would do.
        """
        workspace = self._workspace

        def close(listing: Listing) -> Move:
            transaction = workspace.begin(listing, listing.find(timeline))
            proposal = transaction.state.of(Economy).proposal
            commit = transaction.make(changes.ProposalClosed(_proposal(transaction), issue=transaction.issue))
            settled = next(e for each in commit.outcomes if isinstance(e := each.event(), changes.ChangeSettled))
            if not (proposal and proposal.change.rewrites_history) or settled.result == "outbid":
                if not dry_run:
                    workspace.commit([transaction], listing)
                return move_of(transaction, commit)
            # The close above is not stored: it only works out who pays what. They pay on the new canon.
            _require_canon(transaction)
            retcon = paid_retcon(workspace, listing, proposal, settled, transaction.issue)
            move = move_of(retcon.new, retcon.new.draft.commits[-1], retcon=retcon.report())
            if not dry_run:
                retcon.store(workspace, listing)
            return move

        return workspace.retry_on_conflict(close)


def _require_canon(transaction: Transaction) -> None:
    if not transaction.is_canon:
        raise LedgerError("only canon's history can be changed for a price", "leave out --timeline")
