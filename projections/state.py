"""All that is true at one point of a timeline. It holds present facts, never a growing history."""

from datetime import datetime
from typing import Any, ClassVar, Protocol, TypeVar

from msgspec import Struct, field

from events.campaign import CampaignStarted, Commitment, IssueLocked
from events.codec import copy_of, from_plain
from events.games import ALWAYS_IN_PLAY
from events.house_rules import HouseRules
from events.random_tables import RandomTable
from projections.mystery_men.state import Season

# Raise it whenever the state's shape or `evolve` changes, so that older snapshots are passed over.
SNAPSHOT_VERSION = 2


class GameState(Protocol):
    """A table game's part of the state."""

    game_name: ClassVar[str]


Game = TypeVar("Game", bound=GameState)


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
    # The lock on the open issue. A new seed or a change of canon voids it. The rules never look at it.
    lock: IssueLocked | None = None
    last_dispute: int = 0
    open_disputes: list[int] = []
    # The snapshots of format 1 hold it here, and not under `games`.
    mystery_men: Season = field(default_factory=Season)
    tables: dict[str, RandomTable] = {}
    # The entries of each table that have come up this issue.
    drawn: dict[str, list[int]] = {}
    # The state of each table game that has been played. A snapshot gives plain data, which `of` converts on first use.
    games: dict[str, Any] = {}

    def of(self, shape: type[Game]) -> Game:
        """A game's own part of the state."""
        game = shape.game_name
        if game not in self.games:
            return shape()
        if not isinstance(own := self.games[game], shape):
            own = self.games[game] = from_plain(own, shape)
        return own

    def games_in_play(self) -> list[str]:
        return [ALWAYS_IN_PLAY, *sorted(self.games)]

    def count(self, path: str, number: int) -> None:
        """Notes that `number` has been used in this issue under `path`, the start of an address without its issue."""
        self.numbered[f"{self.issue}/{path}"] = number

    def copy(self) -> "State":
        return copy_of(self)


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
        tables={table.id: table for table in started.tables},
    )
