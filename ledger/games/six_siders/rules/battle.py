"""The feat, its headline, the Danger roll, and the end of the game."""

from collections.abc import Sequence

from events import six_siders as events
from events.base import Outcome
from events.dice import Rolled
from events.errors import Refusal
from ledger.games.six_siders.rules.tables import entries_of, path_of
from ledger.games.six_siders.rules.turns import require_turn
from ledger.rules.checks import require_faces
from ledger.rules.scene import Scene
from projections.handlers import Handlers
from projections.six_siders.state import Club, Game
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()
# No roll is below the least Danger, and no roll reaches the most.
_LEAST_DANGER, _MOST_DANGER = 0, events.SIDES + 1


@deciders.on(events.FeatCalled)
def _roll_feat(state: State, decision: events.FeatCalled, dice: Dice) -> Sequence[Outcome]:
    game, feats, player = require_turn(state, decision), entries_of(state, "feat"), decision.player
    require_faces(decision.draw, 1, "the feat's die alone")
    rolled = Scene(state, dice).roll(path_of(decision, "feat", player), player, "feat")
    return [rolled, events.FeatDone(player, rolled.total, feats[rolled.total - 1], game.round.foes[player].entry)]


@deciders.on(events.HeadlineWritten)
def _judge_headline(state: State, decision: events.HeadlineWritten, _dice: Dice) -> Sequence[Outcome]:
    game, rules, admirers = require_turn(state, decision), state.rules.of(events.Rules), set(decision.admirers)
    others = set(game.seats) - {decision.player}
    _require_words(decision.text)
    if not admirers <= others or len(admirers) < len(decision.admirers):
        raise Refusal(
            f"only the other players judge the headline of {state.of(Club).names[decision.player]}, once each",
            "name those of them who call it clever",
        )
    return [_verdict(game, rules, len(admirers))]


@deciders.on(events.HeadlineAnnounced)
def _announce(state: State, decision: events.HeadlineAnnounced, _dice: Dice) -> Sequence[Outcome]:
    require_turn(state, decision)
    _require_words(decision.text)
    return []


@deciders.on(events.VoteCast)
def _count_vote(state: State, decision: events.VoteCast, _dice: Dice) -> Sequence[Outcome]:
    game = require_turn(state, decision)
    if len(game.voters) > 1:
        return []
    return [_verdict(game, state.rules.of(events.Rules), sum([*game.round.votes.values(), decision.clever]))]


def _require_words(headline: str) -> None:
    if not headline.strip():
        raise Refusal("the headline is empty", "to go without one, use campaign six-siders danger")


def _verdict(game: Game, rules: events.Rules, admirers: int) -> events.DangerSet:
    judges = len(game.seats) - 1
    if admirers < {"any": 1, "most": judges // 2 + 1, "all": judges}[rules.clever_votes]:
        return events.DangerSet(game.round.danger, "plain-headline")
    return events.DangerSet(max(game.round.danger - rules.clever_headline_bonus, _LEAST_DANGER), "clever-headline")


@deciders.on(events.DangerFaced)
def _face_danger(state: State, decision: events.DangerFaced, dice: Dice) -> Sequence[Outcome]:
    require_turn(state, decision)
    require_faces(decision.draw, 1, "the Danger die alone")
    scene, rules, player = Scene(state, dice), state.rules.of(events.Rules), decision.player
    game = scene.game(Club).game
    if game.round.headline is None:
        scene.emit(events.DangerSet(min(game.round.danger + rules.no_headline_penalty, _MOST_DANGER), "no-headline"))
    rolled = scene.roll(path_of(decision, "danger", player), player, "danger", needs=game.round.danger)
    scene.emit(_battle(game, rolled))
    short = tuple(id for id in game.seats if id != player and game.tokens[id] < rules.power_tokens)
    if rolled.passed and short:
        scene.emit(events.TokensRegained(short))
    return [*scene.outcomes, *_victory(game, rules)]


def _battle(game: Game, rolled: Rolled) -> events.BattleWon | events.BattleLost:
    now, player, foe = game.round, rolled.by, game.round.foes[rolled.by]
    assert now.fighter and now.feat, "the bidding and the feat come first"
    if not rolled.passed:
        return events.BattleLost(now.number, player, foe.entry, rolled.total, now.danger, now.fighter.bid)
    points = foe.roll * now.feat.roll
    score = game.scores[player] + points
    return events.BattleWon(now.number, player, foe.entry, now.feat.entry, rolled.total, now.danger, points, score)


def _victory(game: Game, rules: events.Rules) -> list[events.GameWon]:
    """The end of the game, if a player has won.

    If the winning score is lowered in mid-game, several may be past it. They play on until one is ahead.
    """
    best = max(game.scores.values())
    leaders = [id for id in game.seats if game.scores[id] == best]
    return [events.GameWon(game.number, leaders[0], best)] if best >= rules.winning_score and len(leaders) == 1 else []
