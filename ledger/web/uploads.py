"""Files that a form brings."""

from io import BytesIO
from typing import NamedTuple

from flask import request

from ledger import LedgerError


class Upload(NamedTuple):
    name: str
    content: bytes

    def opened(self) -> BytesIO:
        """The library's faults call a stream by its name."""
        stream = BytesIO(self.content)
        stream.name = self.name
        return stream


def uploads(field: str) -> list[Upload]:
    """At least one."""
    found = [Upload(file.filename, file.read()) for file in request.files.getlist(field) if file.filename]
    if not found:
        raise LedgerError("no file was chosen", "choose one")
    return found
