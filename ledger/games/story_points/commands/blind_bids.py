"""`campaign.story_points`: blind bids, and keeping them blind on a side timeline."""

from collections.abc import Callable, Mapping
from typing import cast

from msgspec.structs import replace

from events.commits import Commit
from events.errors import LedgerError
from events.kinds import stored_names
from events.records import CONFLICT, readable
from events.story_points.panels import BidSealed, BlindBidMade, PanelOpened, PanelRevealed, ShareBid, ShareSealed
from ledger.files.forms import as_text
from ledger.games.story_points.commands.moves import Move, StoryMoves, holder_id, move_of, shares_of
from ledger.games.story_points.rules.panels import Blind, fingerprint_of, opening_of, require_size, side_to_bid
from ledger.games.story_points.rules.purses import Table
from ledger.publish.document import Heading, Verbatim
from ledger.publish.document import as_text as as_page
from ledger.seals import BID_HEADING, seal_text
from ledger.store.store import Store
from ledger.transactions.transaction import Transaction, as_stored, new_id
from projections.glossary import Glossary
from projections.story_points.state import Economy


def _never_revealed(store: Store) -> set[bytes]:
    """The fingerprints of the bids that some canon has sealed and none has revealed. An undone bid can be put back."""
    listing, kinds = store.listing(), stored_names(BidSealed, ShareSealed, PanelRevealed)
    reigns = [store.timeline(listing, name) for name in listing.reigns]
    sealed, revealed = set(), set[bytes]()
    for earlier, line in zip([None, *reigns], reigns, strict=False):
        for _, event in readable(line.records(line.shared_with(earlier) if earlier else 0, kinds=kinds)):
            if isinstance(event, BidSealed | ShareSealed):
                sealed.add(event.fingerprint)
            elif isinstance(event, PanelRevealed):
                revealed.update(fingerprint_of(opening) for bid in event.bids for opening in bid.opened().values())
    return sealed - revealed


def _may_reveal(store: Store, transaction: Transaction, number: int, panel: int) -> bool:
    """A side timeline may not reveal a panel for which it holds a bid that is secret on canon.

    A bid that is a conflict there counts too, since a later replay could play it.
    """
    if transaction.is_canon:
        return True
    line, secret = store.timeline(store.listing(), transaction.draft.timeline), _never_revealed(store)
    records = line.records(kinds=stored_names(BlindBidMade, ShareBid) | {CONFLICT})
    bids = (line.commit_at(record.position).decision() for record in records)
    return not any(
        isinstance(bid, Blind)
        and (bid.number, bid.panel) == (number, panel)
        and fingerprint_of(opening_of(bid)) in secret
        for bid in bids
    )


def _open_panel(transaction: Transaction) -> tuple[int, int]:
    return (conflict.number, conflict.panel) if (conflict := transaction.state.of(Economy).conflict) else (0, 0)


def _openings(commit: Commit) -> list[str]:
    panels = (event for _, event in readable(commit.outcomes) if isinstance(event, PanelRevealed))
    return [opening for panel in panels for bid in panel.bids for opening in bid.opened().values()]


def _receipt(transaction: Transaction, bidder: str, bid: Blind) -> str:
    heading = Heading(f"{BID_HEADING} {Glossary(transaction.state)(bidder)}, panel {bid.panel}", 1)
    text = as_page([heading, "Its fingerprint is:", Verbatim(fingerprint_of(opening_of(bid)).hex())])
    if not transaction.is_canon:
        return f"{text}\n\nA side timeline has no seal."
    return f"{text}\n\n{seal_text(transaction.key, transaction.state.id, transaction.head(), text)}"


class StoryBids(StoryMoves):
    def share(self, name: str, points: int, *, says: str = "", timeline: str | None = None) -> Move:
        """Puts in one member's own share of a blind bid. The result has its sealed receipt."""
        return self._bid_blind(
            timeline,
            lambda transaction: ShareBid(
                *_open_panel(transaction), holder_id(transaction, name), points, as_text(says),
                issue=transaction.issue, salt=new_id(),
            ),
        )  # fmt: skip

    def panel(self, bid: Mapping[str, int], *, says: str = "", timeline: str | None = None) -> Move:
        """Makes a whole side's blind bid, given what each member puts in. The result has its sealed receipt."""
        return self._bid_blind(
            timeline,
            lambda transaction: BlindBidMade(
                *_open_panel(transaction), shares_of(transaction, bid), as_text(says),
                issue=transaction.issue, salt=new_id(),
            ),
        )  # fmt: skip

    def _bid_blind(self, timeline: str | None, bid_of: Callable[[Transaction], Blind]) -> Move:
        def bid_blind(transaction: Transaction) -> Move:
            bid, table = cast(Blind, as_stored(bid_of(transaction))), Table.to_look_at(transaction.state)
            side = side_to_bid(table, bid)
            require_size(table, side, bid)
            bidders = [bid.holder] if isinstance(bid, ShareBid) else list(side.left)
            is_last = set(table.economy.still_to_bid()) <= set(bidders)
            opens = is_last and _may_reveal(self._workspace.store, transaction, bid.number, bid.panel)
            commit = transaction.make(replace(bid, opens=opens))
            return move_of(transaction, commit, _receipt(transaction, bidders[0], bid), _openings(commit))

        return self._workspace.record(timeline, bid_blind)

    def reveal(self, *, timeline: str | None = None) -> Move:
        """Reveals a panel whose bids are all in. Only a change of history leaves one so."""

        def reveal(transaction: Transaction) -> Move:
            number, panel = _open_panel(transaction)
            if not _may_reveal(self._workspace.store, transaction, number, panel):
                raise LedgerError("a bid for this panel is still secret on canon", "play the panel there first")
            commit = transaction.make(PanelOpened(number, panel, issue=transaction.issue))
            return move_of(transaction, commit, openings=_openings(commit))

        return self._workspace.record(timeline, reveal)
