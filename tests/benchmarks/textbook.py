"""The peer: the same events kept as the library's tutorial keeps them, with `Aggregate`, `Repository` and JSON.

It is given every advantage that leaves it textbook. Nested values stay plain, nothing is validated or hashed, and it
applies only the events that Fame, Fortune and Luck depend on.
"""

import msgspec
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate

from events.kinds import LOADED_KINDS


class Season(Aggregate):
    def __init__(self):
        self.clout = {}


def _team_registered(event, season):
    season.clout[event.sheet["name"]] = season.clout[event.sheet["id"]] = {"fame": 0, "fortune": 0, "luck": 0}


def _clout_changed(event, season):
    season.clout[event.team][event.currency] += event.change


def _event_class(ours):
    """With the same fields and defaults. It is an attribute of `Season`, where the library looks for its topic."""
    body = {
        "__module__": __name__,
        "__qualname__": f"Season.{ours.__name__}",
        "__annotations__": dict.fromkeys(ours.__struct_fields__, object),
    }
    if apply := {"team-registered": _team_registered, "clout-changed": _clout_changed}.get(ours.kind):
        body["apply"] = apply
    setattr(Season, ours.__name__, made := type(Season.Event)(ours.__name__, (Season.Event,), body))
    return made


_CLASSES = {ours: _event_class(ours) for ours in LOADED_KINDS.values()}


def translated(event):
    """The peer's class for one of our events, and its fields. This is done before the clock starts."""
    return _CLASSES[type(event)], msgspec.to_builtins(msgspec.structs.asdict(event), enc_hook=str)


def application(path):
    return Application({"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)})


def append(peer, commits):
    """One transaction for each commit. Returns the aggregate's id."""
    season = Season()
    for commit in commits:
        for event_class, fields in commit:
            season.trigger_event(event_class, **fields)
        peer.save(season)
    return season.id


def rebuild(peer, id):
    return peer.repository.get(id).clout
