"""Dates and times as people write them."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from difflib import get_close_matches
from typing import NamedTuple
from zoneinfo import available_timezones

from events.errors import LedgerError
from projections.clock import zone_of

HINT = "write it like 2027-01-15, 2027-01-15 18:30 or 15 January 2027"
_YEARS = range(1971, 9000)
_DAYS = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
_CLOCKS = ("%H:%M", "%H:%M:%S", "%I:%M %p", "%I %p", "%H:%M %z", "%H:%M:%S %z")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b")


class Span(NamedTuple):
    """A whole day, or one instant that is both its start and its end."""

    start: datetime
    end: datetime


def read_time(written: str | date, zone: str, hint: str = HINT) -> Span:
    """Reads a date or a time. With no offset, it is in the campaign's zone."""
    value = _parse(written.strip(), hint) if isinstance(written, str) else written
    if value.year not in _YEARS:
        raise LedgerError(f"{written} is outside the years {_YEARS[0]} to {_YEARS[-1]}", hint)
    if not isinstance(value, datetime):
        return whole_day(value, zone)
    if value.tzinfo is None:
        value = value.replace(tzinfo=zone_of(zone))
        if value.utcoffset() != value.replace(fold=1).utcoffset():
            raise LedgerError(
                f"the clocks of {zone} change at {written}, so it is not one instant",
                f"add the offset, as in {value.isoformat()}",
            )
    return Span(value.astimezone(UTC), value.astimezone(UTC))


def whole_day(day: date, zone: str) -> Span:
    start, end = (datetime.combine(each, time.min, zone_of(zone)) for each in (day, day + timedelta(days=1)))
    return Span(start.astimezone(UTC), end.astimezone(UTC) - timedelta(microseconds=1))


def default_deadline(now: datetime, zone: str) -> datetime:
    """The end of the next 1st or 15th that is a week or more away."""
    day = now.astimezone(zone_of(zone)).date() + timedelta(days=7)
    while day.day not in (1, 15):
        day += timedelta(days=1)
    return whole_day(day, zone).end


def _parse(written: str, hint: str) -> date:
    for read in (date.fromisoformat, datetime.fromisoformat):
        with suppress(ValueError):
            return read(written.upper())
    text = _plain_words(written[:100], hint)
    for day in _DAYS:
        with suppress(ValueError):
            return datetime.strptime(text, day).date()  # noqa: DTZ007
        for clock in _CLOCKS:
            with suppress(ValueError):
                return datetime.strptime(text, f"{day} {clock}")  # noqa: DTZ007
    raise LedgerError(f'cannot read "{written:.80}" as a date or time', hint)


def _plain_words(written: str, hint: str) -> str:
    text = _WEEKDAY.sub("", written.lower())
    if numbers := re.match(r"\W*(\d\d?)[-/.](\d\d?)[-/.](\d{4})", text):
        first, second = int(numbers[1]), int(numbers[2])
        if first != second and max(first, second) <= 12:
            raise LedgerError(f'"{written}" could have the day first or the month first', hint)
        text = f"{numbers[3]} {min(first, second)} {max(first, second)}{text[numbers.end() :]}"
    text = re.sub(r"(?<=\d)(st|nd|rd|th)\b|\b(at|of)\b|[,./]|(?<=\w)-(?!\d\d:?\d\d$)", " ", text)
    text = re.sub(r"(?<=[a-z])-|\bsept\b", lambda found: " " if found[0] == "-" else "sep", text)
    text = re.sub(r"(?<=\d)(?=[ap]m\b)", " ", re.sub(r"\b(utc|gmt)$", "+0000", text))
    return " ".join(text.split())


def read_zone(written: str) -> str:
    if written == "UTC":
        return written
    zones = {name.lower(): name for name in available_timezones() - {"localtime"}}
    key = "_".join(written.lower().split())
    if key not in zones:
        close = [name for name in sorted(zones) if name.endswith(f"/{key}")] or get_close_matches(key, zones, 1)
        hint = f"did you mean {zones[close[0]]}?" if close else "name one such as Europe/London"
        raise LedgerError(f'no time zone is called "{written:.80}"', hint)
    return zones[key]
