"""Checking the hash chain: that no event has been changed or moved."""

from events.codec import encode
from events.commits import Commit
from events.errors import Damage
from events.records import CONFLICT, NO_HASH, Header, Record, chain_hash

_HINT = "do not trust this history; compare it with a backup, or with another player's export"


def failure(position: int, expected: str, found: str, hint: str = _HINT) -> Damage:
    return Damage(f"position {position}: expected {expected}; found {found}", hint)


class Chain:
    """Checks the hash chain, event by event. It hashes the bytes as they are stored."""

    def __init__(self, hash: bytes = NO_HASH, happened: int = 0) -> None:
        self.hash, self.happened = hash, happened

    def follow(self, record: Record) -> Record:
        expected = chain_hash(self.hash, record.header_bytes, record.digest())
        if record.hash != expected:
            raise failure(
                record.position,
                f"the hash {expected.hex()[:16]}... of this event and all before it",
                f"{record.hash.hex()[:16]}..., so it was changed, moved or put in later",
            )
        self.hash = record.hash
        return record

    def check_headers(self, commit: Commit, issue: int) -> None:
        header, record = commit.header, commit.record
        if header.happened < self.happened:
            raise failure(record.position, "a time no earlier than the last event's", "an earlier one")
        if (record.kind == CONFLICT) != (commit.stamp.refused is not None):
            raise failure(record.position, "a refusal only in a conflict", "otherwise")
        self.happened = header.happened
        for step, each in enumerate((record, *commit.outcomes)):
            expected = Header(each.kind, each.position, issue, self.happened, step, None if step else commit.stamp)
            # Equal bytes need not be read. Other bytes may still spell the same header.
            if each.header_bytes != encode(expected) and (found := each.header()) != expected:
                raise failure(each.position, _in_words(expected), _in_words(found))
            if step and each.withheld:
                raise failure(each.position, "an outcome, which is never secret", "it withheld")


def _in_words(header: Header) -> str:
    return (
        f"the header of a {header.kind:.60} at position {header.position}, issue {header.issue},"
        f" step {header.step}, time {header.happened}"
    )
