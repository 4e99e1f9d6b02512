"""How each fact of Six-Siders changes the state."""

from events import six_siders as events
from projections.handlers import Handlers
from projections.six_siders.state import Club, Game, Phase, Round
from projections.state import State

facts: Handlers[None] = Handlers()


def _game(state: State) -> Game:
    return state.of(Club).game


def _clear_round(game: Game, phase: Phase) -> None:
    game.phase, game.round = phase, Round(game.round.number)


@facts.on(events.GameStarted)
def _started(state: State, event: events.GameStarted) -> None:
    club, seats = state.of(Club), [player.id for player in event.players]
    club.names.update(event.introduces())
    club.game = Game(event.game, "foes", seats, dict.fromkeys(seats, 0), dict.fromkeys(seats, 0))


@facts.on(events.TokensDealt)
def _dealt(state: State, event: events.TokensDealt) -> None:
    for player in event.players:
        _game(state).tokens[player] += event.tokens


@facts.on(events.RoundCalled)
def _round_called(state: State, event: events.RoundCalled) -> None:
    game = _game(state)
    game.round = Round(game.round.number, event.round)


@facts.on(events.FoeCornered)
def _foe_cornered(state: State, event: events.FoeCornered) -> None:
    _game(state).round.foes[event.player] = event


@facts.on(events.DangerSet)
def _danger_set(state: State, event: events.DangerSet) -> None:
    game = _game(state)
    game.round.danger = event.danger
    if event.cause in ("clever-headline", "plain-headline"):
        game.phase = "danger"


@facts.on(events.AuctionStands)
def _auction_stands(state: State, event: events.AuctionStands) -> None:
    game = _game(state)
    game.phase, game.round.number, game.round.auction = "bidding", game.round.called, event


@facts.on(events.AuctionWon)
def _auction_won(state: State, event: events.AuctionWon) -> None:
    game = _game(state)
    game.phase, game.round.auction, game.round.fighter = "feat", None, event


@facts.on(events.FeatDone)
def _feat_done(state: State, event: events.FeatDone) -> None:
    game = _game(state)
    game.phase, game.round.feat = "headline", event


@facts.on(events.HeadlineWritten)
def _headline_written(state: State, event: events.HeadlineWritten) -> None:
    game = _game(state)
    game.phase, game.round.headline = "danger", event.text


@facts.on(events.HeadlineAnnounced)
def _headline_announced(state: State, event: events.HeadlineAnnounced) -> None:
    _game(state).round.headline = event.text


@facts.on(events.VoteCast)
def _vote_cast(state: State, event: events.VoteCast) -> None:
    _game(state).round.votes[event.player] = event.clever


@facts.on(events.BattleWon)
def _battle_won(state: State, event: events.BattleWon) -> None:
    game = _game(state)
    game.scores[event.player] += event.points
    game.last_fighter = event.player
    _clear_round(game, "foes")


@facts.on(events.BattleLost)
def _battle_lost(state: State, event: events.BattleLost) -> None:
    game = _game(state)
    game.tokens[event.player] -= event.tokens
    game.last_fighter = event.player
    _clear_round(game, "foes")


@facts.on(events.TokensRegained)
def _regained(state: State, event: events.TokensRegained) -> None:
    for player in event.players:
        _game(state).tokens[player] += 1


@facts.on(events.GameWon)
def _game_won(state: State, event: events.GameWon) -> None:
    club = state.of(Club)
    club.game.phase, club.game.winner = "won", event.player
    club.wins[event.player] = club.wins.get(event.player, 0) + 1


@facts.on(events.GameAbandoned)
def _abandoned(state: State, _event: events.GameAbandoned) -> None:
    _clear_round(_game(state), "abandoned")
