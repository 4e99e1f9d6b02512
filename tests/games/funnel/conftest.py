import pytest

from ledger import Campaign
from tests.games.funnel.table import PANELS


@pytest.fixture
def school(clock):
    """An exam in ./campaign.db. Ann has Bloodhound and Vector, and Bob has Mint. Each has the abilities 2/3/4/5/1."""
    with Campaign.new("School", secret="test", clock=clock) as campaign:
        campaign.funnel.start(pass_mark=12)
        campaign.funnel.draw("Ann", faces=(1, 2, 3, 4, 5, 1, 3, 2, 3, 4, 5, 1))
        campaign.funnel.enrol("Bob", "Mint", faces=(2, 3, 4, 5, 1))
        yield campaign


@pytest.fixture
def game(school):
    return school.funnel


@pytest.fixture
def bank(game):
    """The same, with everyone as one team in a Strip."""
    game.strip("Bank", PANELS, worth=5)
    return game
