"""What a bulletin says of the dice: the seeds that it reveals, and the commitment for the next issue."""

import re

from events.base import Rolling
from events.campaign import IssueResolved
from events.commits import Commit
from ledger.dice.keyed import commitment_of
from ledger.publish.document import Block, Verbatim
from ledger.store.timeline import Timeline
from projections.state import State


def revealed(timeline: Timeline, issue: int, flaw: str | None) -> list[Block]:
    """It offers a check only for rolls that the check fits. A `flaw` keeps the turn's rolls from being proved."""
    *earlier, turn = timeline.commits(timeline.end_of_issue(issue - 1), timeline.end_of_issue(issue))
    resolution = turn.decision()
    if not isinstance(resolution, IssueResolved):
        return []
    known = set(map(commitment_of, resolution.seeds))

    def is_derived(commit: Commit) -> bool:
        decision = commit.decision() if any(roll.source == "derived" for roll in commit.rolls()) else None
        return isinstance(decision, Rolling) and decision.draw.commitment in known

    lines, told = [f"seed {seed.hex()}" for seed in resolution.seeds], []
    if is_derived(turn):
        lines.append(f"stir {re.sub('[^0-9a-f/]', '?', resolution.draw.stir)}")
        but = "" if all(roll.source == "derived" for roll in turn.rolls()) else ", but for those that were forced,"
        told.append(f"Anyone can work out the turn's rolls{but} from this seed and stir.")
        if resolution.beacon:
            told.append(f"The stir ends with round {resolution.beacon.round} of the drand beacon, named by the lock.")
    if any(map(is_derived, earlier)):
        told.append(
            "The dice that the ledger rolled at the table come from this seed and a stir of their own,"
            " which the audit of each roll shows."
        )
    return [
        " ".join(told) or f"Here is the seed of issue {issue}. No roll can be worked out from it.",
        Verbatim("\n".join(lines)),
        f"But no roll of this turn can be proved: {flaw}." if flaw else "",
    ]


def committed(state: State) -> list[Block]:
    return [
        f"The dice of issue {state.issue} are already fixed. Keep this commitment, to check them against later:",
        Verbatim(state.commitment.digest.hex()),
    ]
