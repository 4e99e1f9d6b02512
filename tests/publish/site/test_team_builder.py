"""The team builder, in Chromium."""

from random import Random

import pytest

from tests.campaigns import new_campaign, text
from tests.mail.post import mail, submit
from tests.publish.site.forms import awkward_names, fill, mailed, quoted, shown, visit, wrapped

RATINGS = ("power", "speed", "wits", "focus")
# Each is a name of the sample campaign, or the same as another here, or no name.
CLASHING = [
    "the GOODGUY gang", "Mr Spléen", "Referee", "narrator", "Wolf girl", "Straße", "STRASSE", "Salt & Pepper",
    "Salt and Pepper", "ΟΔΟΣ", "οδοσ", "The", "!!!", "", "x" * 201, "Ｓｉｌｖｅｒ Knight",
]  # fmt: skip
FLAVOUR = "Says [Hero] and > quotes | bars, [+] [U+41] and 😀. " * 3 + "And so on" + "o" * 90 + "n."
RULES = {
    "": [(3, 3, 3, 3), (5, 3, 2, 2), (4, 4, 1, 3), (5, 1, 1, 4), (4, 3, 3, 3), (3, 3, 3, 2)],
    'creation_costs = "flat"\ncreation_points = 20\nfewest_heroes = 2': [(5, 0, 0, 0), (2, 1, 1, 2), (1, 1, 1, 1)],
}
CLEAR = """
document.getElementById("form").reset();
for (let button; (button = document.querySelector(".remove:not([hidden])")); ) button.click();
return document.getElementById("heroes").children.length;
"""


def random_team(random, spreads, names):
    def name():
        return random.choice(CLASHING) if random.random() < 0.08 else next(names)

    def hero():
        extras = {
            "flavor": FLAVOUR,
            "secret_identity": "Pat [Flavour] Doe",
            "powers": random.choice([["a [big] stick", "> flame"], ["flight"], ["flight"], ["flight", "??"]]),
            "nicknames": [next(names), "[Hero] " + next(names)[:20]],
            "costume": "c " * random.choice([9, 9, 249, 250]) + "c",
            "speciality": {"strong_against": "magic", "weak_against": "guns", "degree": 2},
        }
        if random.random() < 0.1:
            del extras["speciality"]["weak_against"]
        ratings = dict(zip(RATINGS, random.choice(usual), strict=True))
        return {"name": name(), **ratings, **dict(random.sample(list(extras.items()), random.randint(0, 2)))}

    usual = random.sample(spreads, 2)
    heroes = [hero() for _ in range(random.choice([3, 3, 3, 4, 5]))]
    return {"name": name(), "headquarters": "The Cauldron", "flavor": random.choice(["", FLAVOUR]), "heroes": heroes}


def build(browser, team):
    present = browser.execute_script(CLEAR)
    entries = [("#add", None) for _ in range(len(team["heroes"]) - present)]
    entries += [(f'#team [name="{key}"]', value) for key, value in team.items() if key != "heroes"]
    for place, hero in enumerate(team["heroes"], 1):
        for key, value in {**hero, **hero.get("speciality", {})}.items():
            if key != "speciality":
                typed = "; ".join(value) if isinstance(value, list) else value
                entries.append((f'#heroes > :nth-child({place}) [name="{key}"]', typed))
    return fill(browser, *entries, one_by_one=False)


@pytest.mark.parametrize("rules", RULES)
def test_it_accepts_exactly_the_teams_that_can_be_added_and_its_mail_survives(browser, tmp_path, rules):
    random, verdicts = Random(1), []
    with new_campaign(tmp_path) as campaign:
        for setting in rules.splitlines():
            campaign.rules.set(setting.replace(" = ", "="), reason="For the test")
        visit(browser, campaign.site("site").index.resolve().parent, "join.html")
        for _ in range(14):
            team = random_team(random, RULES[rules], iter(awkward_names(random, 20)))
            (written, link), [check] = build(browser, team), campaign.team.check(team)
            verdicts.append(bool(written))
            assert bool(written) == (not check.faults), (team, shown(browser, "#faults"))
            assert link is None or (len(link) < 1600 and mailed(link)[2] == written)
            if written:
                mangled = f"Hello!\n\n{quoted(wrapped(quoted(wrapped(written, 60)), 40))}\n-- \nPat"
                for body in (written, mangled):
                    submit(campaign, mail(body, sender="pat@example.net"))
                    application = campaign.orders.review()[-1].application
                    assert campaign.team.check(application.data) == campaign.team.check(
                        {**team, "email": "pat@example.net"}
                    )
                campaign.mail.dismiss(all=True)
    assert min(verdicts.count(True), verdicts.count(False)) >= 3


