"""The events of Four-Color Six-Siders. Each move names its game, its round and who makes it."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta

from events.base import Decision, GameRules, Outcome, Rolling, Value
from events.limits import Amount, Name, Note, Positive, Score
from events.random_tables import Entry

SIDES = 6
FEWEST_SEATS, MOST_SEATS = 2, 20
Players = Annotated[tuple[Name, ...], Meta(max_length=MOST_SEATS)]
Step = Annotated[int, Meta(ge=0, le=SIDES)]


class Rules(GameRules, frozen=True):
    game = "six_siders"

    bid_order: Literal["foe-roll", "clockwise"] = "foe-roll"
    power_tokens: Score = 3
    winning_score: Positive = 50
    clever_votes: Literal["most", "any", "all"] = "most"
    clever_headline_bonus: Step = 1
    no_headline_penalty: Step = 1


class Player(Value, frozen=True):
    id: Name
    name: Name


class GameStarted(Decision, frozen=True):
    """A game starts. `players` are in clockwise order."""

    kind = "six-siders-game-started"
    game: Positive
    players: Annotated[tuple[Player, ...], Meta(max_length=MOST_SEATS)]

    def introduces(self) -> Mapping[str, str]:
        return {player.id: player.name for player in self.players}


class GameAbandoned(Decision, frozen=True):
    kind = "six-siders-game-abandoned"
    game: Positive
    reason: Note


class RoundCalled(Rolling, frozen=True):
    """A round begins. Each of `players` rolls for a foe, in this order."""

    kind = "six-siders-round-called"
    game: Positive
    round: Positive
    players: Players


class BidMade(Decision, frozen=True):
    kind = "six-siders-bid-made"
    game: Positive
    round: Positive
    player: Name
    tokens: Amount


class BidPassed(Decision, frozen=True):
    kind = "six-siders-bid-passed"
    game: Positive
    round: Positive
    player: Name


class FeatCalled(Rolling, frozen=True):
    kind = "six-siders-feat-called"
    game: Positive
    round: Positive
    player: Name


class HeadlineWritten(Decision, frozen=True):
    """A player gives a headline. `admirers` are the other players who call it clever."""

    kind = "six-siders-headline-written"
    game: Positive
    round: Positive
    player: Name
    text: Note
    admirers: Players = ()


class HeadlineAnnounced(Decision, frozen=True):
    """A player gives a headline, on which each of the others is yet to vote."""

    kind = "six-siders-headline-announced"
    game: Positive
    round: Positive
    player: Name
    text: Note


class VoteCast(Decision, frozen=True):
    kind = "six-siders-vote-cast"
    game: Positive
    round: Positive
    player: Name
    clever: bool


class DangerFaced(Rolling, frozen=True):
    kind = "six-siders-danger-faced"
    game: Positive
    round: Positive
    player: Name


class TokensDealt(Outcome, frozen=True):
    kind = "six-siders-tokens-dealt"
    players: tuple[str, ...]
    tokens: int


class FoeCornered(Outcome, frozen=True):
    kind = "six-siders-foe-cornered"
    player: str
    roll: int
    entry: Entry


class DangerSet(Outcome, frozen=True):
    kind = "six-siders-danger-set"
    danger: int
    cause: Literal["foes", "clever-headline", "plain-headline", "no-headline"]


class AuctionStands(Outcome, frozen=True):
    """How the bidding stands.

    `passed` are the players who have passed since the last bid. `heard` are those who have had their turn in this lap
    of the table.
    """

    kind = "six-siders-auction-stands"
    turn: str
    leader: str | None = None
    bid: int = 0
    passed: tuple[str, ...] = ()
    heard: tuple[str, ...] = ()


class AuctionWon(Outcome, frozen=True):
    kind = "six-siders-auction-won"
    player: str
    bid: int


class FeatDone(Outcome, frozen=True):
    kind = "six-siders-feat-done"
    player: str
    roll: int
    entry: Entry
    foe: Entry


class BattleWon(Outcome, frozen=True):
    """A player beats the Danger. `score` is the new total, which includes `points`."""

    kind = "six-siders-battle-won"
    round: int
    player: str
    foe: Entry
    feat: Entry
    roll: int
    danger: int
    points: int
    score: int


class BattleLost(Outcome, frozen=True):
    kind = "six-siders-battle-lost"
    round: int
    player: str
    foe: Entry
    roll: int
    danger: int
    tokens: int


class TokensRegained(Outcome, frozen=True):
    """Each of `players` regains one Power Token."""

    kind = "six-siders-tokens-regained"
    players: tuple[str, ...]


class GameWon(Outcome, frozen=True):
    kind = "six-siders-game-won"
    game: int
    player: str
    score: int
