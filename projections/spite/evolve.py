"""How each fact of spite combat changes the state."""

from msgspec.structs import replace

from events.base import Event
from events.spite import fighters, fights
from projections.handlers import Handlers
from projections.spite.state import Field, Fight, Fighter
from projections.state import State

facts: Handlers[None] = Handlers()


def _fight(state: State) -> Fight:
    if not (fight := state.of(Field).fight):
        raise LookupError("a fight")
    return fight


@facts.on(fighters.FighterEdited, fighters.FightersHealed, fighters.FightersHurt, fights.FightEnded)
def _damage_stands(state: State, _event: Event) -> None:
    """Makes the last round's damage final, since play has moved on from its dice."""
    if fight := state.of(Field).fight:
        fight.hit, fight.taken = [], {}


@facts.on(fighters.FightersAdded)
def _added(state: State, event: fighters.FightersAdded) -> None:
    state.of(Field).fighters.update({sheet.id: Fighter(sheet, sheet.hp) for sheet in event.sheets})


@facts.on(fighters.SheetChanged)
def _sheet_changed(state: State, event: fighters.SheetChanged) -> None:
    state.of(Field).fighters[event.sheet.id].sheet = event.sheet


@facts.on(fighters.FightersRemoved)
def _removed(state: State, event: fighters.FightersRemoved) -> None:
    _damage_stands(state, event)
    field = state.of(Field)
    for id in event.fighters:
        field.fighters.pop(id, None)
    if fight := field.fight:
        fight.fled = [id for id in fight.fled if id in field.fighters]
        fight.holding = {id: round for id, round in fight.holding.items() if id in field.fighters}


@facts.on(fighters.HitPointsChanged)
def _hit_points_changed(state: State, event: fighters.HitPointsChanged) -> None:
    state.of(Field).fighters[event.fighter].hp = event.after


@facts.on(fights.FightStarted)
def _started(state: State, event: fights.FightStarted) -> None:
    state.of(Field).fight = Fight(event.fight, event.sides, event.title)


@facts.on(fights.ActionTaken)
def _action_taken(state: State, event: fights.ActionTaken) -> None:
    _damage_stands(state, event)
    if event.then == "holds":
        _fight(state).holding[event.fighter] = event.round
    elif event.then == "flees":
        _fight(state).fled.append(event.fighter)


@facts.on(fights.RoundCalled)
def _round_called(state: State, event: fights.RoundCalled) -> None:
    _damage_stands(state, event)
    fight = _fight(state)
    fight.round, fight.rounds, fight.holding = event.round, fight.rounds + 1, {}


@facts.on(fights.Clashed)
def _clashed(state: State, event: fights.Clashed) -> None:
    _fight(state).hit.extend(party for party in event.parties if party.takes)


@facts.on(fights.DamageTaken)
def _damage_taken(state: State, event: fights.DamageTaken) -> None:
    state.of(Field).fighters[event.fighter].hp = event.after
    _fight(state).taken[event.fighter] = event


@facts.on(fights.ShieldBroken)
def _shield_broken(state: State, event: fights.ShieldBroken) -> None:
    fighter = state.of(Field).fighters[event.fighter]
    fighter.sheet = replace(fighter.sheet, shield=False)


@facts.on(fights.FightSettled)
def _settled(state: State, event: fights.FightSettled) -> None:
    _fight(state).over, _fight(state).winner = True, event.winner
