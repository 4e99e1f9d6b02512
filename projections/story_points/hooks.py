"""Story points, as the core's views see them."""

from events.story_points import changes, holders, panels
from projections.games import Balance, Hooks, comparing
from projections.story_points import views
from projections.story_points.decisions import DECISIONS
from projections.story_points.state import Economy
from projections.story_points.summaries import summary

HOOKS = Hooks(
    title="Story points",
    view=views.story_table,
    summary=summary,
    people=lambda state: {id: holder.name for id, holder in state.of(Economy).holders.items()},
    differences=comparing(views.holdings),
    news=(
        holders.PointsAwarded,
        changes.ChangeSettled,
        changes.ChangeVetoed,
        changes.HeroRebooted,
        changes.HistoryPaid,
        changes.HistoryRefunded,
        changes.PaymentFellShort,
        panels.ConflictStarted,
        panels.SideModified,
        panels.PanelRevealed,
        panels.ConflictSettled,
    ),
    details=(panels.BidSealed, panels.ConflictStands, changes.AuctionStands, holders.BlackRefreshed),
    results=(panels.ConflictSettled, changes.ChangeSettled),
    interventions=(holders.HolderEdited, changes.HistoryRefunded),
    words=(
        "balances", "changes", "color", "given", "nickname", "opening", "purse", "purses", "role", "says",
        "specialties", "specialty", "stake", "taken", "tier", "timeline", "type",
    ),
    decisions=DECISIONS,
    balances={"points": Balance(views.explain_points)},
    founding=(holders.HolderAdded,),
    free_retcon="This is the referee's correction, and costs no story points.",
)  # fmt: skip
