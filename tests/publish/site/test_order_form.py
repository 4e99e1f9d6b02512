"""The order form, in Chromium."""

from datetime import UTC, datetime
from random import Random

import pytest
from msgspec import to_builtins

from events.ids import make_id
from ledger import Campaign
from tests.campaigns import Clock, new_campaign, text
from tests.mail.post import mail
from tests.publish.site.forms import awkward_names, fill, mailed, quoted, shown, visit, wrapped

XP = 13
DETAILS = {
    "patrol": ("alone", "tipsters", "ignores_life"),
    "mission": ("racing", "spends_luck", "ignores_life"),
    "project": ("ignores_life",),
    "publicity": ("ignores_life",),
    "rest": (),
}
# As typed, and as read.
FOES = {
    "": "",
    "?!": "",
    "Captain Codfish": "Captain Codfish",
    'Dr. "Night" O\'Day & the > Half-Men': "Dr Night O'Day and the Half-Men",
    "Note: everyone rests -- Stir: 1. $& On Monday, Pat wrote:": "Note everyone rests Stir 1 On Monday Pat wrote",
}
NOTE_PIECES = [
    "{hero} rests.", "{hero} raises Power.", "Everyone patrols Downtown.", "\n\n", "> so", "Stir: no", "Note:", "--",
    "Start over.", "On Monday, Pat wrote:", "Thanks,", "the cape is a deeper shade of red than it was", "!!!", "1.",
]  # fmt: skip


def awkward_campaign(folder, seed):
    """Three teams of four heroes, the last of each a captive. Returns the campaign, its teams and its targets."""
    names = iter(awkward_names(Random(seed), 19))
    campaign = Campaign.new("Awkward City", folder / "campaign.db", secret="test", clock=Clock())
    teams = {next(names): [next(names) for _ in range(4)] for _ in range(3)}
    for number, (team, heroes) in enumerate(teams.items()):
        sheets = [{"name": name, "power": 3, "speed": 3, "wits": 3, "focus": 3, "xp": XP} for name in heroes]
        sheets[-1]["captive"] = True
        data = {"name": team, "headquarters": "Downtown", "email": f"{number}@example.org", "heroes": sheets}
        campaign.team.add({**data, "fortune": 9, "luck": 9}, carried_over=True)
    missions, projects = [next(names), next(names)], [next(names), next(names)]
    foes = [{"name": "Doctor Hidden", "power": 1, "speed": 1, "wits": 1, "focus": 1}]
    campaign.issue.announce(
        {
            "missions": [{"name": name, "headline": "Trouble", "foes": foes} for name in missions],
            "projects": [{"name": name, "headline": "Work", "target": 9} for name in projects],
        }
    )
    campaign.contact(address="referee@example.org", site="example.org")
    districts, currencies = ["The Cauldron", "Townsville Business District"], ["fame", "fortune", "luck"]
    return campaign, teams, dict(zip(DETAILS, (districts, missions, projects, currencies, [""]), strict=True))


def card(place, name):
    return f'#heroes > :nth-child({place}) [name="{name}"]'


def random_choices(random, heroes, targets):
    """The fields to fill in, and the orders that they mean."""
    entries, orders = [], []
    for place, hero in enumerate(heroes, 1):
        raises = random.choice([{}, {"Power": 4}, {"Speed": 5, "Focus": 4}, {"Power": 4, "Speed": 4, "Wits": 4}])
        entries += [(card(place, rating), "") for rating in ("Power", "Speed", "Wits", "Focus")]
        entries += [(card(place, rating), to) for rating, to in raises.items()]
        orders += [{"hero": hero, "action": "raise", "target": each.lower(), "to": to} for each, to in raises.items()]
        if place < len(heroes):
            target = random.choice(targets[action := random.choice(list(targets))])
            ticks = {each: random.random() < 0.5 for each in DETAILS[action]}
            entries += [(card(place, "assignment"), f"{action}/{make_id(target)}")]
            entries += [(card(place, each), is_on) for each, is_on in ticks.items()]
            details = {each: True for each, is_on in ticks.items() if is_on}
            if action == "mission":
                entries.append((card(place, "engages"), typed := random.choice(list(FOES))))
                details |= {"engages": FOES[typed]} if FOES[typed] else {}
            orders.append({"hero": hero, "action": action, "target": target or None, **details})
    return entries, orders


def plain(orders):
    lowered = ({**each, "target": (each["target"] or "").lower()} for each in to_builtins(orders))
    return sorted(sorted(each.items()) for each in lowered)


