"""Players settle their own doubts."""

import pytest

from tests.campaigns import stored_rows, team_file
from tests.games.mystery_men.review.table import (
    GUESS,
    MISSPELT,
    PLAYER,
    TEAM,
    answer,
    deeds,
    in_force,
    post,
    prose,
    receipts,
    row,
    write,
)
from tests.mail.post import submit


@pytest.fixture
def offer(campaign, clock):
    """A receipt that offers a guess."""
    post(campaign, MISSPELT)
    clock.wait(seconds=1)
    [receipt] = receipts(campaign)
    return receipt


def test_a_receipt_opens_with_the_doubt_and_a_guess_that_can_be_sent_straight_back(campaign, offer):
    top = offer.get_content().replace("\r", "").partition("Orders in force")[0]
    assert top.index("Moth Wonan") < top.index("We think that you meant")
    sent_back = submit(campaign, answer(offer, top.partition("meant:\n\n")[2].partition("\n\n")[0]))
    assert (deeds(sent_back.orders), sent_back.review, campaign.orders.review()) == (GUESS, False, [])


@pytest.mark.parametrize("words", ["yes", "Yes, that’s right!\n\nThanks,\nPat\n\nSent from my iPhone"])
def test_a_yes_accepts_the_guess_once_and_gets_a_receipt(campaign, offer, words):
    yes = answer(offer, words)
    assert deeds(submit(campaign, yes).orders) == GUESS
    before = stored_rows()
    assert (submit(campaign, yes).status, stored_rows()) == ("duplicate", before)
    [receipt] = receipts(campaign)
    assert "You have confirmed" in prose(receipt.get_content())
    assert (campaign.orders.review(), campaign.issue.resolve().overridden) == ([], [])
    assert "The player confirms" in " ".join(campaign.verify().disclosures)


@pytest.mark.parametrize(("district", "stands"), [("Airport", GUESS), ("Downtown", {"Forklift rest"})])
def test_a_yes_may_quote_the_guess_alone_but_not_change_it(campaign, offer, district, stands):
    words = f"> - Forklift rests.\n> - Moth Woman patrols {district}.\n\nYes."
    assert deeds(post(campaign, words, In_Reply_To=offer["Message-ID"]).orders) == stands


def test_what_is_more_or_less_than_a_yes_to_that_receipt_from_that_team_accepts_nothing(campaign, offer):
    for words in ("Yes?", "Yes 👎", "No", "Yes, but not the second one", "Thanks", "Yes\n\nNote: or maybe not"):
        submit(campaign, answer(offer, words))
        assert in_force(campaign) == {"Forklift rest"}


@pytest.mark.parametrize(
    ("headers", "options"),
    [
        ({"sender": "pat@example.net"}, {}),
        ({"sender": "pat@example.net"}, {"team": TEAM}),
        ({"Authentication_Results": "mx; dmarc=fail"}, {"team": TEAM}),
        ({"Auto_Submitted": "auto-replied"}, {}),
        ({"In_Reply_To": "<another@campaign.invalid>"}, {}),
    ],
)
def test_a_yes_counts_only_from_the_teams_address_and_for_that_receipt(campaign, offer, headers, options):
    submit(campaign, answer(offer, "Yes", **headers), **options)
    assert in_force(campaign) == {"Forklift rest"}


@pytest.mark.parametrize(
    "since",
    [
        lambda campaign: write(campaign, "Forklift rests."),
        lambda campaign: write(campaign, "Forklift rests. Moth Wonan patrols Downtown."),
        lambda campaign: campaign.orders.amend(TEAM, "Forklift rests", reason="By phone"),
        lambda campaign: campaign.orders.confirm(TEAM, keep=True),
    ],
    ids=["orders", "guess", "amendment", "review"],
)
def test_a_yes_to_a_guess_that_is_no_longer_the_latest_is_only_marked(campaign, offer, since):
    since(campaign)
    assert submit(campaign, answer(offer, "Yes")).status == "no-orders"
    assert (in_force(campaign), campaign.orders.review()[-1].words.strip()) == ({"Forklift rest"}, "Yes")


def test_a_player_with_two_teams_need_not_say_which(campaign, offer):
    campaign.team.add(team_file("Duo", "Ann 3/3/3/3", "Bo 3/3/3/3", "Cy 3/3/3/3", more=f'email = "{PLAYER}"'))
    assert deeds(submit(campaign, answer(offer, "Yes")).orders) == GUESS


def test_a_yes_after_the_deadline_is_late_until_the_referee_accepts_it(campaign, offer, clock):
    clock.wait(days=30)
    late = submit(campaign, answer(offer, "Yes"))
    assert (late.timing, deeds(late.orders), len(receipts(campaign))) == ("late", {"Forklift rest"}, 1)
    assert deeds(campaign.orders.review()[0].strict.orders) == GUESS
    accepted = campaign.mail.accept(1)
    assert (accepted.timing, deeds(accepted.orders), campaign.orders.review()) == ("accepted-late", GUESS, [])


def test_a_mail_with_no_orders_is_answered_only_while_the_team_has_none_in(campaign):
    post(campaign, "Lovely weather!")
    [receipt] = receipts(campaign)
    assert "No orders were found in your mail" in receipt.get_content()
    assert row(campaign).status == "silent"
    post(campaign, "Still lovely!")
    assert submit(campaign, answer(receipt, "Forklift rests.")).review is False
    post(campaign, "Raining now.")
    assert (len(receipts(campaign)), len(campaign.orders.review())) == (1, 3)
