"""How one message was understood."""

from msgspec import Struct

from events.mystery_men.orders import Order, Problem

Span = tuple[int, int]


class Guess(Struct, frozen=True):
    """What the whole message most likely means. It is never played until a person accepts it.

    `nicknames` pairs each word that had to be guessed with the id of the hero or team that it was taken for.
    """

    orders: tuple[Order, ...] = ()
    start_over: bool = False
    saving: tuple[str, ...] = ()
    nicknames: tuple[tuple[str, str], ...] = ()


class Reading(Struct, frozen=True):
    """`text` may enter a timeline: order sentences, notes and the stir line. `unread` is the rest.

    `problems` are for the player and the referee. Only `public_problems`, one for each, may enter a timeline.
    Unless `names_issue`, the text did not say which issue it is for, and `issue` is the open one.
    `saving` holds the heroes who save their XP, which withdraws their earlier raises.

    `message` is all the player's new text, and `leftovers` are the stretches of it that the strict reading did not
    use, as offsets. Like `guess`, they are private.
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
    saving: tuple[str, ...] = ()
    message: str = ""
    leftovers: tuple[Span, ...] = ()
    guess: Guess | None = None

    @property
    def is_sure(self) -> bool:
        return not self.problems and not self.leftovers
