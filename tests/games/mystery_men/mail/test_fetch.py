"""Against Dovecot."""

import socket
from datetime import timedelta
from pathlib import Path

import pytest

from ledger import LedgerError
from tests.campaigns import ORDERS, refusal, stored_rows, text
from tests.mail.post import AMAZERS, GANG, SEVEN, mail, server, targets, write_settings
from tests.mail.servers import HOST, PASSWORD, failing_line, free_ports, smtp_server


def recorded(campaign):
    return sum(entry.kind == "orders" for entry in campaign.log(kind="orders"))


def test_a_whole_turn_is_fetch_resolve_send(campaign, inbox, dovecot, cli):
    senders = (AMAZERS, GANG, SEVEN)
    inbox.deliver(*(mail(path.read_text("utf-8"), sender=each) for path, each in zip(ORDERS, senders, strict=True)))
    with smtp_server(dovecot.certificate) as (postbox, port), Path("campaign.mail.toml").open("a", 1) as settings:
        settings.write(server("smtp", port, "starttls"))
        assert [cli(line).status for line in ("mail fetch", "issue resolve", "mail send")] == [0, 0, 0]
    assert [[each["X-Campaign-Ledger"] for each in postbox.to(to)] for to in senders] == [["receipt", "bulletin"]] * 3
    for number, (_, data) in enumerate(postbox.mails):
        Path(f"{number}.eml").write_bytes(data)
    assert cli("verify", *(f"--seal={number}.eml" for number in range(6))).out.count("history holds") == 6
    assert PASSWORD.encode() not in b"".join(row[3] for row in stored_rows())


def test_fetching_neither_heeds_nor_changes_what_is_read(campaign, inbox):
    inbox.deliver(mail("Spleen rests."), flags=r"(\Seen)")
    inbox.deliver(mail("Wolfgirl rests.", sender=AMAZERS))
    assert list(map(targets, campaign.mail.fetch())) == ["Spleen rest", "Wolfgirl rest"]
    inbox.client.select()
    assert [inbox.client.search(None, each)[1] for each in ("ALL", "UNSEEN")] == [[b"1 2"], [b"2"]]


def test_fetching_twice_a_second_delivery_and_a_new_uidvalidity_add_nothing(campaign, inbox):
    mails = [mail("Spleen rests."), mail("Hello", sender="pat@example.net"), mail("Nice one!")]
    with Path("campaign.mail.toml").open("a") as settings:
        settings.write('folder = "Göt & mail"')
    folder, validities = '"G&APY-t &- mail"', set()
    for copies, new in ((mails, 3), ([b"X-Again: yes\r\n" + each for each in reversed(mails)] * 2, 0)):
        inbox.client.delete(folder)
        inbox.client.create(folder)
        inbox.deliver(*copies, folder=folder)
        validities.add(inbox.client.status(folder, "(UIDVALIDITY)")[1][0])
        assert len(campaign.mail.fetch()) == new
        before = stored_rows()
        assert (campaign.mail.fetch(), stored_rows()) == ([], before)
    assert (len(validities), recorded(campaign), len(campaign.mail.held())) == (2, 1, 1)
    inbox.deliver(mail("Baby rests."), folder=folder)
    assert list(map(targets, campaign.mail.fetch())) == ["Spleen rest; Baby rest"]


def test_lateness_goes_by_the_servers_time(campaign, inbox, clock):
    # Dovecot will not date a message far ahead.
    sent, due = clock.now, clock.now.replace(microsecond=0) + timedelta(minutes=10)
    campaign.issue.announce(text(f"due = {due.isoformat()}"))
    clock.now = due + timedelta(days=1)
    inbox.deliver(mail("Spleen rests."), arrived=due)
    inbox.deliver(mail("Baby rests.", arrived=sent), arrived=due + timedelta(seconds=1))
    assert [each.timing for each in campaign.mail.fetch()] == ["on-time", "late"]


def test_mail_from_before_the_campaign_is_left_alone_unless_asked_for(campaign, inbox, clock):
    inbox.deliver(mail("Spleen rests."), arrived=clock.now - timedelta(days=9))
    assert campaign.mail.fetch() == []
    assert list(map(targets, campaign.mail.fetch(since=(clock.now - timedelta(days=9)).date()))) == ["Spleen rest"]


def test_a_rehearsal_keeps_nothing_from_canon_and_an_undo_is_not_fetched_back(campaign, inbox):
    inbox.deliver(mail("Hello", sender="pat@example.net"), mail("Spleen rests."))
    campaign.what_if("rehearsal")
    for timeline in ("rehearsal", None):
        assert list(map(targets, campaign.mail.fetch(timeline=timeline))) == ["held", "Spleen rest"]
    campaign.undo()
    assert ([each.reason for each in campaign.mail.fetch()], recorded(campaign)) == (
        ["its orders were recorded, and then taken back"],
        0,
    )
    assert targets(campaign.mail.accept(2)) == "Spleen rest"


def test_a_lost_connection_loses_nothing(campaign, inbox, dovecot):
    inbox.deliver(mail("Spleen rests."), mail("Baby rests."), mail("Knight rests."))
    with failing_line(dovecot.port, b"Baby rests") as port:
        write_settings("imap", port, "none", user=inbox.user)
        with pytest.raises(LedgerError, match=r"lost the connection.*after 1 new message"):
            campaign.mail.fetch()
    write_settings("imap", dovecot.port, "starttls", dovecot.certificate, inbox.user)
    assert (len(campaign.mail.fetch()), recorded(campaign)) == (2, 3)


def test_an_oversized_message_is_reported_and_does_not_stop_the_rest(campaign, inbox, cli, monkeypatch):
    monkeypatch.setattr("events.limits.MESSAGE_BYTES", 1_000_000)
    inbox.deliver(mail("Spleen rests.") + b"padding\r\n" * 120_000, mail("Baby rests."))
    ran = cli("mail fetch")
    assert (ran.status, recorded(campaign)) == (1, 1)
    assert f"Error: message 1, from {GANG}, held as number 1: it is past the limit of 1 MB" in ran.err


def test_a_wrong_or_missing_password_is_a_clear_error(campaign, inbox, monkeypatch):
    assert "refused the password" in refusal(campaign.mail.fetch, password="wröng")
    monkeypatch.delenv("CAMPAIGN_MAIL_PASSWORD")
    assert "needs a password\nHint: set CAMPAIGN_MAIL_PASSWORD" in refusal(campaign.mail.fetch)
    assert campaign.mail.fetch(password=lambda prompt: PASSWORD) == []


@pytest.mark.parametrize("security", ["tls", "starttls"])
def test_a_certificate_is_checked(campaign, dovecot, security):
    write_settings("imap", dovecot.tls_port if security == "tls" else dovecot.port, security)
    assert "is not trusted" in refusal(campaign.mail.fetch)


@pytest.mark.parametrize(("service", "command"), [("imap", "fetch"), ("smtp", "send")])
def test_a_dead_or_silent_server_is_a_clear_error(campaign, service, command):
    write_settings(service, free_ports()[0], "tls")
    assert f"cannot connect to the {service.upper()} server" in refusal(getattr(campaign.mail, command))
    with socket.create_server((HOST, 0)) as silent:
        write_settings(service, silent.getsockname()[1], "none", more="timeout = 1")
        assert "did not answer within 1 s" in refusal(getattr(campaign.mail, command))
