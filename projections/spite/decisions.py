"""The decisions of Spite combat, as an audit or a What If? sees them."""

from events.spite import fighters, fights
from projections.decision_hooks import DecisionHooks
from projections.spite.views import standing

_IN_A_FIGHT = (fights.ActionTaken, fights.RoundCalled, fights.DamageSpread, fights.ShieldBroken, fights.FightEnded)

DECISIONS = DecisionHooks(
    standing,
    (fighters.FightersAdded, fighters.FightersRemoved, fights.FightStarted, fights.RoundCalled),
    scenes={fights.FightStarted: _IN_A_FIGHT},
)
