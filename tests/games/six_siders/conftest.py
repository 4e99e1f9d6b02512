import pytest

from ledger import Campaign


@pytest.fixture
def night(clock):
    """A campaign with no game yet, in ./campaign.db."""
    with Campaign.new("Game night", secret="test", clock=clock) as campaign:
        yield campaign


@pytest.fixture
def game(night):
    night.six_siders.start("Ann", "Bob", "Cy")
    return night.six_siders
