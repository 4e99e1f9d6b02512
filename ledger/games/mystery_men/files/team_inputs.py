"""Whatever is given as teams: plain data, TOML, CSV, a workbook or a sign-up form. Its content says which."""

from collections.abc import Mapping
from typing import BinaryIO

from events import limits
from events.errors import LedgerError
from ledger.files.forms import plain_form, read_form
from ledger.files.grids import DELIMITERS, Grid, first_rows, read_csv
from ledger.files.text import StrPath, Text, decode_text, read_bytes
from ledger.games.mystery_men.files.sign_up import SignUp, sign_up_in
from ledger.games.mystery_men.files.team_table import ROWS_ABOVE_THE_HEADINGS, TeamForms, find_headings, read_table
from ledger.mail.boxes import is_mail

TeamInput = StrPath | BinaryIO | Mapping[str, object]
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class TeamSource:
    """One input, read once. Forms collect faults, so each use gets new ones."""

    def __init__(self, given: TeamInput) -> None:
        self._content: Mapping[str, object] | Text | list[Grid] | SignUp
        if isinstance(given, Mapping):
            self._name, self._content = "the team", given
            return
        self._name, data = read_bytes(given, "a team file", limits.FILE_BYTES)
        if data.startswith(_OLD_EXCEL):
            hint = "save it as XLSX, ODS or CSV UTF-8, with no password"
            raise LedgerError(f"{self._name} is an old XLS workbook, or is locked with a password", hint)
        if data.startswith(_ZIP):
            from ledger.files.workbooks import read_workbook

            self._content = read_workbook(self._name, data)
        else:
            text = _decoded(self._name, data)
            self._content = _sign_up_in(text) or _toml_or_csv(text)

    def forms(self) -> TeamForms:
        if isinstance(self._content, Mapping):
            return TeamForms([plain_form(self._content, self._name)], [])
        if isinstance(self._content, SignUp):
            return TeamForms([self._content.form(self._name)], [])
        if isinstance(self._content, Text):
            return TeamForms([read_form(self._content)], [])
        found = TeamForms([], [])
        for grid in self._content:
            if find_headings(grid)[0]:
                forms, warnings = read_table(grid)
                found.forms.extend(forms)
                found.warnings.extend(warnings)
            else:
                found.warnings.append(f"{grid.name} has no headings of a table of teams, and was not read")
        if not found.forms:
            raise LedgerError(
                f"{self._name} has no teams under headings such as team, headquarters, hero and power",
                "campaign template team --format csv prints an example",
            )
        return found


def _decoded(name: str, data: bytes) -> Text:
    try:
        return decode_text(name, data)
    except LedgerError as error:
        raise LedgerError(error.message, 'save it as UTF-8; in a spreadsheet, as "CSV UTF-8" or as XLSX') from error


def _sign_up_in(text: Text) -> SignUp | None:
    """A sign-up form that was pasted into a file. A saved mail may be encoded, and has a sender to keep."""
    if (found := sign_up_in(text.content)) and is_mail(text.content.encode(errors="replace")):
        raise LedgerError(f"{text.name} is a sign-up mail", "give it to campaign orders submit, and then accept it")
    return found


def _toml_or_csv(text: Text) -> Text | list[Grid]:
    is_called_a_table = text.name.lower().endswith((".csv", ".tsv", ".xlsx", ".ods"))
    try:
        if read_form(text).values or not is_called_a_table:
            return text
    except LedgerError:
        pass
    headings = {each: find_headings(first_rows(text, each, ROWS_ABOVE_THE_HEADINGS + 1))[0] for each in DELIMITERS}
    delimiter = max(headings, key=headings.__getitem__)
    if text.name.lower().endswith(".toml") or not (headings[delimiter] or is_called_a_table):
        return text
    return [read_csv(text, delimiter)]
