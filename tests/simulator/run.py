"""One seed's run."""

from collections import Counter
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from events.errors import LedgerError
from events.games import TABLE_GAMES
from tests.simulator import checks, exports, history, looks, play, post
from tests.simulator.games import MOVES
from tests.simulator.set_pieces import set_piece
from tests.simulator.world import new_world

STEPS = 70
# Each step with its usual weight. These may be refused.
_MOVES = {
    **{partial(play.play, game=game): 16 if game == "mystery_men" else 8 for game in MOVES},
    **{partial(play.by_the_list, game=game): 3 for game in TABLE_GAMES},
    **{post.write: 6, post.apply: 1, post.review: 2, post.send: 1, play.run_the_campaign: 4, play.lock: 2},
    set_piece: 6,
    **{play.resolve: 6, play.change_rule: 3, play.roll: 4, play.dispute: 3, play.rekey: 1},
    **{history.what_if: 3, history.stop: 2, history.resume: 2, history.retcon: 5, history.undo: 3},
    **{history.restore: 3, history.redo: 2, history.correct_clock: 0.5, history.publish: 1.5},
}
_CHECKS = {history.replay_unchanged: 1, looks.look: 3, looks.audit: 2, checks.check_timeline: 2, exports.export: 1}


class Run(NamedTuple):
    """`head` is the hash that canon ends on, and `kinds` are those that were stored."""

    head: str
    tally: Counter
    kinds: set


class Failure(Exception):
    def __init__(self, seed, trail, cause):
        last = "".join(f"\n  {call:.300}" for call in trail[-5:])
        super().__init__(
            f"seed {seed} fails: {cause!r:.600}\nThe last steps:{last}\n"
            f"Repeat it with: python -m tests.simulator {seed}"
        )
        self.trail = trail


def simulate(seed):
    with new_world(seed) as world:
        try:
            _play_out(world)
        except Exception as error:
            raise Failure(seed, world.trail, error) from error
        return Run(world.line().head().hash.hex(), world.tally, world.kinds())


def _play_out(world):
    """Each seed has its own mix of steps, since an even mix never goes deep into anything."""
    chance, steps = world.chance, _MOVES | _CHECKS
    weights = [weight * chance.choice([0.3, 1, 1, 3] if step in _MOVES else [1]) for step, weight in steps.items()]
    for step in chance.choices(list(steps), weights, k=STEPS):
        # A clock may stand still, or be put back.
        world.clock.wait(minutes=chance.choice([0, 1, 90, 1440, 4000, -30]))
        with suppress(*([LedgerError] if step in _MOVES else [])):
            step(world)
        # A locked issue refuses most steps, so it does not stay locked for long.
        if world.lock() and chance.random() < 0.4:
            with suppress(LedgerError):
                play.resolve(world)
    checks.check_timeline(world, world.line().name)
    exports.export(world)
    exports.verify_ledger(world)
