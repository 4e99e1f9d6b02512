"""The floor: the same events and commits through raw SQLite and msgpack, with no objects, checks or hashes."""

import sqlite3

import msgpack

from events.codec import to_plain


def translated(event):
    return event.kind, to_plain(event)


def connection(path):
    database = sqlite3.connect(path)
    database.execute("PRAGMA journal_mode=WAL")
    database.execute("CREATE TABLE events (position INTEGER PRIMARY KEY, kind TEXT, body BLOB)")
    return database


def append(database, commits):
    pack = msgpack.Packer().pack
    for commit in commits:
        with database:
            database.executemany("INSERT INTO events VALUES (NULL, ?, ?)", [(k, pack(body)) for k, body in commit])


def rebuild(database):
    """It reads every row, and decodes those that Fame, Fortune and Luck depend on."""
    clout = {}
    for kind, body in database.execute("SELECT kind, body FROM events ORDER BY position"):
        if kind == "clout-changed":
            event = msgpack.unpackb(body)
            clout[event["team"]][event["currency"]] += event["change"]
        elif kind == "team-registered":
            sheet = msgpack.unpackb(body)["sheet"]
            clout[sheet["name"]] = clout[sheet["id"]] = {"fame": 0, "fortune": 0, "luck": 0}
    return clout
