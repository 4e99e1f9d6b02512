"""The Teams tab records what the commands would."""

import io
from fractions import Fraction

import pytest

from tests.campaigns import new_campaign, stored_rows

OWLS = {
    "name": "The Owls", "headquarters": "Downtown", "email": ["a@example.org", "b@example.org"],
    "heroes": [
        {"name": "Hoot", "power": 3, "speed": 3, "wits": 4, "focus": 3, "nicknames": ["H", "Hooty, Esq"]},
        {"name": "Screech", "power": 5, "speed": 2, "wits": 3, "focus": 2, "secret_identity": "A dentist"},
        {"name": "Barn", "power": 4, "speed": 4, "wits": 3, "focus": 3, "costume": "feathers", "powers": ["talons"]},
    ],
}  # fmt: skip
SHEET = b"team,headquarters,hero,power,speed,wits,focus,fame\nLamplighters,Downtown,Wick,6,4,3,3,31\n,,Tallow,5,2,2,4\n"


def as_typed(team):
    typed = {key: value for key, value in team.items() if key != "heroes"} | {"email": ", ".join(team["email"])}
    for index, hero in enumerate(team["heroes"]):
        typed |= {
            f"heroes[{index}].{key}": "\r\n".join(value) if isinstance(value, list) else value
            for key, value in hero.items()
        }
    return typed


def slips(page):
    """Each field that is marked, with what is said beside it."""
    return {
        node.attributes["name"]: page.html.css_first(f'[id="{node.attributes["aria-describedby"]}"]').text().strip()
        for node in page.html.css("[aria-invalid]")
    }


@pytest.fixture
def twin(tmp_path):
    """A campaign like the desk's, for the library to do the same to."""
    with new_campaign(tmp_path / "twin") as other:
        yield other


def summaries(campaign):
    return [(entry.kind, entry.summary) for entry in campaign.log() if entry.position > 3]


def test_a_team_that_is_typed_in_is_the_team_that_the_library_would_add(campaign, twin, visit):
    page = visit().get("/teams").follow("Add a team").submit("team", **as_typed(OWLS))
    twin.team.add(OWLS)
    assert campaign.team.show("Owls", private=True) == twin.team.show("Owls", private=True)
    assert summaries(campaign) == summaries(twin)
    assert "Screech" in page.follow("The Owls").text


def test_every_fault_is_beside_its_field_and_all_that_was_typed_stays(campaign, visit):
    page, before = visit().get("/new-team").submit("team", "Add a hero"), stored_rows()
    typed = as_typed(OWLS | {"heroes": [{}, *OWLS["heroes"]]})
    typed |= {"email": "nobody", "heroes[2].power": "", "heroes[3].wits": "x", "heroes[1].speciality.degree": "1"}
    page = page.submit("team", **typed)
    # The empty first row is gone, so the others have moved up.
    assert slips(page) == {
        "email": 'Mail address: "nobody" is not a mail address.'
        " Write it like name@example.org, with commas between several.",
        "heroes[0].speciality.strong_against": "Strong against the tag: Fill this in.",
        "heroes[0].speciality.weak_against": "Weak against the tag: Fill this in.",
        "heroes[1].power": "Power: Fill this in.",
        "heroes[2].wits": "Wits: 'x' is no whole number. Type one, such as 3.",
    }
    kept = page.fields("team")
    assert (kept["heroes[0].nicknames"], kept["heroes[2].costume"]) == (["H\nHooty, Esq"], ["feathers"])
    assert len(page.html.css("details[open]")) == 1
    assert stored_rows() == before


def test_a_fault_of_the_whole_team_is_shown_too(campaign, visit):
    page = visit().get("/new-team").submit("team", **as_typed(OWLS) | {"heroes[0].power": 5})
    assert "The team costs 19 points, and may cost 16" in page.html.css_first("#slip-form").text()


def test_points_are_counted_before_anyone_has_a_name(campaign, visit):
    desk = visit()
    ratings = {name: value for name, value in as_typed(OWLS).items() if isinstance(value, int)}
    answer = desk.post("/new-team/points", desk.get("/new-team").fields("team") | ratings | {"heroes[0].power": 5})
    assert "19 of 16 points 3 too many. Heroes must cost within 1 point of each other." in answer.text
    assert [each.text() for each in answer.html.css(".cost")] == ["8 points", "5 points", "6 points"]


def test_a_team_is_carried_over_by_hand(campaign, visit):
    record = {"carried_over": "on", "fame": 31, "heroes[0].power": 9, "heroes[0].xp": "7/3", "heroes[1].captive": "on"}
    visit().get("/new-team").submit("team", **as_typed(OWLS) | record)
    team = campaign.team.show("Owls")
    assert (team.fame, team.heroes[0].xp, team.heroes[1].status) == (31, Fraction(7, 3), "captive")


def test_a_spreadsheet_is_previewed_read_another_way_and_added_with_one_upload(campaign, visit):
    before = stored_rows()
    page = visit().get("/team-files").submit("upload", files=(io.BytesIO(SHEET), "paper.csv"))
    assert "paper.csv" in page.html.css_first(".slip").text()
    assert not page.html.css_first("#confirm")
    page = page.follow("carried over")
    assert "Wick 6 4 3 3" in page.text
    assert stored_rows() == before
    page.submit("confirm")
    assert campaign.team.show("Lamplighters").fame == 31


def test_a_file_that_cannot_be_read_is_refused_by_name(campaign, visit):
    page = visit().get("/team-files").submit("upload", files=(io.BytesIO(b"a,b\n1,2\n"), "shopping.csv"))
    assert "shopping.csv has no teams" in page.fault


