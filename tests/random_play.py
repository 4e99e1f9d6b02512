"""Seeded random seasons, played in English through the public library."""

import random
from contextlib import suppress

from events.errors import Refusal
from ledger import Campaign
from tests.campaigns import team_file, text

DISTRICTS = ["Airport", "Burns Industrial Park", "Bludhaven Docks", "The Cauldron", "Cathedral Heights"]
DISTRICTS += ["Downtown", "Pokey Oaks Suburbs", "Shadow Hill", "Townsville Business District"]
_COLOURS = ["Amber", "Beryl", "Cobalt", "Damson", "Ebony", "Fuchsia", "Garnet", "Hazel", "Indigo"]
_BEASTS = ["Yak", "Zebra", "Walrus", "Vole"]
_BUILDS = ["4/3/2/2", "3/3/3/3", "2/5/2/2", "5/2/2/2", "2/2/4/4", "3/4/2/3"]
_SWITCHES = [
    "missing_orders=idle",
    "focus_check=roll-under",
    "crimes_per_district=d3",
    "double_strike=separate",
    "foes_save=false",
    "season_length=3",
    "round_limit=2",
]


class RandomSeason:
    """With `incidents`, the referee also makes rulings, rolls and changes of rule between turns."""

    def __init__(self, path, seed, clock, teams=4, incidents=True):
        self.random, self.clock, self.incidents = random.Random(seed), clock, incidents
        self.campaign = Campaign.new("Random", path, secret=str(seed), clock=clock)
        self.teams = {f"{colour} League": [f"{colour} {beast}" for beast in _BEASTS] for colour in _COLOURS[:teams]}
        for name, heroes in self.teams.items():
            sheets = (f"{hero} {self.random.choice(_BUILDS)}" for hero in heroes)
            self.campaign.team.add(team_file(name, *sheets, headquarters=self.random.choice(DISTRICTS)))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.campaign.close()

    def play(self, issues, after_each_step=lambda: None):
        for _ in range(issues):
            for step in self._steps():
                self.clock.wait(days=1)
                step()
                after_each_step()
        return self.campaign

    def _steps(self):
        yield self.announce
        for team in self.random.sample(list(self.teams), len(self.teams)):
            if self.random.random() < 0.9:
                yield lambda team=team: self.send_orders(team)
        yield from [self.incident] * (2 * self.incidents)
        yield lambda: self.campaign.issue.resolve(force=True)

    def announce(self):
        pick, lines = self.random.randint, ['title = "Trouble"']
        for name in ("Volcano", "Eclipse"):
            lines += ["[[missions]]", f'name = "{name}"', f"fame = {pick(1, 5)}", f"luck = {pick(0, 2)}"]
            lines += self.random.sample(["mayor = true", "wits_test = 6", f"xp = {pick(1, 20)}"], pick(0, 2))
            lines += ["[[missions.foes]]", 'name = "Imp"', f"count = {pick(1, 3)}", f"power = {pick(1, 6)}"]
            lines += [f"speed = {pick(0, 5)}", "wits = 2", "focus = 2"]
        lines += ["[[projects]]", 'name = "Zeppelin"', "target = 9", "fortune = 2"]
        self.campaign.issue.announce(text("\n".join(lines)))

    def send_orders(self, team):
        pick, lines = self.random.choice, []
        shared = self._assignment()
        for hero in self.campaign.roster(team):
            if hero.xp >= 3 and max(hero.power, hero.speed, hero.wits, hero.focus) < 8:
                lines.append(f"{hero.hero} raises {pick(['Power', 'Speed', 'Wits', 'Focus'])}.")
            lines.append(f"{hero.hero} {shared if self.random.random() < 0.6 else self._assignment()}.")
        receipts = self.campaign.orders.submit(text("\n".join(lines)), team=team, accept_late=True)
        assert all("XP" in problem.message for problem in receipts[0].problems), receipts[0].problems

    def _assignment(self):
        pick = self.random.choice
        patrol = f"patrols {pick(DISTRICTS)}{pick(['', '', ' alone', ', paying tipsters', ', ignoring private life'])}"
        mission = f"takes the {pick(['Volcano', 'Eclipse'])} mission"
        mission += pick(["", "", ", racing to be first", ", spending 1 Luck"])
        publicity = f"works on the team's {pick(['Fame', 'Fortune', 'Luck'])}"
        return pick([patrol] * 5 + [mission] * 3 + [publicity, "works on the Zeppelin", "rests"])

    def incident(self):
        pick, campaign, why = self.random.choice, self.campaign, {"reason": "Because"}
        team = pick(list(self.teams))
        hero = pick(self.teams[team])
        with suppress(Refusal):
            pick(
                [
                    lambda: campaign.roll(pick(["3d6+2", "4d6kh3", "2d4!", "d%"]), by=hero, stir=str(pick(range(9)))),
                    lambda: campaign.roll("2d6", by=team, faces=[pick(range(1, 7)), 3]),
                    lambda: campaign.ruling.adjust(team, fame=pick([-1, 2]), fortune=1, **why),
                    lambda: campaign.ruling.xp(hero, pick(["7/3", "-1", "5"]), **why),
                    lambda: campaign.ruling.bonus(hero, pick(["focus", "damage", "save"]), pick([-2, 1]), **why),
                    lambda: campaign.ruling.capture(hero, **why),
                    lambda: campaign.ruling.fight(hero, against=["Ogre=3/3"], **why),
                    lambda: campaign.rules.set(pick(_SWITCHES), **why),
                    lambda: campaign.story("Meanwhile...", by=team),
                    lambda: campaign.orders.amend(team, f"{hero} rests", **why),
                ]
            )()
