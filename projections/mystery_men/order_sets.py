"""The messages that a team has sent in the open issue."""

from msgspec import Struct

from events.mystery_men.orders import OrdersAmended, OrdersConfirmed, OrdersSubmitted, Timing


class OrderSet(Struct):
    """One of a team's messages in the open issue, the referee's amendment, or a confirmed reading."""

    submitted: OrdersSubmitted | None = None
    amended: OrdersAmended | None = None
    timing: Timing | None = None
    confirmed: OrdersConfirmed | None = None

    @property
    def decision(self) -> OrdersSubmitted | OrdersAmended | OrdersConfirmed | None:
        """None if it is withheld from this copy."""
        return self.submitted or self.amended or self.confirmed
