"""How each fact about a team or a hero changes the state."""

from fractions import Fraction

from msgspec.structs import replace

from events.mystery_men import rulings, teams, turn
from events.mystery_men.values import CURRENCIES
from projections.handlers import Handlers
from projections.mystery_men.state import FinishedProject, Hero, Team
from projections.state import State

facts: Handlers[None] = Handlers()


@facts.on(teams.TeamRegistered, teams.TeamEdited)
def _sheet_filed(state: State, event: teams.TeamRegistered | teams.TeamEdited) -> None:
    season, sheet = state.mystery_men, event.sheet
    if sheet.id in season.teams:
        for hero in season.members(sheet.id):
            hero.departed = True
    team = season.teams.setdefault(sheet.id, Team(sheet, dict.fromkeys(CURRENCIES, 0)))
    _keep_alias(team, sheet.name)
    team.sheet, team.details = sheet, event.details
    for member in sheet.heroes:
        hero = season.heroes.setdefault(member.id, Hero(member, sheet.id, member.ratings, Fraction()))
        _keep_alias(hero, member.name)
        hero.sheet, hero.team, hero.departed = member, sheet.id, False
    filed = {sheet.id: sheet.awards} | {member.id: member.awards for member in sheet.heroes}
    season.past_awards |= {id: awards for id, awards in filed.items() if awards is not None}


def _keep_alias(bearer: Team | Hero, new_name: str) -> None:
    bearer.aliases = [name for name in (*bearer.aliases, bearer.name) if name != new_name]


@facts.on(teams.TeamRetired, teams.TeamReturned)
def _retired_or_returned(state: State, event: teams.TeamRetired | teams.TeamReturned) -> None:
    state.mystery_men.teams[event.team].retired = isinstance(event, teams.TeamRetired)


@facts.on(teams.RatingCorrected, turn.RatingRaised)
def _rating_changed(state: State, event: teams.RatingCorrected | turn.RatingRaised) -> None:
    hero = state.mystery_men.heroes[event.hero]
    hero.ratings = replace(hero.ratings, **{event.rating: event.to})
    if isinstance(event, turn.RatingRaised):
        hero.xp -= event.cost


@facts.on(teams.TallySet)
def _tally_set(state: State, event: teams.TallySet) -> None:
    team = state.mystery_men.teams[event.team]
    setattr(team, "mightiest" if event.tally == "mightiest_foe" else event.tally, event.to)


@facts.on(teams.ProgressSet)
def _progress_set(state: State, event: teams.ProgressSet) -> None:
    season, project = state.mystery_men, event.project
    season.carried_projects.setdefault(project.id, project)
    season.progress.setdefault(project.id, {})[event.team] = event.to
    if event.finished:
        season.won_projects.append(project.id)
        season.finished_projects.setdefault(project.id, FinishedProject(project.name, [])).teams.append(event.team)


@facts.on(teams.HeroHeld)
def _hero_held(state: State, event: teams.HeroHeld) -> None:
    state.mystery_men.heroes[event.hero].captured_in = state.issue - 1


@facts.on(turn.CloutChanged)
def _clout_changed(state: State, event: turn.CloutChanged) -> None:
    state.mystery_men.teams[event.team].clout[event.currency] += event.change


@facts.on(turn.XpChanged)
def _xp_changed(state: State, event: turn.XpChanged) -> None:
    state.mystery_men.heroes[event.hero].xp += event.change


@facts.on(turn.NeglectChanged)
def _neglect_changed(state: State, event: turn.NeglectChanged) -> None:
    state.mystery_men.heroes[event.hero].neglect += event.change


@facts.on(turn.HeroCaptured)
def _hero_captured(state: State, event: turn.HeroCaptured) -> None:
    state.mystery_men.heroes[event.hero].captured_in = state.issue


@facts.on(turn.HeroFreed)
def _hero_freed(state: State, event: turn.HeroFreed) -> None:
    state.mystery_men.heroes[event.hero].captured_in = None


@facts.on(turn.CrimeThwarted)
def _crime_thwarted(state: State, event: turn.CrimeThwarted) -> None:
    state.mystery_men.teams[event.team].crimes_thwarted += 1


@facts.on(turn.FoesArrested)
def _foes_arrested(state: State, event: turn.FoesArrested) -> None:
    team = state.mystery_men.teams[event.team]
    team.arrests += event.count
    team.mightiest = max(team.mightiest, event.mightiest)


@facts.on(rulings.BonusRuled)
def _bonus_ruled(state: State, event: rulings.BonusRuled) -> None:
    bonuses = state.mystery_men.bonuses.setdefault(event.hero, {})
    bonuses[event.roll] = bonuses.get(event.roll, 0) + event.amount


@facts.on(rulings.FightStaged)
def _fight_staged(state: State, event: rulings.FightStaged) -> None:
    state.numbered[f"{event.issue}/fight"] = event.number


@facts.on(rulings.AwardRuled)
def _award_ruled(state: State, event: rulings.AwardRuled) -> None:
    state.mystery_men.ruled_awards[event.award] = event.winners


@facts.on(rulings.WorldEnded)
def _world_ended(state: State, _event: rulings.WorldEnded) -> None:
    state.mystery_men.world_ended = True
