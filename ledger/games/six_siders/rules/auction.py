"""The foe rolls, and the bidding for the media's attention."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from events.base import Outcome
from events.errors import Refusal
from events.six_siders import AuctionStands, AuctionWon, BidMade, BidPassed, DangerSet, FoeCornered, RoundCalled, Rules
from ledger.games.six_siders.rules.tables import entries_of, path_of
from ledger.games.six_siders.rules.turns import ready_for, require_turn, under_way
from ledger.rules.checks import require_faces
from ledger.rules.scene import Scene
from projections.handlers import Handlers
from projections.six_siders.state import Club, Game
from projections.six_siders.views import bids_in_words, tokens_in_words
from projections.state import State
from projections.words import listed
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


@deciders.on(RoundCalled)
def _roll_foes(state: State, decision: RoundCalled, dice: Dice) -> Sequence[Outcome]:
    game, foes, scene = _require_new_round(state, decision), entries_of(state, "foe"), Scene(state, dice)
    names = [state.of(Club).names[id] for id in game.seats]
    require_faces(decision.draw, len(names), f"one each for {listed(names)}")
    rolls: dict[str, int] = {}
    for player in game.seats:
        rolls[player] = scene.roll(path_of(decision, "foe", player), player, "foe").total
        scene.emit(FoeCornered(player, rolls[player], foes[rolls[player] - 1]))
    return [*scene.outcomes, DangerSet(max(rolls.values()), "foes"), AuctionStands(_opener(game, rolls))]


def _require_new_round(state: State, decision: RoundCalled) -> Game:
    game = under_way(state, decision.game)
    ready_for(state, RoundCalled)
    if decision.round <= game.round.number:
        raise Refusal(f"there has already been a round {decision.round}", "roll again")
    if list(decision.players) != game.seats:
        raise Refusal(f"the foe rolls are not for the players of game {game.number}, in their seats", "roll again")
    return game


@deciders.on(BidMade)
def _bid(state: State, decision: BidMade, _dice: Dice) -> Sequence[Outcome]:
    game, auction = _require_bidder(state, decision)
    names, held = state.of(Club).names, game.tokens[decision.player]
    allowed = range(auction.bid + 1 if auction.leader else 0, held + 1)
    if not allowed:
        hint = "pass"
    elif auction.leader:
        hint = f"bid {bids_in_words(allowed)}, or pass"
    else:
        hint = f"bid {bids_in_words(allowed)}"
    if decision.tokens > held:
        raise Refusal(f"{names[decision.player]} has {tokens_in_words(held)}, and cannot bid {decision.tokens}", hint)
    if auction.leader and decision.tokens <= auction.bid:
        raise Refusal(f"a bid of {decision.tokens} does not top the {auction.bid} of {names[auction.leader]}", hint)
    return [_move_on(state, replace(auction, bid=decision.tokens, passed=()), decision.player)]


@deciders.on(BidPassed)
def _pass(state: State, decision: BidPassed, _dice: Dice) -> Sequence[Outcome]:
    _, auction = _require_bidder(state, decision)
    if auction.leader is None:
        raise Refusal(
            f"{state.of(Club).names[decision.player]} opens the bidding, and cannot pass", "a bid of 0 will do"
        )
    return [_move_on(state, replace(auction, passed=(*auction.passed, decision.player)), auction.leader)]


def _require_bidder(state: State, decision: BidMade | BidPassed) -> tuple[Game, AuctionStands]:
    game = require_turn(state, decision)
    assert game.round.auction, "the phase is bidding"
    return game, game.round.auction


def _move_on(state: State, auction: AuctionStands, leader: str) -> AuctionStands | AuctionWon:
    """Gives the turn to the next bidder, or ends the auction if all the others have passed.

    Each lap of the table starts with the opener. Equal foe rolls go clockwise from the leader, who made the last bid.
    """
    game = state.of(Club).game
    if not (rivals := set(game.seats) - {leader, *auction.passed}):
        return AuctionWon(leader, auction.bid)
    heard, rolls = (*auction.heard, auction.turn), {id: foe.roll for id, foe in game.round.foes.items()}
    unheard = rivals - set(heard)
    if state.rules.of(Rules).bid_order == "clockwise":
        turn = _clockwise(game, auction.turn, rivals)[0]
    elif not unheard and (opener := _opener(game, rolls)) in rivals:
        turn = opener
    else:
        turn = min(_clockwise(game, leader, unheard or rivals), key=rolls.__getitem__)
    return replace(auction, turn=turn, leader=leader, heard=heard if turn in unheard else ())


def _opener(game: Game, rolls: Mapping[str, int]) -> str:
    """The player who opens the bidding: the one with the lowest foe roll.

    A tie goes clockwise from the last fighter. In the first round nobody has fought, so it goes by seat order.
    """
    return min(_clockwise(game, game.last_fighter or game.seats[-1], game.seats), key=rolls.__getitem__)


def _clockwise(game: Game, start: str, players: Iterable[str]) -> list[str]:
    """The players in clockwise order from the seat after `start`, so that `start` comes last."""
    return sorted(players, key=lambda id: (game.seats.index(id) - game.seats.index(start) - 1) % len(game.seats))
