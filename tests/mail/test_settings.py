from pathlib import Path

import pytest

from ledger import LedgerError
from ledger.files.blanks import blank
from ledger.mail.settings import read_settings

ADDRESS = 'address = "ref@example.org"\n'


def settings(text):
    Path("mail.toml").write_text(text)
    return read_settings(Path("mail.toml"))


def test_the_template_needs_only_its_hosts_and_is_encrypted():
    assert settings(blank("mail")).servers == {}
    servers = settings(blank("mail").replace("# host", "host")).servers.values()
    assert [(each.port, each.security, each.user, each.timeout) for each in servers] == [
        (993, "tls", "referee@example.org", 30),
        (465, "tls", "referee@example.org", 30),
    ]


def test_a_well_known_port_shows_its_security():
    assert settings(f'{ADDRESS}[SMTP]\nHost = "smtp.example.org"\nPort = 587').server("smtp").security == "starttls"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[imap]\nhost = "imap.example.org"\nsecurity = "none"', "unencrypted"),
        ('[imap]\nhost = "imap.example.org:993"', "not the name of a server"),
        ('[imap]\nhost = "imap.example.org"\nprot = 993', "prot"),
        ("password = hunter2", "a password does not belong"),
        ('certificates = "lost.pem"', "there is no file"),
    ],
)
def test_bad_settings_are_refused_without_showing_a_password(text, cause):
    with pytest.raises(LedgerError, match=cause) as raised:
        settings(ADDRESS + text)
    assert "hunter2" not in raised.value.message
