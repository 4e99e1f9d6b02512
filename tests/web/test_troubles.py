"""When something is in the way, the page says what to do, nothing is lost, and the same form works afterwards."""

from pathlib import Path

import pytest

from ledger.store import backend
from tests.campaigns import send_sample_orders, stored_rows
from tests.mail import servers
from tests.mail.post import write_settings
from tests.store.places import InFile
from tests.web.client import every_page


def test_with_the_key_missing_every_page_says_so_and_the_turn_waits_for_it(campaign, visit):
    send_sample_orders(campaign)
    key, before, desk = Path("campaign.key").read_bytes(), stored_rows(), visit()
    Path("campaign.key").unlink()
    for _, page in every_page(desk, each_route=1):
        assert page.response.mimetype != "text/html" or "The key file is missing" in page.text, page.url
    refused = desk.get("/").submit("resolve")
    assert "campaign.key is missing. Put the right file in its place" in refused.fault
    assert stored_rows() == before
    Path("campaign.key").write_bytes(key)
    assert "Issue 1 is resolved" in refused.submit("resolve").text


def test_a_busy_ledger_can_be_read_and_keeps_what_was_typed(campaign, visit, monkeypatch):
    monkeypatch.setattr(backend, "LOCK_TIMEOUT_SECONDS", 1)
    desk, before = visit(), stored_rows()
    with InFile().locked():
        refused = desk.get("/rulings?kind=story").submit("ruling", text="A long story")
    assert refused.fault == "campaign.db is busy. Wait for the other program, and try again."
    assert stored_rows() == before
    refused.submit("ruling")
    assert campaign.log()[-1].summary.endswith("A long story")


@pytest.mark.parametrize(("service", "path", "form"), [("imap", "/", "fetch"), ("smtp", "/issues/0", "send")])
def test_a_dead_mail_server_gets_a_plain_message(campaign, visit, monkeypatch, service, path, form):
    monkeypatch.delenv("CAMPAIGN_MAIL_PASSWORD", raising=False)
    write_settings(service, servers.free_ports()[0], "none")
    desk, before = visit(), stored_rows()
    fault = desk.get(path).submit(form, password="mine").fault
    assert fault.startswith(f"Cannot connect to the {service.upper()} server") and "on the page Settings" in fault
    assert (stored_rows(), desk.desk.mail_password, len(campaign.mail.send(dry_run=True))) == (before, "mine", 3)
