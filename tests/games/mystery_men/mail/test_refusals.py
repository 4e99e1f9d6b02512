"""What a provider's refusal is taken to mean. The server's words are kept, and the hint blames the right thing."""

import json
from base64 import b64encode
from pathlib import Path

import pytest

from ledger import LedgerError
from tests.campaigns import refusal
from tests.mail.post import AMAZERS, GANG, mail, targets, write_settings
from tests.mail.scripted import Imap, Smtp, serving
from tests.mail.servers import PASSWORD, smtp_server, write_certificate

LATER, NO_PASSWORD, WRONG = "asks you to try later", "takes no password", "refused the password"
DAILY_LIMIT = "550 5.4.5 Daily user sending limit exceeded"


def statuses(deliveries):
    return sorted(each.status for each in deliveries)


@pytest.mark.parametrize(
    ("answer", "meaning"),
    [
        ("[UNAVAILABLE] Backend down for maintenance", LATER),
        ("[ALERT] Too many simultaneous connections. (Failure)", LATER),
        ("Basic authentication is disabled.", NO_PASSWORD),
        ("[PRIVACYREQUIRED] Plaintext authentication disallowed", "wants an encrypted connection"),
        ("[ALERT] Your account is not enabled for IMAP use.", "the provider's own site"),
        ("[EXPIRED] That one is too old", "it has expired"),
    ],
)
def test_an_imap_login_that_fails_is_not_always_a_wrong_password(campaign, answer, meaning):
    with serving(Imap({"^LOGIN": f"NO {answer}"})):
        told = refusal(campaign.mail.fetch)
    assert (answer in told, meaning in told, "check the user" in told) == (True, True, False)


@pytest.mark.parametrize(
    ("answer", "meaning"),
    [
        ("454 4.7.0 Too many login attempts, please try again later.", LATER),
        ("535 5.7.139 Authentication unsuccessful, basic authentication is disabled.", NO_PASSWORD),
        ("534 5.7.14 Please log in via your web browser and then try again.", "the provider's own site"),
        ("534 5.7.9 Application-specific password required.", WRONG),
        ("535 5.7.8 Username and Password not accepted." + " For more, see the help." * 10, WRONG),
    ],
    ids=range(5),
)
def test_an_smtp_login_is_tried_once_and_its_answer_is_kept(campaign, answer, meaning):
    with serving(Smtp({"^AUTH": answer})) as server:
        told = refusal(campaign.mail.send)
    assert (answer in told, meaning in told, len(server.commands("^AUTH"))) == (True, True, 1)


def test_each_method_of_login_that_a_server_has_is_used(campaign):
    user, password = (b64encode(each.encode()).decode() for each in ("referee", "sésame"))
    answers = {"^AUTH PLAIN": "504 5.7.4 Unknown", "^AUTH LOGIN$": "334 ", user: "334 ", password: "235 Welcome"}
    with serving(Smtp(answers)):
        assert statuses(campaign.mail.send(password="sésame")) == ["sent"] * 3
    with serving(Smtp({"^AUTH": "334 MTIz", f"^{user[:8]}": "235 Welcome"}, methods="CRAM-MD5")):
        assert statuses(campaign.mail.remind()) == ["sent"] * 3


@pytest.mark.parametrize(
    ("script", "command", "meaning"),
    [
        (lambda: Imap(offers="AUTH=XOAUTH2 LOGINDISABLED"), "fetch", "forward your mail"),
        (lambda: Imap(offers="STARTTLS LOGINDISABLED"), "fetch", 'try security = "starttls"'),
        (lambda: Smtp(methods="XOAUTH2"), "send", "forward your mail"),
    ],
)
def test_no_password_goes_to_a_server_that_takes_none(campaign, script, command, meaning):
    with serving(script()) as server:
        assert meaning in refusal(getattr(campaign.mail, command))
    assert server.commands(f"LOGIN|AUTH|{PASSWORD}") == []


def test_microsofts_host_is_refused_before_a_password_is_asked_for(campaign, monkeypatch):
    monkeypatch.delenv("CAMPAIGN_MAIL_PASSWORD")
    monkeypatch.setattr("socket.create_connection", lambda *arguments: pytest.fail("it tried to connect"))
    Path("campaign.mail.toml").write_text('address = "ref@example.org"\n[imap]\nhost = "Outlook.Office365.com"')
    told = refusal(campaign.mail.fetch)
    assert ("not even an app password" in told, "forward your mail" in told, ".eml" in told) == (True, True, True)


def test_the_listed_servers_are_good_settings_and_microsoft_has_none(campaign, cli):
    listed = {each["id"]: each for each in json.loads(cli("mail providers --format json").out)}
    assert (listed["microsoft"]["servers"], "no password works" in listed["microsoft"]["advice"]) == ({}, True)
    saved = campaign.mail.configure({"address": "ref@example.org", **listed["icloud"]["servers"]}).values
    assert (saved["imap"]["security"], saved["smtp"]["security"]) == ("tls", "starttls")
    assert "imap.gmail.com" in cli("mail providers").out


