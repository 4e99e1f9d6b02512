"""What the examples in the commands' help need first."""

from datetime import UTC, datetime, timedelta

from ledger import Campaign


def record_a_story_in_the_future():
    with Campaign.open(clock=lambda: datetime.now(UTC) + timedelta(days=400)) as campaign:
        campaign.story("The clock is wrong")


FIRST = {
    **dict.fromkeys(("diff", "retcon", "publish"), ("what-if lucky",)),
    "redo": ["undo"],
    "correct-clock": [record_a_story_in_the_future],
}
