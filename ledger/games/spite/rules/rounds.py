"""A round's opposed rolls. They fall at the same moment, so one who goes down in a round has still attacked."""

from collections.abc import Sequence

from events.base import Outcome
from events.errors import Refusal
from events.spite.fights import Attack, Clashed, Party, RoundCalled
from events.spite.rules import Rules
from ledger.games.spite.rules.damage import land_evenly
from ledger.games.spite.rules.lookup import before_round, each_once, require_fighting
from ledger.rules.checks import require_faces
from ledger.rules.scene import Scene
from projections.handlers import Handlers
from projections.spite.state import Field, Fight
from projections.state import State
from projections.words import dice_in_words, listed
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()
Pairs = Sequence[tuple[Sequence[str], Sequence[str]]]
# The sizes of each attacker's dice, by id, in the order in which the attackers roll.
Hands = dict[str, tuple[int, ...]]
_MOST_LISTED = 20


def opposed(field: Field, fight: Fight, pairs: Pairs) -> Pairs:
    """Who rolls against whom: as paired, or else side against side."""
    for side in fight.sides:
        if not field.standing(side):
            raise Refusal(f"nobody of {side} is left standing", "close the fight with campaign spite end")
    named = [id for pair in pairs for party in pair for id in party]
    each_once(field, named)
    for id in named:
        require_fighting(field, fight, id)
    for ours, theirs in pairs:
        _require_enemies(field, ours, theirs)
    return pairs or [(field.standing(fight.sides[0]), field.standing(fight.sides[1]))]


def _require_enemies(field: Field, ours: Sequence[str], theirs: Sequence[str]) -> None:
    first, second = ({field.fighters[id].sheet.side for id in party} for party in (ours, theirs))
    if len(first) > 1 or len(second) > 1 or first == second:
        names = (listed(field.fighters[id].name for id in party) for party in (ours, theirs))
        raise Refusal(f"{' against '.join(names)} is not one side against the other", "pair each with an enemy")


def hands(state: State, fight: Fight, round: int, pairs: Pairs) -> Hands:
    field, rules = state.of(Field), state.rules.of(Rules)
    present = (id for pair in pairs for party in pair for id in party)
    return {id: field.fighters[id].dice(rules) for id in present if fight.holding.get(id) != round}


def owners(dice: Hands) -> tuple[str, ...]:
    return tuple(id for id, sides in dice.items() for _ in sides)


def _require_own_faces(field: Field, decision: RoundCalled, dice: Hands) -> None:
    if not decision.draw.typed:
        return
    order = [f"{field.fighters[id].name}'s {dice_in_words(sides)}" for id, sides in dice.items()]
    in_order = f"them in this order: {', '.join(order[:_MOST_LISTED])}{', ...' if len(order) > _MOST_LISTED else ''}"
    if decision.owners != owners(dice):
        changed = (id for id in sorted({*decision.owners, *dice}) if decision.owners.count(id) != len(dice.get(id, ())))
        names = listed(field.fighters[id].name if id in field.fighters else id for id in changed) or "any of them"
        raise Refusal(f"the typed faces no longer fit the dice of {names}", "roll the round again")
    require_faces(decision.draw, len(decision.owners), in_order if order else "none, since nobody attacks")
    sizes = (size for sides in dice.values() for size in sides)
    for id, size, face in zip(decision.owners, sizes, decision.draw.typed, strict=True):
        if not 1 <= face <= size:
            raise Refusal(f"{field.fighters[id].name}'s d{size} has no face {face}", f"give {in_order}")


def _attack(scene: Scene, decision: RoundCalled, id: str, dice: Hands) -> Attack:
    if id not in dice:
        return Attack(id)
    roll = scene.roll(f"spite/fight-{decision.fight}/round-{decision.round}/{id}", id, "attack", sides=dice[id])
    return Attack(id, roll.faces, tuple(place for place, face in enumerate(roll.faces) if face == roll.sides[place]))


def _party(side: str, ours: Sequence[Attack], theirs: Sequence[Attack], rules: Rules) -> Party:
    """One party's total in a clash, and the damage that it takes.

    The loser takes the difference. The winner's highest faces are part of that already, so they are not added as spite.
    """
    total, against = (sum(sum(attack.faces) for attack in attacks) for attacks in (ours, theirs))
    if total < against:
        return Party(side, tuple(ours), total, against - total, "difference")
    spite = sum(attack.faces[place] for attack in theirs for place in attack.highest)
    return Party(side, tuple(ours), total, spite if total > against or rules.spite_on_a_tie else 0, "spite")


@deciders.on(RoundCalled)
def _roll(state: State, decision: RoundCalled, dice: Dice) -> Sequence[Outcome]:
    field, rules, scene = state.of(Field), state.rules.of(Rules), Scene(state, dice)
    fight = before_round(field, decision.fight, decision.round)
    pairs = opposed(field, fight, decision.pairs)
    held = hands(state, fight, decision.round, pairs)
    _require_own_faces(field, decision, held)
    for pair in pairs:
        ours, theirs = ([_attack(scene, decision, id, held) for id in party] for party in pair)
        sides = [field.fighters[party[0]].sheet.side for party in pair]
        parties = _party(sides[0], ours, theirs, rules), _party(sides[1], theirs, ours, rules)
        scene.emit(Clashed(decision.round, parties))
        for party in sorted(parties, key=lambda party: party.total):
            scene.emit(*land_evenly(field, rules, decision.round, party))
    return scene.outcomes
