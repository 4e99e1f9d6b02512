"""Taking in one message of orders, and giving its receipt."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime

from msgspec import Struct
from msgspec.structs import replace

from events.errors import LedgerError
from events.mystery_men.orders import OrdersSubmitted, Problem, Timing
from events.private import ProseKept
from ledger.audit.seals import seal_text
from ledger.campaign.desk import Desk
from ledger.campaign.play import Play, new_id
from ledger.campaign.team import details_of
from ledger.files.times import read_time
from ledger.orders.reading import Reading
from ledger.publish.document import Block, as_text
from ledger.publish.receipt import arrival_notice, receipt, repeat_notice
from ledger.rules.mystery_men.lookup import active_team
from ledger.rules.mystery_men.orders import orders_in_force
from projections.clock import in_words
from projections.glossary import Glossary
from projections.mystery_men.order_views import OrderLine, OrderProblem, order_lines, problem_lines
from projections.mystery_men.state import Team
from projections.state import State

_MASK = "[secret identity]"
# Quoted lines, and pieces of an old seal, which would spoil the new one.
_SENT_BACK = re.compile(r"^>|(?:begin|end)\W*seal|[0-9a-f]{32}", re.IGNORECASE)
_OUTRANKED = "A message that is recorded as arriving later overrides some of this one."


class Receipt(Struct, frozen=True):
    """`orders` are all those in force; `problems` are this message's.

    `text` is for the player, and is sealed. `warnings` are for the referee.
    """

    file: str
    team: str
    issue: int
    timing: Timing
    duplicate: bool
    orders: list[OrderLine]
    problems: list[OrderProblem]
    text: str
    warnings: list[str] = []


def arrival(play: Play, received: str | date) -> datetime:
    """A date means the end of that day, or now if that day is today."""
    span, due = read_time(received, play.state.zone), play.state.due
    end = play.now if span.start <= play.now <= span.end else span.end
    if span.start <= due < end:
        raise LedgerError(
            f"the deadline fell during {received}", "give the time of arrival too, as in 2027-01-15 18:30"
        )
    return end


def public_reading(desk: Desk, state: State, read: Reading) -> Reading:
    """All that enters a timeline becomes public, and a player may well write a hero's other name."""
    identities = details_of(desk, state.mystery_men.teams[read.team]).identities.values()
    spellings = [r"\s+".join(map(re.escape, each.split())) for each in identities if each.strip()]
    if not spellings:
        return read
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(sorted(spellings, key=len, reverse=True))})(?!\w)", re.IGNORECASE)

    def mask(text: str) -> str:
        return pattern.sub(_MASK, text)

    def masked(problem: Problem) -> Problem:
        if mask(problem.text) == problem.text:
            return problem
        # Its message may quote any part of the name.
        return replace(problem, text=mask(problem.text), message="it could not be read", hint="say it more plainly")

    return replace(
        read,
        text=mask(read.text),
        notes=tuple(map(mask, read.notes)),
        orders=tuple(replace(order, engages=mask(order.engages)) for order in read.orders),
        public_problems=tuple(map(masked, read.public_problems)),
    )


def take_in(play: Play, file: str, read: Reading, received: datetime | None, accept_late: bool) -> Receipt:
    state, arrived = play.state, received or play.now
    team = active_team(state, read.team)
    earlier = _earlier_timing(team, read)
    overtaken = earlier not in (None, "late") and not _is_in_force(play, team, read)
    # Only its time of arrival can tell a change of mind, back to earlier words, from a second copy of them.
    is_news = (accept_late or arrived <= state.due) if earlier == "late" else overtaken and _is_latest(team, received)
    if earlier is not None and not is_news:
        blocks = receipt(state, team, repeat_notice(overtaken), read.orders if earlier == "late" else ())
        return sealed_receipt(play, file, team, earlier, read.problems, blocks, duplicate=True)
    decision = OrdersSubmitted(
        team.id, read.text, read.orders, arrived, read.notes, read.public_problems, read.start_over, accept_late,
        issue=state.issue, salt=new_id(),
    )  # fmt: skip
    play.make(decision)
    play.private += [(f"prose/{state.issue}", ProseKept(decision.salt, read.unread))] * bool(read.unread)
    timing = team.order_sets[-1].timing or "on-time"
    outranked = timing != "late" and not _is_in_force(play, team, read)
    opening = arrival_notice(timing, in_words(arrived, state.zone)) + f" {_OUTRANKED}" * outranked
    unread = [line for line in read.unread if not _SENT_BACK.search(line)]
    blocks = receipt(state, team, opening, read.orders if timing == "late" else (), unread)
    warnings = [f"{file}: {each}" for each in _warnings(play, arrived, timing, outranked)]
    return replace(sealed_receipt(play, file, team, timing, read.problems, blocks), warnings=warnings)


def _warnings(play: Play, arrived: datetime, timing: Timing, outranked: bool) -> Iterator[str]:
    if timing == "late":
        yield "it is late, and is not used. Submit it again with --received TIME if it came in time, or --accept-late."
    if play.is_canon and arrived > play.now:
        yield "its time of arrival is in the future, so it will override messages that arrive before then."
    if outranked:
        yield _OUTRANKED


def _is_in_force(play: Play, team: Team, read: Reading) -> bool:
    return set(read.orders) <= set(orders_in_force(play.state, team).orders)


def _earlier_timing(team: Team, read: Reading) -> Timing | None:
    """The reading counts too: the same words mean more once the mission that they name is announced."""
    same = (each for each in reversed(team.order_sets) if each.submitted and each.submitted.text == read.text)
    return next((each.timing for each in same if each.submitted and each.submitted.orders == read.orders), None)


def _is_latest(team: Team, received: datetime | None) -> bool:
    arrivals = filter(None, (each.submitted.received for each in team.order_sets if each.submitted))
    return received is not None and all(earlier < received for earlier in arrivals)


def sealed_receipt(
    play: Play,
    file: str,
    team: Team,
    timing: Timing,
    problems: Sequence[Problem],
    blocks: list[Block],
    duplicate: bool = False,
) -> Receipt:
    state = play.state
    if play.is_canon:
        text = as_text([*blocks, "Keep this mail: its seal shows that the referee had these orders."])
        text += f"\n\n{seal_text(play.key, state.id, play.head(), text)}"
    else:
        text = as_text([*blocks, f"This is the side timeline {play.draft.timeline}, so there is no seal."])
    in_force = order_lines(orders_in_force(state, team).orders, Glossary(state))
    return Receipt(file, team.name, state.issue, timing, duplicate, in_force, problem_lines(problems), text)
