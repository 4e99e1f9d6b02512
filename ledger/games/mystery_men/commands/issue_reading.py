"""`campaign.issue.read`: an issue file as plain data, for a program that lets its user change it."""

from typing import Any, BinaryIO

from ledger.files.forms import read_form
from ledger.files.text import StrPath, read_text
from ledger.games.mystery_men.files.issue_data import issue_data
from ledger.games.mystery_men.files.issue_file import announcement_of
from ledger.transactions.workspace import CommandGroup
from projections.clock import zone_of


class IssueReading(CommandGroup):
    def read(self, file: StrPath | BinaryIO, *, timeline: str | None = None) -> dict[str, Any]:
        """What `announce` would make of a file, with the same checks. It records nothing.

        `due` is there only if the file gives a deadline, and is in the campaign's zone.
        """
        text, state = read_text(file, "an issue file"), self._workspace.view(None, timeline).state
        announced = announcement_of(text, state, self._workspace.clock())
        data = issue_data(announced, state)
        if {"due", "deadline"} & read_form(text).values.keys():
            data["due"] = announced.due.astimezone(zone_of(state.zone))
        return data
