"""The Missions tab announces what the commands would, and shows the library's odds."""

import io

import pytest

from tests.campaigns import SAMPLES, stored_rows
from tests.web.test_teams import slips

FOE = {"name": "Moth", "count": 2, "power": 3, "speed": 2, "wits": 0, "focus": 1, "tags": ["magic", "big, very"]}
FULL = {
    "title": "Everything",
    "missions": [
        {
            "name": "Doom", "headline": "Two\nlines", "fame": 4, "luck": 1, "xp": 0, "wits_test": 5, "mayor": True,
            "cost": {"fame": 1}, "ends_world": True, "needs": "Sea Wall", "on_success": "Yes", "on_failure": "No",
            "foes": [FOE | {"speciality": {"strong_against": "flying", "weak_against": "fire", "degree": 2}}],
        },
        {"name": "Errand", "fame": 2, "foes": [FOE]},
    ],
    "projects": [{"name": "Sea Wall", "target": 9, "headline": "Wet", "fortune": 2}],
}  # fmt: skip


@pytest.fixture
def announced(campaign):
    campaign.issue.announce(FULL)
    return campaign


def announcement(campaign):
    return campaign.issue.recall(campaign.about().issue).announcement


def press_announce(page, **typed):
    """The answer to the form itself, without going on to the home page."""
    return page.visitor.client.post("/missions", data=page.fields("issue") | typed)


def test_a_draft_is_announced_as_it_is_in_one_click(played, visit):
    desk = visit()
    assert "This is a draft" in desk.get("/missions").text
    answer = press_announce(desk.get("/missions?draft=monday&missions=1&difficulty=hard"))
    assert answer.location.startswith("/?reply=")
    by_the_desk = announcement(played), played.issue.show(foes=True)
    played.undo()
    played.issue.announce(played.issue.draft(seed="monday", missions=1, difficulty="hard").data)
    assert by_the_desk == (announcement(played), played.issue.show(foes=True))


def test_the_form_holds_all_of_an_announcement(announced, visit):
    due, position = announced.issue.show().due, announced.about().position
    press_announce(visit().get("/missions"))
    assert announced.about().position > position
    assert (announcement(announced), announced.issue.show().due) == (FULL, due)


def test_rows_come_and_go_and_nothing_is_recorded_until_it_is_announced(announced, visit):
    before, page = stored_rows(), visit().get("/missions")
    page = page.submit("issue", remove="missions[0]", title="Less").submit("issue", remove="projects[0]")
    page = page.submit("issue", add="missions[0].foes").submit("issue", add="missions")
    assert page.html.css_first("[autofocus]").attributes["name"] == "missions[1].name"
    assert stored_rows() == before
    foe = {"name": "Boss", "count": 1, "power": 5, "speed": 1, "wits": 1, "focus": 1}
    typed = {f"missions[0].foes[1].{key}": value for key, value in foe.items()}
    press_announce(page, due="2031-03-04", due_time="18:30", **typed)
    assert announcement(announced) == {"title": "Less", "missions": [{"name": "Errand", "fame": 2, "foes": [FOE, foe]}]}
    assert f"{announced.issue.show().due:%F %R}" == "2031-03-04 18:30"


def test_every_fault_is_beside_its_field(announced, visit):
    before = stored_rows()
    typed = {
        "missions[0].needs": "Sky Hook",
        "missions[1].foes[0].power": "0",
        "projects[0].target": "",
        "title": "Kept",
    }
    page = visit().get("/missions").submit("issue", **typed)
    assert slips(page).keys() == typed.keys() - {"title"}
    assert slips(page)["missions[1].foes[0].power"].startswith("Power: 0 is less than 1.")
    assert page.fields("issue")["title"] == ["Kept"]
    assert stored_rows() == before


def test_the_chances_are_the_librarys_and_follow_the_foes(announced, visit):
    desk, before = visit(), stored_rows()
    form = desk.get("/missions").fields("issue") | {"missions[1].foes[0].power": 9, "missions[0].foes[0].speed": ""}
    answer = desk.post("/missions/chances", form)
    odds = announced.odds.mission({"missions": [{"name": "Errand", "foes": [FOE | {"power": 9}]}]}, runs=200)
    assert [[cell.text() for cell in row.css("td")] for row in answer.html.css("#chances-1 tbody tr")] == [
        [" with ".join(each.teams), f"{each.win:.0%}", f"{each.capture:.0%}"] for each in odds.parties
    ]
    assert "speed is missing" in answer.html.css_first("#chances-0").text()
    assert stored_rows() == before


def test_warnings_come_before_announcing_and_chances_need_no_script(announced, visit):
    desk = visit()
    page = desk.get("/missions")
    assert "the world will end" in desk.post("/missions/chances", page.fields("issue")).text
    assert page.submit("issue", chances="").html.css("#chances-1 tbody tr")


def test_the_form_starts_from_a_file_with_its_deadline(announced, visit):
    content = b"Due = 2031-03-04\n" + (SAMPLES / "issue-1.toml").read_bytes()
    page = visit().get("/missions")
    assert "bad.toml, line 1" in page.submit("file", file=(io.BytesIO(b"title = ?"), "bad.toml")).fault
    press_announce(page.submit("file", file=(io.BytesIO(content), "one.toml")))
    by_the_desk = announced.issue.show(foes=True)
    announced.undo()
    announced.issue.announce(io.BytesIO(content))
    assert by_the_desk == announced.issue.show(foes=True)


def test_announcing_again_tells_of_the_orders_affected(announced, visit):
    hero = announced.roster()[0]
    announced.orders.submit(io.BytesIO(f"{hero.team}\n{hero.hero} goes on Errand".encode()))
    desk = visit()
    answer = press_announce(desk.get("/missions").submit("issue", remove="missions[1]"))
    assert "is gone, so the hero will rest" in desk.get(f"/teams{answer.location[1:]}").text


def test_a_project_is_withdrawn_and_stays_so_when_the_issue_is_announced_again(announced, visit):
    announced.issue.announce({"projects": FULL["projects"]})
    announced.issue.resolve(force=True)
    desk = visit()
    page = desk.get("/missions?missions=0")
    assert page.html.css_first("[name=withdraw]").attributes["value"] == "Sea Wall"
    press_announce(page, withdraw="Sea Wall")
    press_announce(desk.get("/missions"), title="Again")
    assert (announced.issue.show().title, announced.issue.show().projects) == ("Again", [])


def test_another_draft_keeps_the_projects_that_are_announced(announced, visit):
    form = visit().get("/missions").submit("draft", missions=0).fields("issue")
    assert (form["projects[0].name"], "missions[0]" in form) == (["Sea Wall"], False)


def test_the_project_that_a_mission_needs_is_chosen_from_those_that_are_finished_or_open(campaign, visit):
    campaign.issue.announce({"projects": [{"name": "Raft", "target": 1}, {"name": "Sea Wall", "target": 99}]})
    campaign.orders.submit(io.BytesIO(b"Everyone works on the Raft"), team="Goodguy Gang")
    campaign.issue.resolve(force=True)
    page = visit().get("/missions?missions=1")
    assert {each.text() for each in page.html.css("[name$=needs] option")} == {"None", "Raft", "Sea Wall"}
    press_announce(page, **{"missions[0].needs": "Raft"})
    assert campaign.issue.show().missions[0].needs == "Raft"
