"""Against aiosmtpd, and into a folder."""

from email import message_from_bytes, message_from_string, policy
from html import escape
from pathlib import Path

import pytest

from ledger import LedgerError
from tests.campaigns import refusal, stored_rows, team_file, text
from tests.mail.post import AMAZERS, GANG, SEVEN, mail, message, reading, submit, write_settings
from tests.mail.servers import smtp_server

HEROES = ("Ann 3/3/3/3", "Bo 3/3/3/3", "Cy 3/3/3/3")


def summary(deliveries):
    return [f"{each.kind} {each.address.partition('@')[0]} {each.status}" for each in deliveries]


def body(sent, kind="plain"):
    return sent.get_body([kind]).get_content().replace("\r\n", "\n")


def test_a_receipt_is_threaded_under_its_mail_and_goes_to_the_teams_own_address(campaign, postbox):
    orders = message("Spleen rests.", subject="RE: Señor", References="<first@x>", Reply_To="forger@example.net")
    given = submit(campaign, orders.as_bytes())
    campaign.mail.send()
    receipt = postbox.to(GANG)[0]
    assert (receipt["Subject"], receipt["In-Reply-To"]) == ("Re: Señor", orders["Message-ID"])
    assert (receipt["References"].split(), body(receipt).strip()) == (["<first@x>", orders["Message-ID"]], given.text)
    assert postbox.to("forger@example.net") == []


def test_each_team_gets_its_own_sheet_and_no_other_address(played, postbox):
    played.ruling.xp("Spleen", 30, reason="Study")
    played.mail.send()
    for address, team in ((GANG, "Goodguy Gang"), (AMAZERS, "Amazing Amazers"), (SEVEN, "Strike Force Seven")):
        bulletin = postbox.to(address)[-1]
        assert body(bulletin).strip() == played.bulletin(team=team)
        assert f"<h2>Your team: {team}</h2>" in body(bulletin, "html")
        whole = str(bulletin.items()) + body(bulletin) + body(bulletin, "html")
        assert [each for each in (GANG, AMAZERS, SEVEN) if each in whole] == [address]
    sheet = body(postbox.to(GANG)[-1]).partition("Your team")[2]
    assert "has 33 XP: enough for Power 5" in next(line for line in sheet.splitlines() if "Spleen" in line)


def test_the_bulletin_goes_once_unless_its_turn_or_its_announcement_changes(campaign):
    assert len(campaign.mail.send(out="out")) == 3
    submit(campaign, mail("Spleen rests."))
    assert summary(campaign.mail.send(out="out")) == ["receipt goodguys written"]
    assert [len(campaign.mail.send(out="out", revised=True)) for _ in range(2)] == [3, 0]
    campaign.issue.announce(text('title = "Second thoughts"'))
    assert len(campaign.mail.send(out="out")) == 3
    campaign.issue.resolve(force=True)
    assert [len(campaign.mail.send(out="out")) for _ in range(2)] == [3, 0]
    assert len(list(Path("out").iterdir())) == 13


def test_a_dry_run_needs_no_settings_and_counts_nothing_as_sent(campaign):
    before = stored_rows()
    assert {each.status for each in (*campaign.mail.send(dry_run=True), *campaign.mail.remind(dry_run=True))} == {
        "waiting"
    }
    campaign.mail.send(dry_run=True, out="preview")
    assert (len(list(Path("preview").iterdir())), stored_rows()) == (3, before)
    assert "campaign template mail" in refusal(campaign.mail.send)


def test_no_receipt_goes_for_orders_that_were_taken_back(campaign):
    submit(campaign, mail("Spleen rests."))
    campaign.undo()
    campaign.issue.resolve(force=True)
    assert {each.kind for each in campaign.mail.send(dry_run=True)} == {"bulletin"}


def test_a_lost_connection_is_finished_without_mailing_anyone_twice(played, postbox):
    postbox.capacity = 4
    with pytest.raises(LedgerError, match=r"lost the connection.*after sending 4 mails"):
        played.mail.send()
    postbox.capacity = None
    assert len(played.mail.send()) == 2
    assert [len(postbox.to(each)) for each in (GANG, AMAZERS, SEVEN)] == [2, 2, 2]


