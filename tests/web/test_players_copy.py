"""The desk on an export."""

from io import BytesIO
from pathlib import Path

import pytest

from tests.campaigns import team_file
from tests.mail.post import mail
from tests.web.client import every_page, every_route

ANNOUNCEMENT = {
    "title": "Hush",
    "missions": [{"name": "Heist", "foes": [{"name": "Zanzibar", "power": 3, "speed": 3, "wits": 1, "focus": 1}]}],
}
SECRETS = ("Zanzibar", "Zoe Parker", "Spark patrols Downtown", "my-private-idea", "amazers@example.org", "Buy capes")


@pytest.fixture
def copy(played, visit):
    played.team.add(team_file("Sparks", 'Spark 3/3/3/3\nsecret_identity = "Zoe Parker"', "B 3/3/3/3", "C 3/3/3/3"))
    played.issue.announce(ANNOUNCEMENT)
    played.orders.submit(BytesIO(b"Sparks, issue 2\nSpark patrols Downtown."))
    played.orders.submit(BytesIO(mail("Buy capes", sender="who@example.com")))
    played.what_if("my-private-idea", rules=["foes_save=false"])
    played.export("season.export")
    return visit("season.export")


def pages_of_the_open_issue(visitor, played):
    paths = ["/history", "/history/step", "/history/events", "/history/disputes", "/timelines", "/timelines/main"]
    paths += [f"/timelines/new?issue=2{more}" for more in ("", "&team=Sparks", "&mission=Heist")]
    for each in played.log(issue=2):
        paths += [f"{path}{each.position}" for path in ("/history/events/", "/history?at=", "/timelines/new?event=")]
    paths += [path for method, path in every_route(visitor.app) if method == "GET"]
    paths += ["/teams/sparks", "/teams/amazing-amazers", "/orders/sparks"]
    pages = [visitor.get(path) for path in paths]
    return "".join(page.response.text for page in [*pages, visitor.get("/timelines/new?rule=foes_save").submit("edit")])


def test_no_secret_reaches_a_players_page(copy, played, visit):
    referees, players = (pages_of_the_open_issue(each, played) for each in (visit(), copy))
    assert [each for each in SECRETS if each not in referees] == []
    players += "".join(page.response.text for _, page in every_page(copy))
    assert [each for each in SECRETS if each in players] == []


def test_a_player_gets_the_referees_what_if_and_stores_nothing(copy, visit):
    before = Path("season.export").read_bytes()
    theirs, ours = (each.get("/timelines/new?rule=foes_save").submit("edit") for each in (copy, visit()))
    assert theirs.html.css_first(".theirs table").html == ours.html.css_first(".theirs table").html
    assert not theirs.html.css("#keep") and ours.html.css("#keep")
    assert "an unbroken hash chain" in copy.get("/history/verify").submit("verify").text
    assert Path("season.export").read_bytes() == before


def test_only_the_routes_that_record_nothing_take_a_form(copy, played):
    before, form = Path("season.export").read_bytes(), {"point": played.about().point, "title": "Mine", "other": "."}
    answers = {path: copy.post(path, form) for method, path in every_route(copy.app) if method == "POST"}
    assert {path for path, page in answers.items() if page.status != 404 and "already open" not in page.text} == {
        "/history/impact", "/history/verify", "/timelines/new", "/trials/1",
    }  # fmt: skip
    assert (copy.get("/canon/undo").status, Path("season.export").read_bytes()) == (404, before)
    assert not copy.get("/history/events/1").html.css("#dispute")
