"""A character's sheet as it stands, written as a file to correct."""

from collections.abc import Iterator, Mapping
from typing import Any

from events.in_force.rules import Rules
from events.in_force.sheets import CHARACTERISTICS, TRAININGS, Sheet
from ledger.files.blanks import as_toml
from projections.in_force.measures import bonus_of
from projections.in_force.state import Character


def sheet_form(character: Character, rules: Rules) -> str:
    sheet = character.sheet
    lines = [
        "# The sheet as it stands, for: campaign in-force edit NAME FILE --reason TEXT",
        f"revision = {character.revision}   # leave this: it tells whether play has changed the sheet since",
        "",
        *_keys(name=sheet.name, player=sheet.player, **{each: sheet.scores.of(each) for each in CHARACTERISTICS}),
        *_keys(size=sheet.size, vitality=sheet.vitality),
        f"pages = {sheet.pages}   # the level, now {character.level}, follows them, and its training with it",
        *_keys(weaknesses=sheet.weaknesses, inventions=list(sheet.inventions.values())),
        f"heightened = {_inline(sheet.heightened)}",
        f"training = {_inline({each: sheet.training.get(each, 0) for each in TRAININGS})}   # still to take",
        *_tables(sheet, rules),
    ]
    return "\n".join(lines) + "\n"


def _keys(**values: object) -> list[str]:
    return [f"{key} = {as_toml(value)}" for key, value in values.items() if value is not None]


def _inline(table: Mapping[Any, object]) -> str:
    return f"{{ {', '.join(_keys(**table))} }}" if table else "{}"


def _tables(sheet: Sheet, rules: Rules) -> Iterator[str]:
    for area in sheet.knowledge.values():
        yield "\n[[knowledge]]"
        bonus = bonus_of(area, rules) if area.raised else None
        yield from _keys(name=area.name, type=area.type, bonus=bonus, expertise=area.expertise)
    for power in sheet.powers.values():
        permanent, used = ([s.name for s in power.stunts.values() if s.permanent == wanted] for wanted in (True, False))
        yield "\n[[powers]]"
        yield from _keys(name=power.name, characteristic=power.characteristic, vitality=power.vitality)
        yield from _keys(stunts=permanent, used_stunts=used)
