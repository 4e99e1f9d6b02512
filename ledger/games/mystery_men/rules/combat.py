"""A fight, round by round."""

from collections.abc import Mapping, Sequence

from events.mystery_men.fights import BlowStruck, FightBegan, FightEnded, FightResult
from events.mystery_men.values import Foe
from ledger.games.mystery_men.rules.fighters import (
    Fighter,
    blow_sizes,
    damage_modifiers,
    foe_fighter,
    hero_fighter,
    save_terms,
)
from ledger.games.mystery_men.rules.matchups import find_targets, pair_off
from ledger.games.mystery_men.rules.turn import Turn


def fight(
    turn: Turn,
    path: str,
    heroes: Sequence[str],
    foes: Sequence[Foe],
    *,
    rivals: Sequence[str] = (),
    engagements: Mapping[str, Sequence[str]] | None = None,
) -> FightEnded:
    turn.emit(FightBegan(turn.address(path), tuple(heroes), tuple(foes), tuple(rivals)))
    ours = [hero_fighter(turn.season, id) for id in sorted(heroes)]
    theirs = [*(hero_fighter(turn.season, id) for id in sorted(rivals)), *map(foe_fighter, foes)]
    pair_off(turn, path, ours, theirs, engagements or {})
    rounds, ours_up, theirs_up = 0, _standing(ours), _standing(theirs)
    while ours_up and theirs_up and rounds < turn.rules.round_limit:
        rounds += 1
        find_targets(turn, round_path := f"{path}/round-{rounds}", ours_up, theirs_up)
        for attacker in _by_speed(turn, path, ours_up + theirs_up):
            if attacker.left and attacker.target:
                _attack(turn, round_path, rounds, attacker, attacker.target)
        ours_up, theirs_up = _standing(ours_up), _standing(theirs_up)
    result: FightResult = "lost" if not ours_up else "got-away" if theirs_up else "won"
    downed = tuple(hero.id for hero in ours if not hero.left)
    ended = FightEnded(turn.address(path), result, rounds, tuple(heroes), downed)
    turn.emit(ended)
    return ended


def trade_blows(turn: Turn, path: str, first: str, second: str) -> None:
    """Has two heroes strike one blow each, even if the first blow floors the other."""
    pair = _by_speed(turn, path, [hero_fighter(turn.season, id) for id in (first, second)])
    for attacker, target in (pair, pair[::-1]):
        dice = blow_sizes(attacker, target, turn.rules)[0]
        _strike(turn, f"{path}/round-1", 1, attacker, target, dice, doubled=dice > attacker.ratings.power)


def _standing(fighters: list[Fighter]) -> list[Fighter]:
    return [fighter for fighter in fighters if fighter.left]


def _by_speed(turn: Turn, path: str, fighters: list[Fighter]) -> list[Fighter]:
    by_id = {fighter.id: fighter for fighter in fighters}
    return [by_id[id] for id in turn.ranked(f"{path}/initiative", by_id, lambda id: by_id[id].speed)]


def _attack(turn: Turn, path: str, round: int, attacker: Fighter, target: Fighter) -> None:
    sizes, again = blow_sizes(attacker, target, turn.rules), False
    doubled = sum(sizes) > attacker.ratings.power
    for dice in sizes:
        if target.left:
            _strike(turn, path, round, attacker, target, dice, doubled, again)
        again = True


def _strike(
    turn: Turn, path: str, round: int, attacker: Fighter, target: Fighter, dice: int, doubled: bool, again: bool = False
) -> None:
    """`path` is the round's."""
    suffix = "/2" if again else ""
    saved, damage = False, 0
    if terms := save_terms(attacker, target, turn.rules):
        modifiers, needs = terms
        save_path = f"{path}/{target.id}/save/{attacker.id}{suffix}"
        saved = turn.roll(save_path, target.id, "save", modifiers, needs=needs).passed
    if not saved:
        damage_path, modifiers = f"{path}/{attacker.id}/damage{suffix}", damage_modifiers(attacker, target)
        damage = max(0, turn.roll(damage_path, attacker.id, "damage", modifiers, sides=(6,) * dice).total)
        target.left = max(0, target.left - damage)
    turn.emit(BlowStruck(round, attacker.id, target.id, damage, target.left, saved, doubled, attacker.reinforcing))
