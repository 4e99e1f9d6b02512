"""What the next page says of the things that were recorded."""

from collections.abc import Iterable
from typing import Any

from ledger.web.acting import say, warn
from ledger.web.file_hints import on_a_form


def say_events(events: Iterable[Any]) -> None:
    say(*(event.summary for event in events))


def say_filed(*filings: Any) -> None:
    for filing in filings:
        say_events(filing.events)
        warn(*map(on_a_form, filing.warnings))
