"""What the examples in the commands' help need first."""

from datetime import UTC, datetime, timedelta

from ledger import Campaign


class AStoryFromTheFuture:
    def __iter__(self):
        with Campaign.open(clock=lambda: datetime.now(UTC) + timedelta(days=400)) as campaign:
            campaign.story("The clock is wrong")
        return iter(())


FIRST = {
    **dict.fromkeys(("diff", "retcon", "publish"), ("what-if lucky",)),
    "redo": ["undo"],
    "correct-clock": AStoryFromTheFuture(),
}