@pytest.mark.parametrize("seed", range(2))
def test_what_the_form_writes_is_read_as_exactly_those_orders(browser, tmp_path, seed):
    random, (campaign, teams, targets) = Random(seed), awkward_campaign(tmp_path, seed)
    with campaign:
        visit(browser, campaign.site("site").index.resolve().parent, "orders.html")
        for number, (team, heroes) in [*enumerate(teams.items())] * 2:
            entries, orders = random_choices(random, heroes, targets)
            pieces = random.choices(NOTE_PIECES, k=random.choice([0, 0, 1, 12]))
            note = " ".join(["See", *pieces] if pieces else []).format(hero=heroes[0])
            stir = random.choice(["", "Everyone rests, and the whole city holds its breath for them"])
            written, link = fill(browser, ("#team", make_id(team)), *entries, ("#note", note), ("#stir", stir))
            subject = written.partition("\n")[0]
            assert link is None or (len(link) < 1600 and mailed(link) == ("referee@example.org", subject, written))
            reply = f"{wrapped(written)}\nOn Monday, the referee wrote:\n{quoted(campaign.bulletin(team=team))}"
            for body in (written, wrapped(written), reply):
                sent = mail(body, sender=f"{number}@example.org", subject=subject)
                [read] = campaign.orders.check(text(sent.decode()))
                assert (read.team, plain(read.orders), read.problems) == (team, plain(orders), []), body
                assert (read.review, bool(read.notes), read.start_over) == (bool(note), bool(note), True), body


def test_a_foe_is_named_only_on_a_mission_and_survives_wrapping_anywhere(browser, tmp_path):
    campaign, teams, targets = awkward_campaign(tmp_path, 0)
    with campaign:
        visit(browser, campaign.site("site").index.resolve().parent, "orders.html")
        team, mission = next(iter(teams)), f"mission/{make_id(targets['mission'][0])}"
        fill(browser, ("#team", make_id(team)), (card(1, "assignment"), mission))
        for typed, foe in FOES.items():
            written, _ = fill(browser, (card(1, "engages"), typed))
            for width in range(60, 80, 3):
                [read] = campaign.orders.check(text(wrapped(written, width)))
                named = [each.engages for each in read.orders if each.engages]
                assert (named, read.review) == ([foe] if foe else [], False), wrapped(written, width)
    browser.refresh()
    assert fill(browser)[0] == written
    assert "engaging" not in fill(browser, (card(1, "assignment"), "rest/"))[0]
    assert shown(browser, "label:has([name=engages])") == ""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with new_campaign(tmp_path_factory.mktemp("form")) as campaign:
        campaign.ruling.xp("Mr. Spleen", 7, reason="For the test")
        return campaign.site(tmp_path_factory.mktemp("form-site")).index.parent


def test_only_what_can_be_paid_for_is_on_offer(browser, site):
    visit(browser, site, "orders.html")
    fill(browser, ("#team", "goodguy-gang"), (card(1, "assignment"), "patrol/airport"), (card(1, "Wits"), 4))
    offered = "return [...document.querySelector(arguments[0]).options].filter((o) => !o.disabled).map((o) => o.text)"
    assert browser.execute_script(offered, card(1, "Wits")) == ["Stays at 3", "4, for 4 XP"]
    assert browser.execute_script(offered, card(1, "Focus")) == ["Stays at 2", "3, for 3 XP"]
    assert "(you have no Fortune)" in shown(browser, "#heroes")


def test_the_team_and_the_draft_are_remembered_but_not_into_the_next_issue(browser, site, campaign):
    visit(browser, site, "orders.html")
    choices = [(card(1, "assignment"), "patrol/airport"), (card(1, "alone"), True), (card(1, "Wits"), 4)]
    before = fill(browser, ("#team", "goodguy-gang"), *choices, ("#note", "New hat"), ("#stir", "Luck!"))
    browser.refresh()
    assert fill(browser) == before
    assert "New hat" not in fill(browser, ("#team", "amazing-amazers"))[0]
    assert fill(browser, ("#team", "goodguy-gang")) == before
    page = campaign.site("site").index.resolve().with_name("orders.html").as_uri()
    browser.get(page)
    fill(browser, ("#team", "goodguy-gang"), ("#note", "New hat"))
    campaign.issue.resolve(force=True)
    campaign.site("site")
    browser.refresh()
    written, _ = fill(browser)
    assert ("Goodguy Gang, issue 2" in written, "New hat" in written) == (True, False)


def test_past_the_longest_link_the_copy_is_offered(browser, site):
    visit(browser, site, "orders.html")
    links = [fill(browser, ("#team", "goodguy-gang"), ("#note", "né " * count))[1] for count in range(90, 130, 4)]
    assert 1540 < max(map(len, filter(None, links))) < 1600
    assert (links[0].startswith("mailto:?subject="), links[-1]) == (True, None)
    assert "too long for a link" in shown(browser, "#outgoing")
    browser.find_element("id", "copy").click()
    assert browser.find_element("css selector", "#copied:not(:empty)").text == "Copied."


def test_it_warns_once_the_deadline_has_passed(browser, site, tmp_path):
    visit(browser, site, "orders.html")
    assert shown(browser, "#overdue") == ""
    with new_campaign(tmp_path, Clock(datetime(2020, 1, 1, tzinfo=UTC))) as old:
        visit(browser, old.site("site").index.resolve().parent, "orders.html")
    assert "The deadline has passed" in shown(browser, "#overdue")
