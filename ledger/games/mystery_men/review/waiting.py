"""The messages of the open issue that nobody has settled."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from events.mystery_men.orders import Meaning, MessageMarked, OrdersSubmitted, Problem
from ledger.games.mystery_men.intake.decisions import leftovers_outside, strict_meaning
from ledger.games.mystery_men.intake.holds import held_rows, holds
from ledger.games.mystery_men.intake.kept import Kept
from ledger.games.mystery_men.rules.orders import accepted_sets, standing_orders
from ledger.transactions.workspace import Workspace
from projections.mystery_men.state import Team
from projections.state import State

Kind = Literal["held", "problem", "leftovers", "no-orders"]
REASONS: dict[Kind, str] = {
    "problem": "some of it could not be read",
    "leftovers": "some of its words were not read as orders",
    "no-orders": "no order was found in it",
}


class Waiting(NamedTuple):
    """A message that waits. `problems` are those that are still open, in the player's own words."""

    marked: MessageMarked
    strict: Meaning
    problems: list[Problem]

    @property
    def id(self) -> str:
        return self.marked.salt.hex()[:8]


def unreviewed(workspace: Workspace, state: State, is_canon: bool) -> list[str]:
    """A line that names each message that waits."""
    kept, held = Kept(workspace), held_rows(holds(workspace, state.issue) if is_canon else {}, state)
    return [
        *(f"held message {each.number}, from {each.team or each.sender or 'nobody'}: {each.reason}" for each in held),
        *(
            f"{each.marked.file}, from {team.name}: {REASONS[kind_of(each)]}"
            for team in state.mystery_men.active_teams()
            for each in waiting_for(kept, state, team)
        ),
    ]


def kind_of(waiting: Waiting) -> Kind:
    if waiting.problems:
        return "problem"
    return "no-orders" if waiting.marked.no_orders else "leftovers"


def waiting_for(kept: Kept, state: State, team: Team) -> list[Waiting]:
    """The team's messages that wait, in the order that they arrived. Starting over settles all that came before."""
    marks = kept.marks(state.issue)
    settled = {each.confirmed.message for each in team.order_sets if each.confirmed}
    messages = [each for each in accepted_sets(team) if isinstance(each, OrdersSubmitted)]
    fresh_start = max((index for index, each in enumerate(messages) if each.start_over), default=0)
    still_open = {(problem.line, problem.text) for problem in standing_orders(state, team).problems}
    waiting = [
        Waiting(marked, Meaning(), [])
        for marked in marks.values()
        if marked.no_orders and marked.team == team.id and marked.salt not in settled
    ]
    for message in messages[fresh_start:]:
        if message.salt not in settled:
            waiting += _if_waiting(kept, state, message, still_open)
    recorded = {salt: place for place, salt in enumerate(marks)}
    return sorted(waiting, key=lambda each: (each.marked.arrived, recorded.get(each.marked.salt, 0)))


def _if_waiting(
    kept: Kept, state: State, message: OrdersSubmitted, still_open: set[tuple[int, str]]
) -> Iterator[Waiting]:
    marked, own = kept.marks(state.issue).get(message.salt), kept.problems_of(message)
    pairs = zip(message.problems, own, strict=True)
    problems = [problem for public, problem in pairs if (public.line, public.text) in still_open]
    if problems or (marked and _has_other_leftovers(marked, own)):
        yield Waiting(marked or _unmarked(kept, state, message), strict_meaning(message), problems)


def _has_other_leftovers(marked: MessageMarked, problems: list[Problem]) -> bool:
    """Whether words are left over outside the problems. Those inside were seen by whoever closed the problem."""
    return bool(leftovers_outside(marked.words, marked.leftovers, (problem.text for problem in problems)))


def _unmarked(kept: Kept, state: State, message: OrdersSubmitted) -> MessageMarked:
    """What is known of a message with no mark: one of a What If?, of an export, or of a release that made no marks."""
    prose = kept.prose(state.issue).get(message.salt)
    words = "\n".join([message.text, *(prose.lines if prose else ())]).strip()
    return MessageMarked(message.salt, message.team, "a message", message.received or state.due, words)
