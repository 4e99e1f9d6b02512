"""Checking history against the seals that were given out."""

from collections.abc import Iterator
from email.parser import BytesHeaderParser
from io import BytesIO

import webencodings

from events import limits
from events.base import Secret
from events.errors import Damage, LedgerError
from events.kinds import stored_names
from events.records import from_ticks
from ledger.audit.chain import failure
from ledger.audit.locks import foresight
from ledger.audit.reigns import Reigns
from ledger.audit.verify import Verifier
from ledger.files.text import StrPath, read_bytes
from ledger.mail.boxes import is_mail, messages_in
from ledger.mail.letter import HEADER_BYTES, Raw, instant, read_letter
from ledger.seals import SEALED_HEADINGS, FoundSeal, Seal, find_seals, squeeze
from ledger.store.timeline import Timeline
from projections.clock import in_words
from projections.glossary import Glossary
from projections.summaries import summary
from projections.words import sentence

_SECRETS = stored_names(Secret)
_SHOW = "show the mail to the referee and the other players"


def seals_in(path: StrPath) -> list[FoundSeal]:
    """The seals in a saved mail, or in text copied from one."""
    name, data = read_bytes(path, "a saved mail", limits.MESSAGE_BYTES)
    if is_mail(data[:HEADER_BYTES]):
        found = [seal for raw in messages_in(name, data, BytesIO()) for seal in _seals_in_mail(raw)]
    else:
        # Only ASCII is needed to find a seal, so what is not UTF-8 can be passed over.
        found = list(find_seals(webencodings.decode(data, "utf-8")[0], name))
    if not found:
        raise LedgerError(f"there is no seal in {name}", "a seal runs from BEGIN SEAL to END SEAL; save all of it")
    return found


def _seals_in_mail(raw: Raw) -> list[FoundSeal]:
    """The seals in one mail. Its text and its HTML hold the same seals, so one of them will do."""
    if (letter := read_letter(raw)).fault:
        raise LedgerError(f"cannot read the mail {letter.name}: {letter.fault.message}", "save its text alone")
    found = ([seal for part in parts for seal in find_seals(part.text, letter.name)] for parts in letter.versions)
    # The topmost is the one header of a mail that its sender cannot have written.
    stamp = str(BytesHeaderParser().parsebytes(raw.data[:HEADER_BYTES]).get("Received", ""))
    return [seal._replace(received=instant(stamp.rpartition(";")[2])) for seal in next(filter(None, found), [])]


def check_seal(verifier: Verifier, found: FoundSeal, source: str) -> Iterator[str]:
    """Checks that history holds what was sealed, and says what that was. Raises `Damage` if it does not."""
    claim, line = found.seal.claim, _sealed_timeline(verifier, found.seal, source)
    header, zone = line.record(claim.position).header(), line.first_state().zone
    when = in_words(from_ticks(header.happened), zone)
    yield f"{source}: history holds the sealed event {claim.position} of {claim.timeline}, from {when}."
    if claim.length and found.covers_text():
        yield "The receipt's words are those that the referee signed."
    elif claim.length and any(squeeze(heading) in found.before for heading in SEALED_HEADINGS):
        raise Damage(
            f"{source}: the receipt's words are not those that its seal signs",
            "save the receipt as it was sent, in UTF-8, with nothing typed into it",
        )
    elif claim.length:
        yield "It is a receipt's seal, but the receipt itself is not in the file."
    reigns, canon = Reigns(verifier.store, verifier.listing), verifier.timelines[verifier.listing.canon]
    if shown := foresight(reigns, canon, line, found.received):
        yield shown
    if claim.timeline != verifier.listing.canon:
        yield f"{claim.timeline} was canon then, and a retcon has since replaced it."
        yield from _lost_since(verifier, line, header.issue)


def _sealed_timeline(verifier: Verifier, seal: Seal, source: str) -> Timeline:
    claim, listing = seal.claim, verifier.listing
    what = f"the event sealed in {source}"
    if not any(seal.is_by(key) for key in verifier.keys):
        found = "other keys, so the seal or the history is false, or they are of different campaigns"
        raise failure(1, f"the key that signed the seal in {source}", found, _SHOW)
    if claim.campaign != verifier.timelines[listing.canon].first_state().id:
        raise failure(1, f"the campaign that is sealed in {source}", "another campaign", _SHOW)
    hint = f"if this copy is older than the mail, get a new one; otherwise {_SHOW}"
    if claim.timeline not in listing.reigns:
        raise failure(claim.position, f"{what}, on the canon {claim.timeline:.60}", "no such canon", hint)
    line = verifier.timelines[claim.timeline]
    if not 1 <= claim.position <= line.end:
        raise failure(claim.position, what, f"that history ends at position {line.end}", hint)
    if line.record(claim.position).hash != claim.hash:
        raise failure(claim.position, what, "another, so history was rewritten at or before it", _SHOW)
    return verifier.store.timeline_upto(listing, line.name, claim.position)


def _lost_since(verifier: Verifier, sealed: Timeline, issue: int) -> Iterator[str]:
    """The sealed issue's orders, and other secrets, that canon no longer plays."""
    canon = verifier.timelines[verifier.listing.canon]
    after = sealed.end_of_issue(issue - 1)
    standing = canon.records(canon.end_of_issue(issue - 1), canon.end_of_issue(issue), _SECRETS)
    kept, name = {record.digest() for record in standing}, Glossary(sealed.state())
    for record in sealed.records(after, kinds=_SECRETS):
        if record.digest() not in kept:
            said = sentence(summary(record.event(), name))
            yield f"No longer played on canon: event {record.position} ({record.body_type().kind}). {said}"
