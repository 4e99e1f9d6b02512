"""What a change costs, and who pays what."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import NamedTuple

from events.errors import Refusal
from events.story_points.changes import TIERS, Change, ChangePriced, ChangeType, Tier
from events.story_points.holders import Color, Specialty
from ledger.games.story_points.rules.purses import Table
from projections.story_points.state import Holder


class Terms(NamedTuple):
    """The usual tier, lowest tier and colour of a type of change.

    Black marks a change to the comic, and any other colour a change to a hero.
    """

    usual: Tier
    floor: Tier
    color: Color


TERMS: dict[ChangeType, Terms] = {
    "costume": Terms("free", "free", "yellow"),
    "personal": Terms("cosmetic", "free", "yellow"),
    "stunt": Terms("minor", "cosmetic", "red"),
    "feat": Terms("cosmetic", "cosmetic", "red"),
    "coincidence": Terms("minor", "cosmetic", "yellow"),
    "powers": Terms("significant", "cosmetic", "red"),
    "storyline": Terms("minor", "cosmetic", "black"),
    "character": Terms("significant", "cosmetic", "black"),
    "what-if-scene": Terms("minor", "minor", "black"),
    "what-if-issue": Terms("major", "major", "black"),
    "retcon": Terms("major", "major", "black"),
    "reboot": Terms("extraordinary", "extraordinary", "black"),
}
# The usual tier for adding to a hero's Powers what the hero has done as a stunt.
KEPT_STUNT: Tier = "minor"


def is_to_the_comic(change: Change) -> bool:
    return TERMS[change.type].color == "black"


def color_of(change: Change) -> Color:
    return change.color or TERMS[change.type].color


def value_of(table: Table, change: Change, pledges: Mapping[str, int]) -> int:
    """What the pledged points count for, with a bonus from the first holder's best Specialty that applies."""
    if not any(pledges.values()):
        return 0
    holder = table.holder(next(iter(pledges)))
    best = max(holder.sheet.specialties.get(each, 0) for each in _specialties_for(table, holder, change))
    return table.worth(pledges) + -(-best // table.rules.bullpen_divisor)


def _specialties_for(table: Table, holder: Holder, change: Change) -> tuple[Specialty, ...]:
    if is_to_the_comic(change):
        return ("editor",)
    if not (table.rules.specialty_by_color and table.uses_colors(holder)):
        return ("artist", "writer")
    return ("gestalt", "theme", "artist", "writer") if color_of(change) == "yellow" else ("gestalt", "theme")


def cost_of(table: Table, tier: Tier) -> int:
    return 0 if tier == "free" else int(getattr(table.rules.tier_costs, tier))


def price_of(table: Table, change: Change) -> ChangePriced:
    terms, tier = TERMS[change.type], change.tier or TERMS[change.type].usual
    if TIERS.index(tier) < TIERS.index(terms.floor):
        raise Refusal(f"a {change.type} change is at least {terms.floor.title()}", f"give --tier {terms.floor} or more")
    table.require_colors(change.color)
    if change.color == "white" or (color_of(change) == "black") != is_to_the_comic(change):
        allowed = "black" if is_to_the_comic(change) else "red, blue or yellow"
        raise Refusal(f"a {change.type} change is not paid in {change.color}", f"it takes {allowed}")
    for id in (*change.payers, *filter(None, [change.hero])):
        table.holder(id)
    cost = cost_of(table, tier)
    return ChangePriced(tier, cost, _shares(table, change, cost))


def _shares(table: Table, change: Change, cost: int) -> dict[str, int]:
    """What each payer pays. Those who named no share pay a point each in turn, until the cost is met."""
    shares = {id: share or 0 for id, share in change.payers.items()}
    sharing = [id for id, share in change.payers.items() if share is None]
    if (short := cost - value_of(table, change, shares)) > 0 and not sharing:
        raise Refusal(f"the shares fall {short} short of the cost of {cost}", "raise one, or leave one open")

    def after(points: int) -> dict[str, int]:
        return shares | {id: len(range(place, points, len(sharing))) for place, id in enumerate(sharing)}

    shares = after(bisect_left(range(cost), cost, key=lambda points: value_of(table, change, after(points))))
    paid_by_others = any(shares[id] for id in sharing)
    for id in shares:
        if shares[id] and not paid_by_others and value_of(table, change, shares | {id: shares[id] - 1}) >= cost:
            raise Refusal(f"the shares come to more than the cost of {cost} needs", "lower one, or leave one open")
    return shares
