import random
import re
import textwrap
from email.message import EmailMessage
from pathlib import Path

import pytest

from ledger import Campaign, LedgerError
from tests.campaigns import ORDERS, new_campaign, refusal, send_sample_orders, text


def quoted(mail):
    return "Thanks!\n\nOn Monday you wrote:\n" + "".join(f"> {line}\r\n" for line in mail.splitlines())


def rewrapped(mail, width=70):
    return "\n".join(f"> > {line}" for line in textwrap.wrap(" ".join(quoted(mail).split()), width - 4))


def as_mail(encoding, charset="utf-8"):
    def save(mail):
        message = EmailMessage()
        message["Subject"] = "Fwd: your orders"
        message.set_content(rewrapped(mail, 200), cte=encoding, charset=charset)
        return message.as_string()

    return save


def check(campaign, mail):
    Path("mail").write_text(mail, "utf-8")
    return campaign.verify(seals=["mail"]).seals


@pytest.mark.parametrize(
    "save",
    [
        str,
        quoted,
        rewrapped,
        lambda mail: rewrapped(mail, 20),
        as_mail("base64"),
        as_mail("quoted-printable", "latin-1"),
    ],
    ids=["plain", "quoted", "rewrapped", "narrow", "base64", "quoted-printable"],
)
def test_seals_survive_being_quoted_wrapped_and_saved(campaign, save):
    mails = [receipt.text for receipt in send_sample_orders(campaign)]
    campaign.issue.resolve()
    mails += [campaign.bulletin(), campaign.bulletin(format="markdown")]
    found = check(campaign, save("\n\n".join(mails)))
    assert [("history holds" in each, "words are those" in each) for each in found] == (
        [(True, True)] * 3 + [(True, False)] * 2
    )


def test_every_bulletin_and_receipt_ends_with_a_seal(campaign):
    mails = [campaign.bulletin(), campaign.orders.submit(ORDERS[1])[0].text]
    mails.append(campaign.orders.amend("Goodguy", "Spleen rests", reason="He phoned").text)
    assert [mail.splitlines()[-1] for mail in mails] == ["-- END SEAL --"] * 3


def test_a_file_with_no_seal_is_an_error(played):
    with pytest.raises(LedgerError, match="there is no seal in mail"):
        check(played, "Dear referee, I have lost the seal.")


def test_a_player_cannot_alter_a_receipt(campaign):
    [receipt] = campaign.orders.submit(ORDERS[1])
    with pytest.raises(LedgerError, match="words are not those that its seal signs"):
        check(campaign, receipt.text.replace("Burns Industrial Park", "Downtown"))
    assert "receipt itself is not in the file" in check(campaign, receipt.text[receipt.text.index("-- BEGIN") :])[0]


def test_any_changed_digit_of_a_seal_is_refused_even_beside_a_good_one(played):
    mail, chance = played.bulletin(), random.Random(1)
    start = mail.index("BEGIN SEAL")
    digits = [found.start() for found in re.compile("[0-9a-f]").finditer(mail, start)]
    for at in chance.sample(digits, 25):
        for other in (chance.choice("0123456789abcdef".replace(mail[at], "")), "x", ""):
            with pytest.raises(LedgerError):
                check(played, mail + mail[:at] + other + mail[at + 1 :])


def test_a_seal_of_another_campaign_with_the_same_key_is_refused(played, tmp_path):
    with new_campaign(tmp_path / "other") as other, pytest.raises(LedgerError, match="another campaign"):
        check(played, other.bulletin())


def test_a_receipt_shows_orders_that_a_retcon_dropped(campaign):
    [receipt] = campaign.orders.submit(ORDERS[1])
    campaign.undo()
    [said] = check(campaign, receipt.text)
    assert "No longer played on canon" in said
    assert "Mr. Spleen patrols Burns Industrial Park" in said


def test_a_new_key_is_public_and_old_seals_and_rolls_still_stand(played):
    mail, address, old_key = (
        played.bulletin(),
        played.roll("d6", by="referee").address,
        Path("campaign.key").read_text(),
    )
    change = played.rekey(reason="A leak")
    assert (change.endorsed, change.unprovable, Path("campaign.key").stat().st_mode & 0o777) == (True, [], 0o600)
    assert change.commitment in played.bulletin()
    assert "signed by the old one: A leak" in " ".join(played.bulletin().split())
    played.issue.resolve(force=True)
    assert (played.audit(address).verdict, len(check(played, mail + played.bulletin()))) == ("proved", 2)
    Path("campaign.key").write_text(old_key)
    assert "not the key of this campaign" in refusal(played.story, "Hello")


def test_a_campaign_with_a_lost_key_plays_on_and_says_what_cannot_be_proved(campaign):
    address = campaign.roll("d6", by="referee").address
    campaign.orders.submit(ORDERS[0])
    Path("campaign.key").unlink()
    change = campaign.rekey()
    assert (change.endorsed, change.unprovable) == (False, [address])
    assert "lost" in campaign.audit(address).why
    campaign.what_if("replayed")
    assert campaign.diff("main", "replayed").parting is None
    campaign.orders.submit(*ORDERS[1:])
    campaign.issue.resolve()
    assert [campaign.audit(each).verdict for each in (address, "1/focus/wolfgirl")] == ["unprovable", "proved"]
    # The roll, and its copy on the side timeline.
    assert campaign.verify().unrevealed_rolls == 2


def test_a_seed_committed_after_the_last_order_proves_nothing(campaign):
    send_sample_orders(campaign)
    assert campaign.rekey().needs_an_order
    campaign.issue.resolve()
    proof = campaign.audit("1/focus/wolfgirl")
    assert (proof.verdict, "after the last order" in proof.why) == ("unprovable", True)
    assert "No roll of this turn can be proved" in campaign.verify().disclosures[-1]


def test_rekey_leaves_another_campaigns_key_alone(played):
    Path("campaign.key").unlink()
    Campaign.new("Other", "other.db", key="campaign.key").close()
    before = Path("campaign.key").read_text()
    assert "move this one away" in refusal(played.rekey)
    assert Path("campaign.key").read_text() == before


def test_an_old_seal_pasted_into_orders_does_not_spoil_their_receipt(campaign):
    old = campaign.bulletin()
    [receipt] = campaign.orders.submit(text(f"Spleen rests.\n\n{old[old.index('-- BEGIN') :]}"))
    assert ["words are those" in said for said in check(campaign, receipt.text)] == [True]
