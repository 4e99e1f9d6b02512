import io
from fractions import Fraction

import pytest

from ledger import Campaign
from tests.campaigns import TEAMS, refusal, team_file, text

GOODGUYS = TEAMS[1].read_text("utf-8")
TRIO = ("Ann 3/3/3/3", "Bob 3/3/3/3", "Cy 3/3/3/3")


@pytest.fixture
def empty():
    with Campaign.new("Test") as campaign:
        yield campaign


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + GOODGUYS,
        GOODGUYS.replace("\n", "\r\n"),
        GOODGUYS.replace("\n", "\r"),
        GOODGUYS.replace("\n", "  \n\n"),
        GOODGUYS.replace("power", "Power").replace("[[heroes]]", "[[Heroes]]").replace("name", "NAME"),
        GOODGUYS.replace("secret_identity", '"Secret Identity"').replace("strong_against", "strong-against"),
        GOODGUYS.replace("speciality", "specialty").replace("flavor", "flavour"),
        GOODGUYS.replace("Burns Industrial Park", "the industrial  park").replace('"Mr. S', '" Mr.  S'),
        GOODGUYS.replace("power = 4", 'power = "4"').replace('["sonic"]', '"sonic"'),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(empty, saved):
    empty.team.add(text(saved))
    with Campaign.new("Clean", "clean.db") as clean:
        clean.team.add(TEAMS[1])
        assert empty.team.show("Goodguy", private=True) == clean.team.show("Goodguy", private=True)


