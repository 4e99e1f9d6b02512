from collections import Counter

import pytest

from events import limits
from ledger import Campaign
from tests.campaigns import refusal, text

WEATHER = 'name = "Weather"\nentries = ["Clear", "Drizzle: capes get heavy", "Fog"]'


@pytest.fixture
def night():
    with Campaign.new("Game night", secret="test") as campaign:
        yield campaign


def names(drawn):
    return [each.name for each in drawn]


def test_a_new_campaign_has_the_four_tables(night):
    listed = [(each.table.lower(), each.entries) for each in night.table.list()]
    assert listed == [("foe", 6), ("feat", 6), ("hero", 34), ("elf", 9)]


def test_a_typed_face_is_the_number_of_an_entry(night):
    assert names(night.table.roll("foe", faces=[2])) == ["transdimensional imp"]
    assert "a d6 has no face 7" in refusal(night.table.roll, "foe", faces=[7])
    assert "needs 3 faces, and got 2" in refusal(night.table.roll, "foe", count=3, faces=[1, 2])


def test_without_repeats_every_entry_comes_up_once_an_issue(night):
    drawn = [*night.table.roll("hero", count=30), *night.table.roll("hero", count=4)]
    assert sorted(each.number for each in drawn) == list(range(1, 35))
    assert all(each.drawn for each in night.table.show("hero"))
    assert "has 0 entries left this issue" in refusal(night.table.roll, "hero")
    assert len(night.table.roll("hero", count=40, repeats=True)) == 40
    night.issue.resolve(force=True)
    assert not any(each.drawn for each in night.table.show("hero"))
    assert night.audit(drawn[5].address).verdict == "proved"


def test_a_typed_entry_that_has_come_up_is_to_be_rolled_again(night):
    night.table.roll("elf", faces=[4])
    assert "has already come up" in refusal(night.table.roll, "elf", repeats=False, faces=[4])


def test_each_entry_is_as_likely_as_the_next(night):
    counts = Counter(each.number for each in night.table.roll("foe", count=1_000))
    # Four standard deviations either side of 1,000 / 6.
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(120 <= count <= 214 for count in counts.values())


def test_a_referees_table_is_in_the_stream_and_the_past_keeps_the_old_words(night):
    night.table.add(text(WEATHER))
    [drawn] = night.table.roll("weather", faces=[2])
    assert (drawn.name, drawn.note) == ("Drizzle", "capes get heavy")
    before = night.log()[-1]
    assert "already a table called Weather" in refusal(night.table.add, text(WEATHER))
    night.table.add(text(WEATHER.replace("Drizzle", "Hail")), replace=True)
    assert names(night.table.show("weather")) == ["Clear", "Hail", "Fog"]
    assert names(night.table.show("weather", at=before.position)) == ["Clear", "Drizzle", "Fog"]
    assert before in night.log()
    assert "Drizzle" in before.summary
    night.issue.resolve(force=True)
    night.export("copy")
    with Campaign.open("copy") as copy:
        copy.verify()
        assert names(copy.table.show("weather")) == ["Clear", "Hail", "Fog"]


@pytest.mark.parametrize(
    "file",
    [
        '\ufeffName = "Weather"\r\n\r\nENTRIES = """\r\nClear\r\n\r\n  Drizzle:  capes get heavy\r\nFog\r\n"""\r\n',
        'title = "Weather"\nentries = """\n1. Clear\n2) Drizzle: capes get heavy\n03. Fog\n"""',
    ],
)
def test_a_table_as_people_type_it_reads_the_same(night, file):
    night.table.add(text(file))
    shown = [(each.name, each.note) for each in night.table.show("weather")]
    assert shown == [("Clear", ""), ("Drizzle", "capes get heavy"), ("Fog", "")]


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ("[]", "expected at least one entry"),
        ("[1, 2]", "expected at least one entry, as text"),
        ('["1-2. Clear", "3. Fog"]', "entry 1 is numbered 1-2"),
        ('["1. Clear", "3. Fog"]', "entry 2 is numbered 3"),
        (str(["Fog"] * (limits.ENTRIES_IN_A_TABLE + 1)), "past the limit of 1,000 entries"),
        (str([f"Fog: {'g' * (limits.NOTE_LENGTH + 1)}"]), "past the limit of 500 characters"),
    ],
    ids=range(6),
)
def test_a_table_that_cannot_be_rolled_on_is_refused(night, entries, cause):
    assert cause in refusal(night.table.add, text(f'name = "Weather"\nentries = {entries}'))


def test_tables_are_limited(night):
    for number in range(limits.RANDOM_TABLES - 4):
        night.table.add(text(WEATHER.replace("Weather", f"Table {number}")))
    assert "past the limit of 50 tables" in refusal(night.table.add, text(WEATHER))


def test_a_forced_face_changes_its_own_entry_and_leaves_later_typed_faces_alone(night):
    first, _ = night.table.roll("foe", faces=[1, 5])
    night.what_if("imp", rolls={first.address: [2]})
    assert [roll.dice[0].face for roll in night.rolls(timeline="imp")] == [2, 5]
    assert [roll.source for roll in night.rolls(timeline="imp")] == ["forced", "typed"]
    night.verify()


def test_dropping_a_table_makes_the_rolls_on_it_conflicts(night):
    night.table.add(text(WEATHER))
    added = night.log()[-1].position
    night.table.roll("weather")
    [conflict] = night.what_if("fair", drop=[added]).diff.conflicts
    assert 'there is no table "weather"' in conflict.summary
