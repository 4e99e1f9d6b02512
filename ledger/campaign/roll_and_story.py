"""`campaign.roll` and `campaign.story`"""

from collections.abc import Sequence

from msgspec.structs import asdict

from events.campaign import StoryTold
from events.dice import TableRollCalled
from ledger.dice.meaning import meaning_of
from ledger.dice.notation import read_formula
from ledger.files.forms import as_text
from ledger.rules.checks import next_number
from ledger.transactions.inputs import team_or_hero, words_of
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import CommandGroup
from projections.cast import cast_of
from projections.glossary import Glossary
from projections.log import LogEntry, Roll, roll_of
from projections.names import find


class TableRoll(Roll, frozen=True):
    """A roll just made. `meaning` is its formula in words, and is empty for a plain sum."""

    meaning: str

    def __eq__(self, other: object) -> bool:
        """It equals the same roll as `campaign.rolls` lists it."""
        return isinstance(other, Roll) and all(
            getattr(self, field) == getattr(other, field) for field in Roll.__struct_fields__
        )

    def __ne__(self, other: object) -> bool:
        return not self == other


class RollsAndStories(CommandGroup):
    def roll(
        self,
        expression: str,
        *,
        by: str,
        purpose: str = "",
        stir: str = "",
        faces: Sequence[int] = (),
        timeline: str | None = None,
    ) -> TableRoll:
        """Rolls dice at the table. `by` is a hero, a team or the referee. `faces` are real dice, typed in."""
        formula, purpose = read_formula(expression), as_text(purpose)

        def roll(transaction: Transaction) -> TableRoll:
            roller = find(by, cast_of(transaction.state), "hero or team")
            number, draw = next_number(transaction.state, f"table/{roller}"), transaction.draw(stir, tuple(faces))
            commit = transaction.make(
                TableRollCalled(roller, number, formula, purpose, issue=transaction.issue, draw=draw)
            )
            rolled, record = commit.rolls()[0], commit.outcomes[0]
            return TableRoll(
                **asdict(roll_of(record, rolled, Glossary(transaction.state))), meaning=meaning_of(formula)
            )

        return self._workspace.record(timeline, roll)

    def story(
        self, text: str, *, issue: int | None = None, by: str | None = None, timeline: str | None = None
    ) -> list[LogEntry]:
        """Adds prose to the bulletin of `issue`, by default the open one."""
        text = words_of(text, "story")

        def tell(transaction: Transaction) -> list[LogEntry]:
            teller = None if by is None else team_or_hero(transaction.state, by)
            return transaction.logged(
                StoryTold(text, transaction.issue if issue is None else issue, teller, issue=transaction.issue)
            )

        return self._workspace.record(timeline, tell)


COMMANDS = RollsAndStories
