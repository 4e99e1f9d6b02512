"""A team's mail that the provider has filed as junk. Dovecot marks the folder Ongewenst as that."""

from pathlib import Path

import pytest

from tests.campaigns import stored_rows
from tests.mail.post import AMAZERS, GANG, mail, targets
from tests.mail.scripted import Imap, serving

JUNK, STRANGER = "Ongewenst", "pills@example.net"


def fetched(campaign, **options):
    return list(map(targets, campaign.mail.fetch(**options)))


def deliver_to(inbox, folder, *mails):
    inbox.client.create(folder)
    inbox.deliver(*mails, folder=folder)


@pytest.mark.parametrize("folder", [JUNK, "Junk", "INBOX.spam"])
def test_a_teams_junk_is_held_and_left_as_it_was(campaign, inbox, folder):
    stranger = mail("Cheap pills", sender=f'"{GANG}" <{STRANGER}>')
    deliver_to(inbox, folder, stranger, mail("Spleen rests.", sender=GANG.upper()))
    assert (fetched(campaign), campaign.log(kind="orders")) == (["held"], [])
    [held] = campaign.mail.held()
    assert (held.team, "junk folder" in held.reason) == ("Goodguy Gang", True)
    assert b"pills" not in b"".join(row[3] for row in stored_rows())
    inbox.client.select(folder, readonly=True)
    assert inbox.client.search(None, "UNSEEN", "UNDELETED")[1] == [b"1 2"]
    assert targets(campaign.mail.accept(held.number)) == "Spleen rest"
    before = stored_rows()
    assert (fetched(campaign), fetched(campaign, since="2020-01-01"), stored_rows()) == ([], [], before)


def test_each_folder_keeps_its_own_place(campaign, inbox):
    inbox.deliver(mail("Spleen rests."), mail("Baby rests."))
    assert len(fetched(campaign)) == 2
    deliver_to(inbox, JUNK, mail("Wolfgirl rests.", sender=AMAZERS), *(mail(f"Hello {n}") for n in range(3)))
    assert fetched(campaign) == ["held"] * 4
    inbox.deliver(mail("Knight rests."))
    inbox.deliver(mail("Hello again"), folder=JUNK)
    totals = []
    assert len(campaign.mail.fetch(progress=lambda done, total: totals.append(total))) == 2
    assert totals == [1, 1]


def test_a_message_that_is_moved_to_or_from_the_junk_counts_once(campaign, inbox):
    good, filed = mail("Spleen rests."), mail("Baby rests.")
    inbox.deliver(good)
    deliver_to(inbox, JUNK, good, filed)
    assert fetched(campaign) == ["Spleen rest", "held"]
    inbox.deliver(filed)
    assert (fetched(campaign), len(campaign.mail.held())) == ([], 1)


def test_a_graver_reason_to_hold_junk_is_the_one_given(campaign, inbox):
    forged, away = mail("Spleen rests.", Authentication_Results="mx; dmarc=fail"), mail("Away", Auto_Submitted="yes")
    deliver_to(inbox, JUNK, forged, away)
    assert fetched(campaign) == ["held", "automatic"]
    assert "forged" in campaign.mail.held()[0].reason


def test_a_yes_among_the_junk_waits_for_the_referee(campaign, inbox):
    inbox.deliver(mail("Splene, go and patrl Downtown I guess"))
    assert campaign.mail.fetch()[0].proposal
    [receipt] = [each for each in campaign.mail.send(out="out") if each.kind == "receipt"]
    id = Path(receipt.detail).read_text().partition("Message-ID: ")[2].split()[0]
    deliver_to(inbox, JUNK, mail("Yes", In_Reply_To=id))
    assert fetched(campaign) == ["held"]
    assert targets(campaign.mail.accept(1)) == "Spleen Downtown"


def test_a_junk_folder_that_the_settings_name_is_read_as_any_other(campaign, inbox):
    deliver_to(inbox, JUNK, mail("Spleen rests."))
    with Path("campaign.mail.toml").open("a") as settings:
        settings.write(f'folder = "{JUNK}"')
    assert fetched(campaign) == ["Spleen rest"]


def test_a_strangers_junk_is_not_downloaded_and_a_closed_folder_stops_nothing(campaign):
    header = f"From: {STRANGER}\n\n"
    answers = {
        "^LIST": '* LIST (\\junk) "/" {4}\nShut\n* LIST (\\HasNoChildren \\Junk) "/" "[Gmail]/Spam"\nOK Done',
        '^EXAMINE "Shut"': "NO [NOPERM] Not yours",
        "FIELDS": f"* 1 FETCH (BODY[HEADER.FIELDS (FROM)] {{{len(header) + 2}}}\n{header} UID 1)\nOK Done",
    }
    with serving(Imap(answers, mails=[mail("Spleen rests.")])) as server:
        assert fetched(campaign) == ["Spleen rest", "unavailable"]
    assert server.commands("EXAMINE|PEEK")[-2:] == [
        'EXAMINE "[Gmail]/Spam"',
        "UID FETCH 1 (UID BODY.PEEK[HEADER.FIELDS (FROM)])",
    ]
