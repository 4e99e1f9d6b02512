"""The demo's site, and that of a nine-team campaign at one length and at ten times it."""

from ledger import Campaign
from ledger.games.mystery_men.demo.season import play_demo
from tests.benchmarks.measuring import as_process
from tests.campaigns import Clock
from tests.games.mystery_men.random_play import RandomSeason

ISSUES = (8, 80)


def _events(campaign):
    return campaign.log(limit=1)[0].position


def rows(folder):
    demo, command = play_demo(folder / "site-demo", lambda line: None), "site site --publish no-dodging"
    with Campaign.open(demo) as campaign:
        events = _events(campaign)
    yield f"`{command}` on the demo", events, as_process(demo, command, 7)
    with RandomSeason(folder / "site-season.db", 1, Clock(), teams=9) as season:
        for issues in ISSUES:
            campaign = season.play(issues + 1 - season.campaign.issue.show().issue)
            ledger = campaign.backup(folder / f"site-{issues}").ledger
            yield (
                f"`site site` after {issues} issues",
                _events(campaign),
                as_process(ledger, "site site", 3),
            )
