"""From a message to the orders that stand: duplicates, second thoughts, and who counts as silent."""

from datetime import timedelta
from pathlib import Path

import pytest

from tests.campaigns import text
from tests.games.mystery_men.review.table import PLAYER, TEAM, deeds, post, prose, row, write
from tests.given import SAMPLES
from tests.mail.post import mail, submit

HEROES = ("Caffeine", "Forklift", "Woman")


@pytest.mark.parametrize("name", ["the Clockmaker", "the Stoped Cloks"])
def test_a_mission_that_is_nearly_named_is_a_problem_with_the_mission_proposed(campaign, name):
    receipt = post(campaign, f"Everyone goes after {name}.")
    assert (receipt.orders, len(receipt.problems)) == ([], 1)
    assert deeds(receipt.proposal) == {f"{hero} Clocks" for hero in HEROES}
    assert deeds(campaign.orders.confirm(TEAM).orders) == deeds(receipt.proposal)


def test_a_what_if_reads_orders_against_their_own_issue_and_plays_each_once(campaign, clock):
    clock.wait(days=1)
    Path("lost.txt").write_text("Night Shift, issue 1\nEveryone goes after the Stopped Clocks.")
    Path("lost.eml").write_bytes(mail("Everyone goes after the Stopped Clocks.", sender=PLAYER, arrived=clock.now))
    clock.wait(days=30)
    campaign.issue.resolve()
    for kind in ("txt", "eml"):
        campaign.what_if(kind, orders=[f"lost.{kind}"] * 2)
        [entry] = [each for each in campaign.log(kind="orders", timeline=kind) if each.kind == "orders"]
        assert (entry.issue, "Moth Woman take the mission Stopped Clocks" in entry.summary) == (1, True)


def test_saving_xp_withdraws_an_earlier_raise(campaign):
    campaign.ruling.xp("Forklift", 9, reason="Study")
    for save in (write, lambda campaign, words: campaign.orders.amend(TEAM, words, reason="By phone")):
        assert "Forklift focus" in deeds(post(campaign, "Forklift raises Focus and rests.").orders)
        assert deeds(save(campaign, "Forklift saves his XP and rests.").orders) == {"Forklift rest"}


def test_the_same_words_count_again_only_if_they_arrived_later(campaign, clock):
    sent = list(enumerate(("Start over.", "Forklift patrols Downtown.", "Start over.")))
    for duplicate in (False, True):
        given = [write(campaign, words, received=clock.now + timedelta(seconds=n)) for n, words in sent]
        assert ([each.duplicate for each in given], given[-1].orders) == ([duplicate] * 3, [])
    assert write(campaign, "Start over.").duplicate


def test_the_same_text_for_the_same_day_is_the_same_message(campaign, clock):
    today = clock.now.date()
    write(campaign, "Forklift rests.", received=today)
    clock.wait(microseconds=1)
    assert write(campaign, "Forklift rests.", received=today).duplicate


def test_a_text_that_differs_only_in_its_leftovers_is_a_new_message(campaign):
    texts = ["Forklift rests.", *(f"Forklift rests.\n\nMy {pet} is ill." for pet in ("yak", "cat", "yak"))]
    assert [write(campaign, words).duplicate for words in texts] == [False, False, False, True]


def test_an_amendment_closes_a_problem_that_came_after_another_order(campaign):
    write(campaign, "Forklift rests. Moth Woman patrols the Airport, saying her rosary as she goes")
    campaign.orders.amend(TEAM, "Moth Woman patrols the Airport", reason="Colour")
    assert row(campaign).problems == []


def test_a_team_with_an_amendment_or_only_captives_is_not_silent(campaign):
    campaign.orders.amend(TEAM, "Forklift rests", reason="By phone")
    for _ in range(2):
        assert row(campaign).status == "received"
        campaign.issue.resolve()
        assert "No word" not in campaign.bulletin()
        for hero in HEROES if campaign.issue.show().issue == 2 else ():
            campaign.ruling.capture(hero, reason="A trap")
        write(campaign, "Everyone patrols Downtown.")
    assert campaign.verify().resolutions == 2


def test_an_amendment_for_a_silent_team_says_whose_orders_are_only_repeated(campaign):
    write(campaign, "Everyone patrols the Airport.")
    campaign.issue.resolve()
    amended = campaign.orders.amend(TEAM, "Forklift rests", reason="By phone")
    assert deeds(amended.orders) == {"Caffeine Airport", "Forklift rest", "Woman Airport"}
    assert "Take note: - Captain Caffeine and Moth Woman repeat last issue's orders" in prose(amended.text)
    own = write(campaign, "Moth Woman patrols Downtown.")
    assert deeds(own.orders) == {"Forklift rest", "Woman Downtown"} and "Take note" not in own.text


def test_an_engagement_with_the_foe_that_a_mission_is_named_after_is_kept(campaign):
    campaign.issue.announce(text(campaign.template("issue").replace('"Stopped Clocks"', '"The Clockmaker"')))
    receipt = post(campaign, "Everyone takes the Clockmaker. Forklift engages the Clockmaker.")
    assert [order.hero for order in receipt.orders if order.engages] == ["Forklift"]


@pytest.mark.parametrize("words", ["Forklift helps the Clocks", "Poor Moth Woman, those Clocks!"])
def test_a_mention_of_a_mission_sends_nobody_on_it(campaign, words):
    receipt = post(campaign, words)
    assert (receipt.orders, len(receipt.problems)) == ([], 1)


@pytest.mark.parametrize("path", sorted((SAMPLES / "mail").glob("stale-*")), ids=lambda path: path.stem)
def test_a_quoted_order_is_not_played(campaign, path):
    assert deeds(submit(campaign, path.read_bytes()).orders) == {"Forklift Downtown"}


def test_an_order_typed_into_a_quote_is_shown_in_the_review(campaign):
    campaign.orders.submit(SAMPLES / "mail" / "lost-red-order-in-quote.eml")
    [item] = campaign.orders.review()
    assert any("Captain Caffeine rests" in item.words[start:end] for start, end in item.leftovers)


def test_a_reaction_is_passed_over_and_other_harmless_mail_has_no_problem(campaign):
    dealt = campaign.orders.submit(*sorted((SAMPLES / "mail").glob("flagged-*")))
    assert [getattr(each, "problems", None) for each in dealt] == [[], [], None, []]
    assert (dealt[2].status, deeds(dealt[3].orders)) == ("automatic", {"Forklift Downtown", "Caffeine rest"})
