"""A TOML file or plain data, read key by key so that all its faults can be listed at once, each with its place."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from typing import Any, TypeVar

from events import limits
from events.errors import Fault, FaultAt, LedgerError, LocatedFault
from ledger.files.text import Text
from ledger.files.toml import parse_toml

T = TypeVar("T")
Place = tuple[str | int, ...]
_BIDI = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def plain_key(key: str) -> str:
    return re.sub(r"[\s_-]+", "_", key.strip().lower())


def read_form(text: Text) -> "Form":
    try:
        table = parse_toml(text)
    except ValueError as error:
        raise _broken(text, error) from error
    return Form(table, (), _TomlSource(text))


def plain_form(data: Mapping[str, object], name: str) -> "Form":
    """A form over the same data as a file would hold. `name` is what its faults call it. None is a missing value."""
    return Form(data, (), Source(name))


def field_path(place: Place) -> str:
    """A place as a program would write it, such as `heroes[0].power`."""
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step:.80}" for step in place if step != "").lstrip(".")


def _broken(text: Text, error: Exception) -> LedgerError:
    hint = 'each line is key = value, with text in straight quotes ("so"), or a # comment'
    where = re.search(r" \(at line (\d+), column \d+\)", str(error))
    if not where:
        return LedgerError(f"{text.name} is not valid TOML: {error}", hint)
    line = text.content.split("\n")[int(where[1]) - 1].strip(" \t")
    if re.search(r"[^\S \t]", line):
        hint = "the line holds a no-break or other special space; type its spaces again"
    cause = str(error).replace(where[0], "")
    return LedgerError(f"{text.name}, line {where[1]}: not valid TOML: {cause}\n    {line:.200}", hint)


class Source:
    """What is behind a form and all its tables. It collects their faults, with the place of each."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.faults: list[Fault] = []
        self.places: list[Place] = []

    def fault(self, place: Place, message: str, hint: str) -> None:
        fault = LocatedFault(self.locate(place, message), hint)
        fault.at = FaultAt(field_path(place), message.removeprefix(f"{place[-1]}: ") if place else message, hint)
        self.faults.append(fault)
        self.places.append(place)

    def locate(self, place: Place, message: str) -> str:
        """The message, with the words that lead a person to the place."""
        path = field_path(place)
        return f"{self.name}, {path}: {message.removeprefix(f'{place[-1]}: ')}" if path else f"{self.name}: {message}"

    def how_to_give(self, key: str) -> str:
        return f"give {key}"


