"""The referee's rulings."""

from collections.abc import Sequence

from events import limits
from events.base import Outcome
from events.errors import Refusal
from events.mystery_men import rulings
from events.mystery_men.turn import CloutChanged, HeroCaptured, HeroFreed, XpChanged
from ledger.games.mystery_men.rules.combat import fight
from ledger.games.mystery_men.rules.lookup import known_hero, known_team
from ledger.games.mystery_men.rules.turn import Turn
from ledger.rules.checks import require_new_number, require_someone
from projections.handlers import Handlers
from projections.state import State
from projections.words import told_apart
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


@deciders.on(rulings.CloutRuled)
def _adjust(state: State, decision: rulings.CloutRuled, _dice: Dice) -> Sequence[Outcome]:
    team = known_team(state, decision.team)
    for currency, change in decision.changes.items():
        if team.clout[currency] + change < 0:
            raise Refusal(
                f"{team.name} has {team.clout[currency]} {currency.title()}, and cannot lose {-change}",
                "a balance never goes below 0",
            )
    return [CloutChanged(team.id, currency, change, "ruling") for currency, change in decision.changes.items()]


@deciders.on(rulings.XpRuled)
def _rule_xp(state: State, decision: rulings.XpRuled, _dice: Dice) -> Sequence[Outcome]:
    hero = known_hero(state, decision.hero)
    if abs(decision.change) > limits.AMOUNT:
        raise Refusal(f"the XP is past the limit of {limits.AMOUNT:,}", "give less")
    if hero.xp + decision.change < 0:
        held, loss = told_apart(hero.xp, -decision.change)
        raise Refusal(f"{hero.name} has {held} XP, and cannot lose {loss}", "XP never goes below 0")
    return [XpChanged(hero.id, decision.change, "ruling")]


@deciders.on(rulings.BonusRuled)
def _rule_bonus(state: State, decision: rulings.BonusRuled, _dice: Dice) -> Sequence[Outcome]:
    known_hero(state, decision.hero)
    return []


@deciders.on(rulings.CaptureRuled)
def _capture(state: State, decision: rulings.CaptureRuled, _dice: Dice) -> Sequence[Outcome]:
    hero = known_hero(state, decision.hero)
    if hero.captive:
        raise Refusal(f"{hero.name} is already a captive", "see campaign roster")
    return [HeroCaptured(hero.id)]


@deciders.on(rulings.ReleaseRuled)
def _release(state: State, decision: rulings.ReleaseRuled, _dice: Dice) -> Sequence[Outcome]:
    hero = known_hero(state, decision.hero)
    if not hero.captive:
        raise Refusal(f"{hero.name} is not a captive", "see campaign roster")
    return [HeroFreed(hero.id, "ruling")]


@deciders.on(rulings.FightStaged)
def _stage_fight(state: State, decision: rulings.FightStaged, dice: Dice) -> Sequence[Outcome]:
    fighters = [known_hero(state, id).id for id in (*decision.heroes, *decision.rivals)]
    if not decision.heroes or not (decision.rivals or decision.foes):
        raise Refusal("a fight needs two sides", "name a hero, and whom to fight with --against")
    if len(set(fighters)) < len(fighters):
        raise Refusal("a hero is in the fight twice", "name each hero once")
    path = require_new_number(state, "fight", decision.number)
    turn = Turn(state, dice)
    fight(turn, path, decision.heroes, decision.foes, rivals=decision.rivals)
    return turn.outcomes


@deciders.on(rulings.AwardRuled)
def _award(state: State, decision: rulings.AwardRuled, _dice: Dice) -> Sequence[Outcome]:
    for winner in decision.winners:
        require_someone(state, winner)
    return []


@deciders.on(rulings.WorldEnded)
def _end_world(state: State, _decision: rulings.WorldEnded, _dice: Dice) -> Sequence[Outcome]:
    if state.mystery_men.world_ended:
        raise Refusal("the world has already been destroyed", "campaign undo can take that back")
    return []
