from datetime import UTC, datetime

import pytest

from ledger import Campaign, LedgerError
from tests.campaigns import Clock, new_campaign, refusal, send_sample_orders, text
from tests.given import SAMPLES

ISSUE = (SAMPLES / "issue-1.toml").read_text("utf-8")


@pytest.mark.parametrize(
    ("due", "instant"),
    [
        ("2027-01-15T23:59:00-05:00", "2027-01-16T04:59:00+00:00"),
        ("2027-07-15T18:00:00", "2027-07-15T17:00:00+00:00"),
        ("2027-07-15", "2027-07-15T22:59:59+00:00"),
        ('"15 July 2027"', "2027-07-15T22:59:59+00:00"),
    ],
)
def test_a_deadline_without_an_offset_is_in_the_campaigns_zone(tmp_path, due, instant):
    with new_campaign(tmp_path, zone="Europe/London") as campaign:
        assert campaign.issue.announce(text(f"due = {due}\n{ISSUE}")).notice.due == datetime.fromisoformat(instant)


def test_announcing_again_keeps_the_deadline_and_lists_the_orders_affected(tmp_path):
    clock = Clock(datetime(2027, 1, 5, tzinfo=UTC))
    with new_campaign(tmp_path, clock) as campaign:
        send_sample_orders(campaign)
        clock.wait(days=6)
        again = campaign.issue.announce(text(ISSUE.replace("Pied Piper", "Ratcatcher").replace("= 20", "= 30")))
    assert again.notice.due.day == 15
    assert again.affected == [
        "Amazing Amazers: Señor Niño works on the project Moon Rocket, which has changed",
        "Strike Force Seven: Umbrella-Man takes the mission Pied Piper, racing to be first,"
        " which is gone, so the hero will rest",
    ]


def test_a_mission_lapses_and_a_project_lasts_until_it_is_withdrawn(played):
    notice = played.issue.show()
    assert (notice.missions, [project.name for project in notice.projects]) == ([], ["Moon Rocket"])
    assert played.issue.announce(text('withdraw = "the rocket"')).notice.projects == []


def test_foes_are_shown_only_when_asked_for(campaign):
    assert campaign.issue.show().missions[0].foes is None
    foes = ["Captain Codfish 6/3/3/3", "Deckhand 1 2/2/2/2", "Deckhand 2 2/2/2/2"]
    assert campaign.issue.show(foes=True).missions[0].foes == foes


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("wits_test", "wit_test", 'line 32: unknown key "wit_test"\n    wit_test = 7\nHint: did you mean wits_test?'),
        ("count = 2", "count = 100", "limit of 100"),
        ("count = 2", "count = 1000000000", "limit of 100"),
        ("power = 6", "power = 0", "0 is less than 1"),
        ("fame = 3", "fame = -3", "-3 is less than 0"),
        ("Pied Piper", "the moon rocket", "more than one mission or project"),
        ("Captain Codfish", "Deckhand 2", "same name as one of a numbered group"),
        ("mayor = true", 'captives = ["Wolfgurl"]', "did you mean Wolfgirl?"),
        ("# due", 'due = "soon"\n#', 'cannot read "soon"'),
        ("fame = 3", "fame\u00a0= 3", "no-break"),
        (ISSUE, "# Nothing", "is empty"),
        ("[[projects]]", "[projects]", "double brackets"),
    ],
)
def test_a_bad_announcement_names_its_cause_and_records_nothing(campaign, old, new, cause):
    assert cause in refusal(campaign.issue.announce, text(ISSUE.replace(old, new)))


def changed(campaign):
    return {rule.key: rule.value for rule in campaign.rules.show() if rule.changed}


def test_a_rules_file_changes_only_what_it_gives():
    rules = 'Foes-Save = false\ncreation_costs = "Flat"\nfewest_heroes = 6\nmost_heroes = 7\n[districts]\n'
    rules += 'Airport = false\nDowntown = { fame = 3 }\n"Old Town" = { name = "Old Town", level = 1, luck = 1 }'
    with Campaign.new("Test", rules=text(rules)) as campaign:
        assert changed(campaign) == {
            "creation_costs": "flat",
            "foes_save": False,
            "fewest_heroes": 6,
            "most_heroes": 7,
            "districts.downtown.fame": 3,
            "districts.old-town.name": "Old Town",
            "districts.old-town.level": 1,
            "districts.old-town.fame": 0,
            "districts.old-town.fortune": 0,
            "districts.old-town.luck": 1,
        }
        assert not any("airport" in rule.key for rule in campaign.rules.show())


def test_a_rules_file_lists_all_its_faults():
    with pytest.raises(LedgerError, match=r"(?s)2 faults.*line 1.*did you mean foes_save.*line 2.*cannot be 0"):
        Campaign.new("Test", rules=text("foe_save = false\nseason_length = 0"))


def test_every_template_works_as_it_is(campaign):
    with Campaign.new("Blank", "blank.db", rules=text(campaign.template("rules"))) as blank:
        assert blank.team.add(text(blank.template("team")))[0].warnings == []
        assert blank.issue.announce(text(blank.template("issue"))).warnings == []
        for orders in (blank.template("orders"), blank.template("orders", team="Night Shift")):
            [read] = blank.orders.check(text(orders))
            assert (len(read.orders), read.problems, changed(blank)) == (3, [], {})


@pytest.mark.parametrize(
    ("setting", "result"),
    [
        ("foes_save=false", {"foes_save": False}),
        ("Foes Save = No", {"foes_save": False}),
        ("focus-check=Roll Under", {"focus_check": "roll-under"}),
        ('double_strike="separate"', {"double_strike": "separate"}),
        ("districts.Cauldron.fame=5", {"districts.the-cauldron.fame": 5}),
        ("schedule_costs=[0,1]", {"schedule_costs": (0, 1)}),
    ],
)
def test_a_rule_changes_from_now_on(played, setting, result):
    played.rules.set(setting, reason="A whim")
    assert changed(played) == result
    assert not any(rule.changed for rule in played.rules.show(at="issue:1"))


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("foes_save", "write KEY=VALUE"),
        ("foe_save=false", "did you mean foes_save?"),
        ("foes_save=maybe", "foes_save cannot be 'maybe'"),
        ("foes_save.x=1", "no house rule"),
        ("focus_check=d20", "focus_check cannot be"),
        ("round_limit=1000000", "round_limit cannot be"),
        ("round_limit=2027-01-01", "round_limit cannot be"),
        ("districts.gotham.fame=1", "no house rule"),
        ("districts=3", "districts cannot be"),
        ("most_heroes=1", "fewest_heroes cannot be more"),
    ],
)
def test_a_bad_rule_names_its_cause(campaign, setting, cause):
    assert cause in refusal(campaign.rules.set, setting, reason="A whim")
