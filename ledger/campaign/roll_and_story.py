"""`campaign.roll` and `campaign.story`: the referee's voice."""

from collections.abc import Sequence

from events.campaign import StoryTold
from events.dice import TableRollCalled
from ledger.campaign.inputs import team_or_hero, words_of
from ledger.dice.notation import read_formula
from ledger.files.forms import as_text
from ledger.rules.checks import next_number
from ledger.transactions.transaction import Play
from ledger.transactions.workspace import Group
from projections.cast import cast_of
from projections.glossary import Glossary
from projections.log import LogEntry, Roll, roll_of
from projections.names import find


class Voice(Group):
    def roll(
        self,
        expression: str,
        *,
        by: str,
        purpose: str = "",
        stir: str = "",
        faces: Sequence[int] = (),
        timeline: str | None = None,
    ) -> Roll:
        """`by` is a hero, a team or the referee. `faces` are real dice, typed in."""
        formula, purpose = read_formula(expression), as_text(purpose)

        def roll(play: Play) -> Roll:
            roller = find(by, cast_of(play.state), "hero or team")
            number, draw = next_number(play.state, f"table/{roller}"), play.draw(stir, tuple(faces))
            commit = play.make(TableRollCalled(roller, number, formula, purpose, issue=play.issue, draw=draw))
            rolled, record = commit.rolls()[0], commit.outcomes[0]
            return roll_of(record, rolled, Glossary(play.state))

        return self._desk.record(timeline, roll)

    def story(
        self, text: str, *, issue: int | None = None, by: str | None = None, timeline: str | None = None
    ) -> list[LogEntry]:
        """Prose for the bulletin of `issue`, by default the open one."""
        text = words_of(text, "story")

        def tell(play: Play) -> list[LogEntry]:
            teller = None if by is None else team_or_hero(play.state, by)
            return play.logged(StoryTold(text, play.issue if issue is None else issue, teller, issue=play.issue))

        return self._desk.record(timeline, tell)
