"""`campaign.story_points`: holders, colours and panel conflicts. Buying and bidding are in `changes`."""

from collections.abc import Mapping
from typing import Literal

from events.errors import LedgerError
from events.story_points import holders, panels
from events.story_points.holders import Color, Role, Specialty
from ledger.files.forms import as_name, as_text
from ledger.games.story_points.commands.changes import StoryChanges
from ledger.games.story_points.commands.moves import Move, holder_id, move_of, shares_of
from ledger.publish.document import Heading, Verbatim
from ledger.publish.document import as_text as as_page
from ledger.seals import BID_HEADING, seal_text
from ledger.store.points import Point
from ledger.transactions.inputs import words_of
from ledger.transactions.transaction import Transaction, new_id
from projections.cast import cast_of
from projections.glossary import Glossary
from projections.names import id_for
from projections.story_points.state import Economy
from projections.story_points.views import StoryTable, story_table


def _conflict(transaction: Transaction) -> int:
    return conflict.number if (conflict := transaction.state.of(Economy).conflict) else 0


def _purse(points: Mapping[Color, int]) -> dict[Color, int]:
    return {color: amount for color, amount in points.items() if amount}


class StoryPoints(StoryChanges):
    def show(self, *, at: Point | None = None, timeline: str | None = None) -> StoryTable:
        return story_table(self._workspace.view(at, timeline).state)

    def add(
        self,
        name: str,
        *,
        role: Role = "hero",
        specialties: Mapping[Specialty, int] | None = None,
        pool: int | None = None,
        support: int = 0,
        nickname: str = "",
        timeline: str | None = None,
    ) -> Move:
        """Adds a holder of story points. A hero of another game, given by the whole name, is the same hero here."""
        name, nickname = as_name(name), nickname and as_name(nickname)

        def add(transaction: Transaction) -> holders.HolderAdded:
            id = id_for(name, cast_of(transaction.state))
            return holders.HolderAdded(
                id, name, role, dict(specialties or {}), pool, support, nickname, issue=transaction.issue
            )

        return self._move(timeline, add)

    def edit(
        self,
        name: str,
        *,
        specialties: Mapping[Specialty, int] | None = None,
        pool: int | None = None,
        nickname: str | None = None,
        timeline: str | None = None,
    ) -> Move:
        """Changes a holder's sheet. A new pool size counts from the next refresh."""
        if not specialties and pool is None and nickname is None:
            raise LedgerError("the edit changes nothing", "give a Specialty, --pool or --nickname")
        changed, called = dict(specialties or {}), nickname and as_name(nickname)
        return self._move(
            timeline,
            lambda transaction: holders.HolderEdited(
                holder_id(transaction, name), changed, pool, called, issue=transaction.issue
            ),
        )

    def award(
        self,
        name: str,
        points: int = 0,
        *,
        support: int = 0,
        color: Color | None = None,
        reason: str,
        timeline: str | None = None,
    ) -> Move:
        if not (points or support):
            raise LedgerError("the award is of nothing", "give some points, or --support")
        why = words_of(reason, "reason")
        return self._move(
            timeline,
            lambda transaction: holders.PointsAwarded(
                holder_id(transaction, name), points, support, why, color, issue=transaction.issue
            ),
        )

    def allocate(self, name: str, points: Mapping[Color, int], *, timeline: str | None = None) -> Move:
        return self._move(
            timeline,
            lambda transaction: holders.PointsAllocated(
                holder_id(transaction, name), _purse(points), issue=transaction.issue
            ),
        )

    def swap(
        self, name: str, given: Mapping[Color, int], taken: Mapping[Color, int], *, timeline: str | None = None
    ) -> Move:
        return self._move(
            timeline,
            lambda transaction: holders.PointsSwapped(
                holder_id(transaction, name), _purse(given), _purse(taken), issue=transaction.issue
            ),
        )

    def trade(
        self,
        first: str,
        given: Mapping[Color, int],
        second: str,
        taken: Mapping[Color, int],
        *,
        tax: int = 1,
        timeline: str | None = None,
    ) -> Move:
        purses = _purse(given), _purse(taken)
        return self._move(
            timeline,
            lambda transaction: holders.PointsTraded(
                (holder_id(transaction, first), holder_id(transaction, second)), purses, tax, issue=transaction.issue
            ),
        )

    def support(self, name: str, amount: int, *, timeline: str | None = None) -> Move:
        """Buys Fanboy Support."""
        return self._move(
            timeline,
            lambda transaction: holders.SupportBought(holder_id(transaction, name), amount, issue=transaction.issue),
        )

    def convert(self, name: str, amount: int, *, color: Color | None = None, timeline: str | None = None) -> Move:
        """Turns Fanboy Support into story points."""
        return self._move(
            timeline,
            lambda transaction: holders.SupportConverted(
                holder_id(transaction, name), amount, color, issue=transaction.issue
            ),
        )

    def conflict(
        self,
        title: str,
        side: Mapping[str, int],
        against: Mapping[str, int],
        *,
        specialty: Literal["gestalt", "theme"] = "gestalt",
        opposed: bool = False,
        color: Color | None = None,
        timeline: str | None = None,
    ) -> Move:
        """Starts a panel conflict. Each side maps its members to the points that they commit, with its leader first."""
        title = words_of(title, "title")

        def start(transaction: Transaction) -> panels.ConflictStarted:
            number, sides = (
                transaction.state.of(Economy).conflicts + 1,
                (shares_of(transaction, side), shares_of(transaction, against)),
            )
            return panels.ConflictStarted(number, title, sides, specialty, opposed, color, issue=transaction.issue)

        return self._move(timeline, start)

    def modify(
        self,
        name: str,
        *,
        halve: bool = False,
        specialty: int = 0,
        bonus: int = 0,
        this_panel: int = 0,
        reason: str,
        timeline: str | None = None,
    ) -> Move:
        """Applies the Narrator's modifier to a holder's side, for a taunt, teamwork or a vulnerability."""
        if not any(terms := (halve, specialty, bonus, this_panel)):
            raise LedgerError("the modifier changes nothing", "give --specialty, --halve, --bonus or --this-panel")
        why = words_of(reason, "reason")
        return self._move(
            timeline,
            lambda transaction: panels.SideModified(
                _conflict(transaction), holder_id(transaction, name), why, *terms, issue=transaction.issue
            ),
        )

    def panel(self, bid: Mapping[str, int], *, says: str = "", timeline: str | None = None) -> Move:
        """Makes a side's blind bid. `bid` is what each of its members puts in. The result has its sealed receipt."""
        says = as_text(says)

        def bid_blind(transaction: Transaction) -> Move:
            conflict = transaction.state.of(Economy).conflict
            number, panel = (conflict.number, conflict.panel) if conflict else (0, 0)
            commit = transaction.make(
                panels.BlindBidMade(
                    number, panel, shares_of(transaction, bid), says, issue=transaction.issue, salt=new_id()
                )
            )
            outcomes = [record.event() for record in commit.outcomes]
            sealed = next(each for each in outcomes if isinstance(each, panels.BidSealed))
            heading = Heading(f"{BID_HEADING} {Glossary(transaction.state)(sealed.leader)}, panel {panel}", 1)
            text = as_page([heading, "Its fingerprint is:", Verbatim(sealed.fingerprint.hex())])
            seal = (
                seal_text(transaction.key, transaction.state.id, transaction.head(), text)
                if transaction.is_canon
                else "A side timeline has no seal."
            )
            openings = [b.opening for each in outcomes if isinstance(each, panels.PanelRevealed) for b in each.bids]
            return move_of(transaction, commit, receipt=f"{text}\n\n{seal}", openings=openings)

        return self._workspace.record(timeline, bid_blind)

    def end(self, *, reason: str, timeline: str | None = None) -> Move:
        """Ends the conflict early, as it stands."""
        why = words_of(reason, "reason")
        return self._move(
            timeline, lambda transaction: panels.ConflictCalledOff(_conflict(transaction), why, issue=transaction.issue)
        )


COMMANDS = StoryPoints
