"""Story points, for the bulletin and for `story-points show`."""

from collections.abc import Iterator, Mapping

from events.records import readable
from events.story_points import changes, holders, panels
from ledger.publish.document import Block, Bullets, Table, section
from ledger.store.timeline import Timeline
from projections.glossary import Glossary
from projections.state import State
from projections.story_points.views import KINDS_OF_THE_GAME, OpenConflict, OpenProposal, StoryTable, story_table
from projections.summaries import summary
from projections.words import counted, listed, sentence

_NEWS = (
    holders.PointsAwarded,
    changes.ChangeSettled,
    changes.ChangeVetoed,
    changes.HeroRebooted,
    changes.PaymentFellShort,
    panels.ConflictStarted,
    panels.SideModified,
    panels.PanelRevealed,
    panels.ConflictSettled,
)


def story_section(
    timeline: Timeline, after: int, upto: int, state: State, heading: str = "Story points", only_news: bool = False
) -> list[Block]:
    """What was bought and fought over between two positions, and how the table stands in `state`.

    With `only_news`, nothing if the game has not been played between them.
    """
    if not state.story_points.holders:
        return []
    events = [event for _, event in readable(timeline.records(after, upto, KINDS_OF_THE_GAME))]
    if only_news and not events:
        return []
    name = Glossary(state)
    news = [sentence(summary(event, name)) for event in events if isinstance(event, _NEWS)]
    return section(heading, [Bullets(news), *table_page(story_table(state))])


def table_page(table: StoryTable) -> Iterator[Block]:
    colored = table.colors != "none"
    headings = ["Holder", "Points", *["White/red/blue/yellow/black"] * colored, "Aside", "Support"]
    rows = [
        [p.holder, p.points, *[f"{p.white}/{p.red}/{p.blue}/{p.yellow}/{p.black}"] * colored, p.set_aside, p.support]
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
    yield Bullets([f"{_shares(bid.pledges)}: worth {bid.value}{', passed' * bid.passed}" for bid in proposal.bids])
    yield f"{proposal.leader} leads. " + (
        f"{proposal.turn} is to bid or pass." if proposal.turn else "The bidding is over."
    )


def _conflict(conflict: OpenConflict) -> Iterator[Block]:
    yield f'The conflict "{conflict.title}" is at panel {conflict.panel}.'
    yield Bullets(
        [
            f"{_shares(side.left)} left; Specialty {side.specialty}{f', {side.bonus:+} on the bid' * bool(side.bonus)};"
            f" {counted(side.panels, 'panel')} won; {'its bid is in' if side.has_bid else 'still to bid'}"
            for side in conflict.sides
        ]
    )