def test_all_the_faults_of_a_file_are_listed_at_once_with_their_lines(empty):
    heroes = ("Ann 5/5/5/5\ncolour = 1", "Ann 3/3/3/3", "Bob 3/3/3/101")
    assert refusal(empty.team.add, team_file("Oddballs", *heroes, headquarters="Downtwn", more="emial = 1")) == (
        """7 faults:
  - standard input, line 2: headquarters: no district is called "Downtwn"
    headquarters = "Downtwn"
    (did you mean Downtown?)
  - standard input, line 10: unknown key "colour"
    colour = 1
    (did you mean flavour?)
  - standard input, line 23: focus: 101 is past the limit of 100
    focus = 101
    (give 0 to 100)
  - standard input, line 3: unknown key "emial"
    emial = 1
    (did you mean email?)
  - standard input, line 5: the name "Ann" is used twice
    name = "Ann"
    (give each a name of its own)
  - standard input: the team costs 20 points, and may cost 16: Ann 4 + 4 + 4 + 4 = 16; Ann 1 + 1 + 1 + 1 = 4
    (these are the costs under creation_costs = "schedule"; the other choice is "flat")
  - standard input: heroes must cost within 1 point of each other: Ann 4 + 4 + 4 + 4 = 16; Ann 1 + 1 + 1 + 1 = 4
    (these are the costs under creation_costs = "schedule"; the other choice is "flat")
Hint: mend each of them and try again"""
    )


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"My team\n" + GOODGUYS.encode(), "line 1: not valid TOML: Expected '='"),
        (GOODGUYS.replace('"Goodguy Gang"', "“Goodguy Gang”").encode(), "straight quotes"),
        (GOODGUYS.encode("utf-16")[:-1], "not UTF-8"),
        (GOODGUYS.replace("Baby", "Bébé").encode("cp1252"), "line 14: it is not UTF-8"),
        (b"", "name is missing"),
        (b"a = " + b"[" * 5000, "limit of 20 brackets"),
        (b"a = " + b"9" * 5000, "limit of 1,000 characters"),
        (b" " * 1_000_001, "limit of 1 MB"),
        (GOODGUYS.replace("Mr. Spleen", "x" * 201).encode(), "limit of 200 characters"),
        (GOODGUYS.replace("Mr. Spleen", r"Mr.\u001b[2J").encode(), "control character"),
        (GOODGUYS.replace("Mr. Spleen", r"Mr.\u202e").encode(), "control character"),
        (GOODGUYS.replace("Mr. Spleen", "!!!").encode(), "no letter or digit"),
        (GOODGUYS.replace("Mr. Spleen", "Referee").encode(), "kept for the referee"),
        (GOODGUYS.replace("power = 5", "power = 4.5").encode(), "expected a whole number"),
        (GOODGUYS.replace("power = 5", "power = true").encode(), "expected a whole number"),
        (GOODGUYS.replace("power = 5", "power = 5\nPower = 4").encode(), "power is given twice"),
        (GOODGUYS.replace("wits = 2\n", "").encode(), "wits is missing"),
        (GOODGUYS.replace(' weak_against = "magic",', "").encode(), "weak_against is missing"),
        (GOODGUYS.replace("degree = 2", "degree = 3").encode(), "past the limit of 2"),
        (GOODGUYS.replace("goodguys@", "goodguys at ").encode(), "is not a mail address"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_its_cause_and_records_nothing(empty, saved, cause):
    assert cause in refusal(empty.team.add, io.BytesIO(saved))


def test_unspent_points_get_a_warning(empty):
    assert empty.team.add(team_file("Thrifty", *TRIO))[0].warnings == ["Thrifty leaves 4 points unspent"]


def test_a_carried_over_team_has_opening_balances(empty):
    def veterans():
        return team_file("Veterans", 'Ann 9/0/3/3\nxp = "7/3"', more="fame = 5")

    assert "--carried-over" in refusal(empty.team.add, veterans())
    empty.team.add(veterans(), carried_over=True)
    assert [(m.change, m.reason) for m in empty.explain("Veterans", "fame")] == [(5, "opening balance")]
    assert (empty.roster()[0].xp, empty.standings()[0].champion_index) == (Fraction(7, 3), 14)


def test_the_teams_own_template_edits_it_to_what_it_was(played):
    before = played.team.show("Goodguy", private=True)
    edit = played.team.edit(text(played.template("team", team="Goodguy")), reason="Nothing")
    assert (played.team.show("Goodguy", private=True), edit.warnings) == (before, [])


def test_a_renamed_hero_keeps_the_id_the_xp_and_the_old_name(played):
    xp = played.explain("Mr. Spleen", "xp")
    played.team.edit(text(GOODGUYS.replace('"Mr. Spleen"', '"Doctor Bile"\nformerly = "Spleen"')), reason="A degree")
    assert played.explain("Doctor Bile", "xp") == played.explain("Mr. Spleen", "xp") == xp != []
    assert played.roll("d6", by="Bile").address == "2/table/mr-spleen/1"
    assert played.roster("Goodguy", at="issue:1")[0].hero == "Mr. Spleen"


def test_a_new_name_without_formerly_is_a_new_hero_and_says_so(played):
    edit = played.team.edit(text(GOODGUYS.replace("Mr. Spleen", "Doctor Bile")), reason="A degree")
    assert edit.warnings == ['Mr. Spleen leaves the team. To rename a hero instead, add formerly = "Mr. Spleen"']
    assert "formerly" in refusal(played.team.edit, text(GOODGUYS.replace("Goodguy Gang", "Badguys")), reason="x")


def test_an_old_file_does_not_undo_a_raise_unless_it_is_exact(campaign):
    campaign.ruling.xp("Spleen", 3, reason="Study")
    campaign.orders.submit(text("Mr. Spleen raises his Focus."))
    campaign.issue.resolve(force=True)
    assert campaign.team.edit(TEAMS[1], reason="Old file").warnings == [
        "Mr. Spleen keeps Focus 3 from play; --exact would set it back to 2"
    ]
    campaign.team.edit(TEAMS[1], reason="Really", exact=True)
    assert campaign.roster("Goodguy")[0].focus == 2


def test_private_details_outlive_an_edit_that_omits_them_and_follow_their_timeline(campaign):
    def emails(**where):
        return campaign.team.show("Goodguy", private=True, **where).emails

    campaign.team.edit(text(GOODGUYS.replace('email = "goodguys@example.org"', "")), reason="Omitted")
    campaign.what_if("side")
    campaign.team.edit(text(GOODGUYS.replace("goodguys@", "moved@")), reason="Moved", timeline="side")
    assert (emails(), emails(timeline="side")) == (["goodguys@example.org"], ["moved@example.org"])
    assert campaign.team.show("Goodguy").emails is None


def test_a_retired_team_leaves_the_rankings_and_may_return(played):
    before = played.standings()
    played.team.retire("Goodguy Gang")
    assert "Goodguy Gang" not in [row.team for row in played.standings()]
    assert {row.status for row in played.roster("Goodguy")} == {"retired"}
    assert "has retired" in refusal(played.orders.submit, text("Mr. Spleen rests."), team="Goodguy")
    played.team.restore("Goodguy Gang")
    assert played.standings() == before


def test_the_number_of_teams_has_a_limit(campaign, monkeypatch):
    monkeypatch.setattr("events.limits.TEAMS", 3)
    assert "limit of 3 teams" in refusal(campaign.team.add, team_file("Fourth", *TRIO))