def test_a_refused_recipient_does_not_stop_the_rest(campaign, postbox, cli):
    campaign.team.add(team_file("Duo", *HEROES))
    postbox.unknown = {AMAZERS}
    ran = cli("mail send")
    assert (ran.status, len(postbox.mails)) == (1, 2)
    assert f"was refused for {AMAZERS}: 550 No such user" in ran.err
    assert "Duo has no mail address" in ran.err
    postbox.unknown = set()
    assert sorted(summary(campaign.mail.send())) == ["bulletin  no-address", "bulletin amazers sent"]


def test_a_wrong_password_is_a_clear_error(campaign, postbox):
    assert "refused the password" in refusal(campaign.mail.send, password="wrong")


@pytest.mark.filterwarnings("ignore:Requiring AUTH")
@pytest.mark.parametrize("security", ["tls", "starttls"])
def test_a_certificate_is_checked(campaign, certificate, security):
    with smtp_server(certificate, security) as (postbox, port):
        write_settings("smtp", port, security)
        assert "is not trusted" in refusal(campaign.mail.send)
        write_settings("smtp", port, security, certificate)
        campaign.mail.send()
    assert len(postbox.mails) == 3


def test_nothing_goes_in_the_clear_to_a_server_without_starttls(campaign, certificate):
    with smtp_server(certificate, "none") as (_, port):
        write_settings("smtp", port, "starttls")
        assert "does not offer STARTTLS" in refusal(campaign.mail.send)


def test_only_silent_teams_are_reminded_and_once_a_day(played, postbox, clock):
    submit(played, mail("Wolfgirl rests.", sender=AMAZERS))
    assert sorted(summary(played.mail.remind())) == ["reminder goodguys sent", "reminder seven sent"]
    assert played.mail.remind() == []
    reminder = body(postbox.to(GANG)[0])
    assert "- Mr. Spleen patrols Burns Industrial Park." in reminder
    assert reading(played, mail(f"Baby rests.\n\n{reminder}")) == "Baby rest"
    clock.wait(days=1)
    assert len(played.mail.remind()) == 2
    clock.wait(days=30)
    assert "the deadline of issue 2 passed" in refusal(played.mail.remind)


def test_a_name_or_a_subject_adds_no_header_and_no_tag(campaign):
    name = "<script>x</script> =?utf-8?q?=0ABcc:_a?="
    assert "line break" in refusal(campaign.team.add, team_file("Duo\\nBcc: spy", *HEROES))
    campaign.team.add(team_file(name, *HEROES, more='email = "duo@example.org"'))
    campaign.orders.submit(text("Ann rests."))
    submit(campaign, mail("Spleen rests.").replace(b"Orders", b"=?utf-8?q?a=0D=0ABcc:_spy@example.net?="))
    for each in (*campaign.mail.send(out="out"), *campaign.mail.remind(out="out")):
        sent = message_from_bytes(Path(each.detail).read_bytes(), policy=policy.default)
        assert ("Bcc" in sent, sent["To"], Path(each.detail).parent) == (False, each.address, Path("out"))
        if each.kind == "bulletin":
            assert ("<script" in body(sent, "html"), "&lt;script" in body(sent, "html")) == (False, True)


def test_a_bulletin_can_be_printed_as_html_or_as_a_mail(played, cli):
    sent = message_from_string(cli("bulletin --format eml").out, policy=policy.default)
    assert (sent["Subject"], sent["To"]) == ("Test #1: Peril off the Grand Banks", None)
    assert (body(sent).strip(), body(sent, "html").strip()) == (
        played.bulletin(),
        cli("bulletin --format html").out.strip(),
    )


def test_a_seal_survives_being_quoted_and_saved(campaign, cli):
    receipt = submit(campaign, mail("Señor Niño rests.", sender=AMAZERS)).text
    reply = "Thanks\n\n" + "\n".join(f"> {line}" for line in receipt.splitlines())
    page = f"<blockquote><div>{escape(receipt).replace(chr(10), '<br>')}</div></blockquote>"
    printable, forwarded = message(""), message("See this.")
    printable.set_content(reply, cte="quoted-printable", charset="iso-8859-1")
    forwarded.add_attachment(message(receipt))
    for each in (printable, message(html=page), message(reply, page), forwarded):
        Path("saved.eml").write_bytes(each.as_bytes())
        assert " ".join(cli("verify --seal saved.eml").out.split()).count("those that the referee signed") == 1
    Path("saved.eml").write_bytes(mail(html=page.replace("rests", "patrols")))
    assert "not those that its seal signs" in cli("verify --seal saved.eml").err
