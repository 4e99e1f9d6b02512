"""`campaign.orders.review` and `campaign.orders.confirm`"""

from collections.abc import Mapping, Sequence

from ledger.games.mystery_men.intake.receipts import Receipt
from ledger.games.mystery_men.names import team_id
from ledger.games.mystery_men.review.choices import OrderData
from ledger.games.mystery_men.review.confirming import Verdict, confirm
from ledger.games.mystery_men.review.items import Review, reviews
from ledger.games.mystery_men.rules.lookup import active_team
from ledger.transactions.transaction import Transaction
from ledger.transactions.workspace import CommandGroup


class Reviewing(CommandGroup):
    def review(self, team: str | None = None, *, timeline: str | None = None) -> list[Review]:
        """All that waits for the referee, or for one team: held mail, problems, and messages marked for review."""
        view = self._workspace.view(None, timeline)
        only = view.state.mystery_men.teams[team_id(view.state, team)].name if team else None
        found = reviews(
            self._workspace, view.state, is_canon=view.timeline.name == self._workspace.store.listing().canon
        )
        return [each for each in found if only in (None, each.team)]

    def confirm(
        self,
        team: str,
        *,
        message: str | None = None,
        keep: bool = False,
        orders: Sequence[OrderData] | None = None,
        start_over: bool = False,
        saving: Sequence[str] = (),
        remember: Mapping[str, str] | None = None,
        timeline: str | None = None,
    ) -> Receipt:
        """Accepts the guess for each of a team's messages that waits, or for the `message` with this id in `review`.

        `keep` keeps the strict reading instead, as happens anyway with no guess and no problem. `orders`, with
        `start_over` and `saving`, replace all that one message said. `remember` maps new nicknames to whom they mean.
        """
        verdict = Verdict(message, keep, orders, start_over, saving, remember or {})

        def record(transaction: Transaction) -> Receipt:
            known = active_team(transaction.state, team_id(transaction.state, team))
            return confirm(self._workspace, transaction, known, verdict)

        return self._workspace.record(timeline, record)
