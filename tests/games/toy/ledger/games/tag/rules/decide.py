"""Tag, as `decide` sees it."""

from events.tag import ChaseCalled, ChaseEnded, Rules

from events.base import Outcome
from ledger.rules.checks import require_new_number
from ledger.rules.games import Hooks
from ledger.rules.scene import Scene
from projections.state import State
from replays.protocols import Dice


def _chase(state: State, decision: ChaseCalled, dice: Dice) -> list[Outcome]:
    scene, path = Scene(state, dice), require_new_number(state, "tag", decision.number)
    roll = scene.roll(path, decision.chaser, "chase", needs=state.rules.of(Rules).catch_needs)
    scene.emit(ChaseEnded(decision.chaser, decision.quarry, roll.passed))
    return scene.outcomes


HOOKS = Hooks({ChaseCalled: _chase})