def test_the_downloaded_sheet_can_be_changed_and_brought_back(played, visit):
    desk, team = visit(), played.standings()[0].team
    sheet = desk.get("/teams.csv").response.data
    assert sheet.decode("utf-8-sig") == played.template("team", all_teams=True, format="csv").removeprefix("\ufeff")
    changed = sheet.replace(played.team.show(team).headquarters.encode(), b"Shadow Hill")
    page = desk.get("/team-files").submit("upload", files=(io.BytesIO(changed), "teams.csv"), holds="edit")
    page.submit("confirm", reason="A move")
    assert played.team.show(team).headquarters == "Shadow Hill"


def test_saving_a_team_unchanged_changes_nothing_about_it(demo, visit):
    desk, before = visit(), demo.template("team", all_teams=True, format="csv")
    for row in demo.standings():
        assert not desk.get("/teams").follow(row.team).follow("Edit").submit("team", reason="A look").fault
    assert demo.template("team", all_teams=True, format="csv") == before


def test_an_edit_renames_and_takes_on_and_drops_heroes(campaign, visit):
    campaign.team.add(OWLS)
    campaign.ruling.xp("Screech", 2, reason="Study")
    page = visit().get("/teams/the-owls/edit").submit("team", remove="heroes[0]").submit("team", "Add a hero")
    typed = {"name": "Night Birds", "heroes[0].name": "Shriek", "heroes[0].secret_identity": "", "reason": "A new look"}
    typed |= {"heroes[2].name": "Snowy"} | {f"heroes[2].{key}": 2 for key in ("power", "speed", "wits", "focus")}
    page = page.submit("team", **typed)
    heroes = campaign.team.show("Night Birds", private=True).heroes
    assert [(hero.hero, hero.xp) for hero in heroes] == [("Shriek", 2), ("Barn", 0), ("Snowy", 0)]
    assert not heroes[0].secret_identity
    assert ("/teams/night-birds" in page.url, "Hoot leaves the team." in page.text) == (True, True)


def test_a_stale_form_records_nothing_and_keeps_what_was_typed(campaign, visit):
    page = visit().get("/new-team")
    campaign.story("Meanwhile")
    before, page = stored_rows(), page.submit("team", **as_typed(OWLS))
    assert stored_rows() == before
    assert not page.submit("team").fault
    assert campaign.team.show("Owls").heroes[2].costume == "feathers"


def test_private_details_are_folded_away_and_a_team_retires_and_returns(campaign, visit):
    campaign.team.add(OWLS)
    page = visit().get("/teams/the-owls")
    assert "A dentist" in page.html.css_first("details:not([open])").text()
    assert page.text.count("A dentist") == 1
    page = page.submit("standing", "Retire")
    assert campaign.team.show("Owls").retired
    page.follow("Teams").follow("The Owls").submit("standing", "Bring")
    assert not campaign.team.show("Owls").retired


def test_every_kind_of_ruling_and_a_story(campaign, twin, visit):
    for each in (campaign, twin):
        each.team.add(OWLS)
    page, why = visit().get("/teams/the-owls").follow("Make a ruling"), {"reason": "Because"}
    fight = {"heroes": ["Hoot", "Barn"], "against": "Screech", "foe2": "Bot", "power2": 4, "speed2": 2}
    for label, typed in {
        "Fame": {"fame": 2, "luck": 1},
        "XP": {"hero": "Hoot", "change": "7/3"},
        "bonus": {"hero": "Hoot", "roll": "save", "amount": -1},
        "Capture": {"hero": "Barn"},
        "Release": {"hero": "Barn"},
        "fight": fight,
        "award": {"award": "Best Hat", "winners": ["Hoot", "The Owls"]},
        "A story": {"text": "Once", "by": "Hoot"},
        "end of the world": {},
    }.items():
        page = page.follow(label).submit("ruling", **typed | why)
        assert not page.html.css_first("#fault"), label
    twin.ruling.adjust("Owls", fame=2, luck=1, **why)
    twin.ruling.xp("Hoot", "7/3", **why)
    twin.ruling.bonus("Hoot", "save", -1, **why)
    twin.ruling.capture("Barn", **why)
    twin.ruling.release("Barn", **why)
    twin.ruling.fight("Hoot", "Barn", against=["Screech", "Bot=4/2"], **why)
    twin.ruling.award("Best Hat", "Hoot", "Owls", **why)
    twin.story("Once", by="Hoot")
    twin.ruling.world_end(**why)
    assert summaries(campaign) == summaries(twin)


def test_a_season_ends_with_its_winners_and_another_starts_from_nothing(played, visit):
    page = visit().get("/seasons").submit("end", "End")
    won = played.awards(season=1)[0]
    assert f"Season 1 Issue 1. {won.award} {', '.join(won.winners)}" in page.text
    page.submit("start", reset="on", number=5)
    assert (played.season.list()[-1].season, {row.fame for row in played.standings()}) == (5, {0})


def test_a_record_that_is_out_of_sight_does_not_count(campaign, visit):
    visit().get("/new-team").submit("team", **as_typed(OWLS) | {"fame": 31, "heroes[0].xp": 2})
    assert campaign.team.show("Owls").fame == 0


def test_an_address_outlives_a_renaming(campaign, visit):
    campaign.team.add(OWLS)
    campaign.team.edit(OWLS | {"name": "Señor & Co./2", "formerly": "The Owls"}, reason="A merger")
    desk = visit()
    for page in (desk.get("/teams/the-owls"), desk.get("/teams").follow("Señor")):
        assert page.follow("Edit").fields("team")["name"] == ["Señor & Co./2"]
