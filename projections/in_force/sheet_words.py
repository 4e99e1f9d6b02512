"""A sheet in words, fact by fact, so that two can be compared."""

from collections.abc import Iterator

from events.in_force.sheets import CHARACTERISTICS, TRAININGS, Area, Sheet, Training
from projections.words import listed

TRAINING_WORDS: dict[Training, str] = {
    "basic": "raise to 12",
    "improvement": "+1 or Interest",
    "mastery": "stunt or invention",
    "size": "change of Size",
}


def _area(area: Area) -> str:
    raised = f" {'raised' if area.raised > 0 else 'lowered'} by {abs(area.raised)}" if area.raised else ""
    return f"{area.expertise or ''} {area.type.title()}{raised}".lstrip()


def _facts(sheet: Sheet) -> Iterator[tuple[str, object]]:
    yield from (("name", sheet.name), ("player", sheet.player or "none"))
    yield from ((each.title(), sheet.scores.of(each)) for each in CHARACTERISTICS)
    yield from (("Size", sheet.size), ("full Vitality", sheet.vitality), ("pages", sheet.pages))
    yield "Weaknesses", listed(each.title() for each in sheet.weaknesses) or "none"
    yield from ((f"Heightened {each.title()}", grade) for each, grade in sheet.heightened.items())
    yield from ((f"Knowledge Area {area.name}", _area(area)) for area in sheet.knowledge.values())
    for power in sheet.powers.values():
        yield f"power {power.name}", f"{power.characteristic.title()}, {power.vitality} Vitality"
        for stunt in power.stunts.values():
            yield f'stunt "{stunt.name}" of {power.name}', "permanent" if stunt.permanent else "used"
    yield from ((f"invention {name}", "held") for name in sheet.inventions.values())
    yield from ((f"training left ({TRAINING_WORDS[each]})", sheet.training.get(each, 0)) for each in TRAININGS)


def changes_between(before: Sheet, after: Sheet) -> list[str]:
    old, new = dict(_facts(before)), dict(_facts(after))
    changes = []
    for what in {**old, **new}:
        if old.get(what) == new.get(what):
            continue
        if what not in new:
            changes.append(f"{what} removed")
        elif what not in old:
            changes.append(f"{what} ({new[what]}) added")
        else:
            changes.append(f"{what} from {old[what]} to {new[what]}")
    return changes
