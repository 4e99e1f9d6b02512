import shutil

import pytest

from events.games import GAMES
from ledger import Campaign
from ledger.demo.evening import play_evening


@pytest.fixture(scope="session", params=GAMES)
def game(request):
    return request.param


@pytest.fixture(scope="session")
def evening_folder(game, tmp_path_factory):
    return play_evening(game, tmp_path_factory.mktemp(game), lambda line: None).parent


@pytest.fixture
def evening(evening_folder, tmp_path):
    """A copy of each game's demo, in ./campaign.db."""
    for name in ("campaign.db", "campaign.key"):
        shutil.copy(evening_folder / name, tmp_path)
    with Campaign.open() as opened:
        yield opened
