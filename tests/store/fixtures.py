"""Fixtures that run a test on both back ends."""

import pytest

from tests.postgres import running_cluster
from tests.store.places import InFile, OnServer


@pytest.fixture(scope="session")
def cluster():
    with running_cluster() as running:
        yield running


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Where a hosted campaign's key goes."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(folder))
    return folder


@pytest.fixture
def hosted(cluster):
    place = OnServer(cluster)
    with place.connection:
        yield place


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, monkeypatch):
    """The `cli` fixture uses it too."""
    found = InFile() if request.param == "sqlite" else request.getfixturevalue("hosted")
    monkeypatch.setenv("CAMPAIGN_LEDGER", found.location)
    return found


@pytest.fixture
def campaign(place, clock):
    with place.new_campaign(clock) as opened:
        yield opened


@pytest.fixture
def demo(place, demo_folder):
    place.fill_from(demo_folder)
    with place.open() as opened:
        yield opened


only_in_a_file = pytest.mark.parametrize("place", ["sqlite"], indirect=True)
only_on_a_server = pytest.mark.parametrize("place", ["postgres"], indirect=True)
