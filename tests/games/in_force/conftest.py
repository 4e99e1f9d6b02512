import pytest

from ledger import Campaign
from tests.games.in_force.table import GIFTS, sheet_file


@pytest.fixture
def comic(clock):
    """In ./campaign.db: Ann, who has knowledge and a power, and Bob, who has neither."""
    with Campaign.new("Comic", secret="test", clock=clock) as campaign:
        campaign.in_force.add(sheet_file("Ann", GIFTS), sheet_file("Bob"))
        yield campaign


@pytest.fixture
def game(comic):
    return comic.in_force
