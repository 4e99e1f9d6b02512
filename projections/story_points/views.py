"""The pools, what is open at the table, and where a holder's points went."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from events.base import Decision, Secret
from events.campaign import IssueResolved
from events.records import Record, readable
from events.story_points.holders import COLORS, HolderAdded, PointsMoved
from events.story_points.panels import Side
from events.story_points.rules import Rules
from projections.glossary import Glossary
from projections.movements import Movement
from projections.naming import Naming
from projections.state import State
from projections.story_points.state import Economy, Holder, Proposal
from projections.story_points.summaries import CAUSES
from projections.summaries import summary
from projections.words import because, counted


class Pool(Struct, frozen=True):
    """One holder's points.

    `points` are those in hand, of every colour. They leave out those `set_aside` for a bid or a conflict.
    """

    holder: str
    role: str
    points: int
    white: int
    red: int
    blue: int
    yellow: int
    black: int
    set_aside: int
    pool: int
    support: int
    icon: bool
    nickname: str
    specialties: dict[str, int]
    powers: list[str] = []
    stunts: list[str] = []
    cast: list[str] = []


class OpenBid(Struct, frozen=True):
    bidder: str
    pledges: dict[str, int]
    value: int
    passed: bool


class OpenProposal(Struct, frozen=True):
    """The proposal that is still to be settled.

    `bids` is empty until the change is contested. `turn` is None when nobody has to move.
    """

    text: str
    type: str
    tier: str
    cost: int
    price: dict[str, int]
    what_if: str | None
    consents: list[str]
    bids: list[OpenBid]
    leader: str | None
    turn: str | None


class OpenSide(Struct, frozen=True):
    """`specialty` is the leader's, and `allies` has the others'. `waiting_for` are still to commit, or else to bid."""

    leader: str
    committed: dict[str, int]
    left: dict[str, int]
    specialty: int
    bonus: int
    panels: int
    has_bid: bool
    allies: dict[str, int] = {}
    waiting_for: list[str] = []


class OpenConflict(Struct, frozen=True):
    """While it is `committing`, some have still to say how many points they commit."""

    title: str
    panel: int
    sides: list[OpenSide]
    committing: bool = False


class StoryTable(Struct, frozen=True):
    colors: str
    pools: list[Pool]
    proposal: OpenProposal | None
    conflict: OpenConflict | None


def story_table(state: State) -> StoryTable:
    economy, rules, name = state.of(Economy), state.rules.of(Rules), Glossary(state)

    def named(shares: dict[str, int]) -> dict[str, int]:
        return {name(id): points for id, points in shares.items()}

    def pool(holder: Holder) -> Pool:
        sheet, points = holder.sheet, holder.points
        return Pool(
            name(holder.id), sheet.role, holder.held,
            points["white"], points["red"], points["blue"], points["yellow"], points["black"],
            holder.set_aside, sheet.pool, holder.support, holder.is_icon(rules.icon_support), sheet.nickname,
            {each: rating for each, rating in sheet.specialties.items() if rating},
            list(sheet.powers), holder.stunts_to_keep(), list(sheet.cast),
        )  # fmt: skip

    def proposal(open: Proposal) -> OpenProposal | None:
        change, priced, auction = open.change, open.priced, open.auction
        bids = [
            OpenBid(name(id), named(b.pledges), b.value, b.passed)
            for id, b in (auction.bids if auction else {}).items()
        ]
        if priced is None:
            return None
        return OpenProposal(
            change.text, change.type, priced.tier, priced.cost, named(priced.price), change.timeline or None,
            list(map(name, open.consents)), bids,
            name(auction.leader) if auction else None, name(auction.turn) if auction and auction.turn else None,
        )  # fmt: skip

    conflict = economy.conflict
    awaited = conflict.awaited if conflict else ()

    def side(each: Side) -> OpenSide:
        waiting = [name(id) for id in awaited or economy.still_to_bid() if id in each.committed]
        return OpenSide(
            name(each.leader), named(each.committed), named(each.left), each.specialty, each.bonus + each.this_panel,
            each.panels, not (waiting or awaited), named(each.allies), waiting,
        )  # fmt: skip

    return StoryTable(
        rules.colors,
        [pool(holder) for holder in economy.roster()],
        proposal(economy.proposal) if economy.proposal else None,
        OpenConflict(conflict.title, conflict.panel, list(map(side, conflict.sides)), bool(awaited))
        if conflict
        else None,
    )


def next_move(state: State) -> str:
    economy, name = state.of(Economy), Glossary(state)
    if proposal := economy.proposal:
        if proposal.auction and proposal.auction.turn:
            return f"{name(proposal.auction.turn)} to bid or pass."
        return "The Narrator to close the proposal" + ("." if proposal.auction else ", unless someone contests it.")
    if not (conflict := economy.conflict):
        return ""
    if conflict.awaited:
        return f"{name.all(conflict.awaited)} to commit points."
    if waiting := economy.still_to_bid():
        return f"{name.all(waiting)} to bid for panel {conflict.panel}."
    return f"The Narrator to reveal panel {conflict.panel}."


def explain_points(records: Iterable[Record], holder: str, name: Naming) -> Iterator[Movement]:
    """Traces each change to the points that a holder has in hand."""
    balance, occasion = 0, ""
    for record, event in readable(records):
        if isinstance(event, Decision):
            # A players' copy lacks a blind bid, and must read the same.
            occasion = "" if isinstance(event, Secret | IssueResolved | HolderAdded) else summary(event, name)
        elif isinstance(event, PointsMoved) and event.holder == holder and event.change:
            balance += event.change
            reason = CAUSES[event.cause] + (f" ({event.color})" if event.color != "white" else "")
            why = f"from the {event.stake}" if event.cause == "returned" else occasion
            yield Movement(record.position, record.header().issue, event.change, balance, reason + because(why))


def holdings(state: State) -> dict[str, str]:
    return {pool.holder: _holdings(pool) for pool in story_table(state).pools}


def _holdings(pool: Pool) -> str:
    parts = [f"{points} {color}" for color in COLORS[1:] if (points := getattr(pool, color))]
    if pool.set_aside:
        parts.append(f"{pool.set_aside} more aside")
    if pool.support:
        parts.append(f"{pool.support} Support")
    return counted(pool.points, "story point") + (f" ({', '.join(parts)})" if parts else "")
