"""How each Mystery Men fact changes the state."""

from fractions import Fraction

from msgspec.structs import replace

from events.campaign import IssueOpened
from events.mystery_men import announcements, orders, rulings, teams, turn
from events.mystery_men.values import CURRENCIES
from projections.handlers import Handlers
from projections.mystery_men.state import Hero, OrderSet, Team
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


@facts.on(announcements.IssueAnnounced)
def _issue_announced(state: State, event: announcements.IssueAnnounced) -> None:
    state.mystery_men.missions = event.missions


@facts.on(announcements.HeadlinesPosted)
def _headlines_posted(state: State, event: announcements.HeadlinesPosted) -> None:
    state.mystery_men.headlines = event


@facts.on(orders.OrdersSubmitted)
def _orders_submitted(state: State, event: orders.OrdersSubmitted) -> None:
    state.mystery_men.teams[event.team].order_sets.append(OrderSet(submitted=event))


@facts.on(orders.OrdersLogged)
def _orders_logged(state: State, event: orders.OrdersLogged) -> None:
    order_sets = state.mystery_men.teams[event.team].order_sets
    if not order_sets or order_sets[-1].timing:
        # The orders themselves are withheld from this copy.
        order_sets.append(OrderSet())
    order_sets[-1].timing = event.timing


@facts.on(orders.OrdersAmended)
def _orders_amended(state: State, event: orders.OrdersAmended) -> None:
    state.mystery_men.teams[event.team].order_sets.append(OrderSet(amended=event, timing="on-time"))


@facts.on(turn.OrdersPlayed)
def _orders_played(state: State, event: turn.OrdersPlayed) -> None:
    state.mystery_men.teams[event.team].last_orders = event.orders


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


@facts.on(turn.ProjectAdvanced)
def _project_advanced(state: State, event: turn.ProjectAdvanced) -> None:
    state.mystery_men.progress.setdefault(event.project, {})[event.team] = event.progress


@facts.on(turn.ProjectWon)
def _project_won(state: State, event: turn.ProjectWon) -> None:
    state.mystery_men.won_projects.append(event.project)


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


@facts.on(IssueOpened)
def _issue_opened(state: State, _event: IssueOpened) -> None:
    season = state.mystery_men
    season.carried_projects = season.projects()
    season.progress = {id: teams for id, teams in season.progress.items() if id in season.carried_projects}
    season.headlines, season.missions = announcements.HeadlinesPosted(), ()
    season.won_projects, season.bonuses = [], {}
    for team in season.teams.values():
        team.order_sets = []
