"""Playing one issue many times, across processes."""

import os
import secrets
import signal
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from hashlib import sha256

from loky import ProcessPoolExecutor

from events.base import Draw
from events.campaign import IssueResolved
from events.codec import decode, encode
from ledger.dice.keyed import KeyedDice
from ledger.rules.decide import decide
from projections.mystery_men.measures import measure
from projections.state import State
from replays.sampling import Estimate, Quantity, Tally, estimates, sample

_BATCH = 50


def sample_issue(
    state: State,
    runs: int,
    seed: str | None,
    actual: Mapping[Quantity, int] | None,
    progress: Callable[[int, int], None],
) -> list[Estimate]:
    base = secrets.token_bytes(32) if seed is None else os.fsencode(seed)
    batches = [range(start, min(start + _BATCH, runs)) for start in range(0, runs, _BATCH)]
    # The standard library's workers would run the caller's script again, on Windows and macOS.
    pool = ProcessPoolExecutor(min(len(batches), os.cpu_count() or 1), initializer=_leave_ctrl_c_to_the_parent)
    play = partial(_play, encode(state), base)
    waiting = deque((batch, pool.submit(play, batch)) for batch in batches)

    def tallies() -> Iterator[Tally]:
        while waiting:
            batch, future = waiting.popleft()
            yield future.result()
            progress(batch.stop, runs)

    try:
        return estimates(tallies(), actual)
    finally:
        for _, future in waiting:
            future.cancel()
        pool.shutdown()


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play(encoded: bytes, base: bytes, runs: range) -> Tally:
    state = decode(encoded, State)
    # The dice are handed in, so this resolution needs no seed.
    resolution = IssueResolved((), state.commitment, state.due, issue=state.issue, draw=Draw(state.commitment.digest))
    dice = (KeyedDice(sha256(b"odds/%d/" % run + base).digest()) for run in runs)
    return sample(state, resolution, decide, measure, dice)
