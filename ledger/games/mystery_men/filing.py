"""Filing the teams that were read: the checks, the decisions and the warnings. Nothing here stores anything."""

from collections.abc import Iterable, Iterator

from events.errors import Fault, LedgerError
from events.mystery_men.teams import TeamEdited, TeamRegistered, TeamSheet
from events.mystery_men.values import RATINGS
from events.private import TeamDetailsKept
from ledger.files.forms import Form, Place
from ledger.games.mystery_men.files.team_file import TeamFile, read_team
from ledger.games.mystery_men.rules.creation import KeyFault, name_faults, unspent_points
from ledger.games.mystery_men.rules.teams import edit_faults, registration_faults, sheet_outcomes
from projections.evolve import evolve
from projections.names import find, id_for, name_key
from projections.state import State
from projections.words import counted, told_apart


def read_new_team(form: Form, state: State, carried_over: bool) -> TeamFile:
    """Reads a team to register. Its faults, those under the rules too, are left in the form's source."""
    file = read_team(form, state, editing=False)
    if file.sheet.name:
        _note(form, file, registration_faults(state, file.sheet, carried_over, file.unread_heroes))
    return file


def read_edited_team(form: Form, state: State, seen: set[str]) -> TeamFile:
    """Reads a team to edit, and adds it to `seen`, the teams that the same command has read."""
    file, season = read_team(form, state, editing=True), state.mystery_men
    if not file.sheet.name:
        return file
    if file.sheet.id not in season.teams:
        try:
            meant = season.teams[find(file.sheet.name, season.team_names(), "team")].name
        except LedgerError:
            meant = "Old Name"
        hint = (
            f'to rename one, add formerly = "{meant}", or a column "team formerly"; a new one needs campaign team add'
        )
        _note(form, file, [Fault(f'no team is called "{file.sheet.name}"', hint)])
    elif file.sheet.id in seen:
        _note(form, file, [Fault(f"{season.teams[file.sheet.id].name} is given twice", "keep one of them")])
    elif file.unread_heroes:
        _note(form, file, name_faults(state, file.sheet, editing=True))
    else:
        _note(form, file, edit_faults(state, file.sheet))
    seen.add(file.sheet.id)
    return file


def _note(form: Form, file: TeamFile, faults: Iterable[Fault]) -> None:
    # By identity, since a faulty file may have two heroes who are alike.
    tables: dict[int, Place] = {
        id(hero): ("heroes", index) for hero, index in zip(file.sheet.heroes, file.hero_places, strict=True)
    }
    for fault in faults:
        place = (*tables.get(id(fault.bearer), ()), fault.key) if isinstance(fault, KeyFault) else ()
        form.source.fault(place, *fault)


def in_filing_order(forms: Iterable[Form], state: State) -> list[Form]:
    """Edits in an order that lets a hero move: teams that take on another team's hero come last."""
    season = state.mystery_men
    teams = season.team_names()
    team_of = {name_key(name): season.heroes[id].team for id, names in season.hero_names().items() for name in names}

    def takes_a_hero(form: Form) -> bool:
        team = id_for(str(form.values.get("formerly") or form.values.get("name")), teams)
        tables = form.values.get("heroes")
        names = [str(each.get("name")) for each in tables if isinstance(each, dict)] if isinstance(tables, list) else []
        return any(team_of.get(name_key(name), team) != team for name in names)

    return sorted(forms, key=takes_a_hero)


def details_after(file: TeamFile, earlier: TeamDetailsKept, id: bytes = b"") -> TeamDetailsKept:
    emails = earlier.emails if file.emails is None else file.emails
    return TeamDetailsKept(id, emails, earlier.identities | file.identities)


def try_out(state: State, decision: TeamRegistered | TeamEdited) -> None:
    """Applies a sheet that has no faults to a state that will not be stored."""
    for event in (decision, *sheet_outcomes(state, decision)):
        evolve(state, event)


def new_team_warnings(before: State, sheet: TeamSheet, carried_over: bool) -> Iterator[str]:
    if not carried_over and (unspent := unspent_points(sheet, before.rules.mystery_men)):
        yield f"{sheet.name} leaves {counted(unspent, 'point')} unspent"
    yield from _new_projects(before, sheet)


def edit_warnings(before: State, sheet: TeamSheet) -> Iterator[str]:
    kept = {hero.id for hero in sheet.heroes}
    for hero in before.mystery_men.members(sheet.id):
        if hero.id not in kept:
            yield f'{hero.name} leaves the team. To rename a hero instead, add formerly = "{hero.name}"'
    yield from _new_projects(before, sheet)


def _new_projects(before: State, sheet: TeamSheet) -> Iterator[str]:
    season = before.mystery_men
    for work in sheet.projects:
        if work.id not in season.projects() and work.id not in season.finished_projects and work.progress < work.target:
            yield f"the project {work.name} has no reward yet. To set one, name the project in an issue file"


def kept_numbers(after: State, sheet: TeamSheet) -> Iterator[str]:
    """A warning for each number in an edit that play has overtaken."""
    season = after.mystery_men
    team = season.teams[sheet.id]
    pairs: list[tuple[str, str, object, object]] = [
        *((team.name, each.title(), team.clout[each], amount) for each, amount in sheet.balances.items()),
        *((team.name, each.replace("_", " "), team.tally(each), count) for each, count in sheet.tallies.items()),
        *(
            (team.name, f"{work.name} at", season.progress.get(work.id, {}).get(team.id, 0), work.progress)
            for work in sheet.projects
            if work.id in season.projects()
        ),
    ]
    for filed in sheet.heroes:
        hero = season.heroes[filed.id]
        pairs += [(hero.name, each.title(), hero.ratings.of(each), filed.ratings.of(each)) for each in RATINGS]
        pairs += [(hero.name, "XP", hero.xp, filed.xp), (hero.name, "neglect", hero.neglect, filed.neglect)]
        if filed.captive not in (None, hero.captive):
            yield f"{hero.name} stays {'a captive' if hero.captive else 'free'}, as in play; --exact would change that"
    for who, what, held, filed_as in pairs:
        if filed_as not in (None, held):
            now, then = told_apart(held, filed_as)
            yield f"{who} keeps {what} {now} from play; --exact would set it back to {then}"
