"""The addresses that the referee publishes, and the links that follow from them."""

from email import message_from_bytes, policy
from pathlib import Path

import pytest

from tests.campaigns import refusal


def test_either_address_is_published_kept_withdrawn_and_undone(campaign, cli):
    assert cli("contact").out == "Mail: not published\nSite: not published\n"
    cli("contact --address referee@example.org")
    assert "referee@example.org\nSite: https://example.org/" in cli("contact --site example.org").out
    before = campaign.about().position
    campaign.contact(address=" referee@example.org ")
    assert campaign.about().position == before
    assert cli("contact --withdraw").out.count("not published") == 2
    campaign.undo(reason="A slip")
    assert (campaign.contact().address, cli("verify").status) == ("referee@example.org", 0)


@pytest.mark.parametrize("written", ["Example.org/My City", " HTTPS://example.org/My%20City/index.html#top "])
def test_the_sites_address_is_that_of_its_folder(campaign, written):
    assert campaign.contact(site=written).site == "https://example.org/My%20City/"


@pytest.mark.parametrize(
    "given",
    [
        {"site": "javascript:alert(1)"},
        {"site": "C:\\site"},
        {"address": "Pat <pat@example.org>"},
        {"address": "a@example.org?bcc=b@example.org"},
    ],
)
def test_what_is_no_address_is_refused(campaign, given):
    assert " is not " in str(refusal(campaign.contact, **given))


def test_bulletins_and_reminders_link_to_the_form_once_the_site_is_published(campaign):
    assert ("How to write orders" in campaign.bulletin(), "orders.html" in campaign.bulletin()) == (True, False)
    campaign.contact(address="referee@example.org", site="example.org/city")
    assert "Mail them to referee@example.org" in campaign.bulletin()
    reminder = message_from_bytes(Path(campaign.mail.remind(out="out")[0].detail).read_bytes(), policy=policy.default)
    campaign.issue.resolve(force=True)
    assert all("https://example.org/city/orders.html" in each for each in (reminder.get_content(), campaign.bulletin()))
