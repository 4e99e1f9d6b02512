"""Reading a URL. Nothing here connects."""

import random
from pathlib import Path

import pytest

from ledger import LedgerError
from ledger.store.locations import Hosted, locate


@pytest.mark.parametrize(
    ("url", "shown", "password"),
    [
        ("postgresql://ann:hunter2@club.example/games", "postgresql://ann@club.example/games", "hunter2"),
        (" POSTGRES://ann:a%40b%2F#:@[::1]:6000/games\n", "postgresql://ann@[::1]:6000/games", "a@b/#:"),
        ("postgresql:///games?user=ann&password=a=b%26&sslmode=require", "postgresql://ann@/games", "a=b&"),
        ("postgresql://h/games?campaign=Champion%20City", "postgresql://h/games?campaign=champion-city", None),
    ],
)
def test_a_url_is_shown_without_its_password(url, shown, password):
    hosted = locate(url)
    assert (str(hosted), repr(hosted), hosted.settings.get("password")) == (shown, shown, password)
    assert Hosted(shown).schema == hosted.schema


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://ann:p@hunter2@club.example/games",
        "postgresql://ann:p/hunter2@club.example/games",
        "postgresql://ann:p?hunter2@club.example/games",
        "postgresql://ann:hunter2/games",
        "postgresql://ann:hunter2@club.example",
        "postgresql://ann:hunter2@club.example:99999/games",
        "postgresql://ann%3Ahunter2@club.example/games",
        "postgresql://club.example/games&password=hunter2",
        "postgresql://club.example/games?campaign=x?password=hunter2",
        "postgresql://club.example/games?user=ann;password=hunter2",
        "postgresql://club.example/games?password=p&hunter2",
        "postgresql://club.example/games?password=hunter2%00",
        "postgresql://club.example/games?password=hunter2\udcff",
        "postgresql://ann:hunter2@club.example/games?campaign=a&campaign=b",
        "postgresql://ann:hunter2@club.example/games?campaign=",
        f"postgresql://ann:hunter2@club.example/games?campaign={'x' * 55}",
        "postgresql:/ann:hunter2@club.example/games",
        "mysql://ann:hunter2@club.example/games",
        "ann:hunter2@club.example/games",
        "host=club.example password=hunter2",
        Path("postgresql://ann:hunter2@club.example/games"),
    ],
    ids=ascii,
)
def test_a_mistyped_url_is_refused_and_not_quoted(url):
    with pytest.raises(LedgerError) as raised:
        locate(url)
    assert "hunter2" not in repr(raised.value)


def test_no_punctuation_in_a_password_lets_it_be_shown():
    chance, read = random.Random(1), 0
    for _ in range(2000):
        password = "".join(chance.choices([*"@/?&=:#%[] 1", "hunter2"], k=chance.randint(0, 4))) + "hunter2"
        for url in (f"postgresql://ann:{password}@h/games", f"postgresql://h/games?password={password}"):
            try:
                shown, read = repr(locate(url)), read + 1
            except LedgerError as error:
                shown = repr(error)
            assert "hunter2" not in shown, url
    assert 1000 < read < 4000


@pytest.mark.parametrize(
    "command", ["{}", "--key {} standings", "standings {}", "standings --at={}", "export {}", "team add {}", "demo {}"]
)
def test_a_url_in_the_wrong_place_is_not_quoted_or_made_into_a_folder(cli, command):
    cli("new Test")
    ran = cli(command.format("postgresql://ann:hunter2@club.example/games"))
    assert (ran.err[:6], "hunter2" in ran.out + ran.err) == ("Error:", False)
    assert sorted(path.name for path in Path().iterdir()) == ["campaign.db", "campaign.key"]
