"""Story points, for the bulletin and for `story-points show`."""

from collections.abc import Iterator, Mapping

from ledger.publish.document import Block, Bullets, Table
from ledger.publish.games import Hooks
from projections.story_points.views import OpenConflict, OpenProposal, OpenSide, StoryTable
from projections.words import counted, listed


def page(table: StoryTable) -> Iterator[Block]:
    colored = table.colors != "none"
    headings = ["Holder", "Points", *(["White/red/blue/yellow/black"] if colored else []), "Aside", "Support"]
    rows = [
        [
            p.holder,
            p.points,
            *([f"{p.white}/{p.red}/{p.blue}/{p.yellow}/{p.black}"] if colored else []),
            p.set_aside,
            p.support,
        ]
        for p in table.pools
    ]
    yield Table(headings, rows)
    yield Bullets([f'{pool.holder} is an Icon: "{pool.nickname}".' for pool in table.pools if pool.icon])
    yield from open_business(table)


def open_business(table: StoryTable) -> Iterator[Block]:
    if table.proposal:
        yield from _proposal(table.proposal)
    if table.conflict:
        yield from _conflict(table.conflict)


def _shares(shares: Mapping[str, int]) -> str:
    return listed(f"{name} {points}" for name, points in shares.items())


def _proposal(proposal: OpenProposal) -> Iterator[Block]:
    yield f'Proposed: "{proposal.text}" ({proposal.type}, {proposal.tier.title()}, cost {proposal.cost}).'
    if not proposal.bids:
        yield f"To pay: {_shares(proposal.price)}. It has the consent of {listed(proposal.consents)}."
        return
    yield Bullets(
        [f"{_shares(bid.pledges)}: worth {bid.value}{', passed' if bid.passed else ''}" for bid in proposal.bids]
    )
    yield f"{proposal.leader} leads. " + (
        f"{proposal.turn} is to bid or pass." if proposal.turn else "The bidding is over."
    )


def _conflict(conflict: OpenConflict) -> Iterator[Block]:
    stage = "is about to start" if conflict.committing else f"is at panel {conflict.panel}"
    yield f'The conflict "{conflict.title}" {stage}.'
    yield Bullets([_committing(side) if conflict.committing else _fighting(side) for side in conflict.sides])


def _committing(side: OpenSide) -> str:
    return "; ".join(
        f"{name} is still to commit" if name in side.waiting_for else f"{name} commits {points}"
        for name, points in side.committed.items()
    )


def _fighting(side: OpenSide) -> str:
    ratings = _shares({side.leader: side.specialty} | side.allies) if side.allies else side.specialty
    bonus = f", {side.bonus:+} on the bid" if side.bonus else ""
    who = f"{listed(side.waiting_for)} " if len(side.left) > 1 else ""
    bid = "its bid is in" if side.has_bid else f"{who}still to bid"
    return f"{_shares(side.left)} left; Specialty {ratings}{bonus}; {counted(side.panels, 'panel')} won; {bid}"


HOOKS = Hooks(page)
