"""A mail that signs up a new team. It is held, and nothing comes of it until the referee accepts it."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from events import limits
from events.errors import LedgerError
from events.mystery_men.teams import TeamRegistered, TeamSheet
from events.private import MailHeld, TeamDetailsKept, WelcomeQueued
from ledger.files.forms import Form
from ledger.games.mystery_men import filing
from ledger.games.mystery_men.files.sign_up import SignUp, sign_up_in
from ledger.games.mystery_men.files.team_file import TeamFile
from ledger.games.mystery_men.intake.holds import MessageHistory, as_letter
from ledger.games.mystery_men.intake.results import SetAside, set_aside
from ledger.mail.letter import Letter
from ledger.transactions.transaction import Transaction, new_id
from ledger.transactions.workspace import Workspace
from projections.state import State

_SOURCE = "the application"


class Application(Struct, frozen=True):
    """The team that a held mail would register, and the `address` that it would have.

    It cannot be accepted while it has `faults`. `data` is the team as `team.add` takes it, private details included.
    """

    team: str
    address: str
    in_words: list[str]
    faults: list[str]
    warnings: list[str]
    data: dict[str, Any]


class Admission(Struct, frozen=True):
    """A team that has joined by an application. If it is `welcomed`, a mail to `address` waits for `mail.send`."""

    team: str
    address: str
    welcomed: bool
    warnings: list[str]


def sign_up_of(letter: Letter) -> SignUp | None:
    texts = ("\n".join(part.text for part in parts if part.role != "unread") for parts in letter.versions)
    return next(filter(None, map(sign_up_in, texts)), None)


def held_application(letter: Letter, form: SignUp) -> SetAside:
    reason = "it is the application of a new team" + (f", {form.team[: limits.NAME_LENGTH]}" if form.team else "")
    if letter.is_forged:
        reason += ", and your mail server says that its sender is forged"
    return replace(set_aside(letter, "held", reason, "accept it to register the team"), application=True)


def application_of(held: MailHeld, state: State) -> Application:
    form, file = _read(held, state)
    sheet, faults = file.sheet, [each.message.removeprefix(_SOURCE).lstrip(",: ") for each in form.source.faults]
    warnings = [] if faults else list(filing.new_team_warnings(state, sheet, carried_over=False))
    return Application(sheet.name, held.envelope.sender, _in_words(sheet, state), faults, warnings, form.values)


def admit(workspace: Workspace, transaction: Transaction, held: MailHeld) -> Admission:
    """Registers the team of an application."""
    form, file = _read(held, transaction.state)
    if form.source.faults:
        raise LedgerError.of(form.source.faults)
    sheet, sender = file.sheet, held.envelope.sender
    warnings = list(filing.new_team_warnings(transaction.state, sheet, carried_over=False))
    details = TeamDetailsKept(new_id(), file.emails or (), file.identities)
    transaction.private.append((f"team/{sheet.id}", details))
    transaction.make(TeamRegistered(sheet, details.id, issue=transaction.issue))
    MessageHistory(workspace, transaction, held.envelope.mark).see(admitted=sheet.id)
    if welcomed := bool(sender) and transaction.is_canon:
        transaction.private.append(("welcomes", WelcomeQueued(transaction.issue, sheet.id, held.envelope)))
    return Admission(sheet.name, sender, welcomed, warnings)


def _read(held: MailHeld, state: State) -> tuple[Form, TeamFile]:
    form = (sign_up_of(as_letter(0, held)) or SignUp({}, [])).form(_SOURCE, held.envelope.sender)
    return form, filing.read_new_team(form, state, carried_over=False)


def _in_words(sheet: TeamSheet, state: State) -> list[str]:
    district = state.rules.mystery_men.districts.get(sheet.headquarters)
    team = sheet.name + (f", with headquarters in {district.name}" if district else "")
    return [line for line in (team, *(f"{hero.name} {hero.ratings}" for hero in sheet.heroes)) if line]
