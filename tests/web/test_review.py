"""Reviewing, adding and amending orders at the desk."""

from io import BytesIO

import pytest

from ledger.web.order_form import in_words
from tests.campaigns import ORDERS, new_campaign, send_sample_orders, stored_rows, text
from tests.mail.post import mail

DOUBTFUL = "Wolfgril patrols Downtown alone. <i>Or should she?</i>"
AMAZERS = "Amazing Amazers"


def settle(page, press=None, **typed):
    return page.submit(page.html.css_first("form[id^=settle]").id, press, **typed)


def in_force(campaign, team=AMAZERS):
    return [in_words(order) for each in campaign.issue.recall(1).teams if each.team == team for order in each.orders]


def row_of(page, hero):
    return [each.attributes["value"] for each in page.html.css("[name=hero]")].index(hero)


@pytest.mark.parametrize(("press", "keep"), [("Accept", False), ("Keep", True)])
def test_one_key_records_what_the_command_would_and_goes_home(campaign, tmp_path, clock, visit, press, keep):
    with new_campaign(tmp_path / "twin", clock) as twin:
        for each in (campaign, twin):
            each.orders.submit(text(DOUBTFUL), team=AMAZERS)
        twin.orders.confirm(AMAZERS, keep=keep)
        page = visit().get("/review")
        assert ("<i>Or should" in page.html.css_first(".words").text(), page.html.css(".words i")) == (True, [])
        assert "should she" in "".join(each.text() for each in page.html.css(".words mark"))
        assert settle(page, press).html.css_first(".steps")
        assert [each.summary for each in campaign.log()[-2:]] == [each.summary for each in twin.log()[-2:]]
        assert in_force(campaign) == in_force(twin) == ([] if keep else ["Wolfgirl patrols Downtown, alone."])


def test_the_lists_edit_a_message_and_a_nickname_is_remembered_if_ticked(campaign, visit):
    campaign.orders.submit(text("Wolfie patrols Downtown."), team=AMAZERS)
    page = visit().get("/review")
    row = row_of(page, "Wolfgirl")
    assert "does not go with" in settle(page, **{f"does-{row}": "rest:", f"how-{row}": "alone"}).fault
    settle(page, remember="Wolfie", **{f"does-{row}": "rest:", f"spends-{row}-0": "wits:"})
    assert in_force(campaign) == ["Wolfgirl raises Wits by one.", "Wolfgirl rests."]
    assert not campaign.orders.check(text("Wolfie rests."), team=AMAZERS)[0].review


def test_a_strangers_mail_is_skipped_dismissed_or_given_a_team(campaign, visit):
    for words in ("Buy capes", "Wolfgirl rests."):
        campaign.orders.submit(BytesIO(mail(words, sender="who@example.com")))
    page = visit().get("/review")
    page = page.visitor.get(page.html.css_first("[data-key=s]").attributes["href"])
    assert "no team is chosen" in settle(page).fault.lower()
    home = settle(page, team=AMAZERS)
    assert (in_force(campaign), "1 mail is held" in home.text) == (["Wolfgirl rests."], True)
    settle(home.visitor.get("/review"), "Dismiss")
    assert campaign.orders.review() == []


def test_pasted_words_and_dropped_files_are_recorded(campaign, visit):
    page, before = visit().get("/review"), stored_rows()
    assert "no message" in page.submit("orders").fault
    assert "Outlook's own format" in page.submit("orders", files=(BytesIO(b"\xd0\xcf"), "orders.MSG")).fault
    assert stored_rows() == before
    files = [(BytesIO(path.read_bytes()), path.name) for path in ORDERS[1:]]
    page = page.submit("orders", files=files, text=ORDERS[0].read_text().replace("\n", "\r\n"))
    assert {each.status for each in campaign.orders.status()} == {"received"}
    page.submit("orders", files=(BytesIO(mail("Start over. Wolfgirl rests.", sender="amazers@example.org")), "a.eml"))
    assert in_force(campaign) == ["Wolfgirl rests."]


def test_an_amendment_records_only_what_was_changed(campaign, visit):
    send_sample_orders(campaign)
    campaign.orders.submit(text("Wolfgirl raises Wits by one."), team=AMAZERS)
    others = [line for line in in_force(campaign) if "Wolfgirl" not in line]
    page = visit().get("/orders/amazing-amazers")
    row = row_of(page, "Wolfgirl")
    assert "Nothing was changed" in page.submit("amend", reason="None").fault
    changes = {f"does-{row}": "rest:", f"spends-{row}-0": "", f"how-{row}": None}
    refused = page.submit("amend", **changes)
    assert ("no reason" in refused.fault, refused.fields("amend")[f"does-{row}"]) == (True, ["rest:"])
    refused.submit("amend", reason="By phone")
    assert in_force(campaign) == [*others, "Wolfgirl rests."]
    assert others[0].split()[0] not in campaign.log()[-1].summary.replace(AMAZERS, "")


def test_an_application_joins_on_one_key_unless_it_has_faults(campaign, visit):
    heroes = [f"[Hero] {name} [Power] 3 [Speed] 3 [Wits] 3 [Focus] 3" for name in ("Anvil", "Bramble", "Cinder")]
    for own in (heroes[:1], heroes):
        form = "\n".join(["[Sign-up form] [Team] Newcomers [Headquarters] Downtown", *own, "[End of form]"])
        campaign.orders.submit(BytesIO(mail(form, sender="new@example.com")))
    page = visit().get("/review")
    assert ("3 to 5 heroes" in page.text, page.html.css("[data-key=a]")) == (True, [])
    assert "Newcomers has joined" in settle(settle(page, "Dismiss"), "Accept").text
    assert "Newcomers" in [row.team for row in campaign.standings()]


@pytest.mark.parametrize(("district", "has_guess"), [("Downtwon", True), ("Xanadu", False)])
def test_a_guess_that_adds_nothing_is_not_called_one(campaign, visit, district, has_guess):
    campaign.orders.submit(text(f"Wolfgirl patrols {district}."), team=AMAZERS)
    page = visit().get("/review")
    assert ("The best guess" in page.text, "There is no guess" in page.text) == (has_guess, not has_guess)
