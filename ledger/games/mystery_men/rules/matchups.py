"""Who fights whom."""

from collections.abc import Mapping, Sequence

from ledger.games.mystery_men.rules.fighters import Fighter
from ledger.games.mystery_men.rules.turn import Turn


def pair_off(
    turn: Turn,
    path: str,
    heroes: list[Fighter],
    foes: list[Fighter],
    engagements: Mapping[str, Sequence[str]],
) -> None:
    """Gives the fighters their first targets: as ordered, and then by roll. Whoever is left over will reinforce."""
    for hero in heroes:
        if named := [foe for foe in foes if foe.id in engagements.get(hero.id, ())]:
            unclaimed = [foe for foe in named if all(other.target is not foe for other in heroes)]
            hero.target = _pick(turn, f"{path}/matchup/{hero.id}", hero, unclaimed or named)
    free_heroes = [hero for hero in heroes if hero.target is None]
    claimed = {hero.target.id for hero in heroes if hero.target}
    # The mightiest choose first, so that it is the unluckiest team that meets them.
    free_foes = sorted((foe for foe in foes if foe.id not in claimed), key=lambda foe: -foe.ratings.value)
    choosers, options = (free_foes, free_heroes)
    if len(free_foes) > len(free_heroes):
        choosers, options = options, choosers
    for chooser in choosers:
        chooser.target = _pick(turn, f"{path}/matchup/{chooser.id}", chooser, options)
        chooser.target.target = chooser
        options.remove(chooser.target)


def find_targets(turn: Turn, path: str, heroes: list[Fighter], foes: list[Fighter]) -> None:
    """Gives a target to each standing fighter who has none at the start of a round.

    The fighter turns on an attacker, or else reinforces.
    """
    sides, all_engaged = ((heroes, foes), (foes, heroes)), True
    for fighter in heroes + foes:
        fighter.reinforcing, fighter.slowed = False, 0
        if not (fighter.target and fighter.target.left):
            fighter.target, all_engaged = None, False
    if all_engaged:
        return
    for side, enemies in sides:
        attackers: dict[str, list[Fighter]] = {}
        for enemy in enemies:
            if enemy.target:
                attackers.setdefault(enemy.target.id, []).append(enemy)
        for fighter in side:
            if fighter.target is None and fighter.id in attackers:
                fighter.target = _pick(turn, f"{path}/{fighter.id}/target", fighter, attackers[fighter.id])
    for side, enemies in sides:
        if idle := [fighter for fighter in side if fighter.target is None]:
            _reinforce(turn, path, idle, side, enemies)


def _reinforce(turn: Turn, path: str, idle: list[Fighter], side: list[Fighter], enemies: list[Fighter]) -> None:
    engaged = dict.fromkeys([enemy.id for enemy in enemies], 0)
    for fighter in side:
        if fighter.target:
            engaged[fighter.target.id] += 1
    for fighter in idle:
        fewest = min(engaged.values())
        options = [enemy for enemy in enemies if engaged[enemy.id] == fewest]
        fighter.target = _pick(turn, f"{path}/{fighter.id}/target", fighter, options)
        fighter.reinforcing, fighter.slowed = True, turn.rules.reinforcement_penalty
        engaged[fighter.target.id] += 1


def _pick(turn: Turn, path: str, chooser: Fighter, options: Sequence[Fighter]) -> Fighter:
    """Chooses a target. Between the heroes of different teams, the blow falls on the team with less Luck."""
    if len(options) == 1:
        return options[0]
    least = min((option.luck for option in options if option.luck is not None), default=None)
    return turn.choose(path, chooser.id, "target", [each for each in options if each.luck in (None, least)])
