"""Orders and their problems, with names in place of ids."""

from collections.abc import Iterable

from msgspec import Struct

from events.mystery_men.orders import Action, Order, Problem
from projections.naming import Naming


class OrderLine(Struct, frozen=True, omit_defaults=True):
    """One XP spend or one assignment. Its JSON has the keys after `target` only where the player said so."""

    hero: str
    action: Action
    target: str | None
    to: int | None = None
    alone: bool = False
    tipsters: bool = False
    ignores_life: bool = False
    racing: bool = False
    spends_luck: bool = False
    engages: str = ""


class OrderProblem(Struct, frozen=True):
    line: int
    text: str
    message: str
    hint: str


def order_lines(orders: Iterable[Order], name: Naming) -> list[OrderLine]:
    return [
        OrderLine(
            name(order.hero),
            order.action,
            name.place(order.action, order.target)
            if order.action in ("patrol", "mission", "project")
            else order.target or None,
            order.to,
            order.alone,
            order.tipsters,
            order.ignores_life,
            order.racing,
            order.spends_luck,
            order.engages,
        )
        for order in orders
    ]


def problem_lines(problems: Iterable[Problem]) -> list[OrderProblem]:
    return [OrderProblem(each.line, each.text, each.message, each.hint) for each in problems]
