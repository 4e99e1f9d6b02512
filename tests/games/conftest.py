import shutil

import pytest

from events.games import TABLE_GAMES
from ledger import Campaign
from ledger.demo.games import demo_of


@pytest.fixture(scope="session", params=TABLE_GAMES)
def game(request):
    return request.param


@pytest.fixture(scope="session")
def evening_folder(game, tmp_path_factory):
    return demo_of(game).play(tmp_path_factory.mktemp(game), lambda line: None).parent


@pytest.fixture
def evening(evening_folder, tmp_path):
    """A copy of each game's demo, in ./campaign.db."""
    for name in ("campaign.db", "campaign.key"):
        shutil.copy(evening_folder / name, tmp_path)
    with Campaign.open() as opened:
        yield opened
