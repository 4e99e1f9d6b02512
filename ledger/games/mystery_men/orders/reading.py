"""How one message was understood."""

from msgspec import Struct

from events.mystery_men.orders import Order, Problem


class Reading(Struct, frozen=True):
    """`text` may enter a timeline: order sentences, notes and the stir line. `unread` is the rest.

    `problems` are for the player and the referee. Only `public_problems`, one for each, may enter a timeline.
    Unless `names_issue`, the text did not say which issue it is for, and `issue` is the open one.
    """

    team: str
    issue: int
    names_issue: bool
    orders: tuple[Order, ...]
    notes: tuple[str, ...]
    problems: tuple[Problem, ...]
    start_over: bool
    text: str
    unread: tuple[str, ...]
    public_problems: tuple[Problem, ...]
