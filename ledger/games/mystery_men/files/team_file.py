"""A team's file: its public sheet, and the details that stay private."""

import re
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from events import limits
from events.errors import LedgerError
from events.ids import make_id
from events.mystery_men.teams import TALLIES, HeroSheet, TeamSheet
from events.mystery_men.values import Ratings
from ledger.files.forms import Form, as_amount, as_name, as_names, as_number, as_switch, as_text
from ledger.games.mystery_men.files.numbers import as_xp, read_balances, read_ratings, read_speciality
from ledger.games.mystery_men.files.team_record import as_awards, as_projects
from projections.mystery_men.directories import district_names
from projections.names import Directory, find, id_for, name_key
from projections.state import State


class TeamFile(NamedTuple):
    """What was read from a team's file.

    Where the file has faults, `sheet` holds what could be read, and `unread_heroes` counts the heroes it lacks.
    `emails` and `identities` hold only what the file gives, so that an edit can keep the rest.
    """

    sheet: TeamSheet
    emails: tuple[str, ...] | None
    identities: dict[str, str]
    unread_heroes: int
    # For each hero of the sheet, which of the file's heroes it is.
    hero_places: list[int]


def read_team(form: Form, state: State, editing: bool) -> TeamFile:
    season = state.mystery_men
    name = form.get("name", as_name, required=True) or ""
    id = _id_of(form, name, season.team_names(), "team") if editing else make_id(name)
    if editing and id in season.teams:
        name = _proper_name(form, name, season.teams[id].sheet)
    headquarters = form.get(
        "headquarters", lambda value: find(as_name(value), district_names(state), "district"), required=True
    )
    emails = form.get("email", _as_addresses, also="emails")
    flavor, balances = form.get("flavor", as_text, also="flavour") or "", read_balances(form)
    nicknames, battle_cry = form.get("nicknames", as_names, also="nickname") or (), form.get("battle_cry", _as_note)
    tallies = {each: count for each in TALLIES if (count := form.get(each, as_amount)) is not None}
    projects = form.get("projects", lambda value: as_projects(value, season)) or ()
    awards = form.get("awards", as_awards)
    identities: dict[str, str] = {}
    known = season.hero_names() if editing else None
    heroes, places, unread = [], [], 0
    for place, table in enumerate(form.tables("heroes")):
        hero, identity = _read_hero(table, known)
        if editing and hero and hero.id in season.heroes:
            hero = replace(hero, name=_proper_name(table, hero.name, season.heroes[hero.id].sheet))
        unread += hero is None
        if hero:
            heroes.append(hero)
            places.append(place)
            if identity is not None:
                identities[hero.id] = identity
    form.finish()
    sheet = TeamSheet(
        id, name, headquarters or "", tuple(heroes), balances, flavor, nicknames, battle_cry or "",
        tallies, projects, awards,
    )  # fmt: skip
    return TeamFile(sheet, emails, identities, unread, places)


def _read_hero(form: Form, known: Directory | None) -> tuple[HeroSheet | None, str | None]:
    name = form.get("name", as_name, required=True) or ""
    id = make_id(name) if known is None else _id_of(form, name, known, "hero")
    ratings: Ratings | None = read_ratings(form)
    tags, speciality = form.get("tags", as_names) or (), read_speciality(form)
    flavor, xp = form.get("flavor", as_text, also="flavour") or "", form.get("xp", _as_held_xp)
    identity = form.get("secret_identity", as_text)
    nicknames, powers = form.get("nicknames", as_names, also="nickname") or (), form.get("powers", as_names) or ()
    costume, battle_cry = form.get("costume", _as_note) or "", form.get("battle_cry", _as_note) or ""
    neglect, captive = form.get("neglect", as_number(0, limits.RATING)), form.get("captive", as_switch)
    awards = form.get("awards", as_awards)
    form.finish()
    if not (name and ratings):
        return None, identity
    return HeroSheet(
        id, name, ratings, tags, speciality, flavor, xp, nicknames, powers, costume, battle_cry,
        neglect, captive, awards,
    ), identity  # fmt: skip


def _id_of(form: Form, name: str, known: Directory, what: str) -> str:
    """The id of a team or hero in an edited file.

    A name that is or was in use keeps its id, and `formerly` carries an id to a new name.
    """
    if former := form.get("formerly", lambda value: find(as_name(value), known, what)):
        return former
    return id_for(name, known)


def _proper_name(form: Form, name: str, filed: TeamSheet | HeroSheet) -> str:
    """The name after an edit. A nickname only says who is meant, unless `formerly` asks for a new name."""
    is_nickname = name_key(name) in set(map(name_key, filed.nicknames)) - {name_key(filed.name)}
    return filed.name if is_nickname and "formerly" not in form.values else name


def _as_note(value: object) -> str:
    note = " ".join(as_text(value).split())
    if len(note) > limits.NOTE_LENGTH:
        raise LedgerError(f"the text is past the limit of {limits.NOTE_LENGTH:,} characters", "shorten it")
    return note


def _as_held_xp(value: object) -> Fraction:
    if (xp := as_xp(value)) < 0:
        raise LedgerError("XP is never below 0", "give 0 or more")
    return xp


def _as_addresses(value: object) -> tuple[str, ...]:
    addresses = () if value == "" else as_names(value)
    for address in addresses:
        if not re.fullmatch(r"[^\s@<>,;]+@[^\s@<>,;]+", address):
            raise LedgerError(
                f'"{address}" is not a mail address',
                'write "name@example.org", or several as ["a@example.org", "b@example.org"]',
            )
    return addresses
