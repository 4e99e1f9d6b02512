"""A team's page: its heroes, their ratings over time, and where each point came from."""

from collections.abc import Iterator
from heapq import merge
from itertools import pairwise
from typing import NamedTuple

from events.mystery_men.turn import CloutChanged, RatingRaised, XpChanged
from events.mystery_men.values import CURRENCIES, RATINGS, Ratings
from events.records import Record, readable
from ledger.games.mystery_men.site.history import History
from ledger.publish.site.badges import Badge, badges_for
from ledger.publish.site.charts import Chart
from ledger.store.timeline import Timeline
from projections.glossary import Glossary
from projections.movements import Movement
from projections.mystery_men.explain import EXPLAINED_KINDS, explain
from projections.mystery_men.state import Team
from projections.mystery_men.team_profiles import HeroProfile, TeamProfile, profile
from projections.state import State


class Member(NamedTuple):
    """A hero on a team's page. Each of `changes` is an issue, a rating, and its old and new values."""

    id: str
    badge: Badge
    profile: HeroProfile
    xp: list[Movement]
    changes: list[tuple[int, str, int, int]]


class Dossier(NamedTuple):
    id: str
    profile: TeamProfile
    members: list[Member]
    points: dict[str, list[Movement]]
    chart: Chart | None


class Accounts:
    """Where each team's points and each hero's XP came from.

    History is read once, and sorted by whose balance it moves.
    """

    def __init__(self, canon: Timeline, state: State) -> None:
        self._name = Glossary(state)
        self._own: dict[tuple[str, str], list[Record]] = {}
        # Headlines and rulings, which give the reasons.
        self._shared: list[Record] = []
        for record, event in readable(canon.records(0, canon.end, EXPLAINED_KINDS)):
            if isinstance(event, CloutChanged):
                self._own.setdefault((event.team, event.currency), []).append(record)
            elif isinstance(event, XpChanged | RatingRaised):
                self._own.setdefault((event.hero, "xp"), []).append(record)
            else:
                self._shared.append(record)

    def of(self, holder: str, balance: str) -> list[Movement]:
        records = merge(self._shared, self._own.get((holder, balance), []), key=lambda record: record.position)
        return list(explain(records, holder, self._name, balance))


def dossier(state: State, team: Team, history: History, accounts: Accounts) -> Dossier:
    badges, told = badges_for({each.id: each.name for each in team.sheet.heroes}), profile(state, team, None)
    past = {id: history.ratings.get(id, {}) for id in badges}
    members = [
        Member(id, badges[id], hero, accounts.of(id, "xp"), list(_changes(past[id])))
        for id, hero in zip(badges, told.heroes, strict=True)
    ]
    totals = {id: {issue: ratings.value for issue, ratings in own.items()} for id, own in past.items()}
    title = "The four ratings, added up"
    chart = Chart(title, history.span, totals, badges, from_zero=False) if any(past.values()) else None
    return Dossier(team.id, told, members, {each: accounts.of(team.id, each) for each in CURRENCIES}, chart)


def _changes(past: dict[int, Ratings]) -> Iterator[tuple[int, str, int, int]]:
    for (_, old), (issue, new) in pairwise(past.items()):
        yield from ((issue, each, old.of(each), new.of(each)) for each in RATINGS if old.of(each) != new.of(each))
