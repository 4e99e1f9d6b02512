"""What a holder can do with their own points."""

from collections.abc import Iterator
from itertools import permutations

from events import limits
from events.story_points.changes import Change, ChangeType, Tier
from events.story_points.holders import COLORS, Color
from ledger.campaign.play import fields
from ledger.campaign.play.offers import Offer
from ledger.games.story_points.commands.offers.movers import is_hero, own_move
from ledger.games.story_points.commands.scenes import priced
from ledger.games.story_points.rules.prices import KEPT_STUNT, color_of, price_of
from ledger.games.story_points.rules.purses import Table
from projections.story_points.state import Holder
from projections.words import counted

_TYPES: dict[ChangeType, str] = {
    "stunt": "A power stunt",
    "feat": "A feat",
    "coincidence": "A coincidence",
    "personal": "A personal change",
    "costume": "A new costume",
    "powers": "A change of powers",
    "storyline": "A storyline",
}
_FOUR = COLORS[1:]


def _price(table: Table, holder: Holder, type: ChangeType, tier: Tier | None = None) -> tuple[str, bool]:
    """What a holder would pay alone, in words, and whether they can."""
    change = Change("", type, {holder.id: None}, tier)
    points = price_of(table, change).price[holder.id]
    return counted(points, "point") if points else "free", points <= table.usable(holder, color_of(change))


def for_changes(table: Table, holder: Holder) -> Iterator[Offer]:
    prices = {type: _price(table, holder, type) for type in _TYPES}
    every = {str(type): f"{_TYPES[type]} ({price})" for type, (price, _) in prices.items()}
    affordable = {str(type): every[type] for type, (_, can_pay) in prices.items() if can_pay}
    text = fields.text("text", "What happens")
    asked = [fields.choice("type", "What sort", affordable), text]
    yield own_move(holder, "spend", "buy a change", lambda game, id, **given: game.spend(by=id, **given), asked)
    price, can_pay = _price(table, holder, "powers", KEPT_STUNT)
    if can_pay and (stunts := holder.stunts_to_keep()):
        yield own_move(
            holder,
            "keep",
            f"add a stunt to the Powers list ({price})",
            lambda game, id, power: game.spend(f"A new power: {power}", by=id, type="powers", power=power),
            [fields.choice("power", "Which", stunts)],
        )
    if table.economy.proposal is None:
        asked = [fields.choice("type", "What sort", every), text]
        yield own_move(
            holder, "propose", "propose a change", lambda game, id, **given: game.propose(by=id, **given), asked
        )
        if is_hero(holder):
            yield from _redo(table, holder)
            yield _switch(table, holder)


def _redo(table: Table, holder: Holder) -> Iterator[Offer]:
    # A hero who came by a change of character is not in a history without it, and could not pay there.
    scenes = [priced(table, each) for each in reversed(table.economy.scenes) if each.type != "character"]
    prices = {tier: _price(table, holder, "what-if-scene", tier)[0] for tier in {each.tier for each in scenes}}
    if scenes:
        labels = {f"scene {each.number}": f"{each.title:.80} ({prices[each.tier]})" for each in scenes}
        yield own_move(
            holder,
            "redo",
            "ask to redo a scene",
            lambda game, id, scene: game.redo(scene.removeprefix("scene "), by=id, propose=True),
            [fields.choice("scene", "Which", labels)],
            canon_only=True,
        )


def _switch(table: Table, holder: Holder) -> Offer:
    return own_move(
        holder,
        "switch",
        f"ask to change character ({_price(table, holder, 'character')[0]})",
        lambda game, id, name: game.propose(
            f"{name} takes over from {holder.name}", by=id, type="character", becomes=name
        ),
        [fields.text("name", "The new hero", most=limits.NAME_LENGTH)],
    )


def for_support(table: Table, holder: Holder) -> Iterator[Offer]:
    if most := table.usable(holder, "black") // table.rules.support_price:
        amount = [fields.number("amount", "How much", 1, most)]
        yield own_move(
            holder, "support", "buy Fanboy Support", lambda game, id, amount: game.support(id, amount), amount
        )
    if holder.support:
        asked = [fields.number("amount", "How much", 1, holder.support)]
        if table.uses_colors(holder):
            asked.append(fields.choice("color", "Colour", _FOUR))
        label = "turn Fanboy Support into points"
        yield own_move(holder, "convert", label, lambda game, id, **given: game.convert(id, **given), asked)


def for_colors(table: Table, holder: Holder) -> Iterator[Offer]:
    if table.rules.colors == "four" and (white := holder.points["white"]) and not holder.allocated:
        colors = [color for color in _FOUR if color != "black" or not holder.black_share]
        even = [len(range(place, white, len(colors))) for place in range(len(colors))]
        asked = [fields.number(each, each.title(), 0, white, default=n) for each, n in zip(colors, even, strict=True)]
        label = f"divide {counted(white, 'point')}"
        yield own_move(holder, "allocate", label, lambda game, id, **purse: game.allocate(id, purse), asked, due=True)
    if swaps := _swaps(table, holder):
        asked = [fields.choice("swap", "Which", swaps.keys())]
        yield own_move(holder, "swap", "swap colours", lambda game, id, swap: game.swap(id, *swaps[swap]), asked)


def _swaps(table: Table, holder: Holder) -> dict[str, tuple[dict[Color, int], dict[Color, int]]]:
    economy = table.economy
    rates: list[tuple[Color, int, Color, int]] = []
    if table.rules.colors == "four":
        rates = [(given, 2, taken, 1) for given, taken in permutations(_FOUR, 2)]
    elif table.rules.colors == "five" and not (economy.conflict or (economy.proposal and economy.proposal.auction)):
        rates = [rate for color in _FOUR for rate in (("white", 1, color, 2), (color, 2, "white", 1))]
    return {
        f"{gives} {given} for {gets} {taken}": ({given: gives}, {taken: gets})
        for given, gives, taken, gets in rates
        if holder.points[given] >= gives
    }
