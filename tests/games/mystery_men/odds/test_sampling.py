from pathlib import Path

from ledger import Campaign
from tests.campaigns import refusal, send_sample_orders, stored_rows, text


def by_name(odds):
    return {(each.subject, each.measure): each for each in odds.estimates}


def test_a_resolved_issue_is_set_against_what_happened(played):
    before = stored_rows()
    found = by_name(played.odds.issue(1, runs=120, seed="a"))
    assert stored_rows() == before
    for row in played.standings():
        assert (found[row.team, "Fame"].actual, found[row.team, "Luck"].actual) == (row.fame, row.luck)
        assert 0 < found[row.team, "Fame"].percentile < 100


def test_the_open_issue_is_sampled_without_its_key_and_within_its_margins(campaign):
    campaign.issue.announce(text('[[missions]]\nname = "Riddle"\nwits_test = 7\nfame = 1'))
    campaign.orders.submit(text("Señor Niño takes the Riddle mission."))
    Path("campaign.key").unlink()
    steps = []
    found = by_name(campaign.odds.issue(1, runs=1000, seed="a", progress=lambda *step: steps.append(step)))
    # He always passes his Focus check, and his Wits of 2 need a 5 or a 6.
    won = found["Riddle", "won"]
    assert (found["Riddle", "attempted"].mean, won.actual, steps[-1]) == (1, None, (1000, 1000))
    assert abs(won.mean - 1 / 3) < won.margin < 0.031


def test_only_a_seed_repeats_the_sample(played):
    samples = [played.odds.issue(1, runs=20, seed=seed) for seed in ("a", "a", "b", None, None)]
    assert [samples.count(sample) for sample in samples] == [2, 2, 1, 1, 1]


def test_an_issue_that_cannot_be_sampled_is_refused(campaign):
    send_sample_orders(campaign)
    assert "outside history" in refusal(campaign.odds.issue, 2)
    assert "limit of 100,000" in refusal(campaign.odds.issue, 1, runs=100_001)
    campaign.export("players")
    with Campaign.open("players") as copy:
        assert "withheld" in refusal(copy.odds.issue, 1)


def test_long_work_shows_a_progress_bar_on_standard_error(played, cli, monkeypatch):
    assert cli("verify").err == ""
    monkeypatch.setattr("ledger.cli.output._SECONDS_BEFORE_A_BAR", 0)
    labels = [cli(command).err.strip() for command in ("odds issue 1 --runs 10", "verify", "export players")]
    assert labels == ["Playing", "Verifying", "Exporting"]
