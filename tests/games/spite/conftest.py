import pytest

from ledger import Campaign


@pytest.fixture
def delve(clock):
    """A fight in ./campaign.db. In the order of their faces: Wren d6, Bram d8, Goblin 1 d4, Goblin 2 d4."""
    with Campaign.new("Delve", secret="test", clock=clock) as campaign:
        campaign.spite.add("Wren", side="Delvers", hp=7, armour=1, shield=True)
        campaign.spite.add("Bram", side="Delvers", hp=4, weapon="d8")
        campaign.spite.add("Goblin", count=2, side="Goblins", hp=5, weapon="small")
        campaign.spite.start()
        yield campaign


@pytest.fixture
def game(delve):
    return delve.spite
