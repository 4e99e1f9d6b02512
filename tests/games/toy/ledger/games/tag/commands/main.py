"""`campaign.tag`"""

from events.tag import ChaseCalled

from events.ids import make_id
from ledger.rules.checks import next_number
from ledger.transactions.moves import Move, Moves
from ledger.transactions.transaction import Transaction


class Tag(Moves[dict[str, int]]):
    _game = "tag"

    def chase(self, chaser: str, quarry: str, *, timeline: str | None = None) -> Move[dict[str, int]]:
        def call(transaction: Transaction) -> ChaseCalled:
            number, draw = next_number(transaction.state, "tag"), transaction.draw("")
            return ChaseCalled(number, make_id(chaser), make_id(quarry), issue=transaction.issue, draw=draw)

        return self._move(timeline, call)


COMMANDS = Tag
