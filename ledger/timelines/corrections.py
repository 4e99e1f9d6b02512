"""Which recorded decisions are corrected by those made by hand on a stopped timeline."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ledger.audit.event_names import Named, named_events
from ledger.store.timeline import Timeline
from projections.decisions import replaces


class Corrections(NamedTuple):
    """`replaced` holds positions on the source. `warnings` tell of lookalikes that both stand."""

    replaced: list[int]
    warnings: list[str]


def corrections(stopped: Timeline, source: Timeline, fork_position: int, keep: Collection[int]) -> Corrections:
    """Compares what was made by hand with what the source recorded after the fork, an issue at a time.

    The decisions at the positions in `keep` are not replaced.
    """
    replaced: list[int] = []
    warnings: list[str] = []
    for issue in range(stopped.record(fork_position + 1).header().issue, stopped.state().issue + 1):
        by_hand, waiting = (_after(fork_position, line, issue) for line in (stopped, source))
        for made in by_hand:
            corrected = {each.record.position for each in _corrected_by(made, waiting)}
            replaced += sorted(corrected.difference(keep))
            waiting = [each for each in waiting if each.record.position not in corrected]
            if not corrected and (alike := next((each for each in waiting if _is_like(made, each)), None)):
                warnings.append(
                    f'"{made.words}" is added beside {alike.name}, and both stand. To correct that one instead,'
                    f" make the What If? again with --from {alike.name}"
                )
    return Corrections(replaced, warnings)


def _after(position: int, line: Timeline, issue: int) -> list[Named]:
    return [
        each for each in named_events(line, issue) if each.record.position > position and not each.commit.is_binding
    ]


def _is_like(made: Named, recorded: Named) -> bool:
    return (made.kind, made.subjects[:1]) == (recorded.kind, recorded.subjects[:1])


def _corrected_by(made: Named, waiting: Sequence[Named]) -> list[Named]:
    """The waiting decisions that one made by hand corrects.

    Some kinds, such as rulings, may well come twice. One of those corrects a like decision only if that was next in
    line, or gave the same reason.
    """
    if (decision := made.commit.decision()) is None:
        return []
    if in_its_place := [each for each in waiting if (old := each.commit.decision()) and replaces(decision, old)]:
        return in_its_place
    alike = [each for each in waiting if _is_like(made, each)]
    same_reason = [each for each in alike if _reason(made) and _reason(each) == _reason(made)]
    return same_reason[:1] or [each for each in alike if each is waiting[0]]


def _reason(named: Named) -> str:
    return str(getattr(named.commit.decision(), "reason", "")).casefold()
