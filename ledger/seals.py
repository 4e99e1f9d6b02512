"""A seal: the referee's signature over one point of history, in a form that survives e-mail.

    bytes = msgpack [campaign id, timeline, position, hash, length, digest], then a 64-byte signature
    text  = BEGIN SEAL, those bytes in hex, END SEAL

`length` and `digest` tie it to what comes just before it: a receipt's words, or an export's bytes.
"""

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from events.codec import decode, encode
from events.errors import Damage, LedgerError
from events.limits import Digest
from events.timelines import Head
from ledger.keys import Key, is_signed

# The first words of each document that a seal covers. Old mail is recognised by these, so they must not change.
RECEIPT_HEADING = "Receipt for the orders of"
BID_HEADING = "Receipt for the blind bid of"
REMINDER_HEADING = "Reminder for the orders of"
LOCK_HEADING = "Notice of the lock on"
SEALED_HEADINGS = (LOCK_HEADING, RECEIPT_HEADING, BID_HEADING, REMINDER_HEADING)

SIGNATURE_BYTES = 64
_DOMAIN = b"campaign-ledger seal 1\n"
# A whole seal, or the start of one that has lost its end.
_SEAL = re.compile("beginseal(?:((?:(?!beginseal).){100,1000}?)endseal|[0-9a-f]{32})")


class Claim(NamedTuple):
    campaign: bytes
    timeline: str
    position: int
    hash: Digest
    length: int = 0
    digest: bytes = b""


class Seal(NamedTuple):
    claim: Claim
    signed: bytes
    signature: bytes

    def is_by(self, public_key: bytes) -> bool:
        return is_signed(public_key, _DOMAIN + self.signed, self.signature)


class FoundSeal(NamedTuple):
    """A seal found in a text. `before` is the squeezed text between it and the seal before it."""

    seal: Seal
    before: str
    # When the reader's own server took in the mail that holds it.
    received: datetime | None = None

    def covers_text(self) -> bool:
        claim = self.seal.claim
        return sha256(self.before[-claim.length :].encode()).digest() == claim.digest


def seal_bytes(key: Key, campaign: bytes, head: Head, length: int = 0, digest: bytes = b"") -> bytes:
    signed = encode(tuple(Claim(campaign, head.timeline, head.position, head.hash, length, digest)))
    return signed + key.sign(_DOMAIN + signed)


def read_seal(data: bytes) -> Seal:
    signed, signature = data[:-SIGNATURE_BYTES], data[-SIGNATURE_BYTES:]
    return Seal(decode(signed, Claim), signed, signature)


def seal_text(key: Key, campaign: bytes, head: Head, covering: str = "") -> str:
    squeezed = squeeze(covering)
    digest = sha256(squeezed.encode()).digest() if squeezed else b""
    lines = textwrap.wrap(seal_bytes(key, campaign, head, len(squeezed), digest).hex(), 64)
    return "\n".join(["-- BEGIN SEAL --", *lines, "-- END SEAL --"])


def squeeze(text: str) -> str:
    """Only the letters and digits, which quoting and wrapping leave alone."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).lower())


def find_seals(text: str, source: str) -> Iterator[FoundSeal]:
    squeezed, start = squeeze(text), 0
    for found in _SEAL.finditer(squeezed):
        try:
            seal = read_seal(bytes.fromhex(found[1] or ""))
        except (ValueError, Damage) as error:
            raise LedgerError(
                f"a seal in {source} is damaged or cut short", "save the whole mail again, as it was received"
            ) from error
        yield FoundSeal(seal, squeezed[start : found.start()])
        start = found.end()
