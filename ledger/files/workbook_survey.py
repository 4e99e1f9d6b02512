"""Measuring a workbook before it is read.

calamine sets aside memory for every cell up to the last that is filled, and copies a text each time that it is
repeated, so a tiny file can ask for gigabytes. It also reads an error, or a formula with no result, as a blank.
"""

import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element, iterparse

from events.errors import LedgerError

MOST_CELLS = 1_000_000
MOST_CHARACTERS = 10_000_000


class Survey:
    """What the XML parts of an XLSX or ODS file hold. `failed` has the sheet, row and column of each failed formula."""

    def __init__(self, name: str, parts: Mapping[str, bytes]) -> None:
        self.failed: set[tuple[str, int, int]] = set()
        self._name, self._cells, self._characters = name, 0, 0
        self._height = self._width = 0
        # XLSX keeps each text once, and its cells refer to it by number.
        self._shared_lengths: Counter[int] = Counter()
        self._shared_uses: Counter[int] = Counter()
        sheet_names = _sheet_names(parts)
        for path, xml in parts.items():
            if path.lower() == "content.xml":
                self._open_document(xml)
            elif path != "mimetype":
                self._excel(xml, sheet_names.get(PurePosixPath(path).name, ""))
        self._count_text(sum(self._shared_lengths[index] * uses for index, uses in self._shared_uses.items()))

    def _excel(self, xml: bytes, sheet: str) -> None:
        row = column = texts = 0
        for edge, tag, element in _elements(xml):
            if (edge, tag) == ("start", "row"):
                row, column = int(element.get("r") or row + 1), 0
            elif (edge, tag) == ("end", "si"):
                self._shared_lengths[texts] += sum(map(len, element.itertext()))
                texts += 1
                element.clear()
            elif (edge, tag) == ("end", "c"):
                own_row, column = _position(element.attrib["r"]) if "r" in element.attrib else (row, column + 1)
                if len(element):
                    self._reach(own_row, column)
                value, sort = element.findtext("{*}v"), element.get("t")
                if sort == "s" and value:
                    self._shared_uses[int(value)] += 1
                elif sort == "e" or (element.find("{*}f") is not None and not value and sort != "str"):
                    self.failed.add((sheet, own_row - 1, column - 1))
                element.clear()
        self._close_sheet()

    def _open_document(self, xml: bytes) -> None:
        sheet, row, rows, column, spaces = "", 0, 0, 0, 0
        for edge, tag, element in _elements(xml):
            given = {_local(key): value for key, value in element.items()}
            if (edge, tag) == ("start", "table"):
                self._close_sheet()
                sheet, row, rows = given.get("name", ""), 0, 0
            elif (edge, tag) == ("start", "table-row"):
                row, rows, column = row + rows, _repeats(given, "number-rows-repeated"), 0
            elif (edge, tag) == ("end", "s"):
                spaces += _repeats(given, "c")
            elif edge == "end" and tag in ("table-cell", "covered-table-cell"):
                columns = _repeats(given, "number-columns-repeated")
                if len(element) or any("value" in key or key == "formula" for key in given):
                    self._reach(row + rows, column + columns)
                    length = spaces + sum(map(len, (*element.itertext(), *given.values())))
                    self._count_text(length * rows * columns)
                if given.get("value-type") == "error":
                    self.failed.add((sheet, row, column))
                column, spaces = column + columns, 0
                element.clear()
        self._close_sheet()

    def _reach(self, row: int, column: int) -> None:
        self._height, self._width = max(self._height, row), max(self._width, column)
        if self._cells + self._height * self._width > MOST_CELLS:
            raise LedgerError(
                f"{self._name} is past the limit of {MOST_CELLS:,} cells, counted from A1 to each sheet's last entry",
                "delete what lies far below or to the right of the table, or save the table as CSV",
            )

    def _close_sheet(self) -> None:
        self._cells += self._height * self._width
        self._height = self._width = 0

    def _count_text(self, length: int) -> None:
        self._characters += length
        if self._characters > MOST_CHARACTERS:
            raise LedgerError(f"{self._name} is past the limit of {MOST_CHARACTERS:,} characters", "shorten it")


def _elements(xml: bytes) -> Iterator[tuple[str, str, Element]]:
    for edge, element in iterparse(io.BytesIO(xml), ("start", "end")):
        yield edge, _local(element.tag), element


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _repeats(given: Mapping[str, str], key: str) -> int:
    return max(1, int(given.get(key, 1)))


def _position(reference: str) -> tuple[int, int]:
    """The row and column of a cell such as B7, counted from 1."""
    if not (found := re.fullmatch(r"([A-Z]{1,7})([1-9][0-9]{0,9})", reference.upper())):
        raise ValueError(f"no cell is called {reference:.20}")
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column


def _sheet_names(parts: Mapping[str, bytes]) -> dict[str, str]:
    """The name of each sheet of an XLSX file, by the file name of its part."""
    names, files = {}, {}
    for path in parts.keys() & {"xl/workbook.xml", "xl/_rels/workbook.xml.rels"}:
        for _, tag, element in _elements(parts[path]):
            given = {_local(key): value for key, value in element.items()}
            if tag == "sheet":
                names[given.get("id")] = given.get("name", "")
            elif tag == "Relationship":
                files[given.get("Id")] = PurePosixPath(given.get("Target", "")).name
    return {files[id]: name for id, name in names.items() if id in files}
