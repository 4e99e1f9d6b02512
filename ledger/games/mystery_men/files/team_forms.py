"""Teams as they stand, written as files to edit."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec.structs import asdict

from events.mystery_men.teams import TALLIES
from events.private import TeamDetailsKept
from ledger.files.blanks import as_toml
from ledger.files.grids import as_csv
from ledger.games.mystery_men.files.team_columns import COLUMNS, TEAM, cell_of
from ledger.games.mystery_men.files.team_record import award_in_words, projects_in_words
from projections.mystery_men.state import Hero, Season, Team
from projections.state import State

# Play changes these at every turn, so TOML gives them as comments, and an old file cannot set them back.
_FROM_PLAY = {"fame", "fortune", "luck", "xp", "neglect", "captive", "projects", *TALLIES}
_ALWAYS_SHOWN = {"email", "fame", "fortune", "luck", "xp", "speed", "wits", "focus"}


def team_data(state: State, team: Team, details: TeamDetailsKept) -> dict[str, Any]:
    """The team as the plain data of its file."""
    season, sheet = state.mystery_men, team.sheet
    district = state.rules.mystery_men.districts.get(sheet.headquarters)
    return {
        "name": team.name,
        "headquarters": district.name if district else sheet.headquarters,
        "email": list(details.emails),
        "flavor": sheet.flavor,
        "nicknames": list(sheet.nicknames),
        "battle_cry": sheet.battle_cry,
        "awards": list(map(award_in_words, season.past_awards.get(team.id, ()))),
        **{str(currency): amount for currency, amount in team.clout.items()},
        **{str(tally): team.tally(tally) for tally in TALLIES},
        "projects": projects_in_words(season, team.id),
        "heroes": [_hero_data(season, hero, details.identities.get(hero.id, "")) for hero in season.members(team.id)],
    }


def _hero_data(season: Season, hero: Hero, identity: str) -> dict[str, Any]:
    sheet = hero.sheet
    return {
        "name": hero.name,
        **asdict(hero.ratings),
        "xp": str(hero.xp),
        "neglect": hero.neglect,
        "captive": hero.captive,
        "nicknames": list(sheet.nicknames),
        "powers": list(sheet.powers),
        "costume": sheet.costume,
        "battle_cry": sheet.battle_cry,
        "tags": list(sheet.tags),
        "flavor": sheet.flavor,
        "secret_identity": identity,
        "speciality": asdict(sheet.speciality) if sheet.speciality else {},
        "awards": list(map(award_in_words, season.past_awards.get(hero.id, ()))),
    }


def team_as_toml(team: Mapping[str, Any]) -> str:
    lines = [
        "# The team as it stands, for: campaign team edit FILE --reason TEXT",
        '# To rename the team or a hero, change its name and add a line: formerly = "Old Name"',
        "# It holds mail addresses and secret identities, so it is not for other players.",
        "",
        *_toml_lines(team, {*_ALWAYS_SHOWN, "flavor"}),
    ]
    for hero in team["heroes"]:
        lines += ["", "[[heroes]]", *_toml_lines(hero, _ALWAYS_SHOWN)]
    return "\n".join(lines) + "\n"


def _toml_lines(table: Mapping[str, Any], even_if_empty: set[str]) -> Iterator[str]:
    for key, value in table.items():
        if key == "speciality" and value:
            yield f"{key} = {{ {', '.join(_toml_lines(value, set()))} }}"
        elif key != "heroes" and (value or key in even_if_empty):
            yield f"{'# ' if key in _FROM_PLAY else ''}{key} = {as_toml(value)}"


def teams_as_csv(teams: Iterable[Mapping[str, Any]]) -> str:
    """A row for each hero. Every row names its team, so that the rows can be sorted."""
    rows = [[column.heading for column in COLUMNS]]
    for team in teams:
        for place, hero in enumerate(team["heroes"]):
            tables = {
                "team": {TEAM.key: team[TEAM.key]} if place else team,
                "hero": hero,
                "speciality": hero.get("speciality", {}),
            }
            rows.append([cell_of(tables[column.owner].get(column.key)) for column in COLUMNS])
    return as_csv(rows)
