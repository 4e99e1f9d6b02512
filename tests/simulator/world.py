"""One simulated campaign, and what the simulator remembers of it."""

import inspect
import sqlite3
from collections import Counter
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from events.errors import Damage, LedgerError
from ledger import Campaign
from tests.campaigns import Clock
from tests.internals import timeline_of
from tests.simulator.beacon import stand_in_beacon

ZONES = ("UTC", "America/New_York", "Australia/Lord_Howe")
_MAILS_KEPT = 12


class World:
    """`trail` lists the calls that recorded something or were refused, and `tally` counts them by name."""

    def __init__(self, campaign, folder, chance, clock, rows):
        self.campaign, self.folder, self.chance, self.clock, self._rows = campaign, folder, chance, clock, rows
        self.ledger, self.key = folder / "campaign.db", folder / "campaign.key"
        self.trail, self.tally = [], Counter()
        self.mails, self.seen_rows, self.seen_states = [], set(), []

    def on(self, timeline=None):
        """The library, with every call watched, and made on that timeline."""
        return _Watched(self, self.campaign, timeline, "")

    def line(self, timeline=None):
        return timeline_of(self.campaign, timeline)

    def timelines(self, *statuses):
        return [each.name for each in self.campaign.timelines() if not statuses or each.status in statuses]

    def lock(self):
        """The lock that is in force on canon, if there is one."""
        return self.line().state().lock

    def kinds(self):
        """The kinds that are stored, in any stream."""
        return {kind for (kind,) in self._rows.execute("SELECT DISTINCT topic FROM stored_events")}

    def canon_or_side(self):
        sides = self.timelines("what-if", "stopped") if self.chance.random() < 0.2 else []
        return self.chance.choice(sides[-2:]) if sides else None

    def call(self, name, method, arguments, options):
        before, said = self._written(), f"{name}({', '.join(_spelt(arguments, options))})"
        self.trail.append(said)
        try:
            result = method(*arguments, **options)
        except Damage as damage:
            raise AssertionError(f"an honest ledger is reported as damaged: {damage}") from damage
        except LedgerError as error:
            assert self._written() == before, "a refusal recorded something"
            assert error.message and error.hint, "a refusal lacks its cause or its hint"
            self.trail[-1] += f"  # refused: {error.message!r:.200}"
            self.tally["refused"] += 1
            raise
        if self._written() == before:
            self.trail.pop()
        else:
            self.tally[name] += 1
        self._keep_mail(result)
        return result

    def _written(self):
        events = self._rows.execute("SELECT count(*) FROM stored_events").fetchall()
        return events, self.key.exists() and self.key.read_bytes()

    def _keep_mail(self, result):
        for each in result if isinstance(result, list) else [result]:
            texts = [each, *(getattr(each, field, None) for field in ("receipt", "text", "notice"))]
            self.mails += [text for text in texts if isinstance(text, str) and "BEGIN SEAL" in text]
        if len(self.mails) > _MAILS_KEPT:
            del self.mails[self.chance.randrange(_MAILS_KEPT)]


def _spelt(arguments, options):
    def shown(value):
        if isinstance(value, list):
            return f"[{', '.join(map(shown, value))}]"
        return f"text({value.getvalue().decode()!r})" if isinstance(value, BytesIO) else repr(value)

    return [*map(shown, arguments), *(f"{key}={shown(value)}" for key, value in options.items())]


class _Watched:
    def __init__(self, world, target, timeline, name):
        self._world, self._target, self._timeline, self._name = world, target, timeline, name

    def __getattr__(self, name):
        return _Watched(self._world, getattr(self._target, name), self._timeline, f"{self._name}.{name}".lstrip("."))

    def __call__(self, *arguments, **options):
        if self._timeline and _takes_timeline(getattr(self._target, "__func__", self._target)):
            options = {"timeline": self._timeline, **options}
        return self._world.call(self._name, self._target, arguments, options)


@cache
def _takes_timeline(function):
    return "timeline" in inspect.signature(function).parameters


@contextmanager
def new_world(seed):
    """The seed fixes the clock too, and every key, salt and id."""
    chance, clock = Random(seed), Clock(datetime(2027, 1, 4, 20, tzinfo=UTC))
    options = {
        "zone": chance.choice(ZONES),
        "first_issue": chance.choice([1, 1, 7]),
        "secret": chance.choice([None, None, "chosen"]),
    }
    with (
        patch("secrets.token_bytes", Random(f"secrets {seed}").randbytes),
        stand_in_beacon(),
        TemporaryDirectory(prefix="simulator-") as folder,
        Campaign.new("Simulated", Path(folder, "campaign.db"), clock=clock, **options) as campaign,
        closing(sqlite3.connect(Path(folder, "campaign.db"))) as rows,
    ):
        yield World(campaign, Path(folder), chance, clock, rows)
