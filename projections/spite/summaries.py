"""One line of English for each event of spite combat.

A side's name may be singular or plural, so it is never the subject of a verb.
"""

from collections.abc import Iterator

from events.base import Event
from events.spite import fighters, fights
from projections.naming import Naming
from projections.words import agree, because, counted, dice_in_words, listed

_THEN = {"attacks": "", "holds": ", in place of an attack", "flees": ", and leaves the fight"}


def summary(event: Event, name: Naming) -> str | None:
    return _of_fighters(event, name) or _of_fights(event, name)


def hit_points(number: int) -> str:
    return counted(number, "hit point")


def _weapon(weapon: fighters.Weapon) -> str:
    kinds = (f"a {die} weapon" for die in weapon if isinstance(die, str))
    return " + ".join(filter(None, (*kinds, dice_in_words([die for die in weapon if isinstance(die, int)]))))


def _kit(sheet: fighters.Sheet) -> str:
    parts = [hit_points(sheet.hp), _weapon(sheet.weapon)]
    if sheet.armour:
        parts.append(f"armour {sheet.armour}")
    if sheet.shield:
        parts.append("a shield")
    return listed(parts)


def _added(sheets: tuple[fighters.Sheet, ...]) -> Iterator[str]:
    alike: dict[tuple[str, str], list[str]] = {}
    for sheet in sheets:
        alike.setdefault((sheet.side, _kit(sheet)), []).append(sheet.name)
    for (side, kit), names in alike.items():
        yield f"{listed(names)} {agree(names, 'joins', 'join')} {side}, {agree(names, '', 'each ')}with {kit}"


def _edits(event: fighters.FighterEdited) -> Iterator[str]:
    if event.side is not None:
        yield f"a place with {event.side}"
    if event.hp is not None:
        yield f"{hit_points(event.hp)} when unhurt"
    if event.weapon is not None:
        yield _weapon(event.weapon)
    if event.armour is not None:
        yield f"armour {event.armour}"
    if event.shield is not None:
        yield "a shield" if event.shield else "no shield"


def _of_fighters(event: Event, name: Naming) -> str | None:
    match event:
        case fighters.FightersAdded(sheets):
            return "; ".join(_added(sheets))
        case fighters.SideFormed(side):
            return f"That makes a new side: {side}"
        case fighters.FighterEdited():
            return f"{name(event.fighter)} now has {listed(_edits(event))}{because(event.reason)}"
        case fighters.SheetChanged(sheet):
            return f"{sheet.name}, of {sheet.side}: {_kit(sheet)}"
        case fighters.FightersRemoved(ids):
            return f"{name.all(ids)} {agree(ids, 'leaves', 'leave')} the game"
        case fighters.FightersHealed(ids, hp, reason):
            how = "in full" if hp is None else f"by {hp}"
            return f"{name.all(ids)} {agree(ids, 'is', 'are')} healed {how}{because(reason)}"
        case fighters.FightersHurt(ids, hp, reason):
            return f"{name.all(ids)} {agree(ids, 'is', 'are each')} hurt for {hp}{because(reason)}"
        case fighters.FighterAbsent(id):
            return f"{name(id)} is not in the game, and is left out"
        case fighters.HitPointsChanged(id, before, after):
            return f"{name(id)} goes from {before} to {hit_points(after)}"
        case fighters.FighterFell(id):
            return f"{name(id)} is down"
        case fighters.FighterRose(id):
            return f"{name(id)} is back up"
    return None


def _attack(attack: fights.Attack, name: Naming) -> str:
    faces = "+".join(f"{face}{'!' if place in attack.highest else ''}" for place, face in enumerate(attack.faces))
    return f"{name(attack.fighter)}: {faces or 'no attack'}"


def _party(party: fights.Party, name: Naming) -> str:
    return f"{party.side} {party.total} ({', '.join(_attack(attack, name) for attack in party.attacks)})"


def harm(amount: int, cause: fights.Cause) -> str:
    return f"{amount} {'spite' if cause == 'spite' else 'damage'}"


def _clash(event: fights.Clashed, name: Naming) -> str:
    first, second = event.parties
    hit = sorted((party for party in event.parties if party.takes), key=lambda party: party.total)
    dealt = listed(f"{harm(party.takes, party.cause)} to {party.side}" for party in hit) or "no damage"
    tie = "a tie, and " if first.total == second.total else ""
    return f"Round {event.round}: {_party(first, name)} against {_party(second, name)}. That is {tie}{dealt}"


def _damage(event: fights.DamageTaken, name: Naming) -> str:
    taken = harm(event.share, event.cause) if event.share else "nothing"
    if event.shielded:
        how = f"takes {taken} on the shield"
    else:
        how = f"takes {taken}{' instead' if event.revised else ''}"
        if event.armour_stopped:
            how += f", less {event.armour_stopped} for armour"
    return f"{name(event.fighter)} {how}: {hit_points(event.after)} left"


def _shares(event: fights.DamageSpread, name: Naming) -> str:
    fixed = [f"{share} to {name(id)}" for id, share in event.shares.items() if share is not None]
    others = [id for id, share in event.shares.items() if share is None]
    if not others:
        return ", ".join(fixed)
    rest = f"{'the rest' if fixed else 'all'} to {name.all(others)}"
    return ", ".join([*fixed, rest])


def _of_fights(event: Event, name: Naming) -> str | None:
    match event:
        case fights.FightStarted(fight, (first, second), title):
            return f"Fight {fight}{f', {title},' if title else ''} begins: {first} against {second}"
        case fights.ActionTaken():
            return f'{name(event.fighter)} acts in round {event.round}: "{event.text}"{_THEN[event.then]}'
        case fights.RoundCalled():
            pairs = "; ".join(f"{name.all(ours)} against {name.all(theirs)}" for ours, theirs in event.pairs)
            return f"Round {event.round} of fight {event.fight} is rolled{because(pairs) or ', side against side'}"
        case fights.Clashed():
            return _clash(event, name)
        case fights.DamageTaken():
            return _damage(event, name)
        case fights.DamageSpread():
            return f"The referee spreads the damage of round {event.round}: {_shares(event, name)}"
        case fights.ShieldBroken():
            return f"{name(event.fighter)} gives up a shield to cancel the damage of round {event.round}"
        case fights.FightEnded(fight, reason):
            return f"The referee ends fight {fight}{because(reason)}"
        case fights.FightSettled(_, rounds, winner):
            return (
                f"After {counted(rounds, 'round')}, {f'the victory goes to {winner}' if winner else 'it is undecided'}"
            )
    return None
