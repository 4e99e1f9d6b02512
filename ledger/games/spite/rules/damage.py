"""Where a round's damage lands: evenly at first, and then as a spread or a shield changes it."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from events.base import Outcome
from events.errors import Refusal
from events.spite.fights import DamageSpread, DamageTaken, Party, ShieldBroken
from events.spite.rules import Rules
from ledger.games.spite.rules.fighters import fall_or_rise
from ledger.games.spite.rules.lookup import SHOW, fighter_called, open_fight
from projections.handlers import Handlers
from projections.spite.state import Field, Fight
from projections.spite.summaries import harm
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


def _evenly(amount: int, hit_points: Mapping[str, int]) -> dict[str, int]:
    """Splits damage evenly.

    (H) The odd points go one each to those with the most hit points, and among equals by id.
    """
    share, odd = divmod(amount, len(hit_points))
    toughest = sorted(hit_points, key=lambda id: (-hit_points[id], id))
    return {id: share + (place < odd) for place, id in enumerate(toughest)}


def _unhurt(field: Field, round: int, party: Party, id: str) -> DamageTaken:
    hp = field.fighters[id].hp
    return DamageTaken(id, round, party.cause, 0, 0, hp, hp)


def _land(field: Field, rules: Rules, taken: DamageTaken, share: int) -> Iterator[Outcome]:
    """The outcomes when a fighter takes `share` of the damage, in place of what `taken` records."""
    fighter, pierced = field.fighters[taken.fighter], taken.cause == "spite" and rules.spite_ignores_armour
    stopped = 0 if pierced or taken.shielded else min(share, fighter.sheet.armour)
    after = taken.before if taken.shielded else max(0, taken.before - share + stopped)
    yield replace(taken, share=share, armour_stopped=stopped, after=after)
    yield from fall_or_rise(fighter, after)


def land_evenly(field: Field, rules: Rules, round: int, party: Party) -> Iterator[Outcome]:
    shares = _evenly(party.takes, {id: field.fighters[id].hp for id in party.fighters})
    for id in party.fighters:
        if shares[id]:
            yield from _land(field, rules, _unhurt(field, round, party, id), shares[id])


def _just_after(field: Field, decision: DamageSpread | ShieldBroken) -> Fight:
    fight = open_fight(field, decision.fight)
    if decision.round != fight.round or not fight.hit:
        raise Refusal(
            "there is no fresh damage to change",
            "a spread or a shield comes straight after the round that dealt it; campaign undo takes back a later move",
        )
    return fight


def _party_of(field: Field, fight: Fight, ids: Sequence[str]) -> Party:
    parties = {id: party for party in fight.hit for id in party.fighters}
    for id in ids:
        name = fighter_called(field, id).name
        if id not in parties:
            raise Refusal(f"no damage of round {fight.round} can fall on {name}", SHOW)
        if parties[id] is not parties[ids[0]]:
            first = field.fighters[ids[0]].name
            raise Refusal(f"{first} and {name} do not share the same damage", "give each a spread of their own")
    return parties[ids[0]]


def _shares(decision: DamageSpread, party: Party, taken: Mapping[str, DamageTaken]) -> dict[str, int]:
    fixed = {id: share for id, share in decision.shares.items() if share is not None}
    others = {id: taken[id].before for id in decision.shares if id not in fixed}
    rest = party.takes - sum(fixed.values())
    if rest < 0 or (rest and not others):
        raise Refusal(
            f"the shares come to {sum(fixed.values())}, and there is {harm(party.takes, party.cause)} to spread",
            "give shares before armour; a name with no number takes the rest",
        )
    return fixed | (_evenly(rest, others) if others else {})


@deciders.on(DamageSpread)
def _spread(state: State, decision: DamageSpread, _dice: Dice) -> Sequence[Outcome]:
    field, rules = state.of(Field), state.rules.of(Rules)
    fight = _just_after(field, decision)
    party = _party_of(field, fight, list(decision.shares))
    taken = {id: fight.taken.get(id) or _unhurt(field, fight.round, party, id) for id in party.fighters}
    shares = _shares(decision, party, taken)
    changed = (replace(each, revised=True) for id, each in taken.items() if shares.get(id, 0) != each.share)
    return [outcome for each in changed for outcome in _land(field, rules, each, shares.get(each.fighter, 0))]


@deciders.on(ShieldBroken)
def _break_shield(state: State, decision: ShieldBroken, _dice: Dice) -> Sequence[Outcome]:
    field = state.of(Field)
    open_fight(field, decision.fight)
    fighter = fighter_called(field, decision.fighter)
    if not fighter.sheet.shield:
        raise Refusal(
            f"{fighter.name} has no shield", "a shield works once; campaign spite edit --shield gives a new one"
        )
    taken = _just_after(field, decision).taken.get(decision.fighter)
    if not taken or taken.after == taken.before:
        raise Refusal(f"{fighter.name} lost no hit points in round {decision.round}", "keep the shield for later")
    return list(_land(field, state.rules.of(Rules), replace(taken, shielded=True, revised=True), taken.share))
