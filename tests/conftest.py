import gc
import math
import shlex
import shutil
from typing import NamedTuple

import pytest

from ledger import Campaign
from ledger.cli.main import run
from ledger.games.mystery_men.demo.season import play_demo
from tests.campaigns import Clock, new_campaign, send_sample_orders


def pytest_collection_finish():
    """Thousands of collected tests live to the end, so searching them for cycles again and again wastes time."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CAMPAIGN_LEDGER", raising=False)
    monkeypatch.delenv("CAMPAIGN_KEY", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))
    # A bug must fail its test, and not pass for a refusal.
    monkeypatch.setenv("CAMPAIGN_DEBUG", "1")
    # No test may call a public relay.
    monkeypatch.setattr("projections.beacon.PUBLIC_RELAYS", ())
    # What is printed must not depend on how busy the machine is.
    monkeypatch.setattr("ledger.cli.output._SECONDS_BEFORE_A_BAR", math.inf)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def campaign(tmp_path, clock):
    """The three sample teams, with issue 1 announced, in ./campaign.db."""
    with new_campaign(tmp_path, clock) as opened:
        yield opened


@pytest.fixture
def played(campaign):
    """The same, with issue 1 resolved on the sample orders."""
    send_sample_orders(campaign)
    campaign.issue.resolve()
    return campaign


@pytest.fixture(scope="session")
def demo_folder(tmp_path_factory):
    return play_demo(tmp_path_factory.mktemp("demo"), lambda line: None).parent


@pytest.fixture
def demo(demo_folder, tmp_path):
    """A copy of the demo, in ./campaign.db."""
    for name in ("campaign.db", "campaign.key"):
        shutil.copy(demo_folder / name, tmp_path)
    with Campaign.open(tmp_path / "campaign.db") as opened:
        yield opened


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    def command(line, *more):
        status = run([*shlex.split(line), *map(str, more)])
        return Ran(status, *capsys.readouterr())

    return command
