"""A receipt: each hero's orders, said back in plain words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import NamedTuple

from events.mystery_men.orders import Order, Problem, Timing
from events.mystery_men.turn import RatingRaised
from ledger.games.mystery_men.pages.directions import link_to_the_form
from ledger.games.mystery_men.rules.experience import spend_xp
from ledger.games.mystery_men.rules.orders import StandingOrders, standing_orders, target_exists
from ledger.games.mystery_men.rules.phases.muster import units_of
from ledger.publish.document import Block, Bullets, Heading
from ledger.seals import RECEIPT_HEADING, REMINDER_HEADING
from projections.clock import in_words
from projections.glossary import Glossary
from projections.mystery_men.phrases import FAILURES, order_in_words, orders_in_words
from projections.mystery_men.state import Hero, Team
from projections.state import State
from projections.words import agree

_MOST_UNREAD = 600


class Doubts(NamedTuple):
    """The stretches of a message that were not read, and the sentences that we think it meant, if we have a guess."""

    unread: Sequence[str] = ()
    proposal: Sequence[str] | None = None


def receipt(
    state: State,
    team: Team,
    standing: StandingOrders,
    opening: str,
    late_orders: Sequence[Order] = (),
    doubts: Doubts | None = None,
) -> list[Block]:
    """A receipt. What needs the player's eye comes first, since on a phone only the top is sure to be seen."""
    name, doubts = Glossary(state), doubts or Doubts()
    unread = [shorten(" ... ".join(doubts.unread), _MOST_UNREAD, placeholder=" ...")] if doubts.unread else []
    return [
        Heading(f"{RECEIPT_HEADING} {team.name}, issue {state.issue}", 1),
        opening,
        f"They were read as: {orders_in_words(late_orders, name)}." if late_orders else "",
        *_under("Problems. These are not played as they stand:", list(map(problem_in_words, standing.problems))),
        *_under("Not read as orders:", unread),
        *([] if doubts.proposal is None else _proposal(doubts.proposal)),
        "With no orders to go by, this is what will happen:" if standing.silent else "Orders in force:",
        Bullets([hero_in_words(state, hero, standing.orders, name) for hero in state.mystery_men.members(team.id)]),
        *_under("Take note:", [*_carrying_on(standing, name), *remarks(state, team, standing.orders, name)]),
        *_under("Passed on to the referee:", standing.notes),
        f"Orders can be changed until {in_words(state.due, state.zone)}.",
    ]


def _under(heading: str, lines: Sequence[str]) -> list[Block]:
    return [heading, Bullets(lines)] if lines else []


def _proposal(sentences: Sequence[str]) -> list[Block]:
    return [
        *(_under("We think that you meant:", sentences) or ["We think that you meant to give no orders in it."]),
        "That is only a guess, and is not played yet. If it is right, reply with just the word yes. If it is not, send"
        " the orders that you want.",
    ]


def _carrying_on(standing: StandingOrders, name: Glossary) -> Iterator[str]:
    """An amendment for a team that has not written leaves the other heroes to repeat their orders."""
    if (heroes := [order.hero for order in standing.repeated]) and not standing.silent:
        repeat = agree(heroes, "repeats last issue's order", "repeat last issue's orders")
        yield f"{name.all(heroes)} {repeat}, but only for as long as the team sends none of its own."


def reminder(state: State, team: Team) -> list[Block]:
    orders, name = standing_orders(state, team).orders, Glossary(state)
    return [
        Heading(f"{REMINDER_HEADING} {team.name}, issue {state.issue}", 1),
        f"No orders have arrived yet. They are due by {in_words(state.due, state.zone)}.",
        "With no orders to go by, this is what will happen:",
        Bullets([hero_in_words(state, hero, orders, name) for hero in state.mystery_men.members(team.id)]),
        "To give orders, reply to this mail, and write them at the top.",
        *link_to_the_form(state),
    ]


def repeat_notice(overtaken: bool) -> str:
    notice = "This message was already recorded, so nothing has changed."
    if not overtaken:
        return notice
    return (
        f"{notice} Later orders have replaced some of it. To go back to it, send it again in other words, or have"
        " the referee submit it with --received and its new time of arrival."
    )


def arrival_notice(timing: Timing, arrived: str) -> str:
    return {
        "on-time": f"Received {arrived}, on time.",
        "late": f"Received {arrived}, after the deadline. They are recorded, but not used unless the referee"
        " accepts them.",
        "accepted-late": f"Received {arrived}, after the deadline, and accepted by the referee.",
    }[timing]


def hero_in_words(state: State, hero: Hero, orders: Sequence[Order], name: Glossary) -> str:
    own = [order for order in orders if order.hero == hero.id]
    deeds = [
        f"raises {spend.rating.title()} to {spend.to} for {spend.cost} XP"
        if isinstance(spend, RatingRaised)
        else f"cannot raise {spend.order.target.title()} ({FAILURES[spend.failure]})"
        for spend in spend_xp(hero, (order for order in own if order.action == "raise"))
    ]
    assignment = next((order for order in own if order.action != "raise"), None)
    if hero.captive:
        deeds.append("is a captive, and cannot act this issue")
    elif assignment is None:
        deeds.append("has no assignment, and rests")
    else:
        gone = "" if target_exists(state, assignment) else " (no longer on offer, so rests)"
        deeds.append(order_in_words(assignment, name) + gone)
    return f"{hero.name} {'; then '.join(deeds)}."


def problem_in_words(problem: Problem) -> str:
    hint = f" ({problem.hint})" if problem.hint else ""
    return f'Line {problem.line}, "{problem.text}": {problem.message}{hint}'


def remarks(state: State, team: Team, orders: Sequence[Order], name: Glossary) -> Iterator[str]:
    """Warnings about orders that are legal, but may not go as the player expects."""
    free = {hero.id for hero in state.mystery_men.members(team.id) if not hero.captive}
    units = units_of(team.id, (order for order in orders if order.action != "raise" and order.hero in free))
    wanted = Counter("Fortune" if unit.action == "patrol" else "Luck" for unit in units if unit.spends)
    for currency, held in (("Fortune", team.clout["fortune"]), ("Luck", team.clout["luck"])):
        if wanted[currency] > held:
            yield f"The orders spend {wanted[currency]} {currency}, and the team has {held}. The heroes go anyway."
    for unit in units:
        if len({(order.racing, order.spends_luck) for order in unit.orders}) > 1:
            yield f"{name.all(unit.heroes)} go as one unit, so racing or spending Luck holds for them all."
