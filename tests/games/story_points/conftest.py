import pytest

from ledger import Campaign


@pytest.fixture
def comic(clock):
    """Two heroes and a villain with 20 points each and no Specialties, in ./campaign.db."""
    with Campaign.new("Comic", secret="test", clock=clock) as campaign:
        for name, role in (("Ann", "hero"), ("Bob", "hero"), ("Vile", "villain")):
            campaign.story_points.add(name, role=role)
        yield campaign


@pytest.fixture
def game(comic):
    return comic.story_points
