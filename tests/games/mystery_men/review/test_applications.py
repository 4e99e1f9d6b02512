"""A sign-up mail is held until the referee accepts it."""

from pathlib import Path

import pytest

from tests.campaigns import refusal, text
from tests.games.mystery_men.review.test_terminal import typing  # noqa: F401
from tests.mail.fixtures import certificate, dovecot, inbox, password  # noqa: F401
from tests.mail.post import mail, submit
from tests.publish.site.forms import quoted

PAT, NIGHT_SHIFT = "pat@example.net", "nightshift@example.org"
FORM = """[Sign-up form]
[Team] Lamplighters [Headquarters] Airport
[Hero] Wick [Power] 3 [Speed] 3 [Wits] 3 [Focus] 4
[Flavour] Everyone patrols Downtown. [Secret identity] Ada Quillfeather
[Hero] Tallow [Power] 3 [Speed] 3 [Wits] 4 [Focus] 3
[Hero] Snuff [Power] 3 [Speed] 4 [Wits] 3 [Focus] 3
[End of form]
"""


def sent_to(campaign, address):
    return [each.kind for each in campaign.mail.send(out="out") if each.address == address]


@pytest.mark.parametrize(
    ("body", "sender", "team"),
    [
        (FORM, PAT, None),
        (quoted(FORM), PAT, None),
        (f"Forklift rests.\n\n{FORM}", NIGHT_SHIFT, None),
        (quoted(FORM), NIGHT_SHIFT, None),
        (FORM, PAT, "Night Shift"),
    ],
)
def test_it_is_neither_played_nor_answered_whoever_sends_it(campaign, body, sender, team):
    campaign.mail.send(out="out")
    before = campaign.about().position
    held = submit(campaign, mail(body, sender=sender), team=team)
    assert (held.status, held.application, held.number) == ("held", True, 1)
    assert "application" in str(refusal(campaign.mail.accept, 1, team="Night Shift"))
    assert (campaign.about().position, campaign.mail.send(dry_run=True)) == (before, [])
    campaign.mail.dismiss(1)
    assert (campaign.orders.review(), campaign.mail.send(dry_run=True)) == ([], [])


def test_one_key_registers_the_team_with_the_senders_address_and_a_welcome(campaign, inbox, typing):  # noqa: F811
    inbox.deliver(mail(FORM, sender=PAT))
    assert "the application of a new team, Lamplighters" in typing("mail fetch").err
    ran = typing("orders review", "a")
    assert ("- Wick 3/3/3/4" in ran.out, "Lamplighters has joined." in ran.out) == (True, True)
    assert (sent_to(campaign, PAT), sent_to(campaign, PAT)) == (["welcome", "bulletin"], [])
    receipt = submit(campaign, mail(f"Wick rests.\n\nOn Monday, I wrote:\n{quoted(FORM)}", sender=PAT))
    assert (receipt.team, len(receipt.orders), campaign.mail.fetch(since="2020-01-01")) == ("Lamplighters", 1, [])


def test_a_secret_identity_and_the_address_stay_private(campaign):
    submit(campaign, mail(FORM, sender=PAT))
    campaign.mail.accept(1)
    campaign.mail.send(out="out")
    campaign.issue.resolve(force=True)
    campaign.site("site")
    assert "Quillfeather" in str(campaign.team.show("Lamplighters", private=True))
    public = b"".join(path.read_bytes() for path in Path("site").iterdir())
    assert [each in public for each in (b"Tallow", b"Quillfeather", PAT.encode())] == [True, False, False]
    assert not any(b"Quillfeather" in path.read_bytes() for path in Path("out").iterdir())


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("[Secret identity]", "[Secret identiy]", "the form has no [Secret identiy]"),
        ("[End of form]", "", "stops before"),
        ("[Power] 3", "[Power] 5", "may cost 16"),
        ("Snuff", "Forklift", "is taken by Forklift"),
        ("[Headquarters]", "[Email] else@example.org [Headquarters]", "the form has no [Email]"),
    ],
)
def test_one_with_a_fault_says_why_and_stays_held(campaign, old, new, fault):
    submit(campaign, mail(FORM.replace(old, new, 1), sender=PAT))
    assert fault in str(refusal(campaign.mail.accept, 1))
    [item] = campaign.orders.review()
    assert fault in item.application.faults[0]


def test_after_an_undo_no_welcome_goes_and_the_mail_can_be_held_again(campaign):
    application = mail(FORM, sender=PAT)
    submit(campaign, application)
    campaign.mail.accept(1)
    assert submit(campaign, application).status == "duplicate"
    campaign.undo(reason="A slip")
    assert (sent_to(campaign, PAT), submit(campaign, application).number) == ([], 2)


def test_a_pasted_form_is_a_team_file_and_never_orders(campaign):
    assert "sign-up form" in str(refusal(campaign.orders.submit, text(FORM), team="Night Shift"))
    assert "is a sign-up mail" in str(refusal(campaign.team.add, text(mail(FORM).decode())))
    assert campaign.team.add(text(FORM))[0].team == "Lamplighters"
