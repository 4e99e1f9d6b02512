"""`campaign.story_points`: buying a change, and bidding for one."""

from collections.abc import Mapping

from msgspec.structs import replace

from events.base import Decision
from events.commits import Commit
from events.errors import LedgerError
from events.story_points import changes, panels
from events.story_points.changes import Change, ChangeType, Successor, Tier
from events.story_points.holders import Color, Specialty
from ledger.games.story_points.commands.conflicts import require_own_points
from ledger.games.story_points.commands.moves import Move, StoryMoves, holder_id, move_of, shares_of
from ledger.games.story_points.commands.paid_history import paid_retcon
from ledger.games.story_points.commands.reach import REACHES, tied_to
from ledger.games.story_points.rules.prices import KEPT_STUNT
from ledger.store.listing import Listing
from ledger.timelines.retcons import left_canon_at
from ledger.transactions.inputs import newcomer, words_of
from ledger.transactions.transaction import Transaction
from projections.names import name_key
from projections.story_points.state import Economy

# A holder, or several with their shares. One whose share is None pays whatever the others leave.
Payers = str | Mapping[str, int | None]


def _proposal(transaction: Transaction) -> int:
    return proposal.number if (proposal := transaction.state.of(Economy).proposal) else 0


def settlement_in(closing: Commit) -> changes.ChangeSettled:
    return next(event for each in closing.outcomes if isinstance(event := each.event(), changes.ChangeSettled))


def change_of(
    transaction: Transaction,
    text: str,
    by: Payers,
    type: ChangeType,
    tier: Tier | None,
    color: Color | None,
    hero: str | None = None,
) -> Change:
    if hero is not None and type != "reboot":
        raise LedgerError("--hero names whom a reboot restarts", "leave it out, or give --type reboot")
    payers = shares_of(transaction, {by: None} if isinstance(by, str) else by)
    return Change(
        words_of(text, "change"), type, payers, tier, color, hero=holder_id(transaction, hero) if hero else ""
    )


def _with_effects(
    transaction: Transaction,
    change: Change,
    power: str | None,
    becomes: str | None,
    specialties: Mapping[Specialty, int] | None,
) -> Change:
    if power is not None:
        if change.type != "powers":
            raise LedgerError("--power names what a change of powers adds", "leave it out, or give --type powers")
        holder, power = transaction.state.of(Economy).holders[change.proposer], words_of(power, "power")
        if name_key(power) in map(name_key, holder.sheet.powers):
            raise LedgerError(f"{holder.name} has that power already", "see campaign story-points show")
        # A power costs less if the hero has already done it as a stunt.
        if stunt := next((each for each in holder.stunts if name_key(each) == name_key(power)), None):
            change = replace(change, tier=change.tier or KEPT_STUNT)
        change = replace(change, power=stunt or power)
    if becomes is not None and change.type == "character":
        return replace(change, successor=Successor(*newcomer(transaction.state, becomes), dict(specialties or {})))
    if becomes is not None or specialties:
        raise LedgerError("--becomes and the Specialties are for a new hero", "give --type character --becomes NAME")
    return change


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
        power: str | None = None,
        becomes: str | None = None,
        specialties: Mapping[Specialty, int] | None = None,
        timeline: str | None = None,
    ) -> Move:
        """Buys a change that nobody contests. `agreed` says that everyone consents.

        The first payer gains any `power`, or `becomes` a new hero with these `specialties`.
        """

        def spend(transaction: Transaction) -> Decision:
            change = change_of(transaction, text, by, type, tier, color, hero)
            change = _with_effects(transaction, change, power, becomes, specialties)
            return changes.ChangeBought(change, agreed, issue=transaction.issue)

        return self._move(timeline, spend)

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
        power: str | None = None,
        becomes: str | None = None,
        specialties: Mapping[Specialty, int] | None = None,
        timeline: str | None = None,
    ) -> Move:
        """Puts a change to the table. With `what_if`, the change is that this timeline becomes canon."""
        if (type is None and what_if is None) or (what_if is not None and type not in (None, *REACHES)):
            raise LedgerError(
                "a proposal needs a --type, or a --what-if", f"with --what-if it is one of {', '.join(REACHES)}"
            )

        def propose(transaction: Transaction) -> Decision:
            change = change_of(transaction, text, by, type or REACHES[0], tier, color, hero)
            change = _with_effects(transaction, change, power, becomes, specialties)
            if what_if is not None:
                change = self._with_timeline(transaction, change, what_if)
            return changes.ChangeProposed(transaction.state.of(Economy).proposals + 1, change, issue=transaction.issue)

        return self._move(timeline, propose)

    def _with_timeline(self, transaction: Transaction, change: Change, written: str) -> Change:
        _require_canon(transaction)
        workspace, listing = self._workspace, self._workspace.store.listing()
        name = listing.find(written)
        old = workspace.store.timeline_upto(listing, listing.canon, left_canon_at(workspace, listing, name))
        return tied_to(change, old, workspace.store.timeline(listing, name), transaction.issue)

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
                for side in (side for side in economy.conflict.sides if ally in side.committed):
                    require_own_points(economy, [*side.committed, giver])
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

    def close(self, *, all_games: bool = False, dry_run: bool = False, timeline: str | None = None) -> Move:
        """Settles the proposal. If it changes history and is carried, this makes the retcon.

        `all_games` lets a reboot of the title restart the campaign's other games too. With `dry_run` it only says
        what it would do.
        """
        workspace = self._workspace

        def close(listing: Listing) -> Move:
            transaction = workspace.begin(listing, listing.find(timeline))
            proposal = transaction.state.of(Economy).proposal
            commit = transaction.make(changes.ProposalClosed(_proposal(transaction), issue=transaction.issue))
            settled = settlement_in(commit)
            if not (proposal and proposal.change.rewrites_history) or settled.result == "outbid":
                if not dry_run:
                    workspace.commit([transaction], listing)
                return move_of(transaction, commit)
            # The close above is not stored: it only works out who pays what. They pay on the new canon.
            _require_canon(transaction)
            retcon = paid_retcon(workspace, listing, proposal, settled, all_games)
            move = move_of(retcon.new, retcon.new.draft.commits[-1], retcon=retcon.report())
            if not dry_run:
                retcon.store(workspace, listing)
            return move

        return workspace.retry_on_conflict(close)


def _require_canon(transaction: Transaction) -> None:
    if not transaction.is_canon:
        raise LedgerError("only canon's history can be changed for a price", "leave out --timeline")
