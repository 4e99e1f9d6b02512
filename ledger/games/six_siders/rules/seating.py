"""Starting a game, and giving one up."""

from collections.abc import Sequence

from events import limits
from events.base import Outcome
from events.errors import Refusal
from events.six_siders import FEWEST_SEATS, MOST_SEATS, GameAbandoned, GameStarted, Player, Rules, TokensDealt
from ledger.games.six_siders.rules.turns import under_way
from ledger.rules.checks import require_id
from projections.handlers import Handlers
from projections.names import name_key
from projections.six_siders.state import IDLE, Club
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


def require_seats(count: int) -> None:
    if count < FEWEST_SEATS:
        raise Refusal(f"a game needs at least {FEWEST_SEATS} players", "name them all, clockwise round the table")
    if count > MOST_SEATS:
        raise Refusal(f"{count:,} players are past the limit of {MOST_SEATS} at a table", "seat fewer")


def require_distinct(players: Sequence[Player]) -> None:
    for place, player in enumerate(players):
        require_id(player.id, "player")
        if any(other.id == player.id or name_key(other.name) == name_key(player.name) for other in players[:place]):
            raise Refusal(f"{player.name} already has a seat", "give each player a name of their own")


@deciders.on(GameStarted)
def _start(state: State, decision: GameStarted, _dice: Dice) -> Sequence[Outcome]:
    club, seats = state.of(Club), tuple(player.id for player in decision.players)
    if club.game.phase not in IDLE:
        raise Refusal(f"game {club.game.number} is not over", "play it out, or use campaign six-siders abandon")
    if decision.game <= club.game.number:
        raise Refusal(f"there has already been a game {decision.game}", "start it again")
    require_seats(len(seats))
    require_distinct(decision.players)
    if len({*club.names, *seats}) > limits.PEOPLE_IN_A_GAME:
        raise Refusal(
            f"that is past the limit of {limits.PEOPLE_IN_A_GAME} players in a campaign", "use names from earlier games"
        )
    return [TokensDealt(seats, state.rules.of(Rules).power_tokens)]


@deciders.on(GameAbandoned)
def _abandon(state: State, decision: GameAbandoned, _dice: Dice) -> Sequence[Outcome]:
    under_way(state, decision.game)
    return []
