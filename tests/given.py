"""Builds a state from events, with no storage."""

import tomllib
from datetime import UTC, datetime
from fractions import Fraction
from pathlib import Path

from events.campaign import FORMAT, CampaignStarted, Commitment, IssueOpened
from events.codec import from_plain, to_plain
from events.house_rules import HouseRules
from events.ids import make_id
from events.mystery_men.announcements import HeadlinesPosted, IssueAnnounced, Mission, Posting, Project
from events.mystery_men.teams import HeroSheet, TeamRegistered, TeamSheet
from events.mystery_men.turn import CloutChanged, XpChanged
from events.mystery_men.values import Clout, Foe, Ratings
from ledger.files.blanks import rules_template
from ledger.files.rules_file import default_rules
from ledger.files.table_file import default_tables
from projections.evolve import evolve
from projections.state import initial_state

SAMPLES = Path(__file__).parent / "samples"
DUE = datetime(2027, 1, 15, tzinfo=UTC)
COMMITMENT = Commitment(bytes(32), b"")
_RULES, _TABLES = default_rules(), default_tables()
DEFAULT_RULES = tomllib.loads(rules_template("mystery_men"))


def given(*events, issue=1, **rules):
    """The state after these events, or lists of them, under the default rules with these changes."""
    plain = to_plain(_RULES)
    for key, value in rules.items():
        next(table for table in (plain["mystery_men"], *plain["games"].values()) if key in table)[key] = value
    house_rules = from_plain(plain, HouseRules)
    started = CampaignStarted(
        FORMAT, bytes(16), "Test", "UTC", house_rules, bytes(32), COMMITMENT, DUE, tables=_TABLES, issue=issue
    )
    return after(initial_state(started), IssueOpened(issue, COMMITMENT, DUE), *events)


def after(state, *events):
    for event in events:
        after(state, *event) if isinstance(event, list) else evolve(state, event)
    return state


def ratings(text):
    return Ratings(*map(int, text.split("/")))


def hero(name, scores="3/3/3/3", **more):
    return HeroSheet(make_id(name), name, ratings(scores), **more)


def sheet(name, *heroes, headquarters="shadow-hill", **balances):
    return TeamSheet(make_id(name), name, headquarters, heroes, balances)


def team(name, *heroes, headquarters="shadow-hill", **balances):
    """The events of a team that arrives with these balances, and its heroes with any `xp`."""
    filed = sheet(name, *heroes, headquarters=headquarters, **balances)
    return [
        TeamRegistered(filed, carried_over=True, issue=1),
        *(CloutChanged(filed.id, currency, amount, "opening") for currency, amount in balances.items()),
        *(XpChanged(member.id, Fraction(member.xp), "opening") for member in heroes if member.xp),
    ]


def foe(name, scores, *tags):
    return Foe(f"foe.{make_id(name)}", name, ratings(scores), tags)


def mission(name, *foes, fame=0, fortune=0, luck=0, **more):
    return Mission(Posting(make_id(name), name, Clout(fame, fortune, luck), **more), foes)


def project(name, target, **reward):
    return Project(make_id(name), name, target, Clout(**reward))


def announced(*items):
    missions = tuple(item for item in items if isinstance(item, Mission))
    projects = tuple(item for item in items if isinstance(item, Project))
    return [
        IssueAnnounced("Test", DUE, missions, projects, issue=1, salt=b""),
        HeadlinesPosted(tuple(item.posting for item in missions), projects),
    ]
