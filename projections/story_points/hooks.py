"""Story points, as the core's views see them."""

from events.story_points import changes, holders, panels
from projections.games import Balance, Hooks, comparing
from projections.state import State
from projections.story_points import views
from projections.story_points.decisions import DECISIONS
from projections.story_points.state import Economy
from projections.story_points.summaries import summary

_TOLD_NOWHERE_ELSE = ("refresh", "support", "retirement", "succession")


def _names(state: State) -> dict[str, list[str]]:
    return state.of(Economy).names()


HOOKS = Hooks(
    title="Story points",
    view=views.story_table,
    summary=summary,
    people=lambda state: {id: holder.name for id, holder in state.of(Economy).holders.items()},
    # Only the renamed, so that a hero of another game keeps the names that it has there.
    all_names=lambda state: {id: names for id, names in _names(state).items() if names[1:]},
    next_move=views.next_move,
    differences=comparing(views.holdings),
    news=(
        holders.PointsAwarded,
        holders.PenaltyGiven,
        holders.HolderRenamed,
        holders.HolderLeft,
        changes.ChangeSettled,
        changes.ChangeVetoed,
        changes.HeroRebooted,
        changes.HistoryPaid,
        changes.HistoryRefunded,
        changes.PaymentFellShort,
        panels.ConflictStarted,
        panels.SideModified,
        panels.GimmickUsed,
        panels.PanelRevealed,
        panels.ConflictSettled,
    ),
    details=(panels.BidSealed, panels.ConflictStands, changes.AuctionStands, holders.BlackRefreshed),
    is_detail=lambda event: isinstance(event, holders.PointsMoved) and event.cause not in _TOLD_NOWHERE_ELSE,
    results=(panels.ConflictSettled, changes.ChangeSettled),
    interventions=(holders.HolderEdited, changes.HistoryRefunded),
    words=(
        "balances", "cast", "changes", "color", "given", "member", "nickname", "opening", "power", "powers", "purse",
        "purses", "role", "says", "specialties", "specialty", "stake", "taken", "tier", "timeline", "type",
    ),
    decisions=DECISIONS,
    balances={"points": Balance(views.explain_points, _names, "player in Story points")},
    founding=(holders.HolderAdded,),
    free_retcon="This is the referee's correction, and costs no story points.",
)  # fmt: skip
