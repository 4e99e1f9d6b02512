import secrets
from datetime import UTC, datetime

import pytest

from tests.campaigns import new_campaign
from tests.mail import servers
from tests.mail.post import write_settings


@pytest.fixture(autouse=True)
def password(monkeypatch):
    monkeypatch.setenv("CAMPAIGN_MAIL_PASSWORD", servers.PASSWORD)
    monkeypatch.delenv("CAMPAIGN_SMTP_PASSWORD", raising=False)


@pytest.fixture(scope="module")
def unchanging(tmp_path_factory):
    """A campaign for tests that record nothing."""
    with new_campaign(tmp_path_factory.mktemp("campaign")) as opened:
        yield opened


@pytest.fixture(scope="session")
def dovecot():
    with servers.dovecot() as server:
        yield server


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    return servers.write_certificate(tmp_path_factory.mktemp("tls") / "server.pem")


class Mailbox:
    def __init__(self, user, client):
        self.user, self.client = user, client

    def deliver(self, *mails, arrived=None, flags=None, folder="INBOX"):
        for data in mails:
            assert self.client.append(folder, flags, arrived or datetime.now(UTC), data)[0] == "OK"


@pytest.fixture
def inbox(dovecot):
    """An empty mailbox, which the settings name."""
    user = secrets.token_hex(8)
    write_settings("imap", dovecot.tls_port, "tls", dovecot.certificate, user)
    with dovecot.client(user) as client:
        yield Mailbox(user, client)


@pytest.fixture
def postbox(certificate):
    """An SMTP server, which the settings name."""
    with servers.smtp_server(certificate) as (box, port):
        write_settings("smtp", port, "starttls", certificate)
        yield box
