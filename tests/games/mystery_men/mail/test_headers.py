"""The headers of the mails that go out."""

from email import message_from_bytes
from email.header import decode_header, make_header
from email.utils import getaddresses
from pathlib import Path

import pytest

from tests.mail.post import mail, submit

LONG = "Heroes, Villains, and Everyone Between: The Long, Strange, Thrilling Saga of Champion City"


def written(deliveries):
    return [message_from_bytes(Path(each.detail).read_bytes()) for each in deliveries]


def ids(campaign, command="send", **options):
    return [each["Message-ID"] for each in written(getattr(campaign.mail, command)(out="out", **options))]


def words(header):
    return str(make_header(decode_header(header.replace("\r\n", "").replace("\n", ""))))


def test_a_waiting_mail_keeps_its_id_whatever_is_recorded(campaign):
    submit(campaign, mail("Spleen rests."))
    before = ids(campaign, dry_run=True), ids(campaign, "remind", dry_run=True)
    campaign.ruling.xp("Spleen", 1, reason="Study")
    assert (ids(campaign), ids(campaign, "remind")) == before
    assert len({*before[0], *before[1]}) == 6


def test_each_revision_has_an_id_of_its_own_and_keeps_it_while_it_waits(campaign):
    sent = ids(campaign)
    for _ in range(2):
        campaign.ruling.xp("Spleen", 1, reason="Study")
        waiting = ids(campaign, dry_run=True, revised=True)
        campaign.ruling.xp("Spleen", 1, reason="More study")
        assert ids(campaign, revised=True) == waiting
        sent += waiting
    assert len(set(sent)) == 9


@pytest.mark.parametrize(
    "name", [LONG, f'{LONG} "II" \\ (a@b); <c>', f"Señor, {LONG}, Niño", "英雄, " * 45 + "終"], ids=range(4)
)
def test_any_name_stays_one_sender_and_any_subject_stays_itself(campaign, name):
    Path("campaign.mail.toml").write_text(f"address = 'ref@example.org'\nname = '{name}'", encoding="utf-8")
    submit(campaign, mail("Spleen rests.").replace(b"Orders", name.replace("@", " at ").encode()))
    deliveries = campaign.mail.send(out="out")
    for delivery, sent in zip(deliveries, written(deliveries), strict=True):
        [(shown, address)] = getaddresses([sent["From"].replace("\r\n", "")])
        assert (words(shown), address, words(sent["Subject"])) == (name, "ref@example.org", delivery.subject)
        assert max(map(len, Path(delivery.detail).read_bytes().splitlines())) <= 998
