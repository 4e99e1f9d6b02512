"""What an edit may choose from, and checking the orders that it gives as plain data."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec import Struct, ValidationError, convert, to_builtins

from events import limits
from events.errors import LedgerError
from events.mystery_men.orders import Action, Order
from events.mystery_men.values import CURRENCIES, RATINGS
from ledger.files.forms import as_name
from ledger.transactions.inputs import number_of
from projections.mystery_men.directories import district_names
from projections.mystery_men.order_views import OrderLine
from projections.mystery_men.state import Team
from projections.names import find
from projections.state import State
from projections.words import listed

# An order as `orders.check` gives it, or as the same keys and values.
OrderData = OrderLine | Mapping[str, object]

# The fields of an order that each action may set, besides its target.
DETAILS_OF: dict[Action, tuple[str, ...]] = {
    "patrol": ("alone", "tipsters", "ignores_life"),
    "mission": ("racing", "spends_luck", "engages", "ignores_life"),
    "project": ("ignores_life",),
    "publicity": ("ignores_life",),
    "rest": (),
    "raise": ("to",),
}
_TARGETS = {"patrol": "district", "publicity": "currency", "raise": "rating"}


class ActionChoice(Struct, frozen=True):
    """An action, the targets that it may have now, and the other fields of an order that go with it."""

    action: Action
    targets: list[str]
    details: list[str]


class Choices(Struct, frozen=True):
    """What a team's orders may say. A hero has one assignment, and any number of raises."""

    heroes: list[str]
    actions: list[ActionChoice]


def choices_for(state: State, team: Team) -> Choices:
    offers = ((action, targets_of(state, action)) for action in DETAILS_OF)
    return Choices(
        [hero.name for hero in state.mystery_men.members(team.id)],
        [
            ActionChoice(action, [names[0] for names in targets.values()], list(DETAILS_OF[action]))
            for action, targets in offers
            if targets or action == "rest"
        ],
    )


def targets_of(state: State, action: Action) -> dict[str, list[str]]:
    match action:
        case "patrol":
            return district_names(state)
        case "mission":
            return {id: [each.name] for id, each in state.mystery_men.postings().items()}
        case "project":
            return {id: [each.name] for id, each in state.mystery_men.projects().items()}
        case "publicity":
            return {each: [each] for each in CURRENCIES}
        case "raise":
            return {each: [each] for each in RATINGS}
        case "rest":
            return {}


def member_id(state: State, team: Team, name: str) -> str:
    heroes = {hero.id: [hero.name, *hero.aliases] for hero in state.mystery_men.members(team.id)}
    return find(name, heroes, f"hero of {team.name}")


def orders_from(state: State, team: Team, data: Iterable[OrderData]) -> tuple[Order, ...]:
    orders = tuple(_order(state, team, _line(each)) for each in data)
    for hero, count in Counter(order.hero for order in orders if order.action != "raise").items():
        if count > 1:
            raise LedgerError(f"{state.mystery_men.heroes[hero].name} is given {count} assignments", "give one")
    return orders


def _line(data: OrderData) -> OrderLine:
    keys = OrderLine.__struct_fields__
    hint = f"an order has the keys {listed(keys)}"
    fields = to_builtins(data) if isinstance(data, OrderLine) else data
    if not isinstance(fields, Mapping):
        raise LedgerError("an order must be a table of keys and values", hint)
    if unknown := [key for key in fields if key not in keys]:
        raise LedgerError(f'an order has no key "{unknown[0]}"', hint)
    try:
        return convert({"target": None, **fields}, OrderLine)
    except ValidationError as error:
        raise LedgerError(f"this is no order: {str(error).replace('`', '').replace('$.', '')}", hint) from error


def _order(state: State, team: Team, line: OrderLine) -> Order:
    hero, action = member_id(state, team, line.hero), line.action
    details = {key: value for key, value in to_builtins(line).items() if key not in ("hero", "action", "target")}
    if stray := [key for key in details if key not in DETAILS_OF[action]]:
        raise LedgerError(f'"{stray[0]}" does not go with the action {action}', "leave it out")
    if action == "rest" and line.target:
        raise LedgerError("a rest has no target", "leave it out")
    if line.to is not None:
        number_of(line.to, "to", most=limits.RATING)
    if line.engages:
        details["engages"] = as_name(line.engages)
    target = (
        "" if action == "rest" else find(line.target or "", targets_of(state, action), _TARGETS.get(action, action))
    )
    return Order(hero, action, target, **details)
