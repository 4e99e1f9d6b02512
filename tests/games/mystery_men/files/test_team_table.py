import csv
import io
import tomllib
from fractions import Fraction

import pytest

from ledger import Campaign
from tests.campaigns import refusal, stored_rows, team_file, text
from tests.given import SAMPLES
from tests.workbooks import archive, ods, xlsx

SHEET = (SAMPLES / "takeover.csv").read_text("utf-8")
ROWS = list(csv.reader(io.StringIO(SHEET)))
NUMBERS = [[float(cell) if cell.isdigit() else cell for cell in row] for row in ROWS]
# A spreadsheet that opens our CSV shows the apostrophes, and saves them as part of the text.
GUARDED = [[f"'{cell}" if cell == "7/3" else cell for cell in row] for row in NUMBERS]
HEADINGS = ["team", "headquarters", "hero", "power", "speed", "wits", "focus"]
ANN = ["Aces", "Downtown", "Ann", 3, 3, 3, 3]


@pytest.fixture
def empty():
    with Campaign.new("Test", first_issue=52) as campaign:
        yield campaign


def as_csv(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return text(file.getvalue())


def everything(campaign):
    teams = [campaign.team.show(row.team, private=True) for row in campaign.standings()]
    return teams, campaign.season.list(), campaign.issue.show().projects


def profiles(campaign, file):
    return [check.profile for check in campaign.team.check(file, carried_over=True)]


def test_nine_teams_are_taken_over_from_one_sheet_with_one_command(empty, cli):
    assert cli("team add --carried-over", SAMPLES / "takeover.csv").status == 0
    assert [row.fame for row in empty.standings()] == [31, 24, 19, 17, 15, 12, 11, 6, 4]
    team = empty.team.show("Lamplighters", private=True)
    assert (team.arrests, team.crimes_thwarted, team.mightiest_foe, team.emails) == (57, 21, 18, ["lamps@example.org"])
    assert [(hero.xp, hero.status, hero.neglect) for hero in team.heroes] == [
        (Fraction(7, 3), "active", 0),
        (Fraction(11, 2), "captive", 0),
        (0, "active", 2),
    ]
    assert (team.heroes[0].powers, team.heroes[0].battle_cry) == (
        ["living flame", "smoke rings"],
        "Lights out, crooks!",
    )
    assert empty.issue.show().projects[0].progress == {"Lamplighters": 22, "Gloaming": 14, "Tide Table": 9}
    assert [(each.award, each.winners) for each in empty.awards(season=1)] == [
        ("Saved the World", ["Lamplighters"]),
        ("Largest Arrest Record", ["Tide Table"]),
    ]


def test_play_goes_on_from_what_was_carried_over(empty):
    empty.team.add(text(SHEET), carried_over=True)
    empty.issue.announce(text('[[projects]]\nname = "The Moon Rocket"\ntarget = 25\nfame = 9'))
    empty.orders.submit(text("Wick works on the Moon Rocket, ignoring his private life."), team="Lamplighters")
    empty.issue.resolve(force=True)
    assert (9, "project won: The Moon Rocket") in [(m.change, m.reason) for m in empty.explain("Lamplighters", "fame")]
    assert "52/escape/señora-sombra" in [roll.address for roll in empty.rolls()]
    empty.verify()


@pytest.mark.parametrize(
    "saved",
    [
        lambda: text("\ufeff" + SHEET.replace("\n", "\r\n")),
        lambda: as_csv(ROWS, delimiter=";"),
        lambda: as_csv(ROWS, delimiter="\t"),
        lambda: as_csv([row[::-1] for row in ROWS]),
        lambda: as_csv([[each.upper().replace(" ", "_") for each in ROWS[0]], *ROWS[1:]]),
        lambda: as_csv([["Our teams, at issue 52"], [], ROWS[0], *(each for row in ROWS[1:] for each in ([""], row))]),
        lambda: as_csv(NUMBERS),
        lambda: as_csv(
            [[str(cell).replace(".0", ",0").replace("5.5", "5,5") for cell in r] for r in NUMBERS], delimiter=";"
        ),
        lambda: text(SHEET.replace("7/3", "2.333333333").replace("5.5", "5 1/2")),
        lambda: xlsx([["Our teams"], [], *NUMBERS]),
        lambda: xlsx([["Notes"]], NUMBERS[:4], [NUMBERS[0], *NUMBERS[4:]]),
        lambda: ods([["Our teams"], *NUMBERS]),
        lambda: xlsx(GUARDED),
        lambda: ods(GUARDED),
    ],
)
def test_a_sheet_as_people_save_it_reads_like_a_clean_one(empty, saved):
    clean = profiles(empty, text(SHEET))
    assert len(clean) == 9 and all(clean)
    assert profiles(empty, saved()) == clean


def test_an_unknown_column_is_named_in_a_warning(empty):
    filing = empty.team.add(as_csv([[*HEADINGS, "Costumme", ""], [*ANN, "red", "x"]]), carried_over=True)[0]
    assert filing.warnings == [
        'standard input, column H: the unknown column "Costumme" was not read; did you mean "costume"?',
        "standard input, column I has no heading, and was not read",
    ]


def test_every_fault_names_its_row_and_column(empty):
    rows = [
        ["Teams"],
        HEADINGS,
        ANN,
        ["", "Airport", "Bob", "3.5", "", 3, "1,000"],
        ["Deuces", "Dwntown", "Ann", 3, 3, 3, 3],
    ]
    assert [line for line in refusal(empty.team.add, as_csv(rows), carried_over=True).split("\n") if "- s" in line] == [
        "  - standard input, row 4, column B (headquarters): it is not the same as in row 3",
        '  - standard input, row 4, column G (focus): "1,000" could be thousands or a decimal',
        "  - standard input, row 4, column D (power): expected a whole number, found '3.5'",
        "  - standard input, row 4, column E (speed): it is blank",
        '  - standard input, row 5, column B (headquarters): no district is called "Dwntown"',
    ]


def with_cell(heading, cell):
    return [[*HEADINGS, heading], [*ANN, cell]]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (lambda: as_csv([HEADINGS[:-1], ANN[:-1]]), 'row 1: no column is headed "focus"'),
        (lambda: as_csv(with_cell("Hero Name", "Bob")), 'columns C and H both mean "hero"'),
        (lambda: as_csv([HEADINGS, [*ANN, 3]]), "row 2, column H: the row has more cells"),
        (lambda: as_csv([HEADINGS]), "has no teams"),
        (lambda: text(SHEET.replace('crooks!"', "crooks!")), "row 2: not valid CSV"),
        (lambda: io.BytesIO(SHEET.encode("cp1252")), "CSV UTF-8"),
        (lambda: as_csv(with_cell("captive", "maybe")), "column H (captive): expected yes or no"),
        (lambda: as_csv(with_cell("awards", "Best Cape")), 'write "Season 1: Best Cape"'),
        (lambda: as_csv(with_cell("projects", "Dam: 3")), "has no target yet"),
        (lambda: text(SHEET.replace("14 of 30", "14 of 40")), "Moon Rocket takes 30, not 40"),
        (lambda: xlsx(with_cell("fame", b'<c t="e"><v>#REF!</v></c>')), "row 2, column H (fame): its formula"),
        (lambda: xlsx(with_cell("fame", b"<c><f>1+1</f></c>")), "row 2, column H (fame): its formula"),
        (lambda: xlsx(with_cell("xp", b'<c t="d"><v>2027-03-07</v></c>')), "has made a date"),
        (lambda: io.BytesIO(b"\xd0\xcf\x11\xe0 and so on"), "old XLS"),
        (lambda: io.BytesIO(xlsx(ROWS).read()[:-100]), "cannot be read as an XLSX or ODS"),
        (lambda: archive({"word/document.xml": "<a/>"}), "some other kind of archive"),
        (lambda: archive({"content.xml": " " * 10_000_001}), "unpacks past the limit of 10 MB"),
        (lambda: xlsx([ANN, [b'<c r="XFD1048576"><v>1</v></c>']]), "limit of 1,000,000 cells"),
        (lambda: ods([ANN], repeats=10**9), "limit of 1,000,000 cells"),
        (lambda: ods([["x" * 20_000]], repeats=1_000), "limit of 10,000,000 characters"),
        (lambda: xlsx([[b'<c t="s"><v>0</v></c>'] * 600], shared="x" * 20_000), "limit of 10,000,000 characters"),
        (lambda: as_csv([HEADINGS, *([f"T{n}", *ANN[1:]] for n in range(501))]), "limit of 500 teams"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_sheet_names_its_cause_and_records_nothing(empty, saved, cause):
    assert cause in refusal(empty.team.add, saved(), carried_over=True)


def test_a_new_team_cannot_bring_a_record(empty):
    assert "starts with no arrests" in refusal(empty.team.add, as_csv(with_cell("arrests", 4)))


def test_the_two_templates_hold_the_same_team(empty):
    as_toml, as_table = (profiles(empty, text(empty.template("team", format=each))) for each in ("toml", "csv"))
    assert as_toml == as_table != [None]


def test_all_the_teams_round_trip_into_another_campaign(empty):
    awkward = {
        **tomllib.loads(empty.template("team")),
        "flavor": '=1+1, "they" say;\nand more',
        "nicknames": ["Owls; Larks", 'The "Late", Lot', "@night"],
        "battle_cry": "'-and out!",
        "projects": ["Sea Wall: finished"],
    }
    empty.team.add(text(SHEET), awkward, carried_over=True)
    sheet = empty.template("team", all_teams=True, format="csv")
    assert "'=1+1" in sheet and "'7/3" in sheet and "Sea Wall: finished" in sheet
    with Campaign.new("Copy", "copy.db", first_issue=52) as copy:
        copy.team.add(text(sheet), carried_over=True)
        assert everything(copy) == everything(empty)
        assert copy.template("team", all_teams=True, format="csv") == sheet


def test_an_edit_records_only_the_teams_that_differ(played):
    sheet, before = played.template("team", all_teams=True, format="csv"), stored_rows()
    assert played.team.edit(text(sheet), reason="Nothing").warnings == ["no team has changed"]
    assert stored_rows() == before
    edit = played.team.edit(text(sheet.replace("goodguys@", "moved@")), reason="Moved")
    assert (edit.team, [each.kind for each in edit.events]) == ("Goodguy Gang", ["team-edited"])
    assert played.team.show("Goodguy", private=True).emails == ["moved@example.org"]


def test_a_hero_moves_to_another_team_with_the_row(empty):
    empty.team.add(text(SHEET), carried_over=True)
    empty.team.edit(as_csv([*ROWS[:4], ROWS[5], ROWS[4], *ROWS[6:]]), reason="A transfer")
    assert [(row.hero, row.xp) for row in empty.roster("Lamplighters")][-1] == ("Riptide", 3)
    assert [row.hero for row in empty.roster("Tide Table")] == ["Neap"]


def test_the_takeover_sheet_mends_a_slip_and_leaves_what_play_has_changed(empty):
    empty.team.add(text(SHEET), carried_over=True)
    empty.ruling.release("Shade", reason="Ransomed")
    edit = empty.team.edit(text(SHEET.replace(",57,", ",75,")), reason="A slip")
    team = empty.team.show("Lamplighters")
    assert (team.arrests, team.heroes[1].status) == (75, "active")
    assert edit.warnings == ["Señora Sombra stays free, as in play; --exact would change that"]
    empty.verify()


def test_plain_data_is_checked_like_a_file_and_a_check_records_nothing(empty):
    data, before = tomllib.loads(empty.template("team")), stored_rows()
    [check] = empty.team.check(data)
    assert (check.points_spent, check.points_allowed, list(check.hero_points.values())) == (16, 16, [6, 5, 5])
    assert stored_rows() == before
    bad = {**data, "heroes": [*data["heroes"][:2], {**data["heroes"][2], "wits": "keen"}]}
    assert [fault.field for fault in empty.team.check(bad)[0].faults] == ["heroes[2].wits"]
    assert refusal(empty.team.add, bad).startswith("the team, heroes[2].wits: expected a whole number")
    empty.team.add(data)
    assert empty.team.show("Night Shift", private=True) == check.profile
    empty.team.edit({**data, "battle_cry": "Up!"}, reason="A cry")
    assert empty.team.show("Night Shift").battle_cry == "Up!"


def test_a_nickname_names_its_bearer_and_can_move_in_one_edit(empty):
    def aces(ann="", bob=""):
        return team_file("Aces", f"Ann 3/3/3/3\n{ann}", f"Bob 3/3/3/3\n{bob}", more='nicknames = ["The Cards"]')

    empty.team.add(aces(ann='nicknames = "Boss"'), carried_over=True)
    assert (empty.team.show("cards").team, empty.roll("d6", by="boss").address) == ("Aces", "52/table/ann/1")
    empty.team.edit(aces(bob='nicknames = "Boss"'), reason="A coup")
    assert empty.roll("d6", by="boss").address == "52/table/bob/1"
    empty.team.edit(team_file("Cards", "Ann 3/3/3/3", "Boss 4/3/3/3"), reason="Stronger")
    assert [(row.team, row.hero, row.power) for row in empty.roster()] == [("Aces", "Ann", 3), ("Aces", "Bob", 4)]


@pytest.mark.parametrize(
    ("hero", "cause"),
    [
        ('Ann 3/3/3/3\nnicknames = "wick"', '"wick", which means Wick'),
        ('Ann 3/3/3/3\nnicknames = "Shade"', "which means Señora Sombra"),
        ('Ann 3/3/3/3\nnicknames = "Aces"', "which means Aces"),
        ('Ann 3/3/3/3\nnicknames = "Airport"', "which means Airport"),
        ("Shade 3/3/3/3", "is taken by Señora Sombra"),
    ],
)
def test_a_nickname_that_clashes_is_refused(empty, hero, cause):
    empty.team.add(as_csv(ROWS[:4]), carried_over=True)
    assert cause in refusal(empty.team.add, team_file("Aces", hero), carried_over=True)


def test_a_fault_under_the_rules_names_the_heros_own_row(empty):
    rows = [HEADINGS, ANN, ["", "", "Bob", "x", 3, 3, 3], ["", "", "Referee", 3, 3, 6, 3]]
    faults = refusal(empty.team.add, as_csv(rows))
    assert 'row 4, column C (hero): the name "Referee" is kept' in faults
    assert "row 4, column F (wits): Referee is 3/3/6/3" in faults
