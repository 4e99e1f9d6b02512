"""All that is true at one point of a timeline. It holds present facts, never a growing history."""

from datetime import datetime

from msgspec import Struct, field

from events.campaign import CampaignStarted, Commitment
from events.codec import decode, encode
from events.house_rules import HouseRules
from projections.mystery_men.state import Season
from projections.story_points.state import Economy

# Raise it whenever the state's shape or `evolve` changes, so that older snapshots are passed over.
SNAPSHOT_VERSION = 1


class State(Struct):
    id: bytes
    title: str
    zone: str
    rules: HouseRules
    public_key: bytes
    chosen_secret: bool
    first_issue: int
    issue: int
    due: datetime
    commitment: Commitment
    # Every commitment whose seed this timeline has not published, the present one included.
    unrevealed: list[Commitment] = []
    # None until the issue is announced.
    issue_title: str | None = None
    # The highest number used this issue under each start of an address, such as `3/table/wolfgirl`.
    numbered: dict[str, int] = {}
    # How many seeds this issue has had since the one that opened it.
    later_seeds: int = 0
    last_dispute: int = 0
    open_disputes: list[int] = []
    mystery_men: Season = field(default_factory=Season)
    story_points: Economy = field(default_factory=Economy)

    def copy(self) -> "State":
        return decode(encode(self), State)


def initial_state(started: CampaignStarted) -> State:
    return State(
        id=started.id,
        title=started.title,
        zone=started.zone,
        rules=started.rules,
        public_key=started.public_key,
        chosen_secret=started.chosen_secret,
        first_issue=started.issue,
        issue=started.issue,
        due=started.due,
        commitment=started.commitment,
    )
