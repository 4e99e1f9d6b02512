"""`campaign.team`: adding, checking, showing, editing and retiring teams."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from events import limits
from events.errors import Fault, LedgerError
from events.mystery_men.teams import TeamEdited, TeamRegistered, TeamRetired, TeamReturned
from events.private import TeamDetailsKept
from ledger.files.forms import Form
from ledger.games.mystery_men import filing
from ledger.games.mystery_men.files.team_file import TeamFile
from ledger.games.mystery_men.files.team_forms import team_data
from ledger.games.mystery_men.files.team_inputs import TeamInput, TeamSource
from ledger.games.mystery_men.names import team_id
from ledger.games.mystery_men.private_details import details_of
from ledger.games.mystery_men.rules.teams import room_faults
from ledger.games.mystery_men.team_check import TeamCheck, check_of
from ledger.store.points import Point
from ledger.transactions.inputs import words_of
from ledger.transactions.transaction import Transaction, new_id
from ledger.transactions.workspace import CommandGroup
from projections.log import LogEntry
from projections.mystery_men.team_profiles import TeamProfile, profile
from projections.state import State
from projections.words import listed

_NO_DETAILS = TeamDetailsKept(b"", (), {})


class Filing(Struct, frozen=True):
    team: str
    events: list[LogEntry]
    warnings: list[str]


class Teams(CommandGroup):
    """A team file is TOML, or a mapping with the same keys. A CSV, XLSX or ODS file may hold many teams."""

    def add(self, *files: TeamInput, carried_over: bool = False, timeline: str | None = None) -> list[Filing]:
        """Registers every team, or none of them."""
        sources = _sources(files)

        def register_all(transaction: Transaction) -> list[Filing]:
            filings = []
            forms, warnings = _forms(sources, transaction.state, editing=False)
            for form in forms:
                file = filing.read_new_team(form, transaction.state, carried_over)
                if not form.source.faults:
                    warnings += filing.new_team_warnings(transaction.state, file.sheet, carried_over)
                    details = _keep_details(transaction, file, _NO_DETAILS)
                    decision = TeamRegistered(file.sheet, details, carried_over, issue=transaction.issue)
                    filings.append(Filing(file.sheet.name, transaction.logged(decision), warnings))
                    warnings = []
            _require_no_faults(forms)
            return filings

        return self._workspace.record(timeline, register_all)

    def edit(self, file: TeamInput, *, reason: str, exact: bool = False, timeline: str | None = None) -> Filing:
        """Changes a team to match its file.

        Unless `exact`, a number that is the same as in the last file keeps the value that it has reached in play.
        Of several teams in a spreadsheet only those that differ are edited, and the one result names them all.
        """
        source, reason = TeamSource(file), words_of(reason, "reason")

        def edit_all(transaction: Transaction) -> Filing:
            names, events = [], []
            forms, warnings = _forms([source], transaction.state, editing=True)
            # Each edit is tried on a copy first, to see whether it changes anything.
            trial, seen = transaction.state.copy(), set[str]()
            for form in forms:
                read = filing.read_edited_team(form, trial, seen)
                if form.source.faults:
                    continue
                sheet, team = read.sheet, trial.mystery_men.teams[read.sheet.id]
                earlier = details_of(self._workspace, team)
                was, decision = (
                    team_data(trial, team, earlier),
                    TeamEdited(sheet, reason, b"", exact, issue=trial.issue),
                )
                warnings += filing.edit_warnings(trial, sheet)
                filing.try_out(trial, decision)
                warnings += filing.kept_numbers(trial, sheet)
                if len(forms) == 1 or was != team_data(trial, team, filing.details_after(read, earlier)):
                    events += transaction.logged(replace(decision, details=_keep_details(transaction, read, earlier)))
                    names.append(sheet.name)
            _require_no_faults(forms)
            return Filing(listed(names), events, warnings if names else [*warnings, "no team has changed"])

        return self._workspace.record(timeline, edit_all)

    def check(
        self, *files: TeamInput, carried_over: bool = False, edit: bool = False, timeline: str | None = None
    ) -> list[TeamCheck]:
        """What `add` would register or, with `edit`, what `edit` would make of each team. It records nothing.

        A team's faults are in its result. Only a file that cannot be read at all raises an error.
        """
        state, checks, seen = self._workspace.view(None, timeline).state.copy(), [], set[str]()
        forms, warnings = _forms(_sources(files), state, edit)
        for form in forms:
            file = (
                filing.read_edited_team(form, state, seen) if edit else filing.read_new_team(form, state, carried_over)
            )
            sheet, shown = file.sheet, None
            if not form.source.faults:
                earlier = details_of(self._workspace, state.mystery_men.teams[sheet.id]) if edit else _NO_DETAILS
                if edit:
                    warnings += filing.edit_warnings(state, sheet)
                    filing.try_out(state, TeamEdited(sheet, "", issue=state.issue))
                    warnings += filing.kept_numbers(state, sheet)
                else:
                    warnings += filing.new_team_warnings(state, sheet, carried_over)
                    filing.try_out(state, TeamRegistered(sheet, b"", carried_over, issue=state.issue))
                shown = profile(state, state.mystery_men.teams[sheet.id], filing.details_after(file, earlier))
            check = check_of(form, sheet, state, is_new=not (edit or carried_over))
            checks.append(replace(check, warnings=warnings, profile=shown))
            warnings = []
        return checks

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


def _sources(files: Sequence[TeamInput]) -> list[TeamSource]:
    # Each file holds a team at least, so this many need not be read to be refused.
    if len(files) > limits.TEAMS:
        raise LedgerError(f"{len(files):,} files would pass the limit of {limits.TEAMS} teams", "give fewer")
    return list(map(TeamSource, files))


def _forms(sources: Iterable[TeamSource], state: State, editing: bool) -> tuple[list[Form], list[str]]:
    """A form for each team, and the warnings about whole files."""
    read = [source.forms() for source in sources]
    forms = [form for each in read for form in each.forms]
    if faults := list(room_faults(state, len(forms) - (len(state.mystery_men.teams) if editing else 0))):
        raise LedgerError.of(faults)
    warnings = [warning for each in read for warning in each.warnings]
    return filing.in_filing_order(forms, state) if editing else forms, warnings


def _require_no_faults(forms: Sequence[Form]) -> None:
    faults: list[Fault] = [fault for form in forms for fault in form.source.faults]
    if faults:
        raise LedgerError.of(faults)


def _keep_details(transaction: Transaction, file: TeamFile, earlier: TeamDetailsKept) -> bytes:
    details = filing.details_after(file, earlier, new_id())
    transaction.private.append((f"team/{file.sheet.id}", details))
    return details.id


COMMANDS = Teams
