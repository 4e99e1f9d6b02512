"""Each character's sheet as it stands, with every number worked out."""

from msgspec import Struct

from events.in_force.rules import Rules
from events.in_force.sheets import CHARACTERISTICS, TRAININGS, Area, Characteristic, Power, Sheet
from projections.in_force import measures
from projections.in_force.measures import cost_of, save_target
from projections.in_force.state import Cast, Character
from projections.state import State
from projections.words import agree, counted, listed


class Saves(Struct, frozen=True):
    """A characteristic's score, and what its saves need. A Standard save needs the score itself."""

    score: int
    challenging: int
    hard: int
    weakness: bool
    heightened: str | None


class KnownArea(Struct, frozen=True):
    name: str
    type: str
    bonus: int
    expertise: str | None


class KnownPower(Struct, frozen=True):
    """A power as a sheet shows it.

    The three numbers are costs in Vitality. `stunts` are permanent, and `used_stunts` still take a save.
    """

    name: str
    characteristic: str
    vitality: int
    push: int
    full_power: int
    stunts: list[str]
    used_stunts: list[str]


class CharacterSheet(Struct, frozen=True):
    """A character's sheet, with every number worked out.

    `next_level_at` is in pages, and None at the last level. `training` is what is still to take.
    """

    character: str
    player: str | None
    level: int
    pages: int
    next_level_at: int | None
    vitality: int
    full_vitality: int
    size: int
    characteristics: dict[str, Saves]
    knowledge: list[KnownArea]
    powers: list[KnownPower]
    inventions: list[str]
    training: dict[str, int]
    retired: bool


class Characters(Struct, frozen=True):
    characters: list[CharacterSheet]
    next: str


def characters(state: State) -> Characters:
    rules = state.rules.of(Rules)
    sheets = [sheet_of(each, rules) for _, each in sorted(state.of(Cast).characters.items())]
    return Characters(sheets, _next_move(sheets))


def sheet_of(character: Character, rules: Rules) -> CharacterSheet:
    sheet = character.sheet
    return CharacterSheet(
        sheet.name, sheet.player, character.level, sheet.pages, measures.pages_for(character.level + 1, rules),
        character.vitality, sheet.vitality, sheet.size,
        {each: _saves(sheet, each) for each in CHARACTERISTICS},
        [_area(area, rules) for area in sheet.knowledge.values()],
        [_power(power) for power in sheet.powers.values()],
        list(sheet.inventions.values()),
        {each: character.left(each) for each in TRAININGS},
        character.retired,
    )  # fmt: skip


def _saves(sheet: Sheet, characteristic: Characteristic) -> Saves:
    score, weak = sheet.scores.of(characteristic), characteristic in sheet.weaknesses
    grade = sheet.heightened.get(characteristic)
    return Saves(score, save_target(score, "challenging"), save_target(score, "hard"), weak, grade)


def _area(area: Area, rules: Rules) -> KnownArea:
    return KnownArea(area.name, area.type, measures.bonus_of(area, rules), area.expertise)


def _power(power: Power) -> KnownPower:
    permanent, used = ([s.name for s in power.stunts.values() if s.permanent == wanted] for wanted in (True, False))
    costs = power.vitality, cost_of(power, "push"), cost_of(power, "full")
    return KnownPower(power.name, power.characteristic, *costs, permanent, used)


def below_twelve(sheet: CharacterSheet) -> list[str]:
    """The characteristics that basic training can raise."""
    low = (each for each, saves in sheet.characteristics.items() if saves.score < measures.BASIC_SCORE)
    return [each.title() for each in low if not sheet.characteristics[each].weakness]


def _can_train(sheet: CharacterSheet) -> bool:
    """Whether a character has training to take. Size and inventions do not count, since many heroes want neither."""
    training, has_stunt = sheet.training, any(power.used_stunts for power in sheet.powers)
    return any((training["improvement"], training["basic"] and below_twelve(sheet), training["mastery"] and has_stunt))


def _next_move(sheets: list[CharacterSheet]) -> str:
    waiting = [sheet.character for sheet in sheets if not sheet.retired and _can_train(sheet)]
    return f"{listed(waiting)} {agree(waiting, 'has', 'have')} training to take." if waiting else ""


def scores_in_words(sheet: CharacterSheet) -> str:
    return "/".join(str(saves.score) for saves in sheet.characteristics.values())


def assets_in_words(sheet: CharacterSheet) -> list[str]:
    return [
        *(f"{area.name} +{area.bonus}" for area in sheet.knowledge),
        *(each.name + (f" (stunts: {listed(each.stunts)})" if each.stunts else "") for each in sheet.powers),
        *(f"the invention {name}" for name in sheet.inventions),
    ]


def standing(state: State) -> dict[str, str]:
    def in_words(sheet: CharacterSheet) -> str:
        numbers = f"{counted(sheet.pages, 'page')}, {sheet.vitality} Vitality, {scores_in_words(sheet)}"
        gains = (
            counted(len(sheet.inventions), "invention"),
            counted(sum(len(p.stunts) for p in sheet.powers), "stunt"),
        )
        knowledge = sum(area.bonus for area in sheet.knowledge)
        return f"level {sheet.level} ({numbers}, Size {sheet.size}, Knowledge +{knowledge}, {', '.join(gains)})"

    return {
        sheet.character: ("retired at " if sheet.retired else "") + in_words(sheet)
        for sheet in characters(state).characters
    }
