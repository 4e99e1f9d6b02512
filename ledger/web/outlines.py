"""Forms with rows inside rows, which stand for the plain data of a file.

A shape has the file's keys, each with its kind. A mapping is a table, and a list of one mapping is any number of rows.
An outline is what such a form holds: the same keys, each with text. A field is named for its place, as the library's
faults name it: `heroes[0].power`.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from flask import g, request
from werkzeug.datastructures import MultiDict

from ledger import LedgerError
from ledger.web.acting import Reply, last_reply
from ledger.web.file_hints import on_a_form
from ledger.web.words import counted, sentence

Shape = Mapping[str, Any]
Outline = dict[str, Any]

# LINES is a list with an item on each line, or a checkbox for each. BLANKABLE is text that is given even when empty.
TEXT, BLANKABLE, LINES, SWITCH = "text", "blankable", "lines", "switch"
SPECIALITY = dict.fromkeys(("strong_against", "weak_against", "degree"), TEXT)
RATINGS = dict.fromkeys(("power", "speed", "wits", "focus"), TEXT)
CLOUT = dict.fromkeys(("fame", "fortune", "luck"), TEXT)


def from_form(form: MultiDict[str, str], shape: Shape, place: str = "") -> Outline:
    outline: Outline = {}
    for key, kind in shape.items():
        if isinstance(kind, list):
            outline[key] = []
            # Each row has a hidden field of its own name.
            while (row := f"{place}{key}[{len(outline[key])}]") in form:
                outline[key].append(from_form(form, kind[0], f"{row}."))
        elif isinstance(kind, Mapping):
            outline[key] = from_form(form, kind, f"{place}{key}.")
        else:
            outline[key] = "\n".join(form.getlist(place + key)).replace("\r\n", "\n").strip()
    return outline


def from_data(data: Mapping[str, Any], shape: Shape) -> Outline:
    outline: Outline = {}
    for key, kind in shape.items():
        value = data.get(key)
        if isinstance(kind, list):
            outline[key] = [from_data(row, kind[0]) for row in value or ()]
        elif isinstance(kind, Mapping):
            outline[key] = from_data(value or {}, kind)
        elif kind == SWITCH:
            outline[key] = "on" if value else ""
        else:
            outline[key] = "\n".join(value) if isinstance(value, list) else "" if value is None else str(value)
    return outline


def to_data(outline: Outline, shape: Shape) -> dict[str, Any]:
    """What the library takes. Empty fields and rows are left out."""
    data: dict[str, Any] = {}
    for key, kind in shape.items():
        value = outline[key]
        if isinstance(kind, list):
            value = [to_data(row, kind[0]) for row in value if not _is_blank(row)]
        elif isinstance(kind, Mapping):
            value = to_data(value, kind)
        elif kind == LINES:
            value = [line for line in value.split("\n") if line.strip()]
        elif kind == SWITCH:
            value = bool(value)
        if value or kind == BLANKABLE:
            data[key] = value
    return data


def _is_blank(part: Any) -> bool:
    if isinstance(part, str):
        return not part
    return all(map(_is_blank, part.values() if isinstance(part, dict) else part))


def _without_blank_rows(outline: Outline) -> Outline:
    return {
        key: [_without_blank_rows(row) for row in part if not _is_blank(row)] if isinstance(part, list) else part
        for key, part in outline.items()
    }


def _row_lists(outline: Outline, shape: Shape, place: str = "") -> Iterator[tuple[str, list[Outline], Shape]]:
    for key, kind in shape.items():
        if isinstance(kind, list):
            yield place + key, outline[key], kind[0]
            for index, row in enumerate(outline[key]):
                yield from _row_lists(row, kind[0], f"{place}{key}[{index}].")


@dataclass
class _OutlineReply(Reply):
    """`outline` is what the next page's form is to hold, and `focus` the field in which typing goes on."""

    outline: Outline | None = None
    focus: str = ""
    faults: list[Any] = field(default_factory=list)


def show_next(outline: Outline, focus: str = "") -> None:
    g.reply = _OutlineReply(outline=outline, focus=focus)


def reshaped(outline: Outline, shape: Shape) -> bool:
    """Adds or removes a row for the next page, if that is what the button that was pressed asks for."""
    for place, rows, row_shape in _row_lists(outline, shape):
        if request.form.get("add") == place:
            rows.append(from_data({key: [{}] for key, kind in row_shape.items() if isinstance(kind, list)}, row_shape))
            show_next(outline, focus=f"{place}[{len(rows) - 1}].name")
            return True
        for index in range(len(rows)):
            if request.form.get("remove") == f"{place}[{index}]":
                del rows[index]
                show_next(outline, focus=place)
                return True
    return False


@contextmanager
def placing_faults() -> Iterator[None]:
    """The faults of a refusal inside it are shown beside their fields."""
    made = g.reply = _OutlineReply()
    try:
        yield
    except LedgerError as error:
        if not error.faults:
            raise
        made.faults = list(error.faults)
        things = counted(len(error.faults), "thing needs", "things need")
        raise LedgerError(f"nothing was recorded: {things} mending", "see the marks below") from error


class Drawing:
    """An outline as a page draws it. Each fault is handed out once, so that those with no field are left over."""

    def __init__(self, outline: Outline, focus: str = "", faults: list[Any] | None = None) -> None:
        self.outline, self.focus, self._faults = outline, focus, faults or []

    @classmethod
    def resumed(cls, form: str, shape: Shape) -> "Drawing | None":
        """The form as it was left, if it was refused or has gained or lost a row."""
        reply = last_reply()
        if reply.form == form:
            # The library never saw the blank rows, so its faults count the others.
            outline = _without_blank_rows(from_form(reply.typed, shape))
            return cls(outline, faults=reply.faults if isinstance(reply, _OutlineReply) else None)
        if isinstance(reply, _OutlineReply) and reply.outline:
            return cls(reply.outline, reply.focus)
        return None

    def take_faults(self, *fields: str) -> list[str]:
        """The faults of these fields in words or, with no field, all that are left."""
        taken = [fault for fault in self._faults if not fields or fault.field in fields]
        self._faults = [fault for fault in self._faults if fault not in taken]
        return [
            "Fill this in."
            if fault.message.endswith(" is missing")
            else f"{sentence(on_a_form(fault.message))} {sentence(on_a_form(fault.hint))}"
            for fault in taken
        ]

    @property
    def faults_left(self) -> int:
        return len(self._faults)
