"""A dishonest referee's tools: edit the stored events of ./campaign.db, and cover the tracks."""

from contextlib import contextmanager
from hashlib import sha256

import msgpack

from tests.campaigns import sql


class Row:
    def __init__(self, topic, state):
        header, body, self.hash, self.withheld = msgpack.unpackb(state)
        self.kind, self.header, self.body = topic, msgpack.unpackb(header), msgpack.unpackb(body)

    @property
    def position(self):
        return self.header["position"]

    def copy(self):
        return Row(self.kind, self.state())

    def state(self):
        body = msgpack.packb(self.body)
        shown = sha256(body).digest() if self.withheld else body
        return msgpack.packb([msgpack.packb(self.header), shown, self.hash, self.withheld])


class Stream(list):
    def first(self, kind, **body):
        return next(row for row in self if row.kind == f"{kind}.1" and body.items() <= row.body.items())

    def commit(self, row):
        start = self.index(row)
        return slice(start, start + 1 + row.header["stamp"]["outcomes"])


@contextmanager
def forged(timeline="main", rechain=True):
    """Gives a timeline's own events to be edited. With `rechain`, every position and hash is made to fit."""
    stream = f"timeline/{timeline}"
    select = "SELECT topic, state FROM stored_events WHERE originator_id = ? ORDER BY originator_version"
    rows = Stream(Row(*row) for row in sql("campaign.db", select, stream))
    start, previous = rows[0].position, _hash_before(rows[0])
    yield rows
    sql("campaign.db", "DELETE FROM stored_events WHERE originator_id = ?", stream)
    sql("campaign.db", "DELETE FROM stored_snapshots")
    values = []
    for position, row in enumerate(rows, start):
        if rechain:
            row.header["position"] = position
            previous = row.hash = _link(previous, row)
        values += [stream, position, row.kind, row.state()]
    sql("campaign.db", f"INSERT INTO stored_events VALUES {', '.join(['(?, ?, ?, ?)'] * len(rows))}", *values)


def _link(previous, row):
    return sha256(previous + msgpack.packb(row.header) + sha256(msgpack.packb(row.body)).digest()).digest()


def _hash_before(first):
    select = "SELECT topic, state FROM stored_events WHERE originator_id LIKE 'timeline/%' AND originator_version = ?"
    hashes = [Row(*row).hash for row in sql("campaign.db", select, first.position - 1)]
    return next(hash for hash in [bytes(32), *hashes] if _link(hash, first) == first.hash)
