"""Where a test keeps its ledger: in a file, or on the tests' own server."""

import secrets
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from ledger import Campaign, LedgerError
from tests.campaigns import TEAMS, Clock, sql
from tests.given import SAMPLES


class Place:
    def open(self, **options):
        return Campaign.open(self.location, **options)

    def new_campaign(self, clock=None, **options):
        """The three sample teams, with issue 1 announced."""
        campaign = Campaign.new("Test", self.location, secret="test", clock=clock or Clock(), **options)
        campaign.team.add(*TEAMS)
        campaign.issue.announce(SAMPLES / "issue-1.toml")
        return campaign

    def rows(self):
        return sorted(self.sql("SELECT * FROM stored_events"))

    def refusal(self, action, *arguments, **options):
        """The error's cause and hint, after checking that nothing was recorded."""
        before = self.rows()
        with pytest.raises(LedgerError) as raised:
            action(*arguments, **options)
        assert self.rows() == before
        return f"{raised.value.message}\nHint: {raised.value.hint}"


class InFile(Place):
    name = "SQLite"

    def __init__(self, folder="."):
        self.location = str(Path(folder, "campaign.db"))

    def sql(self, statement, *parameters):
        return sql(self.location, statement, *parameters)

    def fill_from(self, folder):
        self.clear()
        for name in ("campaign.db", "campaign.key"):
            shutil.copy(Path(folder, name), Path(self.location).parent)

    def clear(self):
        for suffix in ("", "-wal", "-shm"):
            Path(self.location + suffix).unlink(missing_ok=True)

    @contextmanager
    def locked(self):
        with closing(sqlite3.connect(self.location)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield

    def settle(self):
        """Nothing goes on in a file once its writer is dead."""


class OnServer(Place):
    name = "PostgreSQL"

    def __init__(self, cluster):
        self.cluster, self.campaign = cluster, f"test{secrets.token_hex(6)}"
        self.location, self.schema = cluster.url(self.campaign), f"campaign_{self.campaign}"
        self.connection = cluster.connect()
        self.connection.execute(f"SET search_path = {self.schema}")

    def sql(self, statement, *parameters):
        cursor = self.connection.execute(statement.replace("?", "%s"), parameters or None, prepare=False)
        return cursor.fetchall() if cursor.description else []

    def fill_from(self, folder):
        self.clear()
        with Campaign.open(Path(folder, "campaign.db")) as source:
            source.backup(self.location)

    def clear(self):
        self.sql(f"DROP SCHEMA IF EXISTS {self.schema} CASCADE")

    @contextmanager
    def locked(self):
        with self.cluster.connect() as other, other.transaction():
            other.execute(f"LOCK TABLE {self.schema}.stored_events IN EXCLUSIVE MODE")
            yield

    def clients(self):
        return self.sql("SELECT pid FROM pg_stat_activity WHERE application_name = 'campaign-ledger'")

    def settle(self):
        """The server goes on with what a dead client had sent."""
        deadline = time.monotonic() + 30
        while self.clients():
            assert time.monotonic() < deadline, "a connection was left open"
            time.sleep(0.002)
