"""What a team brings from a campaign begun on paper, beside its ratings and balances.

In an edit, a figure that is the same as on the last sheet keeps what play has made of it, unless the edit is exact.
"""

from collections.abc import Iterator

from events.base import Outcome
from events.errors import Fault
from events.mystery_men.announcements import Project
from events.mystery_men.seasons import SeasonBegan
from events.mystery_men.teams import HeroHeld, HeroSheet, PastAward, ProgressSet, TallySet, TeamSheet
from events.mystery_men.turn import HeroFreed, NeglectChanged
from events.mystery_men.values import Clout
from projections.mystery_men.seasons import season_span
from projections.mystery_men.state import Hero
from projections.state import State


def has_a_record(sheet: TeamSheet) -> bool:
    of_heroes = any(hero.neglect or hero.captive for hero in sheet.heroes)
    return of_heroes or any(sheet.tallies.values()) or bool(sheet.projects or _past_awards(sheet))


def award_faults(state: State, sheet: TeamSheet) -> Iterator[Fault]:
    """The past awards that are not past. Before the first turn any season will do, and the running one follows it."""
    running = season_span(state).number
    for each in _past_awards(sheet):
        if each.season >= running and state.issue > state.first_issue:
            yield Fault(
                f"{each.award} is for season {each.season}, which is not over: this is season {running}",
                "for an award of this season, use campaign ruling award",
            )


def record_changes(state: State, sheet: TeamSheet, exact: bool) -> Iterator[Outcome]:
    season = state.mystery_men
    team = season.teams.get(sheet.id)
    for tally, count in sheet.tallies.items():
        held, filed = (team.tally(tally), team.sheet.tallies.get(tally)) if team else (0, None)
        if count != held and (exact or count != filed):
            yield TallySet(sheet.id, tally, count)
    for work in sheet.projects:
        is_new = exact or not team or work not in team.sheet.projects
        finished = None if work.id in season.projects() else season.finished_projects.get(work.id)
        if finished and (sheet.id in finished.teams or work.progress < work.target):
            continue
        if is_new and work.progress != season.progress.get(work.id, {}).get(sheet.id):
            project = season.projects().get(work.id) or Project(work.id, work.name, work.target, Clout())
            yield ProgressSet(project, sheet.id, work.progress, finished=work.progress >= project.target)
    for member in sheet.heroes:
        yield from _hero_changes(season.heroes.get(member.id), member, exact)
    running = season_span(state)
    if (latest := max((each.season for each in _past_awards(sheet)), default=0)) >= running.number:
        yield SeasonBegan(latest + 1, running.first_issue)


def _hero_changes(hero: Hero | None, new: HeroSheet, exact: bool) -> Iterator[Outcome]:
    neglect, captive = (hero.neglect, hero.captive) if hero else (0, False)
    filed = hero.sheet if hero and not exact else None
    if new.neglect is not None and new.neglect != neglect and not (filed and new.neglect == filed.neglect):
        yield NeglectChanged(new.id, new.neglect - neglect)
    if new.captive is not None and new.captive != captive and not (filed and new.captive == filed.captive):
        yield HeroHeld(new.id) if new.captive else HeroFreed(new.id, "ruling")


def _past_awards(sheet: TeamSheet) -> list[PastAward]:
    return [*(sheet.awards or ()), *(award for hero in sheet.heroes for award in hero.awards or ())]
