"""A campaign with awkward names, and a roll of every kind."""

from ledger import Campaign
from tests.campaigns import Clock, team_file, text

SCRIPT = "<script>alert(1)</script>"
ATTRIBUTE = "'><img src=x onerror=alert(2)>"
TEMPLATE = "{{ 7 * 191 }} &amp; </svg></title>"
TEAMS = [
    SCRIPT,
    "../x",
    ATTRIBUTE,
    "W" * 200,
    "正義の味方",
    "正義の友",
    "Señor",
    "Index",
    "Tenth",
    "Eleventh",
    "Twelfth",
]
HEROES = [TEMPLATE, "M" * 200, "Señor Niño", *(f"Hero {letter}{letter}x" for letter in "bcdfghjk")]
STIR = f" ¡vámonos! {SCRIPT}\u202e\t'$(id)' "
ANNOUNCEMENT = f"""
title = "{SCRIPT}"
[[missions]]
name = "{ATTRIBUTE}"
headline = "{TEMPLATE}"
fame = 2
[[missions.foes]]
name = "{SCRIPT}"
power = 1
speed = 1
wits = 1
focus = 1
"""


def play_unruly(folder):
    """Issue 1 has a forced roll, issue 2 has two seeds and a lost one, and issue 3 is open."""
    clock, rules = Clock(), text("fewest_heroes = 1")
    campaign = Campaign.new(SCRIPT, folder / "campaign.db", secret="unruly", clock=clock, rules=rules)
    for team, hero in zip(TEAMS, HEROES, strict=True):
        campaign.team.add(team_file(team, f'{hero} 3/3/3/3\nflavor = "{SCRIPT}"', more=f'flavor = "{ATTRIBUTE}"'))
    campaign.rules.set(
        f'districts.moon={{ name = "{SCRIPT}", level = 1, fame = 1, fortune = 1, luck = 1 }}', reason=SCRIPT
    )
    _first_issue(campaign)
    _second_issue(campaign, folder)
    campaign.issue.announce(text(ANNOUNCEMENT))
    campaign.roll("d20", by="referee", stir="later")
    campaign.story(f"{SCRIPT}\n\n{'x' * 300}", by="../x")
    campaign.story_points.add(f"Holder {ATTRIBUTE}")
    return campaign


def _first_issue(campaign):
    campaign.issue.announce(text(ANNOUNCEMENT))
    # As UTF-16, which is how JavaScript sorts, the last two would change places.
    for team, note in zip(TEAMS, [SCRIPT, "a\u202eb", "\U0001f9b8", "\uff21"], strict=False):
        campaign.orders.submit(text(f"Note: {note}\nEveryone patrols the Airport."), team=team)
    campaign.roll("d8+2d6!+d34+d1000000", by="Señor Niño", stir=STIR, purpose=ATTRIBUTE)
    campaign.roll("2d6", by="referee", faces=[6, 6])
    campaign.roll("d6", by="referee")
    campaign.roll("200d6", by="referee")
    campaign.table.roll("foe", by="referee")
    campaign.ruling.fight("Hero bbx", against=["Ogre=3/3"], reason=SCRIPT)
    campaign.issue.resolve(force=True)
    campaign.dispute.open("1/table/señor-niño/1", by=SCRIPT, reason=ATTRIBUTE)
    campaign.what_if("../forcé", rolls={"1/table/referee/2": [1]})
    campaign.retcon("../forcé", reason=SCRIPT)


def _second_issue(campaign, folder):
    campaign.roll("d6", by="referee")
    (folder / "campaign.key").unlink()
    campaign.rekey(reason="Lost")
    campaign.roll("d6", by="referee")
    campaign.orders.submit(text("Everyone patrols Downtown."), team="Tenth")
    campaign.rekey(reason="Too late for the turn")
    campaign.team.retire("Twelfth")
    campaign.issue.resolve(force=True)
    campaign.what_if(SCRIPT, rules=["foes_save=false"])
