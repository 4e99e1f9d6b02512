"""Campaigns of new teams and of veterans, and how their drafts turn out under other dice."""

import tomllib
from importlib.resources import files
from statistics import median
from typing import NamedTuple

from ledger import Campaign
from tests.campaigns import team_file

BANDS = {"easy": (0.6, 0.9), "fair": (0.3, 0.6), "hard": (0, 0.3)}
_DEMO_TEAMS = sorted(files("ledger.games.mystery_men").joinpath("demo_inputs", "teams").iterdir(), key=str)


def league(path, veterans=False, first_issue=None):
    """The demo's six teams in issue 1 or, as veterans, in issue 8 with 2 to 4 more Power and 1 more Speed and Wits."""
    campaign = Campaign.new("Test", path, secret=path.stem, first_issue=first_issue or (8 if veterans else 1))
    for number, file in enumerate(_DEMO_TEAMS):
        team = tomllib.loads(file.read_text("utf-8"))
        power, more = (2 + number % 3, 1) if veterans else (0, 0)
        heroes = [
            f"{hero['name']} {hero['power'] + power}/{hero['speed'] + more}/{hero['wits'] + more}/{hero['focus']}"
            for hero in team["heroes"]
        ]
        campaign.team.add(team_file(team["name"], *heroes, headquarters="Airport"), carried_over=True)
    return campaign


class Measured(NamedTuple):
    """The median team's chance and mean Fame alone, and the chance of the two best together."""

    difficulty: str
    alone: float
    fame: float
    together: float


def measured(campaign, seed, runs):
    draft = campaign.issue.draft(seed=str(seed))
    parties = campaign.odds.mission(draft.data, runs=runs, seed=f"check {seed}").parties
    for note in draft.notes:
        *alone, together = (party for party in parties if party.mission == note.mission)
        chance, fame = median(each.win for each in alone), median(each.fame for each in alone)
        yield Measured(note.difficulty, chance, fame, together.win)
