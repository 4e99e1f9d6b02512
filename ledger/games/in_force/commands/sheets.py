"""`campaign.in_force`: the sheets."""

from functools import partial
from typing import BinaryIO

from msgspec import Struct
from msgspec.structs import replace

from events.errors import LedgerError
from events.in_force import sheets
from events.in_force.rules import Rules
from ledger.files.forms import read_form
from ledger.files.text import StrPath, Text, read_text
from ledger.games.in_force.commands.names import character_called, item_id
from ledger.games.in_force.files.form import sheet_form
from ledger.games.in_force.files.sheet import read_sheet
from ledger.store.points import Point
from ledger.transactions.inputs import newcomer, note_of, number_of
from ledger.transactions.moves import Move, Moves
from ledger.transactions.transaction import Transaction
from projections.glossary import Glossary
from projections.in_force.chronicle import CHRONICLE_KINDS, PlayerSheet, chronicle
from projections.in_force.measures import bonus_of
from projections.in_force.state import Cast
from projections.in_force.views import Characters, sheet_of
from projections.names import id_for
from projections.state import State


class ToHit(Struct, frozen=True):
    """The modifier for one fighter to hit another.

    A name is None for a foe who is given as a level. The `modifier` applies after defenses.
    """

    attacker: str | None
    attacker_level: int
    defender: str | None
    defender_level: int
    modifier: int


class Sheets(Moves[Characters]):
    def add(self, *files: StrPath | BinaryIO, timeline: str | None = None) -> Move[Characters]:
        """Adds a character from each file, or none if any is refused.

        A hero of another game, given by the whole name, is the same hero here.
        """
        if not files:
            raise LedgerError("no sheet is given", "campaign template in-force prints one to fill in")
        read = _read_all([_text(file) for file in files], self._workspace.view(None, timeline).state.rules.of(Rules))

        def add(sheet: sheets.Sheet, transaction: Transaction) -> sheets.CharacterAdded:
            id, name = newcomer(transaction.state, sheet.name)
            return sheets.CharacterAdded(id, replace(sheet, name=name), issue=transaction.issue)

        return self._move(timeline, *(partial(add, sheet) for sheet in read))

    def template(self, name: str, *, at: Point | None = None, timeline: str | None = None) -> str:
        """A character's sheet as it stands, as a file for `edit`."""
        state = self._workspace.view(at, timeline).state
        return sheet_form(character_called(state, name), state.rules.of(Rules))

    def edit(
        self, name: str, file: StrPath | BinaryIO, *, reason: str, timeline: str | None = None
    ) -> Move[Characters]:
        """Makes the sheet what the file says. It refuses a file that was printed before play last changed the sheet."""
        text, why = _text(file), note_of(reason, "reason", required=True)

        def edit(transaction: Transaction) -> sheets.SheetCorrected:
            who, rules = character_called(transaction.state, name), transaction.state.rules.of(Rules)
            sheet, revision = read_sheet(read_form(text), rules, who.sheet)
            if revision != who.revision:
                raise LedgerError(
                    f"play has changed the sheet of {who.name} since {text.name} was written",
                    "print it as it stands with campaign in-force template, and change that",
                )
            return sheets.SheetCorrected(
                who.id, who.sheet, _as_meant(sheet, who.sheet, rules), why, issue=transaction.issue
            )

        return self._move(timeline, edit)

    def retire(self, name: str, *, timeline: str | None = None) -> Move[Characters]:
        """Takes a character out of play. The sheet and its chronicle stay."""
        return self._move(
            timeline,
            lambda transaction: sheets.CharacterRetired(
                character_called(transaction.state, name).id, issue=transaction.issue
            ),
        )

    def restore(self, name: str, *, timeline: str | None = None) -> Move[Characters]:
        """Brings a retired character back."""
        return self._move(
            timeline,
            lambda transaction: sheets.CharacterReturned(
                character_called(transaction.state, name).id, issue=transaction.issue
            ),
        )

    def give(self, name: str, invention: str, to: str, *, timeline: str | None = None) -> Move[Characters]:
        def give(transaction: Transaction) -> sheets.InventionGiven:
            giver, taker = character_called(transaction.state, name), character_called(transaction.state, to)
            given = item_id(giver, giver.sheet.inventions, invention, "invention")
            return sheets.InventionGiven(giver.id, given, taker.id, issue=transaction.issue)

        return self._move(timeline, give)

    def sheet(self, name: str, *, at: Point | None = None, timeline: str | None = None) -> PlayerSheet:
        """A character's sheet, with the chronicle of how it came to be."""
        line, state = self._workspace.view(at, timeline)
        who = character_called(state, name)
        entries = chronicle(line.records(kinds=CHRONICLE_KINDS), who.id, Glossary(state))
        return PlayerSheet(sheet_of(who, state.rules.of(Rules)), list(entries))

    def to_hit(
        self, attacker: str | int, defender: str | int, *, at: Point | None = None, timeline: str | None = None
    ) -> ToHit:
        """Works out the to-hit modifier. Each fighter is a character, or the level of a foe who has no sheet."""
        state = self._workspace.view(at, timeline).state
        first, second = _fighter(state, attacker), _fighter(state, defender)
        return ToHit(*first, *second, first[1] - second[1])


def _text(file: StrPath | BinaryIO) -> Text:
    return read_text(file, "a character's sheet")


def _read_all(texts: list[Text], rules: Rules) -> list[sheets.Sheet]:
    read, faults = [], []
    for form in map(read_form, texts):
        try:
            read.append(read_sheet(form, rules).sheet)
        except LedgerError:
            faults += form.source.faults
    if faults:
        raise LedgerError.of(faults)
    return read


def _as_meant(sheet: sheets.Sheet, old: sheets.Sheet, rules: Rules) -> sheets.Sheet:
    """The edited sheet, with the old `raised` kept for each Knowledge Area whose bonus looks unchanged.

    A file shows a bonus after its cap, so one that reads the same has not been corrected.
    """

    def kept(id: str, area: sheets.Area) -> sheets.Area:
        as_before = replace(area, raised=old.knowledge.get(id, area).raised)
        return as_before if bonus_of(as_before, rules) == bonus_of(area, rules) else area

    return replace(sheet, knowledge={id: kept(id, area) for id, area in sheet.knowledge.items()})


def _fighter(state: State, given: str | int) -> tuple[str | None, int]:
    """The name and level of a character, or just the level of a foe.

    A number is a level, unless it is a character's whole name.
    """
    names = {id: [each.name] for id, each in state.of(Cast).characters.items()}
    if isinstance(given, str) and (not given.strip().isdecimal() or id_for(given, names) in names):
        who = character_called(state, given)
        return who.name, who.level
    return None, number_of(given, "level", most=len(state.rules.of(Rules).level_pages) + 1)
