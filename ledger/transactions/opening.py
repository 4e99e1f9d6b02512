"""The first commit of a new campaign."""

from datetime import datetime
from typing import BinaryIO

from events import limits
from events.campaign import FORMAT, CampaignStarted
from events.timelines import FIRST_TIMELINE
from ledger.files.forms import as_name, as_number
from ledger.files.rules_file import default_rules, read_rules
from ledger.files.table_file import default_tables
from ledger.files.text import StrPath
from ledger.files.times import default_deadline, read_zone
from ledger.keys import Key, make_secret
from ledger.transactions.transaction import Transaction, new_commitment, new_id
from projections.state import initial_state
from replays.draft import Draft


def opening(
    title: str, rules: StrPath | BinaryIO | None, zone: str, first_issue: int, secret: str | None, now: datetime
) -> Transaction:
    zone, first_issue, key = read_zone(zone), as_number(1, limits.AMOUNT // 2)(first_issue), Key(make_secret(secret))
    started = CampaignStarted(
        FORMAT,
        new_id(),
        as_name(title),
        zone,
        default_rules() if rules is None else read_rules(rules),
        key.public,
        new_commitment(key, secret is not None, FIRST_TIMELINE, first_issue, 0),
        default_deadline(now, zone),
        chosen_secret=secret is not None,
        tables=default_tables(),
        issue=first_issue,
    )
    transaction = Transaction(Draft(FIRST_TIMELINE, initial_state(started), None), key, now, is_canon=True)
    transaction.make(started)
    return transaction
