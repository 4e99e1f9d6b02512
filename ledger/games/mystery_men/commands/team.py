"""`campaign.team`: adding, showing, editing and retiring teams."""

from collections.abc import Iterable, Iterator
from typing import BinaryIO

from msgspec import Struct

from events.errors import Fault, LedgerError
from events.mystery_men.teams import TeamEdited, TeamRegistered, TeamRetired, TeamReturned, TeamSheet
from events.mystery_men.values import RATINGS
from events.private import TeamDetailsKept
from ledger.files.forms import Form, read_form
from ledger.files.text import StrPath, Text, read_text
from ledger.games.mystery_men.files.team_file import TeamFile, read_team
from ledger.games.mystery_men.names import team_id
from ledger.games.mystery_men.private_details import details_of
from ledger.games.mystery_men.rules.creation import name_faults, unspent_points
from ledger.games.mystery_men.rules.teams import edit_faults, registration_faults, room_faults
from ledger.store.points import Point
from ledger.transactions.inputs import words_of
from ledger.transactions.transaction import Transaction, new_id
from ledger.transactions.workspace import CommandGroup
from projections.log import LogEntry
from projections.mystery_men.team_profiles import TeamProfile, profile
from projections.names import find
from projections.state import State
from projections.words import counted


class Filing(Struct, frozen=True):
    team: str
    events: list[LogEntry]
    warnings: list[str]


class Teams(CommandGroup):
    def add(self, *files: StrPath | BinaryIO, carried_over: bool = False, timeline: str | None = None) -> list[Filing]:
        """Registers every team, or none of them."""
        texts = [_read(file) for file in files]

        def register_all(transaction: Transaction) -> list[Filing]:
            if faults := list(room_faults(transaction.state, len(texts))):
                raise LedgerError.of(faults)
            filings = []
            for text in texts:
                form = read_form(text)
                file = read_team(form, transaction.state, editing=False)
                if found := _all_faults(form, _new_team_faults(transaction.state, file, carried_over)):
                    faults += found
                else:
                    filings.append(_register(transaction, file, carried_over))
            if faults:
                raise LedgerError.of(faults)
            return filings

        return self._workspace.record(timeline, register_all)

    def edit(
        self, file: StrPath | BinaryIO, *, reason: str, exact: bool = False, timeline: str | None = None
    ) -> Filing:
        """Changes a team to match its file.

        Unless `exact`, a number that is the same as in the last file keeps the value that it has reached in play.
        """
        text, reason = _read(file), words_of(reason, "reason")

        def edit(transaction: Transaction) -> Filing:
            form = read_form(text)
            read = read_team(form, transaction.state, editing=True)
            if faults := _all_faults(form, _edited_team_faults(transaction.state, read)):
                raise LedgerError.of(faults)
            team = transaction.state.mystery_men.teams[read.sheet.id]
            details = _keep_details(transaction, read, details_of(self._workspace, team))
            staying = {hero.id for hero in read.sheet.heroes}
            warnings = [
                f'{hero.name} leaves the team. To rename a hero instead, add formerly = "{hero.name}"'
                for hero in team.sheet.heroes
                if hero.id not in staying
            ]
            events = transaction.logged(TeamEdited(read.sheet, reason, details, exact, issue=transaction.issue))
            return Filing(read.sheet.name, events, [*warnings, *_kept_numbers(transaction.state, read.sheet)])

        return self._workspace.record(timeline, edit)

    def retire(self, name: str, *, timeline: str | None = None) -> list[LogEntry]:
        return self._workspace.record(
            timeline,
            lambda transaction: transaction.logged(
                TeamRetired(team_id(transaction.state, name), issue=transaction.issue)
            ),
        )

    def restore(self, name: str, *, timeline: str | None = None) -> list[LogEntry]:
        """Brings a retired team back."""
        return self._workspace.record(
            timeline,
            lambda transaction: transaction.logged(
                TeamReturned(team_id(transaction.state, name), issue=transaction.issue)
            ),
        )

    def show(
        self, name: str, *, private: bool = False, at: Point | None = None, timeline: str | None = None
    ) -> TeamProfile:
        """A team's profile. Mail addresses and secret identities are left out unless `private`."""
        state = self._workspace.view(at, timeline).state
        team = state.mystery_men.teams[team_id(state, name)]
        return profile(state, team, details_of(self._workspace, team) if private else None)


def _read(file: StrPath | BinaryIO) -> Text:
    return read_text(file, "a team file")


def _all_faults(form: Form, rule_faults: Iterable[Fault]) -> list[Fault]:
    return [*form.source.faults, *(Fault(f"{form.source.name}: {what}", hint) for what, hint in rule_faults)]


def _new_team_faults(state: State, file: TeamFile, carried_over: bool) -> Iterable[Fault]:
    if not file.sheet.name:
        return []
    return registration_faults(state, file.sheet, carried_over, file.unread_heroes)


def _edited_team_faults(state: State, file: TeamFile) -> Iterable[Fault]:
    if not file.sheet.name:
        return []
    if file.sheet.id not in state.mystery_men.teams:
        try:
            meant = state.mystery_men.teams[find(file.sheet.name, state.mystery_men.team_names(), "team")].name
        except LedgerError:
            meant = "Old Name"
        return [Fault(f'no team is called "{file.sheet.name}"', f'to rename one, add formerly = "{meant}"')]
    return name_faults(state, file.sheet, editing=True) if file.unread_heroes else edit_faults(state, file.sheet)


def _register(transaction: Transaction, file: TeamFile, carried_over: bool) -> Filing:
    details = _keep_details(transaction, file, TeamDetailsKept(b"", (), {}))
    events = transaction.logged(TeamRegistered(file.sheet, details, carried_over, issue=transaction.issue))
    unspent = 0 if carried_over else unspent_points(file.sheet, transaction.state.rules.mystery_men)
    warnings = [f"{file.sheet.name} leaves {counted(unspent, 'point')} unspent"] if unspent else []
    return Filing(file.sheet.name, events, warnings)


def _keep_details(transaction: Transaction, file: TeamFile, earlier: TeamDetailsKept) -> bytes:
    emails = earlier.emails if file.emails is None else file.emails
    details = TeamDetailsKept(new_id(), emails, earlier.identities | file.identities)
    transaction.private.append((f"team/{file.sheet.id}", details))
    return details.id


def _kept_numbers(state: State, sheet: TeamSheet) -> Iterator[str]:
    season = state.mystery_men
    pairs: list[tuple[str, str, object, object]] = [
        (sheet.name, currency.title(), season.teams[sheet.id].clout[currency], amount)
        for currency, amount in sheet.balances.items()
    ]
    for filed in sheet.heroes:
        hero = season.heroes[filed.id]
        pairs += [(hero.name, each.title(), hero.ratings.of(each), filed.ratings.of(each)) for each in RATINGS]
        if filed.xp is not None:
            pairs.append((hero.name, "XP", hero.xp, filed.xp))
    for who, what, held, filed_as in pairs:
        if held != filed_as:
            yield f"{who} keeps {what} {held} from play; --exact would set it back to {filed_as}"


COMMANDS = Teams
