"""What holds of story points on any timeline."""

from collections import Counter

from events.story_points.changes import ChangeSettled
from events.story_points.holders import PenaltyGiven, PointsAwarded, PointsMoved, PointsTraded
from events.story_points.panels import ConflictSettled
from tests.games.story_points.table import COLORS


def check_pools(table):
    """No pool is below 0, and what is set aside is what is at stake."""
    assert all(getattr(each, part) >= 0 for each in table.pools for part in (*COLORS, "set_aside", "support"))
    staked = Counter()
    for bid in table.proposal.bids if table.proposal else ():
        staked.update(bid.pledges)
    for side in table.conflict.sides if table.conflict else ():
        staked.update(side.committed)
    assert +staked == {each.holder: each.set_aside for each in table.pools if each.set_aside}


def check_conservation(table, events):
    """Every point that was gained is held, set aside or spent."""
    flows, declared = Counter(), Counter()
    for event in events:
        if isinstance(event, PointsMoved):
            flows[event.cause] += event.change + event.aside
        declared["spent"] += sum(event.paid.values()) if isinstance(event, ChangeSettled | ConflictSettled) else 0
        declared["awarded"] += event.points if isinstance(event, PointsAwarded) else 0
        declared["lost"] += event.points if isinstance(event, PenaltyGiven) else 0
        declared["taxed"] += 2 * event.tax if isinstance(event, PointsTraded) else 0
    assert [flows[cause] for cause in ("set-aside", "returned", "allocation", "trade", "succession")] == [0] * 5
    gained = flows["refresh"] + declared["awarded"] + flows["support"] + flows["swap"] + flows["refund"]
    spent = declared["spent"] + declared["taxed"] + declared["lost"] - flows["retirement"]
    assert gained == sum(each.points + each.set_aside for each in table.pools) + spent