class _TomlSource(Source):
    """A TOML file. tomllib keeps no line numbers, so they are found here."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.name)
        self._lines: dict[Place, tuple[int, str]] = {}
        table: Place = ()
        counts: dict[Place, int] = {}
        for number, line in enumerate(text.content.split("\n"), 1):
            if heading := re.match(r"\s*(\[\[?)([\w .-]+)\]", line):
                table = self._enter(heading[2].split("."), heading[1] == "[[", counts)
                self._lines.setdefault(table, (number, line.strip()))
            elif key := re.match(r"""["']?([\w -]{1,200}?)["']? *=""", line.strip()):
                self._lines.setdefault((*table, plain_key(key[1])), (number, line.strip()))

    @staticmethod
    def _enter(keys: list[str], is_array: bool, counts: dict[Place, int]) -> Place:
        table: Place = ()
        for depth, key in enumerate(keys[:10], 1):
            table += (plain_key(key),)
            if is_array and depth == len(keys):
                counts[table] = counts.get(table, -1) + 1
            if table in counts:
                table += (counts[table],)
        return table

    def locate(self, place: Place, message: str) -> str:
        known = (place[:length] for length in range(len(place), 0, -1) if place[:length] in self._lines)
        if nearest := next(known, None):
            number, line = self._lines[nearest]
            return f"{self.name}, line {number}: {message}\n    {line:.200}"
        return f"{self.name}: {message}"

    def how_to_give(self, key: str) -> str:
        return f"add a line {key} = ..."


class Form:
    """One table of keys. A getter that meets a fault notes it, and returns None or its default."""

    def __init__(self, table: Mapping[str, Any], place: Place, source: Source) -> None:
        self._place, self.source = place, source
        self._asked: set[str] = set()
        self._missing: list[str] = []
        self.values: dict[str, Any] = {}
        for written, value in table.items():
            if (key := plain_key(str(written))) in self.values:
                self.fault(key, f"{key} is given twice", "keep one of them")
            if value is not None:
                self.values[key] = list(value) if isinstance(value, tuple) else value

    def fault(self, key: str, message: str, hint: str) -> None:
        self.source.fault((*self._place, key), message, hint)

    def get(self, key: str, read: Callable[[Any], T], *, required: bool = False, also: str = "") -> T | None:
        """A key's value, converted by `read`. `also` is another spelling of the key."""
        self._asked |= {key, also}
        if key in self.values and also in self.values:
            self.fault(also, f"{key} and {also} are the same key", "keep one of them")
        key = also if also in self.values else key
        if key not in self.values:
            if required:
                self._missing.append(key)
            return None
        try:
            return read(self.values[key])
        except LedgerError as error:
            self.fault(key, f"{key}: {error.message}", error.hint)
            return None

    def table(self, key: str, also: str = "") -> "Form | None":
        found = self.get(key, lambda value: _of_type(value, dict, "a table in { }"), also=also)
        return None if found is None else Form(found, (*self._place, key), self.source)

    def tables(self, key: str) -> Iterator["Form"]:
        def read(value: object) -> list[Any]:
            if not isinstance(value, list) or not all(isinstance(each, dict) for each in value):
                raise LedgerError("expected a list of tables", f"head each one with [[{key}]], in double brackets")
            return value

        for index, table in enumerate(self.get(key, read) or ()):
            yield Form(table, (*self._place, key, index), self.source)

    def finish(self) -> None:
        """Notes the keys that nobody asked for, and those that are missing."""
        known = sorted(self._asked - {""})
        for key in self.values:
            if key not in self._asked:
                close = get_close_matches(key[: limits.NAME_LENGTH], known, 1)
                hint = f"did you mean {close[0]}?" if close else f"the keys here are {', '.join(known)}"
                self.fault(key, f'unknown key "{key:.80}"', hint)
                self._missing = [missing for missing in self._missing if missing not in close]
        for key in self._missing:
            self.fault(key, f"{key} is missing", self.source.how_to_give(key))


def _of_type(value: object, expected: type[T], described: str) -> T:
    if type(value) is not expected:
        raise LedgerError(f"expected {described}, found {value!r:.80}", "campaign template shows examples")
    return value


def as_name(value: object) -> str:
    name = unicodedata.normalize("NFC", _of_type(value, str, "a name in quotes")).strip()
    if len(name) > limits.NAME_LENGTH:
        raise LedgerError(f"the name is past the limit of {limits.NAME_LENGTH} characters", "shorten it")
    if any(unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in _BIDI for c in name):
        raise LedgerError("the name holds a control character or a line break", "type it again, on one line")
    if not any(character.isalnum() for character in name):
        raise LedgerError("the name has no letter or digit", "give it one")
    return " ".join(name.split())


def as_names(value: object) -> tuple[str, ...]:
    return tuple(map(as_name, value if isinstance(value, list) else [value]))


def as_text(value: object) -> str:
    text = _of_type(value, str, "text in quotes").strip()
    if len(text) > limits.TEXT_LENGTH:
        raise LedgerError(f"the text is past the limit of {limits.TEXT_LENGTH:,} characters", "shorten it")
    if re.search("[\ud800-\udfff]", text):
        raise LedgerError("the text holds half a character", "type it again")
    return text


def as_switch(value: object) -> bool:
    return _of_type(value, bool, "true or false")


def as_number(least: int, most: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        if isinstance(value, str) and re.fullmatch(r"\s*[-+]?[0-9]{1,30}\s*", value):
            value = int(value)
        number = _of_type(value, int, "a whole number")
        if number > most:
            raise LedgerError(f"{number} is past the limit of {most:,}", f"give {least} to {most:,}")
        if number < least:
            raise LedgerError(f"{number} is less than {least}", f"give {least} to {most:,}")
        return number

    return read


as_amount = as_number(0, limits.AMOUNT)
