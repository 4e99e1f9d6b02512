"""Holders, awards, Fanboy Support, and the refresh that comes with each issue."""

from collections.abc import Sequence

from msgspec.structs import replace

from events import limits
from events.base import Outcome
from events.errors import Refusal
from events.ids import REFEREE
from events.story_points import holders
from events.story_points.holders import COLORS, Color, HolderSheet, PointsMoved, SheetFiled, SupportChanged
from ledger.games.story_points.rules.purses import Table
from projections.handlers import Handlers
from projections.state import State
from projections.story_points.state import Holder
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


@deciders.on(holders.HolderAdded)
def _add(state: State, decision: holders.HolderAdded, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    if decision.id == REFEREE or decision.role == "narrator":
        raise Refusal("the Narrator's pool comes with the first holder", "change it with campaign story-points edit")
    if (known := table.economy.holders.get(decision.id)) and not known.retired:
        raise Refusal(f"{decision.name} already holds story points", "change the sheet with campaign story-points edit")
    if len(table.economy.holders) > limits.PEOPLE_IN_A_GAME:
        raise Refusal(f"the campaign is at the limit of {limits.PEOPLE_IN_A_GAME} holders", "start another campaign")
    if decision.support:
        _require_hero(decision.name, decision.role)
    if not table.economy.holders:
        _open_pool(table, HolderSheet(REFEREE, "Narrator", "narrator", table.rules.story_pool, {}))
    usual = 0 if decision.role == "goons" else table.rules.story_pool
    pool = usual if decision.pool is None else decision.pool
    sheet = HolderSheet(decision.id, decision.name, decision.role, pool, decision.specialties, decision.nickname)
    _open_pool(table, replace(sheet, powers=decision.powers, cast=decision.cast))
    if decision.support:
        return [*table.outcomes, SupportChanged(decision.id, decision.support)]
    return table.outcomes


def _open_pool(table: Table, sheet: HolderSheet) -> None:
    table.emit(SheetFiled(sheet))
    if sheet.pool:
        table.emit(PointsMoved(sheet.id, "white", sheet.pool, "refresh"))


def _require_hero(name: str, role: str) -> None:
    if role != "hero":
        raise Refusal(f"{name} is no hero, and has no fans", "only a player's hero has Fanboy Support")


@deciders.on(holders.HolderEdited)
def _edit(state: State, decision: holders.HolderEdited, dice: Dice) -> Sequence[Outcome]:
    sheet = Table(state, dice).holder(decision.holder).sheet
    given = {"pool": decision.pool, "nickname": decision.nickname, "powers": decision.powers, "cast": decision.cast}
    changed = {field: value for field, value in given.items() if value is not None}
    return [SheetFiled(replace(sheet, specialties=sheet.specialties | decision.specialties, **changed))]


@deciders.on(holders.PointsAwarded)
def _award(state: State, decision: holders.PointsAwarded, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    holder = table.holder(decision.holder)
    if decision.points:
        table.emit(PointsMoved(holder.id, _received(table, holder, decision.color), decision.points, "award"))
    if decision.support:
        _require_hero(holder.name, holder.sheet.role)
        table.emit(SupportChanged(holder.id, decision.support))
    return table.outcomes


@deciders.on(holders.PenaltyGiven)
def _penalize(state: State, decision: holders.PenaltyGiven, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    holder = table.holder(decision.holder)
    table.require_colors(decision.color)
    if (usable := table.usable(holder, decision.color)) < decision.points:
        raise Refusal(f"{holder.name} has {usable} story points to lose, not {decision.points}", "take fewer")
    if holder.support < decision.support:
        raise Refusal(f"{holder.name} has {holder.support} Fanboy Support, not {decision.support}", "take less")
    table.spend(holder.id, decision.points, decision.color, "penalty")
    if decision.support:
        table.emit(SupportChanged(holder.id, -decision.support))
    return table.outcomes


def _received(table: Table, holder: Holder, color: Color | None) -> Color:
    """The colour of points that a holder gains."""
    table.require_colors(color)
    if color not in (None, "white") and not table.uses_colors(holder):
        raise Refusal(f"{holder.name} is the Narrator's, and has no colours", "leave out --color")
    if color in (None, "white") and table.uses_colors(holder) and table.rules.colors == "four" and holder.allocated:
        raise Refusal(f"{holder.name} has allocated, so the points need one of the four colours", "give --color")
    return color or "white"


@deciders.on(holders.SupportBought)
def _buy_support(state: State, decision: holders.SupportBought, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    holder = table.holder(decision.holder)
    _require_hero(holder.name, holder.sheet.role)
    table.spend(holder.id, decision.support * table.rules.support_price, "black", "support")
    return [*table.outcomes, SupportChanged(holder.id, decision.support)]


@deciders.on(holders.SupportConverted)
def _convert_support(state: State, decision: holders.SupportConverted, dice: Dice) -> Sequence[Outcome]:
    table = Table(state, dice)
    holder = table.holder(decision.holder)
    if holder.support < decision.support:
        raise Refusal(f"{holder.name} has {holder.support} Fanboy Support, not {decision.support}", "convert less")
    if table.uses_colors(holder) and decision.color in (None, "white"):
        # A white point swaps for two coloured ones, and one Black would buy the Support back at a profit.
        raise Refusal("Fanboy Support converts to one of the four colours", "give --color")
    color = _received(table, holder, decision.color)
    return [SupportChanged(holder.id, -decision.support), PointsMoved(holder.id, color, decision.support, "support")]


def refresh(table: Table) -> None:
    """Tops up every pool for the issue about to open. It takes back no award."""
    issue = table.state.issue + 1
    keeps_black = table.rules.colors == "four" and bool((issue - 1) % table.rules.black_refresh_every)
    for holder in sorted(table.economy.roster(), key=lambda holder: holder.id):
        kept: Sequence[Color] = ("black",) if keeps_black else ()
        loose = {color: holder.points[color] for color in COLORS if color not in kept}
        # With five colours, coloured points lapse, since they came two for one.
        # With four, they turn white, to be allocated again.
        carried = loose["white"] if table.rules.colors == "five" else sum(loose.values())
        charged = sum(each.payments.get(holder.id, 0) for each in table.economy.charges if each.issue >= issue)
        size = holder.sheet.pool - holder.set_aside - charged - (holder.black_share if keeps_black else 0)
        awards = _unspent_awards(table, holder, loose)
        after = dict.fromkeys(loose, 0) | awards | {"white": max(carried, size + awards.get("white", 0))}
        table.emit(*(PointsMoved(holder.id, c, after[c] - n, "refresh") for c, n in loose.items() if after[c] != n))
        if holder.black_share and not keeps_black:
            table.emit(holders.BlackRefreshed(holder.id))


def _unspent_awards(table: Table, holder: Holder, loose: dict[Color, int]) -> dict[Color, int]:
    """What is left of this issue's awards, in the colours that they have after the refresh. They are spent last."""
    if not table.rules.awards_carry_over:
        return {}
    if table.rules.colors == "five":
        return {color: min(points, holder.awarded.get(color, 0)) for color, points in loose.items()}
    awarded = sum(holder.awarded.get(color, 0) for color in loose)
    return {"white": min(awarded, sum(loose.values()) + holder.set_aside)}
