"""The audit of any event but a roll, written for a person."""

from collections.abc import Iterator, Sequence

from ledger.audit.event_audit import EventAudit
from ledger.audit.surroundings import Fingerprint
from ledger.cli.dispute import dispute_in_words
from ledger.publish.document import Block, Bullets, Heading, Verbatim, section
from projections.clock import in_words
from projections.log import LogEntry
from projections.words import sentence

_MOST_LINES = 20


def event_page(audit: EventAudit) -> Iterator[Block]:
    yield Heading(audit.name, 1)
    yield f"In issue {audit.issue}, at position {audit.position}: {sentence(audit.summary)}"
    if (decision := audit.decision).position != audit.position:
        yield f"The rules derived it from the decision at position {decision.position}: {sentence(decision.summary)}"
    edit = f" It was put into the past on the What If? {audit.what_if}." if audit.what_if else ""
    yield f"The decision was made by {audit.by}, and is dated {in_words(audit.decided_at)}.{edit}"
    yield from section("How things stood", [Bullets(audit.facts)])
    yield from section("Earlier in the issue", [_lines(audit.earlier)])
    yield from section("What came of it", [_lines(audit.consequences), _some(audit.effects)])
    yield from section("In the turn", [_lines(audit.turn)])
    yield from section("Fingerprints", [block for each in audit.fingerprints for block in _fingerprint(each)])
    yield from section("Disputes", [Bullets(list(map(dispute_in_words, audit.disputes)))])
    yield Heading(f"Verdict: {audit.verdict}")
    yield sentence(audit.why[0].upper() + audit.why[1:])


def _lines(entries: Sequence[LogEntry]) -> Bullets:
    return _some([f"{each.summary} (position {each.position})" for each in entries])


def _some(lines: Sequence[str]) -> Bullets:
    more = len(lines) - _MOST_LINES
    return Bullets([*lines[:_MOST_LINES], f"and {more} more; --format json has them all"] if more > 1 else lines)


def _fingerprint(each: Fingerprint) -> Iterator[Block]:
    if each.openssl is None:
        yield f"What {each.by} sealed is still secret. Compare its fingerprint with your receipt."
        yield Verbatim(each.fingerprint)
        return
    yield f"What was revealed for {each.by} {'gives' if each.matches else 'does not give'} the published fingerprint."
    yield Verbatim(f"# {each.openssl.about}: {each.openssl.prints}\n{each.openssl.command}")
