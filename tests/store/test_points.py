from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from tests.campaigns import Clock
from tests.games.mystery_men.random_play import RandomSeason


def views(campaign, at=None):
    return (
        campaign.standings(at=at),
        campaign.roster(at=at),
        campaign.awards(at=at),
        campaign.explain("Amber League", "fame", at=at),
        campaign.explain("Beryl Yak", "xp", at=at),
        campaign.log(limit=30, at=at),
        campaign.rolls(about="Amber Vole", at=at),
        campaign.orders.status(at=at),
        campaign.issue.show(at=at),
        campaign.rules.show(at=at),
    )


@pytest.mark.parametrize("seed", [1, 2])
def test_the_past_looks_as_it_did_when_it_was_the_present(place, seed):
    clock, seen = Clock(datetime(2026, 1, 1, 12, tzinfo=UTC)), {}
    with RandomSeason(place.location, seed, clock, teams=3) as season:
        campaign = season.campaign

        def look():
            now, last = views(campaign), campaign.log(limit=1)[0]
            seen.update({last.position: now, clock.now.date().isoformat(): now})
            seen.update({f"issue:{last.issue}": now} if last.kind == "issue-opened" else {})

        season.play(3, look)
        assert {"issue:1", "issue:2", "issue:3"} <= seen.keys()
        for _ in ("with snapshots", "without"):
            assert {point: views(campaign, point) for point in seen} == seen
            place.sql("DELETE FROM stored_snapshots")


@pytest.fixture
def in_new_york(place):
    """Fame is 1 from 23:30 on 14 March 2027, local time, and 3 from 00:30."""
    clock = Clock(datetime(2027, 3, 10, tzinfo=UTC))
    with place.new_campaign(clock, zone="America/New_York") as campaign:
        clock.now = datetime(2027, 3, 14, 23, 30, tzinfo=ZoneInfo("America/New_York"))
        campaign.ruling.adjust("Goodguy Gang", fame=1, reason="Late")
        clock.wait(hours=1)
        campaign.ruling.adjust("Goodguy Gang", fame=2, reason="Later")
        yield campaign


@pytest.mark.parametrize(
    ("point", "fame"),
    [
        ("2027-03-13", 0),
        ("2027-03-14", 1),
        (date(2027, 3, 14), 1),
        ("14 March 2027", 1),
        ("2027-03-14 23:29", 0),
        ("2027-03-15T03:30Z", 1),
        ("2027-03-15", 3),
    ],
)
def test_a_date_is_the_end_of_that_day_in_the_campaigns_zone(in_new_york, point, fame):
    assert in_new_york.standings(at=point)[0].fame == fame


@pytest.mark.parametrize(
    ("point", "cause"),
    [
        (0, "position 0 is outside"),
        (-1, "position -1 is outside"),
        (10**20, "is outside"),
        ("issue:0", "issue 0 is outside history"),
        ("issue:1", "issue 1 is not resolved yet"),
        ("issue:2", "issue 2 is outside history"),
        ("2027-03-08", "is outside history"),
        ("2027-03-16", "is outside history"),
        ("0001-01-01", "outside the years"),
        ("last week", 'cannot read "last week"'),
    ],
)
def test_a_point_outside_history_is_an_error(place, in_new_york, point, cause):
    assert cause in place.refusal(in_new_york.standings, at=point)


@pytest.mark.parametrize("point", ["issue:1", "Issue 1", "ISSUE #1", " issue: 1 "])
def test_an_issue_can_be_spelt_several_ways(played, point):
    assert played.log(at=point)[-1].summary.startswith("Issue 2 opens")


def test_a_clock_that_goes_back_does_not_turn_history_back(campaign, clock):
    first = clock.now
    clock.wait(days=-3)
    campaign.story("Hello")
    assert campaign.log(at=first)[-1].kind == "story"
    assert campaign.verify().events == 9


def test_a_campaign_may_start_at_a_later_issue(place):
    with place.new_campaign(first_issue=5) as campaign:
        campaign.issue.resolve(force=True)
        assert campaign.rolls(at="issue:5")[0].address == "5/event/amazing-amazers"
        assert "issues 5 to 5 are resolved" in place.refusal(campaign.standings, at="issue:4")
        assert campaign.bulletin().startswith("Test #5")
        assert campaign.audit("5/event/amazing-amazers").verdict == "proved"
        assert campaign.verify().resolutions == 1
