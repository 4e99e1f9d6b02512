from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.beacon.rounds import ready


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def turn(tmp_path):
    """Issue 1 is locked for round 123, in ./campaign.db, and `notice` is a mail that told a team so."""
    campaign, clock = ready(tmp_path)
    with campaign:
        lock = campaign.issue.lock()
        sent = campaign.mail.send(out="sent")
        assert sent[0].kind == "notice"
        yield SimpleNamespace(campaign=campaign, clock=clock, lock=lock, notice=Path(sent[0].detail).read_bytes())