def test_names_clash_just_as_they_do_in_the_ledger(browser, campaign):
    visit(browser, campaign.site("site").index.resolve().parent, "join.html")
    heroes = [{"name": name, **dict.fromkeys(RATINGS, 3)} for name in ("Wick", "Tallow", "Snuff")]
    build(browser, {"name": "Lamplighters", "headquarters": "Airport", "heroes": heroes})
    alike = [("Straße", "STRASSE"), ("Salt & Pepper", "Salt and Pepper"), ("ΟΔΟΣ", "οδοσ"), ("Işık", "Isik")]
    for team, hero in [*alike, *(("Lamplighters", name) for name in CLASHING)]:
        written, _ = fill(browser, ('#team [name="name"]', team), ('#heroes [name="name"]', hero), one_by_one=False)
        data = {"name": team, "headquarters": "Airport", "heroes": [{**heroes[0], "name": hero}, *heroes[1:]]}
        assert bool(written) == (not campaign.team.check(data)[0].faults), (team, hero)


def test_nicknames_clash_just_as_they_do_in_the_ledger(browser, campaign):
    campaign.story_points.add("Sunbeam")
    visit(browser, campaign.site("site").index.resolve().parent, "join.html")
    heroes = [{"name": name, **dict.fromkeys(RATINGS, 3)} for name in ("Wick", "Tallow", "Snuff")]
    heroes[1]["nicknames"] = ["Tal"]
    team = {"name": "Lamplighters", "headquarters": "Airport", "nicknames": "Lamps", "heroes": heroes}
    build(browser, team)
    for nickname in ["wick", "Snuff", "TAL", "the lamps", "Lamplighters", "Slums", "airport", "Sunbeam", *CLASHING]:
        written, _ = fill(browser, ('#heroes [name="nicknames"]', f"Wicky; wicky; {nickname}"), one_by_one=False)
        heroes[0]["nicknames"] = ["Wicky", "wicky", *filter(None, [nickname])]
        [check] = campaign.team.check(team)
        assert bool(written) == (not check.faults), nickname
        assert not written or campaign.team.check(text(written)) == [check]


def test_points_are_counted_as_they_are_chosen_and_the_draft_outlives_a_reload(browser, campaign):
    visit(browser, campaign.site("site").index.resolve().parent, "join.html")
    assert shown(browser, "#points") == "4 points left of 16"
    fill(browser, ('#heroes [name="power"]', 5), ('#heroes [name="speed"]', 5))
    browser.refresh()
    assert shown(browser, "#points") == "2 points too many · uneven: 10, 4, 4"
    fill(browser, ('#heroes [name="secret_identity"]', "Ada Quill"), ('#team [name="flavor"]', "Led by ada quill."))
    assert "is also in a part that everyone will see" in shown(browser, "#warnings")


def test_the_form_for_a_browser_with_no_script_can_be_filled_in_by_hand(browser, campaign):
    visit(browser, campaign.site("site").index.resolve().parent, "join.html")
    form = browser.execute_script("return document.querySelector('#by-hand pre').textContent")
    form = form.replace("[Team] ", "[Team] Lamplighters").replace("[Headquarters] ", "[headquarters]docks")
    for name in ("Wick", "Tallow", "Snuff"):
        form = form.replace("[Hero] \n", f"[Hero] {name}\n", 1)
    for rating in RATINGS:
        form = form.replace(f"[{rating.title()}] ", f"[{rating.title()}] 3")
    assert campaign.team.add(text(form))[0].team == "Lamplighters"
