"""In Force: everyone at a glance, for `show`, the bulletin and the site; and one player's sheet."""

from collections.abc import Iterator
from itertools import groupby

from events.in_force.sheets import TRAININGS
from ledger.publish.document import Block, Bullets, Heading, Table, section
from ledger.publish.games import Hooks
from projections.in_force.chronicle import PlayerSheet
from projections.in_force.measures import SIZES
from projections.in_force.sheet_words import TRAINING_WORDS
from projections.in_force.views import (
    Characters,
    CharacterSheet,
    KnownPower,
    Saves,
    assets_in_words,
    below_twelve,
    scores_in_words,
)
from projections.words import counted, listed, sentence


def page(view: Characters) -> Iterator[Block]:
    playing = [each for each in view.characters if not each.retired]
    rows = [
        [each.character, each.level, each.pages, f"{each.vitality}/{each.full_vitality}", scores_in_words(each)]
        for each in playing
    ]
    yield Table(["Character", "Level", "Pages", "Vitality", "Str/End/Agi/Int/Cha"], rows)
    yield Bullets([_at_a_glance(each) for each in playing])
    if retired := [each.character for each in view.characters if each.retired]:
        yield sentence(f"Retired: {listed(retired)}")


def _at_a_glance(sheet: CharacterSheet) -> str:
    training = "; ".join(what + (f" (x{count})" if count > 1 else "") for what, count, _ in _offers(sheet))
    has = sentence(f"{sheet.character}: {', '.join([f'Size {sheet.size}', *assets_in_words(sheet)])}")
    return has + (f" Training to take: {training}." if training else "")


def _offers(sheet: CharacterSheet) -> Iterator[tuple[str, int, str]]:
    """The training that the character can use now: its kind, how many times, and what it can be spent on."""
    stunts = [f'"{stunt}"' for power in sheet.powers for stunt in power.used_stunts]
    inventions = ["an invention"] if any(area.expertise for area in sheet.knowledge) else []
    uses = {
        "basic": listed(below_twelve(sheet), "or"),
        "improvement": "a characteristic, a Knowledge Area or a new Interest",
        "mastery": listed([*stunts, *inventions], "or") or "a stunt, once it has been pulled off",
        "size": listed((f"to {size}" for size in (sheet.size - 1, sheet.size + 1) if size in SIZES), "or"),
    }
    yield from ((TRAINING_WORDS[e], sheet.training[e], uses[e]) for e in TRAININGS if sheet.training[e] and uses[e])


def sheet_page(player: PlayerSheet) -> Iterator[Block]:
    sheet = player.sheet
    yield Heading(sheet.character + (f", played by {sheet.player}" if sheet.player else ""), 1)
    yield f"{_progress(sheet)} Vitality {sheet.vitality} of {sheet.full_vitality}. Size {sheet.size}."
    if sheet.retired:
        yield "Retired."
    saves = [[_characteristic(name, s), s.score, s.challenging, s.hard] for name, s in sheet.characteristics.items()]
    yield Table(["Save, on d20 or under", "Standard", "Challenging", "Hard"], saves)
    areas = [
        f"{a.name} +{a.bonus} ({a.type.title()}{f', {a.expertise}' if a.expertise else ''})" for a in sheet.knowledge
    ]
    yield from section("Knowledge Areas", [Bullets(areas)])
    yield from section("Powers", [Bullets([_power(power) for power in sheet.powers])])
    yield from section("Inventions", [Bullets(sheet.inventions)])
    offers = [f"{what[0].upper()}{what[1:]}{f' (x{n})' if n > 1 else ''}: {uses}" for what, n, uses in _offers(sheet)]
    yield from section("Training to take", [Bullets(offers)])
    yield Heading("Chronicle")
    for issue, entries in groupby(player.chronicle, lambda entry: entry.issue):
        yield Heading(f"Issue {issue}", 3)
        yield Bullets([sentence(entry.summary) for entry in entries])


def _progress(sheet: CharacterSheet) -> str:
    ahead = f"level {sheet.level + 1} is at {sheet.next_level_at:,}" if sheet.next_level_at else "it is the last"
    return f"Level {sheet.level}, with {counted(sheet.pages, 'page')}; {ahead}."


def _characteristic(name: str, saves: Saves) -> str:
    notes = []
    if saves.heightened:
        notes.append(f"Heightened {saves.heightened}")
    if saves.weakness:
        notes.append("Weakness")
    return name.title() + (f" ({', '.join(notes)})" if notes else "")


def _power(power: KnownPower) -> str:
    costs = f"{power.vitality} Vitality, {power.push} pushed, {power.full_power} at full power"
    lists = (("Permanent stunts", power.stunts), ("Stunts that need a save", power.used_stunts))
    stunts = "".join(f" {sentence(f'{what}: {listed(names)}')}" for what, names in lists if names)
    return f"{power.name} ({power.characteristic.title()}): {costs}.{stunts}"


HOOKS = Hooks(page)
