"""Seeded random play of Mystery Men, in English through the public library: whole seasons, or one move."""

import random
import re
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
# `random_move` marks what players may not read: the first until its issue is resolved, and the second for ever.
PENDING, PRIVATE = "hush", "incognito"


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
        self.campaign.issue.announce(text(announcement(self.random)))

    def send_orders(self, team):
        lines = orders_for(self.campaign.roster(team), self.random)
        receipts = self.campaign.orders.submit(text(lines), team=team, accept_late=True)
        assert all("XP" in problem.message for problem in receipts[0].problems), receipts[0].problems

    def incident(self):
        team = self.random.choice(list(self.teams))
        hero = self.random.choice(self.teams[team])
        with suppress(Refusal):
            self.random.choice(_incidents(self.campaign, self.random, team, hero))()


def announcement(chance, foe="Imp"):
    pick, lines = chance.randint, ['title = "Trouble"']
    for name in ("Volcano", "Eclipse"):
        lines += ["[[missions]]", f'name = "{name}"', f"fame = {pick(1, 5)}", f"luck = {pick(0, 2)}"]
        lines += chance.sample(["mayor = true", "wits_test = 6", f"xp = {pick(1, 20)}"], pick(0, 2))
        lines += ["[[missions.foes]]", f'name = "{foe}"', f"count = {pick(1, 3)}", f"power = {pick(1, 6)}"]
        lines += [f"speed = {pick(0, 5)}", "wits = 2", "focus = 2"]
    return "\n".join([*lines, "[[projects]]", 'name = "Zeppelin"', "target = 9", "fortune = 2"])


def orders_for(heroes, chance):
    lines, shared = [], _assignment(chance)
    for hero in heroes:
        if hero.xp >= 3 and max(hero.power, hero.speed, hero.wits, hero.focus) < 8:
            lines.append(f"{hero.hero} raises {chance.choice(['Power', 'Speed', 'Wits', 'Focus'])}.")
        lines.append(f"{hero.hero} {shared if chance.random() < 0.6 else _assignment(chance)}.")
    return "\n".join(lines)


def _assignment(chance):
    pick = chance.choice
    patrol = f"patrols {pick(DISTRICTS)}{pick(['', '', ' alone', ', paying tipsters', ', ignoring private life'])}"
    mission = f"takes the {pick(['Volcano', 'Eclipse'])} mission"
    mission += pick(["", "", ", racing to be first", ", spending 1 Luck"])
    publicity = f"works on the team's {pick(['Fame', 'Fortune', 'Luck'])}"
    return pick([patrol] * 5 + [mission] * 3 + [publicity, "works on the Zeppelin", "rests"])


def _incidents(campaign, chance, team, hero):
    pick, why = chance.choice, {"reason": "Because"}
    return [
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


def random_move(campaign, chance):
    """One move, whatever the state of the game. Now and then it is illegal, and raises LedgerError."""
    heroes, is_announced = campaign.roster(), campaign.issue.show().title is not None
    if len({hero.team for hero in heroes}) < 2 or chance.random() < 0.04:
        return _new_team(campaign, chance)
    if chance.random() < (0.05 if is_announced else 0.7):
        issue = _with_stakes(announcement(chance, _pending(chance)), chance)
        return campaign.issue.announce(text(_with_captives(issue, heroes)))
    hero = chance.choice(heroes)
    if chance.random() < 0.55:
        return _send(campaign, chance, [each for each in heroes if each.team == hero.team])
    rare = _rare_moves(campaign, chance, hero, chance.choice(heroes))
    return chance.choice([*_incidents(campaign, chance, hero.team, hero.hero), *rare])()


def _pending(chance):
    return f"{PENDING}{chance.randrange(10**9):09}"


def _new_team(campaign, chance):
    colour, carried_over = chance.choice(_COLOURS[:5]), chance.random() < 0.3
    more = f'secret_identity = "{PRIVATE} Smith"' + '\nxp = "22/3"' * carried_over
    heroes = [f"{colour} {beast} {chance.choice(_BUILDS)}\n{more}" for beast in _BEASTS]
    more = f'email = "{PRIVATE}@example.org"' + "\nfortune = 4\nluck = 2" * carried_over
    file = team_file(f"{colour} League", *heroes, more=more, headquarters=chance.choice(DISTRICTS))
    return campaign.team.add(file, carried_over=carried_over)


def _with_stakes(issue, chance):
    stakes = ["", "cost = { fame = 2, luck = 1 }", 'needs = "Zeppelin"', "ends_world = true"]
    [terms] = chance.choices(stakes, weights=[10, 5, 4, 1])
    return issue.replace('name = "Eclipse"', f'name = "Eclipse"\n{terms}')


def _with_captives(issue, heroes):
    captives = [hero.hero for hero in heroes if hero.status == "captive"]
    return issue.replace('name = "Volcano"', f'name = "Volcano"\ncaptives = {captives}') if captives else issue


def _send(campaign, chance, heroes):
    extras = [f"Note: {_pending(chance)}", f"Note: ask {PRIVATE} Smith", f"Stir: {_pending(chance)}"]
    extras += [f"{heroes[0].hero} patrols {_pending(chance)}.", f"Yours, {PRIVATE}"]
    lines = [orders_for(chance.sample(heroes, chance.randint(1, len(heroes))), chance)]
    lines += [each for each in extras if chance.random() < 0.25]
    return campaign.orders.submit(text("\n\n".join(lines)), team=heroes[0].team, accept_late=chance.random() < 0.7)


def _rare_moves(campaign, chance, hero, rival):
    why = {"reason": "Because"}
    yield from [lambda: campaign.team.edit(_edited(campaign, chance, hero), exact=chance.random() < 0.3, **why)] * 2
    yield lambda: campaign.team.retire(hero.team)
    yield lambda: campaign.team.restore(f"{chance.choice(_COLOURS[:5])} League")
    yield lambda: campaign.orders.amend(hero.team, reason=_pending(chance))
    yield lambda: campaign.ruling.release(hero.hero, **why)
    yield lambda: campaign.ruling.fight(hero.hero, against=[rival.hero], **why)
    yield lambda: campaign.ruling.award("Best Cape", hero.hero, rival.team, **why)
    if chance.random() < 0.1:
        yield lambda: campaign.ruling.world_end(**why)


def _edited(campaign, chance, hero):
    """The team's own file, with a rating corrected, or with a hero renamed or replaced."""
    new = f'name = "{hero.team.split()[0]} {chance.choice(["Newt", "Okapi", "Puffin", *_BEASTS])}"'
    old, new = chance.choice(
        [
            (r"power = \d+", f"power = {chance.randint(1, 6)}"),
            (f'name = "{hero.hero}"', new),
            (f'name = "{hero.hero}"', f'{new}\nformerly = "{hero.hero}"'),
        ]
    )
    return text(re.sub(old, new, campaign.template("team", team=hero.team), count=1))
