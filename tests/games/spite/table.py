"""The tests' vocabulary."""

from contextlib import contextmanager

import pytest

from ledger import LedgerError

UNHURT = [7, 4, 5, 5]


def hp(move):
    return [row.hp for row in move.table.fighters]


def told(move):
    return [event.summary for event in move.events if event.kind not in ("roll", "spite-round-called")]


@contextmanager
def refused(campaign, cause):
    """It is refused for that cause, and nothing is recorded."""
    before = campaign.log(limit=1)
    with pytest.raises(LedgerError, match=cause) as caught:
        yield caught
    assert campaign.log(limit=1) == before
