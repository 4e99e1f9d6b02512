"""The columns of a spreadsheet of teams, and how a cell stands for a key of the team file."""

import json
import re
from fractions import Fraction
from typing import Literal, NamedTuple

from events.errors import LedgerError
from ledger.files.blanks import as_toml
from projections.names import name_key


class Column(NamedTuple):
    """`owner` is the table of the team file that has `key`. `also` holds other headings that mean the same."""

    heading: str
    owner: Literal["team", "hero", "speciality"]
    key: str
    holds: Literal["text", "number", "xp", "list", "switch"] = "text"
    also: tuple[str, ...] = ()


TEAM = Column("team", "team", "name", also=("team name",))
HERO = Column("hero", "hero", "name", also=("hero name", "name", "heroes"))
COLUMNS = (
    TEAM,
    Column("headquarters", "team", "headquarters", also=("hq",)),
    Column("email", "team", "email", "list", ("emails", "email address", "mail")),
    HERO,
    Column("power", "hero", "power", "number"),
    Column("speed", "hero", "speed", "number"),
    Column("wits", "hero", "wits", "number"),
    Column("focus", "hero", "focus", "number"),
    Column("xp", "hero", "xp", "xp", ("experience",)),
    Column("fame", "team", "fame", "number"),
    Column("fortune", "team", "fortune", "number"),
    Column("luck", "team", "luck", "number"),
    Column("secret identity", "hero", "secret_identity"),
    Column("nicknames", "hero", "nicknames", "list", ("nickname",)),
    Column("powers", "hero", "powers", "list"),
    Column("costume", "hero", "costume"),
    Column("battle cry", "hero", "battle_cry"),
    Column("flavor", "hero", "flavor", also=("flavour",)),
    Column("tags", "hero", "tags", "list"),
    Column("strong against", "speciality", "strong_against"),
    Column("weak against", "speciality", "weak_against"),
    Column("degree", "speciality", "degree", "number"),
    Column("team nicknames", "team", "nicknames", "list", ("team nickname",)),
    Column("team battle cry", "team", "battle_cry"),
    Column("team flavor", "team", "flavor", also=("team flavour",)),
    Column("arrests", "team", "arrests", "number"),
    Column("crimes thwarted", "team", "crimes_thwarted", "number"),
    Column("mightiest foe", "team", "mightiest_foe", "number", ("mightiest",)),
    Column("projects", "team", "projects", "list", ("project", "project progress")),
    Column("awards", "team", "awards", "list", ("past awards",)),
    Column("hero awards", "hero", "awards", "list"),
    Column("captive", "hero", "captive", "switch"),
    Column("neglect", "hero", "neglect", "number"),
    Column("formerly", "hero", "formerly"),
    Column("team formerly", "team", "formerly"),
)
# Any heading may have its owner in front, as "team fame" and "hero flavor" have.
_BY_HEADING = {
    name_key(prefix + heading): column
    for column in COLUMNS
    for heading in (column.heading, *column.also)
    for prefix in ("", f"{column.owner} ")
}
_SWITCHES = dict.fromkeys(("yes", "y", "true", "x", "1"), True) | dict.fromkeys(("no", "n", "false", "0"), False)
_OPEN_QUOTE = r'"(?:[^"\\\n]|\\.)*+'


def column_called(heading: str) -> Column | None:
    return _BY_HEADING.get(name_key(heading[:80]))


def value_of(column: Column, cell: str) -> object:
    """What the team file would hold for a cell that is not blank."""
    match column.holds:
        case "number" | "xp":
            return _number(cell, whole=column.holds == "number")
        case "list":
            return _items(cell)
        case "switch":
            if cell.lower() not in _SWITCHES:
                raise LedgerError(f'expected yes or no, found "{cell:.80}"', "write yes, or leave it blank")
            return _SWITCHES[cell.lower()]
    return cell


def cell_of(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(as_toml(item) if re.search('[;,]|^"', item) else item for item in value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


def _number(cell: str, whole: bool) -> object:
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}" if whole else r"[1-9][0-9]{0,2},[0-9]{3}", cell):
        raise LedgerError(f'"{cell}" could be thousands or a decimal', "write it with no mark between thousands")
    if not whole and (mixed := re.fullmatch(r"([0-9]{1,9}) ([0-9]{1,9}/[1-9][0-9]{0,8})", cell)):
        return int(mixed[1]) + Fraction(mixed[2])
    if not re.fullmatch(r"[-+]?[0-9]{1,30}([.,][0-9]{1,30})?([eE][-+]?[0-9]{1,2})?", cell):
        return cell
    number = Fraction(cell.replace(",", "."))
    if whole:
        return int(number) if number.denominator == 1 else cell
    # A spreadsheet saves =7/3 as 2.333333333.
    simple = number.limit_denominator(1_000)
    return simple if abs(simple - number) < Fraction(1, 10**8) else number


def _items(cell: str) -> list[str]:
    """Items are parted by semicolons or lines or, if there are none, by commas. One in quotes may hold any of these."""
    marks = ";\n" if re.search("[;\n]", re.sub(f'{_OPEN_QUOTE}"?', "", cell)) else ","
    found = re.findall(f' *+(?:({_OPEN_QUOTE}") *+(?![^{marks}])|([^{marks}]*))', cell)
    try:
        return [json.loads(quoted) if quoted else plain.strip() for quoted, plain in found if quoted or plain.strip()]
    except ValueError as error:
        raise LedgerError("a backslash inside quotes cannot be read", "write two backslashes for one") from error
