"""The messages that a team has sent in the open issue."""

from msgspec import Struct

from events.mystery_men.orders import OrdersAmended, OrdersSubmitted, Timing


class OrderSet(Struct):
    """One of a team's messages in the open issue, or the referee's amendment."""

    submitted: OrdersSubmitted | None = None
    amended: OrdersAmended | None = None
    timing: Timing | None = None
