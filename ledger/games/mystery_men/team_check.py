"""What a team file would register or change, worked out without recording it."""

from msgspec import Struct

from events.mystery_men.teams import TeamSheet
from ledger.files.forms import Form, field_path
from ledger.games.mystery_men.rules.creation import rating_costs
from projections.mystery_men.team_profiles import TeamProfile
from projections.state import State


class FieldFault(Struct, frozen=True):
    """`field` is a key of the team's data, such as `heroes[0].power`. It is empty for a fault of the whole team."""

    field: str
    message: str
    hint: str


class TeamCheck(Struct, frozen=True):
    """One team in a file. `profile` is the team as it would be, and None if there are faults.

    `hero_points` has what each hero costs, or None for one whose ratings cannot be read or bought.
    `points_allowed` is None for a team that is carried over or edited.
    """

    team: str
    points_spent: int
    points_allowed: int | None
    hero_points: dict[str, int | None]
    faults: list[FieldFault]
    warnings: list[str]
    profile: TeamProfile | None = None


def check_of(form: Form, sheet: TeamSheet, state: State, is_new: bool) -> TeamCheck:
    rules = state.rules.mystery_men
    costs = {hero.name: rating_costs(hero, rules) for hero in sheet.heroes}
    points = {name: None if each is None else sum(each) for name, each in costs.items()}
    faults = [
        FieldFault(field_path(at), *fault) for at, fault in zip(form.source.places, form.source.faults, strict=True)
    ]
    allowed = rules.creation_points if is_new else None
    return TeamCheck(sheet.name, sum(filter(None, points.values())), allowed, points, faults, [])
