import pytest

from ledger import Campaign
from tests.campaigns import text


@pytest.fixture
def campaign(tmp_path, clock):
    """The template's team and issue, in ./campaign.db."""
    with Campaign.new("Champion City", tmp_path / "campaign.db", secret="test", clock=clock) as opened:
        opened.team.add(text(opened.template("team")))
        opened.issue.announce(text(opened.template("issue")))
        yield opened
