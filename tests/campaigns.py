"""Campaigns for tests, made through the public library."""

import io
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from ledger import Campaign, LedgerError
from tests.given import SAMPLES

TEAMS = sorted((SAMPLES / "teams").iterdir())
ORDERS = [SAMPLES / "orders" / path.with_suffix(".txt").name for path in TEAMS]


class Clock:
    """It starts a little before the real time, so that the command line can go on with the same ledger."""

    def __init__(self, now=None):
        self.now = now or datetime.now(UTC) - timedelta(minutes=1)

    def __call__(self):
        return self.now

    def wait(self, **span):
        self.now += timedelta(**span)


def text(content):
    return io.BytesIO(content.encode())


def new_campaign(folder, clock=None, teams=TEAMS, secret="test", **options):
    folder.mkdir(exist_ok=True)
    campaign = Campaign.new("Test", folder / "campaign.db", secret=secret, clock=clock or Clock(), **options)
    campaign.team.add(*teams)
    campaign.issue.announce(SAMPLES / "issue-1.toml")
    return campaign


def send_sample_orders(campaign):
    return campaign.orders.submit(*ORDERS)


def team_file(name, *heroes, more="", headquarters="Downtown"):
    """Each hero is such as "Ann 3/3/3/3", and may go on with lines of its own."""
    lines = [f'name = "{name}"', f'headquarters = "{headquarters}"', more]
    for hero in heroes:
        first, _, rest = hero.partition("\n")
        hero_name, _, scores = first.rpartition(" ")
        ratings = zip(("power", "speed", "wits", "focus"), scores.split("/"), strict=True)
        lines += ["[[heroes]]", f'name = "{hero_name}"', *(f"{key} = {value}" for key, value in ratings), rest]
    return text("\n".join(lines))


def position_of(campaign, kind, index=-1, **filters):
    return [entry.position for entry in campaign.log(kind=kind, **filters) if entry.kind == kind][index]


def sql(path, statement, *parameters):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, parameters).fetchall()


def stored_rows(path="campaign.db"):
    return sql(path, "SELECT * FROM stored_events ORDER BY 1, 2")


def refusal(action, *arguments, **options):
    """The error's cause and hint, after checking that nothing was recorded in ./campaign.db."""
    before = stored_rows()
    with pytest.raises(LedgerError) as raised:
        action(*arguments, **options)
    assert stored_rows() == before
    return f"{raised.value.message}\nHint: {raised.value.hint}"
