"""Reading a character's file."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar, get_args

from events import limits
from events.errors import LedgerError
from events.ids import make_id
from events.in_force import sheets
from events.in_force.rules import Rules
from events.in_force.sheets import CHARACTERISTICS, HIGHEST_BONUS, MOST_IN_A_LIST, TRAININGS, Area, Power, Sheet, Stunt
from ledger.files.forms import Form, as_amount, as_name, as_names, as_number, as_text
from ledger.games.in_force.files.words import as_characteristic, directory_of, one_of
from ledger.games.in_force.rules.sheets import MOST_TRAINING
from projections.in_force.measures import level_for, pages_for, usual_bonus
from projections.names import id_for, name_key
from projections.words import counted

T = TypeVar("T")


class SheetFile(NamedTuple):
    """A sheet read from a file, and the character's revision when the file was printed."""

    sheet: Sheet
    revision: int


def read_sheet(form: Form, rules: Rules, earlier: Sheet | None = None) -> SheetFile:
    """Reads a sheet, and raises all its faults at once.

    An item with the same name as one on the `earlier` sheet keeps that one's id.
    """
    name, player = form.get("name", as_name, required=True), form.get("player", _as_player)
    scores = [form.get(each, as_number(0, limits.RATING), required=True) or 0 for each in CHARACTERISTICS]
    size = form.get("size", as_number(1, limits.RATING), required=True)
    vitality, pages = form.get("vitality", as_amount, required=True), _read_pages(form, rules)
    weak = form.get("weaknesses", lambda value: [*map(as_characteristic, as_names(value))], also="weakness") or ()
    areas = (_read_area(table, rules) for table in _tables(form, "knowledge"))
    powers = (_read_power(table, earlier) for table in _tables(form, "powers"))
    inventions = form.get("inventions", as_names, also="invention") or ()
    sheet = Sheet(
        name or "", sheets.Scores(*scores), size or 1, vitality or 0, pages,
        tuple(each for each in CHARACTERISTICS if each in weak),
        _read_table(form, "heightened", CHARACTERISTICS, one_of(get_args(sheets.Grade), "grade")),
        _by_id(form, "knowledge", filter(None, areas), earlier.knowledge if earlier else {}),
        _by_id(form, "powers", filter(None, powers), earlier.powers if earlier else {}),
        _by_id(form, "inventions", inventions, earlier.inventions if earlier else {}),
        _read_table(form, "training", TRAININGS, as_number(-MOST_TRAINING, MOST_TRAINING)),
        player,
    )  # fmt: skip
    revision = form.get("revision", as_number(0, 10**18)) or 0
    form.finish()
    if form.source.faults:
        raise LedgerError.of(form.source.faults)
    return SheetFile(sheet, revision)


def _as_player(value: object) -> str | None:
    return as_name(value) if as_text(value) else None


def _read_pages(form: Form, rules: Rules) -> int:
    pages, level = form.get("pages", as_amount), form.get("level", as_number(1, len(rules.level_pages) + 1))
    if pages is None:
        return pages_for(level or 1, rules) or 0
    if level and level != (earned := level_for(pages, rules)):
        form.fault(
            "level", f"with {counted(pages, 'page')} the level is {earned}, not {level}", "give only one of them"
        )
    return pages


def _read_table(sheet: Form, key: str, keys: Iterable[Any], read: Callable[[object], T]) -> dict[Any, T]:
    if not (form := sheet.table(key)):
        return {}
    found = {each: value for each in keys if (value := form.get(each, read))}
    form.finish()
    return found


def _tables(form: Form, key: str) -> list[Form]:
    return _within_limit(form, key, list(form.tables(key)))


def _within_limit(form: Form, key: str, items: list[T]) -> list[T]:
    if len(items) > MOST_IN_A_LIST:
        form.fault(key, f"{key} is past the limit of {MOST_IN_A_LIST}", "list fewer")
        return []
    return items


def _by_id(form: Form, key: str, items: Iterable[T], earlier: dict[str, Any]) -> dict[str, T]:
    found: dict[str, T] = {}
    ids, seen = {name_key(name): id for id, names in directory_of(earlier).items() for name in names}, set()
    for item in _within_limit(form, key, list(items)):
        name = getattr(item, "name", str(item))
        if name_key(name) in seen or (id := ids.get(name_key(name), make_id(name))) in found:
            form.fault(key, f'{key}: "{name}" is listed twice', "keep one of them")
        else:
            found[id] = item
            seen.add(name_key(name))
    return found


def _read_area(form: Form, rules: Rules) -> Area | None:
    name = form.get("name", as_name, required=True)
    kinds = one_of(get_args(sheets.AreaKind), "type of Knowledge Area", career="profession")
    type, bonus = form.get("type", kinds, required=True, also="kind"), form.get("bonus", as_number(1, HIGHEST_BONUS))
    expertise = form.get("expertise", one_of(get_args(sheets.Expertise), "expertise"))
    form.finish()
    return Area(name, type, bonus - usual_bonus(type, rules) if bonus else 0, expertise) if name and type else None


def _read_power(form: Form, earlier: Sheet | None) -> Power | None:
    name = form.get("name", as_name, required=True)
    characteristic = form.get("characteristic", as_characteristic, required=True)
    vitality = form.get("vitality", as_amount, also="cost") or 0
    permanent, used = (form.get(key, as_names, also=key[:-1]) or () for key in ("stunts", "used_stunts"))
    form.finish()
    if not (name and characteristic):
        return None
    old = earlier.powers.get(id_for(name, directory_of(earlier.powers))) if earlier else None
    stunts = [*(Stunt(each, permanent=True) for each in permanent), *map(Stunt, used)]
    return Power(name, characteristic, vitality, _by_id(form, "stunts", stunts, old.stunts if old else {}))
