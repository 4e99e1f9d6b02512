"""Spite combat, as the core's views see it."""

from events.spite import fighters, fights
from projections.games import Balance, Hooks, comparing
from projections.spite import views
from projections.spite.decisions import DECISIONS
from projections.spite.state import Field
from projections.spite.summaries import summary

HOOKS = Hooks(
    title="Spite combat",
    view=views.battlefield,
    summary=summary,
    people=lambda state: {id: fighter.name for id, fighter in state.of(Field).fighters.items()},
    differences=comparing(views.standing),
    news=(
        fights.FightStarted,
        fights.ActionTaken,
        fights.Clashed,
        fights.DamageSpread,
        fights.ShieldBroken,
        fights.FightEnded,
        fights.FightSettled,
        fighters.FightersHealed,
        fighters.FightersHurt,
        fighters.FighterFell,
        fighters.FighterRose,
    ),
    details=(fights.RoundCalled, fighters.SheetChanged),
    next_move=views.next_move,
    purposes={"attack": "to attack"},
    by_face=("attack",),
    results=(fights.FightSettled,),
    interventions=(fighters.FighterEdited, fighters.FightersHurt),
    words=("side", "sides", "then", "winner", "weapon"),
    decisions=DECISIONS,
    balances={"hit-points": Balance(views.explain_hit_points)},
)
