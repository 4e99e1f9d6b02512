"""A What If? that is only tried, and what a page needs in order to offer one."""

from io import BytesIO

import pytest
from msgspec import to_builtins

from ledger import Campaign
from tests.campaigns import refusal, stored_rows

ROLL = {"3/focus/umbrella-man": [6]}


def test_a_dry_run_stores_nothing_and_gives_the_diff_that_keeping_it_does(demo):
    before, tried = stored_rows(), demo.what_if("alert", rolls=ROLL, dry_run=True, drift=True)
    assert (tried.stored, stored_rows()) == (False, before)
    assert tried.diff.parting and tried.diff == demo.what_if("alert", rolls=ROLL, drift=True).diff
    assert "nothing can be stopped" in refusal(demo.what_if, "x", from_=700, stop=True, dry_run=True)


def test_the_drift_has_the_standings_of_both_histories_after_each_issue(demo):
    drift = demo.diff("canon", "no-dodging", drift=True).drift
    assert [each.issue for each in drift] == [6, 7, 8, 9]
    for each in drift[:-1]:
        at = f"issue:{each.issue}"
        assert (each.first, each.second) == (demo.standings(at=at), demo.standings(at=at, timeline="no-dodging"))
    assert drift[-1].first != drift[-1].second


def test_every_issue_given_back_as_it_is_recalled_changes_nothing(demo):
    issues = [demo.issue.recall(number) for number in range(1, 10)]
    teams = [(each.issue, team) for each in issues for team in each.teams]
    as_data = [{"team": team.team, "issue": issue, "orders": to_builtins(team.orders)} for issue, team in teams]
    as_text = [BytesIO(team.text.encode()) for _, team in teams]
    announce = {each.issue: each.announcement for each in issues}
    for orders in (as_data, as_text):
        diff = demo.what_if("same", orders=orders, announce=announce, dry_run=True).diff
        assert (diff.standings, diff.roster, diff.rolls) == ([], [], [])


def test_orders_as_plain_data_replace_all_of_the_teams_own(demo):
    order = {"hero": "Spleen", "action": "patrol", "target": "Downtown"}
    demo.what_if("alone", orders=[{"team": "Goodguy", "issue": 7, "orders": [order]}])
    [team] = [each for each in demo.issue.recall(7, timeline="alone").teams if each.id == "goodguy-gang"]
    assert to_builtins(team.orders) == [order | {"hero": "Mr. Spleen"}]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"team": "Goodguy", "issue": 7}, "no team's orders"),
        ({"team": "Goodguy", "issue": 70, "orders": []}, "outside history"),
        ({"team": "Goodguy", "issue": 7, "orders": [{"hero": "Forklift", "action": "rest"}]}, "no hero of Goodguy"),
    ],
)
def test_bad_orders_as_plain_data_are_refused(demo, data, cause):
    assert cause in refusal(demo.what_if, "bad", orders=[data])


def test_an_export_recalls_only_resolved_issues(demo):
    demo.export("season.export")
    with Campaign.open("season.export") as copy:
        assert copy.issue.recall(8) == demo.issue.recall(8)
        assert "withholds" in refusal(copy.issue.recall, 9)
