"""Spite combat, for the bulletin and for `spite show`."""

from collections.abc import Iterator

from ledger.publish.document import Block, Bullets, Table
from ledger.publish.games import Hooks
from projections.spite.summaries import harm
from projections.spite.views import Battlefield, FighterRow, FightReport, OpenDamage
from projections.words import counted, listed

_HEADINGS = ("Fighter", "Side", "Hit points", "Weapon", "Armour", "Shield", "Status")


def page(field: Battlefield) -> Iterator[Block]:
    if field.fight:
        yield _headline(field.fight)
    yield Table(_HEADINGS, [_row(row, field.fight) for row in field.fighters]) if field.fighters else "No fighters."
    if field.fight:
        yield Bullets([_damage(each) for each in field.fight.damage])


def _headline(fight: FightReport) -> str:
    result = f"Won by {fight.winner}" if fight.winner else "Ended undecided" if fight.over else "Still on"
    title, sides = f", {fight.title}" if fight.title else "", " against ".join(fight.sides)
    return f"Fight {fight.number}{title}: {sides}. {result} after {counted(fight.rounds, 'round')}."


def _row(row: FighterRow, fight: FightReport | None) -> list[object]:
    status = row.status
    if fight and not fight.over and status == "standing" and not row.attacks:
        status = "no attack" if row.side in fight.sides else "elsewhere"
    return [
        row.fighter,
        row.side,
        f"{row.hp} of {row.full_hp}",
        row.weapon,
        row.armour,
        "yes" if row.shield else "",
        status,
    ]


def _damage(damage: OpenDamage) -> str:
    shares = listed(f"{share} to {name}" for name, share in damage.shares.items() if share)
    return f"The last round dealt {harm(damage.amount, damage.cause)} to {damage.side}: {shares}."


HOOKS = Hooks(page)
