"""The present facts of Six-Siders."""

from typing import ClassVar, Literal

from msgspec import Struct, field

from events.six_siders import AuctionStands, AuctionWon, FeatDone, FoeCornered

# What the table waits for, or how the game ended. The Danger roll may also be made in place of a headline.
Phase = Literal["unstarted", "foes", "bidding", "feat", "headline", "danger", "won", "abandoned"]
IDLE: tuple[Phase, ...] = ("unstarted", "won", "abandoned")


class Round(Struct):
    """The round being played.

    Between rounds it holds only the last round's `number`. `called` is the new round's number, and becomes `number`
    once all the foes are rolled.
    """

    number: int = 0
    called: int = 0
    foes: dict[str, FoeCornered] = {}
    danger: int = 0
    auction: AuctionStands | None = None
    fighter: AuctionWon | None = None
    feat: FeatDone | None = None
    headline: str | None = None
    # Whether each voter so far calls an announced headline clever.
    votes: dict[str, bool] = {}


class Game(Struct):
    number: int = 0
    phase: Phase = "unstarted"
    seats: list[str] = []
    scores: dict[str, int] = {}
    tokens: dict[str, int] = {}
    round: Round = field(default_factory=Round)
    last_fighter: str | None = None
    winner: str | None = None

    @property
    def turn(self) -> str | None:
        """The player whose turn it is. None before the foe rolls, which everyone makes."""
        if self.round.fighter:
            return self.round.fighter.player
        return self.round.auction.turn if self.round.auction else None

    @property
    def voters(self) -> list[str]:
        """Those who are yet to vote on an announced headline."""
        if self.phase != "headline" or self.round.headline is None:
            return []
        return [id for id in self.seats if id != self.turn and id not in self.round.votes]


class Club(Struct):
    """Everyone who has had a seat, and the latest game."""

    game_name: ClassVar[str] = "six_siders"

    names: dict[str, str] = {}
    wins: dict[str, int] = {}
    game: Game = field(default_factory=Game)