@pytest.mark.parametrize(
    ("script", "command", "meaning"),
    [
        (lambda: Smtp(greeting="421 4.3.2 Service not available"), "send", LATER),
        (lambda: Smtp(greeting="554 5.7.1 Client host blocked"), "send", "turns you away: 554 5.7.1"),
        (lambda: Smtp({"^MAIL": "451 4.3.0 Local error"}), "send", f"{LATER}: 451 4.3.0 Local error"),
        (lambda: Smtp({"^RCPT": "421 4.7.0 Closing"}), "send", f"{LATER}: 421 4.7.0 Closing"),
        (lambda: Imap(greeting="* BYE [UNAVAILABLE] Back soon"), "fetch", LATER),
        (lambda: Imap({"^EXAMINE": "NO [INUSE] Locked"}), "fetch", f"{LATER}: [INUSE] Locked"),
    ],
)
def test_a_busy_server_is_not_blamed_on_the_settings(campaign, script, command, meaning):
    with serving(script()):
        told = refusal(getattr(campaign.mail, command))
    assert (meaning in told, "settings" in told) == (True, False)


@pytest.mark.parametrize("stage", ["^MAIL", "^RCPT", "^DATA", r"^\.$"])
def test_at_a_daily_limit_sending_stops_and_goes_on_another_day(campaign, stage):
    with serving(Smtp({stage: DAILY_LIMIT})) as server:
        told = refusal(campaign.mail.send)
        assert (DAILY_LIMIT in told, "wait a day" in told, len(server.commands("^MAIL"))) == (True, True, 1)
        server.answers.clear()
        assert statuses(campaign.mail.send()) == ["sent"] * 3


@pytest.mark.parametrize(
    ("answers", "refused", "hint"),
    [
        ({f"^RCPT.*{AMAZERS}": "451 4.7.1 Greylisted"}, 1, "try later"),
        ({f"^RCPT.*{AMAZERS}": "552 5.2.2 Over quota"}, 1, "mailbox is full"),
        ({"^RCPT": "554 5.7.1 Relay access denied"}, 3, "the server's own rules"),
        ({"^DATA": "451 4.3.0 Queue error"}, 3, "try later"),
        ({r"^\.$": "554 Looks like spam"}, 3, "the server's own rules"),
    ],
)
def test_a_good_address_is_not_blamed_for_a_refused_mail(campaign, cli, answers, refused, hint):
    with serving(Smtp(answers)):
        ran = cli("mail send")
    [words], told = answers.values(), " ".join(ran.err.split())
    assert (ran.status, told.count(words), told.count(hint), "check the address" in told) == (
        1,
        refused,
        refused,
        False,
    )


def test_a_sender_that_is_refused_late_stops_the_run(campaign):
    with serving(Smtp({r"^\.$": "550 5.7.0 From address is not one of your addresses"})):
        assert "takes no mail from referee@example.org" in refusal(campaign.mail.send)


@pytest.mark.parametrize(
    ("command", "answer"),
    [("BODY", "BODY[] NIL"), ("BODY", 'BODY[] ""'), ("BODY", "BODY[] {0}\n"), ("INTERNAL", "RFC822.SIZE NIL")],
)
def test_a_message_that_comes_empty_is_fetched_again(campaign, command, answer):
    mails = [mail("Spleen rests.", sender=GANG), mail("Wolfgirl rests.", sender=AMAZERS)]
    with serving(Imap({rf"FETCH 1 \({command}": f"* 1 FETCH (UID 1 {answer})\nOK Done"}, mails=mails)) as server:
        assert list(map(targets, campaign.mail.fetch())) == ["Wolfgirl rest", "unavailable"]
        server.answers.clear()
        assert (list(map(targets, campaign.mail.fetch())), campaign.mail.held()) == (["Spleen rest"], [])


@pytest.mark.filterwarnings("ignore:Requiring AUTH")
@pytest.mark.parametrize(
    ("made", "is_named", "hint"),
    [
        ({"issuer": "A root"}, False, "Install Certificates.command"),
        ({"days_ago": 9}, True, "this computer's date"),
        ({"host": "127.0.0.2"}, True, "the host's name"),
    ],
)
def test_a_certificate_is_refused_for_its_real_fault(campaign, made, is_named, hint):
    certificate = write_certificate(Path("server.pem"), **made)
    with smtp_server(certificate) as (_, port), pytest.raises(LedgerError, match="is not trusted") as raised:
        write_settings("smtp", port, "starttls", certificate if is_named else None)
        campaign.mail.send()
    assert (hint in raised.value.hint, "host's name" in raised.value.hint) == (True, "host" in made)
