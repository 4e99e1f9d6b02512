"""What is kept in private about each message: its other prose, the words of its problems, and its mark for review."""

from collections.abc import Sequence

from msgspec.structs import replace

from events.mystery_men.orders import MessageMarked, OrdersSubmitted, Problem
from events.private import ProseKept, WithheldProblem
from ledger.games.mystery_men.rules.orders import StandingOrders, standing_orders
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import Workspace
from projections.mystery_men.state import Team
from projections.state import State


class Kept:
    """The private records of each issue, by their messages' salts. Use one for a whole command, since it caches."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._prose: dict[int, dict[bytes, ProseKept]] = {}
        self._marks: dict[int, dict[bytes, MessageMarked]] = {}

    def prose(self, issue: int) -> dict[bytes, ProseKept]:
        if issue not in self._prose:
            kept = self._workspace.store.private(f"prose/{issue}")
            self._prose[issue] = {each.salt: each for each in kept if isinstance(each, ProseKept)}
        return self._prose[issue]

    def marks(self, issue: int) -> dict[bytes, MessageMarked]:
        if issue not in self._marks:
            kept = self._workspace.store.private(f"review/{issue}")
            self._marks[issue] = {each.salt: each for each in kept if isinstance(each, MessageMarked)}
        return self._marks[issue]

    def keep(self, transaction: Transaction, kept: ProseKept) -> None:
        if kept.lines or kept.problems:
            self.prose(transaction.issue)[kept.salt] = kept
            transaction.private.append((f"prose/{transaction.issue}", kept))

    def mark(self, transaction: Transaction, marked: MessageMarked) -> None:
        self.marks(transaction.issue)[marked.salt] = marked
        transaction.private.append((f"review/{transaction.issue}", marked))

    def standing(self, state: State, team: Team) -> StandingOrders:
        """A team's standing orders, with the problems in the player's own words.

        Those words are private, so the result must not go into a timeline.
        """
        found = standing_orders(state, team)
        if found.problems:
            sets = filter(None, (each.submitted for each in team.order_sets))
            words = {each.public: each for submitted in sets for each in self.withheld(submitted)}
            found.problems = [_restored(problem, words.get(problem.text)) for problem in found.problems]
        return found

    def problems_of(self, submitted: OrdersSubmitted) -> list[Problem]:
        """All the problems of one message, open or not, in the player's own words."""
        words = {each.public: each for each in self.withheld(submitted)}
        return [_restored(problem, words.get(problem.text)) for problem in submitted.problems]

    def withheld(self, submitted: OrdersSubmitted) -> Sequence[WithheldProblem]:
        kept = self.prose(submitted.issue).get(submitted.salt) if submitted.problems else None
        return kept.problems if kept else ()


def withheld_of(problems: Sequence[Problem], public: Sequence[Problem]) -> tuple[WithheldProblem, ...]:
    pairs = zip(problems, public, strict=True)
    return tuple(WithheldProblem(shown.text, own.text, own.message, own.hint) for own, shown in pairs if own != shown)


def _restored(problem: Problem, words: WithheldProblem | None) -> Problem:
    return replace(problem, text=words.text, message=words.message, hint=words.hint) if words else problem
