from pathlib import Path

import pytest

from ledger import Campaign
from ledger.games.mystery_men.commands.issue import Issues

ROOT = Path(__file__).parents[2]


def test_the_demo_can_be_run_twice_and_its_suggestions_work(cli):
    first, second = cli("demo 'my demo'"), cli("demo 'my demo'")
    assert (first.status, first) == (0, second)
    suggestions = [line.strip() for line in first.out.splitlines() if line.startswith("  campaign ")]
    assert [cli(line.removeprefix("campaign ")).status for line in suggestions] == [0, 0, 0]


def test_the_demo_verifies_after_each_issue(cli, monkeypatch):
    resolve, resolutions = Issues.resolve, []

    def resolve_and_verify(self, **options):
        resolved = resolve(self, **options)
        with Campaign.open("demo/campaign.db") as campaign:
            resolutions.append(campaign.verify().resolutions)
        return resolved

    monkeypatch.setattr(Issues, "resolve", resolve_and_verify)
    assert cli("demo demo").status == 0
    # The retcon after issue 5 replays two.
    assert resolutions == [1, 2, 3, 4, 5, 8, 9, 10]


def test_the_demo_has_six_teams_a_dispute_a_retcon_and_a_what_if(demo):
    assert (len(demo.standings()), demo.issue.show().issue) == (6, 9)
    assert [(each.status, demo.audit(each.address).dice[0].face) for each in demo.dispute.list()] == [("rejected", 1)]
    assert [each.status for each in demo.timelines()] == ["former canon", "canon", "what-if"]
    assert demo.diff("canon", "no-dodging").roster
    assert not [note for note in demo.verify().disclosures if "--force" in note]


@pytest.mark.parametrize("after_a_demo", [False, True])
def test_the_demo_never_replaces_a_real_campaign(cli, after_a_demo):
    if after_a_demo:
        cli("demo .")
        Path("campaign.db").unlink()
        Path("campaign.key").unlink()
    Campaign.new("Mine").close()
    before = Path("campaign.db").read_bytes()
    assert "is not from an earlier demo" in cli("demo .").err
    assert Path("campaign.db").read_bytes() == before
