"""Reading an XLSX or ODS workbook that anyone may have made."""

import io
import zipfile
import zlib
from xml.etree.ElementTree import ParseError

from events.errors import Fault, LedgerError
from ledger.files.grids import Grid, cell_text
from ledger.files.workbook_survey import Survey

UNPACKED_BYTES = 10_000_000
MOST_PARTS = 1_000

_DAMAGE = (zipfile.BadZipFile, zlib.error, ParseError, EOFError, LookupError, OverflowError, RuntimeError, ValueError)
_SAVE_AGAIN = "open it in a spreadsheet program, and save it as XLSX, ODS or CSV UTF-8"
_FAILED = Fault("its formula has an error, or no saved result", "type the value itself")
_DATE = Fault(
    "the spreadsheet has made a date or a time of it", "type it again with an apostrophe in front, as in '7/3"
)


def read_workbook(name: str, data: bytes) -> list[Grid]:
    """The workbook's sheets, without the hidden and the empty ones."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        parts = _parts(name, data)
        failed = Survey(name, parts).failed
        with CalamineWorkbook.from_filelike(_packed(parts)) as book:
            sheets = {
                sheet.name: book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                for sheet in book.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
            }
    except BaseException as error:
        # A panic inside calamine is of a type that cannot be imported, and is no Exception.
        if not isinstance(error, (CalamineError, *_DAMAGE)) and type(error).__name__ != "PanicException":
            raise
        raise LedgerError(f"{name} cannot be read as an XLSX or ODS workbook: {error!s:.200}", _SAVE_AGAIN) from error
    cells = {title: [[_cell(value) for value in row] for row in rows] for title, rows in sheets.items() if rows}
    for title, row, column in failed:
        if title in cells and row < len(cells[title]) and column < len(cells[title][row]):
            cells[title][row][column] = _FAILED
    return [Grid(f'{name}, sheet "{title:.80}"' if len(cells) > 1 else name, rows) for title, rows in cells.items()]


def _parts(name: str, data: bytes) -> dict[str, bytes]:
    """The files in the archive that a workbook's cells can be in. No more is unpacked than each says that it holds."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        wanted = [each for each in archive.infolist() if each.file_size and _is_needed(each.filename)]
        if len(wanted) > MOST_PARTS or sum(each.file_size for each in wanted) > UNPACKED_BYTES:
            raise LedgerError(
                f"{name} unpacks past the limit of {UNPACKED_BYTES // 10**6} MB or {MOST_PARTS:,} parts for a workbook",
                "copy the table into a new workbook, or save it as CSV",
            )
        parts = {}
        for each in wanted:
            if each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("it is packed in a way that workbooks are not")
            with archive.open(each) as file:
                parts[each.filename] = file.read(each.file_size)
    if not parts.keys() & {"xl/workbook.xml", "content.xml"}:
        raise ValueError("it is some other kind of archive")
    return parts


def _is_needed(path: str) -> bool:
    return path == "mimetype" or path.lower().endswith((".xml", ".rels"))


def _packed(parts: dict[str, bytes]) -> io.BytesIO:
    """A fresh archive, so that calamine sees only what has been measured."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path, content in parts.items():
            archive.writestr(path, content)
    file.seek(0)
    return file


def _cell(value: object) -> str | Fault:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return cell_text(str(value)) if isinstance(value, str | int | float) else _DATE
