import pytest

from events.games import TABLE_GAMES
from ledger import Campaign
from ledger.demo.games import demo_of
from tests.publish.site.browser import set_width, start_chromium
from tests.publish.site.unruly import SCRIPT, play_unruly


@pytest.fixture(scope="session")
def demo_site(demo_folder, tmp_path_factory):
    with Campaign.open(demo_folder / "campaign.db") as campaign:
        return campaign.site(tmp_path_factory.mktemp("demo-site"), publish=["no-dodging"]).index.parent


@pytest.fixture(scope="session")
def unruly(tmp_path_factory):
    with play_unruly(tmp_path_factory.mktemp("unruly")) as campaign:
        yield campaign


@pytest.fixture(scope="session")
def unruly_site(unruly, tmp_path_factory):
    return unruly.site(tmp_path_factory.mktemp("unruly-site") / "site", publish=[SCRIPT]).index.parent


@pytest.fixture(scope="session", params=TABLE_GAMES)
def evening(request, tmp_path_factory):
    """A game, and the site of its demo."""
    ledger = demo_of(request.param).play(tmp_path_factory.mktemp(request.param), lambda line: None)
    with Campaign.open(ledger) as campaign:
        return request.param, campaign.site(ledger.parent / "site").index.parent


@pytest.fixture(scope="session")
def chromium():
    with start_chromium() as browser:
        browser.implicitly_wait(10)
        set_width(browser, 375)
        yield browser


@pytest.fixture
def browser(chromium):
    """As wide as a phone. Anything in its console fails the test."""
    yield chromium
    assert chromium.get_log("browser") == []
