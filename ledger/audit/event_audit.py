"""The story of any event but a roll, and whether the rules give the same."""

from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct

from events.commits import Commit
from events.errors import Damage
from events.records import Record, from_ticks, readable
from ledger.audit.event_names import Named, named_events
from ledger.audit.provenance import SeedBook, first_place
from ledger.audit.retcons import is_still_secret
from ledger.audit.rulecheck import check_outcomes
from ledger.audit.surroundings import Fingerprint, Surroundings, public_name
from ledger.audit.verdicts import Verdict
from ledger.store.listing import Listing
from ledger.store.timeline import Timeline
from projections.clock import zone_of
from projections.decisions import makers_of
from projections.differences import differences
from projections.disputes import DISPUTE_KINDS, Dispute, disputes, numbers_over
from projections.glossary import Glossary
from projections.log import LogEntry


class EventAudit(Struct, frozen=True):
    """One event, what led to it and came of it, and whether the rules give the same. It holds nothing still secret.

    `decision` is the event itself, or the decision that it follows from, and `by` is who made that. `what_if` names
    the timeline on which it was first made, if that was not canon. `facts` say how its people stood just before, and
    `effects` how that changed. `turn` is what the issue's turn did with orders or an announcement.
    """

    position: int
    issue: int
    name: str
    kind: str
    summary: str
    decision: LogEntry
    by: str
    decided_at: datetime
    what_if: str | None
    facts: list[str]
    earlier: list[LogEntry]
    consequences: list[LogEntry]
    effects: list[str]
    turn: list[LogEntry]
    fingerprints: list[Fingerprint]
    verdict: Verdict
    why: str
    disputes: list[Dispute]


def audit_event(listing: Listing, timeline: Timeline, book: SeedBook, record: Record) -> EventAudit:
    line, position, issue = timeline.in_whole_commits(), record.position, record.header().issue
    events = {each.record.position: each for each in named_events(line, issue, every_event=True)}
    target, state = events[position], line.state()
    commit, decision = target.commit, events[target.commit.position]
    before, after = line.state(position - 1), line.state(commit.end if target is decision else position)
    name = Glossary(state, before, after)
    around = Surroundings(target, list(events.values()), name, state)
    fingerprints, first = around.fingerprints(), first_place(line, position)
    lacks_secrets = any(each.record.withheld for at, each in events.items() if at < commit.position)
    challenges = list(readable(line.records(commit.position, kinds=DISPUTE_KINDS)))
    numbers = numbers_over(challenges).get((commit.stamp.id, record.content()[1]), [])
    return EventAudit(
        position,
        issue,
        public_name(target, state.issue),
        target.kind,
        around.entry(target).summary,
        around.entry(decision),
        _maker(decision, name),
        from_ticks(commit.header.happened).astimezone(zone_of(state.zone)),
        None if listing.on_canon(first) or not commit.is_play else first.timeline,
        around.facts(before),
        around.earlier(),
        around.consequences(),
        differences(before, after),
        around.in_the_turn(),
        fingerprints,
        *(_by_fingerprints(fingerprints, commit) or _by_the_rules(line, book, commit, lacks_secrets, state.issue)),
        [dispute for dispute in disputes(challenges, name) if dispute.number in numbers],
    )


def _maker(decision: Named, name: Glossary) -> str:
    kind = decision.record.body_type()
    who = name.all(makers_of(kind, decision.subjects))
    return f"the side of {who}" if kind.anonymous and decision.subjects else who


def _by_fingerprints(fingerprints: Sequence[Fingerprint], commit: Commit) -> tuple[Verdict, str] | None:
    for each in fingerprints:
        if each.matches is False:
            return "failed", f"what was revealed for {each.by} does not give the fingerprint that was published"
    if commit.record.withheld and fingerprints and all(each.matches for each in fingerprints):
        return (
            "pending",
            f"its fingerprint holds. The rules can be checked once issue {commit.header.issue} is resolved",
        )
    return None


def _by_the_rules(
    line: Timeline, book: SeedBook, commit: Commit, lacks_secrets: bool, open_issue: int
) -> tuple[Verdict, str]:
    """Plays the commit's decision again. `lacks_secrets` if this copy lacks an earlier decision of its issue."""
    decision, until = commit.decision(), f"until issue {commit.header.issue} is resolved"
    if decision is None:
        return "pending", f"the decision is withheld from this copy {until}"
    if not commit.is_play:
        return "unprovable", "this is the ledger's own bookkeeping, which no rule decides; campaign verify checks it"
    is_secret = is_still_secret(commit.record, open_issue)
    try:
        outcomes = [record.event() for record in commit.outcomes]
        check_outcomes(line.state(commit.position - 1), commit, decision, outcomes, book.find)
    except Damage as damage:
        if lacks_secrets:
            return "pending", f"it may rest on a decision that is withheld from this copy {until}"
        # The message may quote the secret.
        return "failed", "the rules do not give what was recorded" if is_secret else damage.message
    if commit.stamp.refused:
        return "proved", "played again, the decision is refused by the rules, as was recorded"
    why = "played again on the same facts, the decision is allowed, and the rules give exactly what was recorded"
    if commit.rolls():
        why += ". Each of its rolls has an audit of its own"
    return "proved", why
