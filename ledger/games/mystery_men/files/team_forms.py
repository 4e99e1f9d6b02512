"""A team's own sheet and orders, as files to edit."""

from collections.abc import Iterator

from events.mystery_men.values import RATINGS
from events.private import TeamDetailsKept
from ledger.files.blanks import as_toml
from projections.mystery_men.state import Hero, Team
from projections.state import State


def team_form(state: State, team: Team, details: TeamDetailsKept) -> str:
    district = state.rules.mystery_men.districts.get(team.sheet.headquarters)
    lines = [
        "# The team as it stands, for: campaign team edit FILE --reason TEXT",
        '# To rename the team or a hero, change its name and add a line: formerly = "Old Name"',
        "# It holds mail addresses and secret identities, so it is not for other players.",
        "",
        f"name = {as_toml(team.name)}",
        f"headquarters = {as_toml(district.name if district else team.sheet.headquarters)}",
        f"email = {as_toml(details.emails)}",
        f"flavor = {as_toml(team.sheet.flavor)}",
        *(f"# {currency} = {amount}" for currency, amount in team.clout.items()),
    ]
    for hero in state.mystery_men.members(team.id):
        lines += ["", "[[heroes]]", *_hero_lines(hero, details.identities.get(hero.id, ""))]
    return "\n".join(lines) + "\n"


def _hero_lines(hero: Hero, identity: str) -> Iterator[str]:
    yield f"name = {as_toml(hero.name)}"
    yield from (f"{rating} = {hero.ratings.of(rating)}" for rating in RATINGS)
    yield f'# xp = "{hero.xp}"'
    optional = (("tags", hero.sheet.tags), ("flavor", hero.sheet.flavor), ("secret_identity", identity))
    yield from (f"{key} = {as_toml(value)}" for key, value in optional if value)
    if special := hero.sheet.speciality:
        strong, weak = as_toml(special.strong_against), as_toml(special.weak_against)
        yield f"speciality = {{ strong_against = {strong}, weak_against = {weak}, degree = {special.degree} }}"
