"""Who makes a move. A hero's player has a seat, and the Narrator moves for every other holder."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ledger.campaign.play.fields import Field
from ledger.campaign.play.offers import Offer, Result
from projections.story_points.state import Holder


def is_hero(holder: Holder) -> bool:
    return holder.sheet.role == "hero"


def names_of(holders: Iterable[Holder]) -> dict[str, str]:
    return {holder.id: holder.name for holder in holders}


def own_move(
    holder: Holder, word: str, label: str, make: Callable[..., Result], fields: Sequence[Field], **how: Any
) -> Offer:
    """One holder's move. `make` is given the game, the holder's id, and the answers as keywords."""
    return Offer(
        f"{word}:{holder.id}",
        f"{holder.name}: {label}",
        lambda game, given: make(game, holder.id, **given.values),
        fields,
        [holder.seat] if is_hero(holder) else [],
        **how,
    )
