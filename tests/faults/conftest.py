import pytest

from tests.campaigns import ORDERS, new_campaign, send_sample_orders
from tests.store.fixtures import cluster, home, hosted, place  # noqa: F401


@pytest.fixture(scope="session")
def second_issue(tmp_path_factory):
    """Issue 1 is resolved, and the What If? called lucky has rolled it again."""
    folder = tmp_path_factory.mktemp("second-issue")
    with new_campaign(folder) as campaign:
        send_sample_orders(campaign)
        campaign.issue.resolve()
        campaign.what_if("lucky", rerolls=["1/focus"])
        campaign.issue.announce(ORDERS[0].parents[1] / "issue-1.toml")
        campaign.story("Meanwhile")
    return folder


@pytest.fixture
def ledger(place, second_issue, tmp_path):  # noqa: F811
    """With no connection left open, since a forked process must not inherit one."""
    for number, team in enumerate(("Goodguy Gang", "Amazing Amazers", "Strike Force Seven")):
        (tmp_path / f"orders-{number}.txt").write_text(f"Hello there!\nTeam: {team}\nEveryone patrols the Airport.\n")
    place.fill_from(second_issue)
    return place
