"""The edits of a What If?, from what a person asks for."""

import secrets
from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from events.base import Decision
from events.campaign import RuleSet, SeedCommitted
from events.dice import ForcedRoll, Forcing, Reroll, is_under
from events.errors import LedgerError
from events.mystery_men.orders import OrdersSubmitted
from events.timelines import Edits
from ledger.audit.addresses import no_such_roll, rolls_near, tidy_address
from ledger.campaign.inputs import several
from ledger.files.rules_file import read_setting
from ledger.files.text import StrPath, Text
from ledger.games.mystery_men.intake.lost_orders import lost_orders, read_lost
from ledger.games.mystery_men.intake.receipts import public_reading
from ledger.store.points import checked_position
from ledger.store.timeline import Timeline
from ledger.transactions.transaction import as_stored, new_id
from ledger.transactions.workspace import Workspace
from projections.state import State
from projections.words import counted
from replays.draft import Draft
from replays.rerun import Insertion

if TYPE_CHECKING:
    from ledger.mail.letter import Letter


class EditRequest(NamedTuple):
    orders: "Sequence[Text | Letter]"
    rolls: Mapping[str, Sequence[int]]
    rerolls: Sequence[str]
    drop: Sequence[int]
    rules: Sequence[str]

    @classmethod
    def of(
        cls,
        orders: Sequence[StrPath | BinaryIO],
        rolls: Mapping[str, Sequence[int]],
        rerolls: Sequence[str],
        drop: Sequence[int],
        rules: Sequence[str],
    ) -> "EditRequest":
        tidied = {tidy_address(address): faces for address, faces in rolls.items()}
        if len(tidied) < len(rolls):
            raise LedgerError("a roll is forced twice", "give each address once")
        return cls(
            lost_orders(several(orders)), tidied, list(map(tidy_address, several(rerolls))), drop, several(rules)
        )


class EditPlan:
    """`earliest` is the position on the source of the first commit that an edit touches."""

    def __init__(self, workspace: Workspace, request: EditRequest, source: Timeline, name: str, cast: State) -> None:
        """`cast` is a state that knows the teams whose orders are given."""
        self._workspace, self._request, self._source = workspace, request, source
        dropped = sorted({self._droppable(position) for position in request.drop})
        orders = [self._orders(text, cast) for text in request.orders]
        self.insertions = [
            *(Insertion(0, new_id(), partial(_rule, name, each)) for each in request.rules),
            *orders,
        ]
        # Under a chosen secret the same input must give the same dice.
        keys = [
            workspace.key().derive(f"reroll/{name}/{each}") if cast.chosen_secret else secrets.token_bytes(32)
            for each in request.rerolls
        ]
        forcing = Forcing(
            tuple(ForcedRoll(address, tuple(faces)) for address, faces in request.rolls.items()),
            tuple(map(Reroll, request.rerolls, keys)),
        )
        self.edits = Edits(tuple(dropped), tuple(each.id for each in self.insertions), forcing)
        rolled = map(self._first_roll_under, (*request.rolls, *request.rerolls))
        self.earliest = min((*dropped, *(each.position for each in orders), *rolled), default=None)

    def _droppable(self, position: int) -> int:
        commit = self._source.commit_at(checked_position(self._source, position))
        kind = commit.record.body_type()
        if commit.position != position:
            raise LedgerError(
                f"the event at position {position} is an outcome, and only a decision can be dropped",
                f"it follows from the {kind.kind} at position {commit.position}; to change a roll use --roll",
            )
        if commit.is_binding:
            raise LedgerError(
                f"the {kind.kind} at position {position} binds every later history, and cannot be dropped",
                "what was paid for stays paid",
            )
        if not commit.is_play or kind is SeedCommitted:
            raise LedgerError(
                f"the {kind.kind} at position {position} is no game decision, and cannot be dropped",
                "campaign log shows the decisions",
            )
        return position

    def _orders(self, text: "Text | Letter", cast: State) -> Insertion:
        read, state = read_lost(self._workspace, self._source, text, cast), self._source.state()
        if not read.names_issue:
            raise LedgerError(
                f"{text.name} does not say which issue it is for", 'start it with a line such as "Issue 3"'
            )
        if not state.first_issue <= read.issue <= state.issue:
            raise LedgerError(
                f"{text.name} is for issue {read.issue}, which is outside history",
                f"issues run from {state.first_issue} to {state.issue}",
            )
        end = self._source.end_of_issue(read.issue)
        position = self._source.end + 1 if read.issue == state.issue else self._source.commit_start(end)
        return Insertion(position, new_id(), partial(_orders, self._workspace, self._source, text))

    def _first_roll_under(self, prefix: str) -> int:
        """For a roll that only the new history makes, the resolution of its issue."""
        rolls = list(rolls_near(self._source, prefix)) if prefix[:1].isdigit() else []
        if not rolls:
            raise no_such_roll(self._source, prefix)
        record = next((record for record, roll in rolls if is_under(roll.address, prefix)), rolls[-1][0])
        return self._source.commit_start(record.position)

    def require_met(self, draft: Draft) -> None:
        """That every forced roll and reroll found its dice in the new history."""
        rolls = {roll.address: roll for commit in draft.commits if commit.stamp.forced for roll in commit.rolls()}
        for prefix in self._request.rerolls:
            if not any(is_under(address, prefix) for address in rolls):
                raise self._never_rolled(prefix, whole=False)
        for address, faces in self._request.rolls.items():
            if (roll := rolls.get(address)) is None:
                raise self._never_rolled(address, whole=True)
            for face, sides in zip(faces, roll.sides, strict=False):
                if not 1 <= face <= sides:
                    raise LedgerError(f"{address} rolls a d{sides}, which has no face {face}", f"give 1 to {sides}")
            if len(faces) != len(roll.sides):
                dice = counted(len(roll.sides), "die", "dice")
                raise LedgerError(
                    f"{address} rolls {dice}, and got {counted(len(faces), 'face')}", "give one for each die"
                )

    def _never_rolled(self, address: str, whole: bool) -> LedgerError:
        known = (roll.address for _, roll in rolls_near(self._source, address))
        if any(each == address if whole else is_under(each, address) for each in known):
            return LedgerError(f"after the other edits, {address} is never rolled", "leave that edit out")
        return no_such_roll(self._source, address)


def _rule(timeline: str, setting: str, state: State) -> Decision:
    return as_stored(RuleSet(*read_setting(setting, state.rules), f"What If? {timeline}", issue=state.issue))


def _orders(workspace: Workspace, source: Timeline, text: "Text | Letter", state: State) -> Decision:
    """A raise that the hero cannot afford is left in, and shows as a conflict."""
    read = public_reading(workspace, state, read_lost(workspace, source, text, state))
    affordable = {(order.hero, True) for order in read.orders if order.action == "raise"}
    for problem in read.problems:
        if not problem.heroes or not {(hero, problem.about_xp) for hero in problem.heroes} <= affordable:
            raise LedgerError(f"{text.name}, line {problem.line}: {problem.message}\n    {problem.text}", problem.hint)
    return OrdersSubmitted(
        read.team,
        read.text,
        read.orders,
        None,
        read.notes,
        (),
        read.start_over,
        issue=state.issue,
        salt=new_id(),
    )
