from datetime import UTC, datetime

import pytest

from events.errors import LedgerError
from ledger.files.times import default_deadline, read_time, read_zone

ZONE = "America/New_York"


@pytest.mark.parametrize(
    "written",
    [
        "2027-01-15",
        "2027/1/15",
        "15 January 2027",
        "Jan 15, 2027",
        "15th of jan 2027",
        "Friday 15-Jan-2027",
        "15/01/2027",
        "1/15/2027",
        "15.1.2027",
        " 2027-1-15 ",
    ],
)
def test_a_day_can_be_spelt_many_ways(written):
    assert read_time(written, ZONE).end == datetime(2027, 1, 16, 4, 59, 59, 999999, UTC)


@pytest.mark.parametrize(
    "written",
    [
        "2027-01-15 18:30",
        "2027-01-15t18:30:00",
        "2027-01-15T23:30Z",
        "15 Jan 2027 at 6:30pm",
        "Fri, 15 Jan 2027 15:30:00 -0800",
        "Friday 15 January 2027, 23:30 UTC",
        "2027-01-16T00:30+01:00",
    ],
)
def test_a_time_is_in_the_campaigns_zone_unless_it_says_otherwise(written):
    assert read_time(written, ZONE).end == datetime(2027, 1, 15, 23, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("02/03/2027", "day first or the month first"),
        ("2027-11-07 01:30", "clocks of America/New_York change"),
        ("2027-03-14 02:30", "clocks of America/New_York change"),
        ("2027-02-30", "cannot read"),
        ("15 January", "cannot read"),
        ("9999-12-31", "outside the years"),
    ],
)
def test_a_time_that_could_be_two_or_none_is_refused(written, cause):
    with pytest.raises(LedgerError, match=cause):
        read_time(written, ZONE)


@pytest.mark.parametrize(
    ("today", "due"),
    [
        ("2027-01-08", "2027-01-15"),
        ("2027-01-09", "2027-02-01"),
        ("2027-02-22", "2027-03-01"),
        ("2027-02-23", "2027-03-15"),
        ("2027-12-20", "2028-01-01"),
    ],
)
def test_the_default_deadline_ends_the_next_1st_or_15th_that_is_a_week_away(today, due):
    assert default_deadline(read_time(f"{today} 23:00", ZONE).end, ZONE) == read_time(due, ZONE).end


def test_a_zone_is_found_in_any_case_and_never_guessed():
    assert read_zone("america/new york") == ZONE
    for written in ("London", "../../etc/passwd"):
        with pytest.raises(LedgerError, match="no time zone"):
            read_zone(written)
