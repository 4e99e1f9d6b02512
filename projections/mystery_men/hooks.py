"""Mystery Men, as the core's views see it."""

from collections.abc import Sequence
from functools import partial

from events.base import Event
from events.kinds import kinds_of
from events.mystery_men import orders, seasons, teams, turn
from events.mystery_men.values import CURRENCIES
from projections.games import Balance, Hooks
from projections.mystery_men import standings, summaries
from projections.mystery_men.decisions import DECISIONS
from projections.mystery_men.directories import district_names
from projections.mystery_men.explain import EXPLAINED_KINDS, explain
from projections.naming import Naming
from projections.state import State

_SCENES = {"focus": "Focus checks", "event": "Random events", "fight": "Staged fights"}


def _all_names(state: State) -> dict[str, list[str]]:
    return state.mystery_men.team_names() | state.mystery_men.hero_names()


def _members(state: State) -> dict[str, list[str]]:
    return {id: [hero.id for hero in team.sheet.heroes] for id, team in state.mystery_men.teams.items()}


def _places(state: State) -> dict[tuple[str, str], str]:
    season = state.mystery_men
    return {
        **{("patrol", id): each.name for id, each in state.rules.mystery_men.districts.items()},
        **{("project", id): each.name for id, each in season.carried_projects.items()},
        **season.headlines.introduces_places(),
    }


def _ids_in(value: object) -> Sequence[str] | None:
    """The only id in an order for a raise or for publicity, which is the hero's.

    None for any other value. The target of such an order is a word, such as "luck", which may happen to be a hero's id
    too.
    """
    return [value.hero] if isinstance(value, orders.Order) and value.action in ("raise", "publicity") else None


def _scene(sort: str, where: str, name: Naming) -> str:
    if sort in ("patrol", "mission", "project"):
        return f"{sort.title()}: {name.place(sort, where)}"
    return _SCENES.get(sort) or sort.replace("-", " ").capitalize()


def _is_ruling(event: Event) -> bool:
    match event:
        case orders.OrdersLogged():
            return event.timing != "on-time"
        case teams.TeamRegistered():
            return event.carried_over
    return True


def _balance(of: str) -> Balance:
    tracer = partial(explain, balance_of=of)
    if of == "xp":
        return Balance(tracer, lambda state: state.mystery_men.hero_names(), "hero", EXPLAINED_KINDS)
    return Balance(tracer, lambda state: state.mystery_men.team_names(), "team", EXPLAINED_KINDS)


HOOKS = Hooks(
    title="Mystery Men",
    view=standings.standings,
    summary=summaries.summary,
    people=lambda state: {id: names[0] for id, names in _all_names(state).items()},
    differences=standings.differences,
    details=summaries.turn.DETAILS,
    is_detail=summaries.turn.is_detail,
    all_names=_all_names,
    members=_members,
    team_of=lambda state: {id: hero.team for id, hero in state.mystery_men.heroes.items()},
    places=_places,
    landmarks=district_names,
    ids_in=_ids_in,
    purposes=summaries.turn.PURPOSES,
    modifiers=summaries.turn.MODIFIERS,
    scene=_scene,
    choices=summaries.turn.CHOICES,
    rulings=(
        *(each for each in kinds_of("mystery_men").values() if each.kind.startswith("ruling-")),
        orders.OrdersAmended,
        orders.OrdersLogged,
        seasons.SeasonStartCalled,
        seasons.SeasonEndCalled,
        teams.TeamEdited,
        teams.TeamRegistered,
        teams.TeamRetired,
        teams.TeamReturned,
    ),
    is_ruling=_is_ruling,
    interventions=(orders.OrdersConfirmed, orders.NicknameRemembered),
    decisions=DECISIONS,
    balances={each: _balance(each) for each in (*CURRENCIES, "xp")},
    results=(turn.MissionClosed, turn.ProjectWon, turn.HeroCaptured),
    founding=(teams.TeamRegistered,),
)
