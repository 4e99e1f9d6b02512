"""What waits for review, and settling it through the library."""

import json
from pathlib import Path

import pytest

from tests.campaigns import position_of, refusal, text
from tests.games.mystery_men.review.table import (
    GUESS,
    MISSPELT,
    TEAM,
    deeds,
    in_force,
    post,
    prose,
    public_bytes,
    receipts,
    row,
    write,
)

COLOUR = "Forklift rests.\n\nMy zebra is unwell."


def test_check_says_whether_to_review_and_a_guess_changes_nothing_else(campaign, cli):
    for name, words in (("sure", "Forklift rests."), ("colour", COLOUR), ("typo", MISSPELT)):
        Path(name).write_text(words)
    ran = [cli(f"orders check {name} --format json") for name in ("sure", "colour", "typo")]
    sure, colour, typo = (json.loads(each.out)[0] for each in ran)
    assert [each.status for each in ran] == [0, 0, 1]
    assert [each["review"] for each in (sure, colour, typo)] == [False, True, True]
    assert typo["orders"] == [{"hero": "Forklift", "action": "rest", "target": None}]
    assert typo["proposal"] == [*typo["orders"], {"hero": "Moth Woman", "action": "patrol", "target": "Airport"}]


def test_the_review_lists_held_mail_problems_leftovers_and_mail_with_no_orders(campaign, clock):
    for words in ("Captain Caffeine rests.", MISSPELT, COLOUR, "Lovely weather!"):
        clock.wait(seconds=1)
        post(campaign, words)
    post(campaign, "Forklift patrols Downtown.", sender="pat@example.net")
    held, problem, colour, chat = items = campaign.orders.review()
    assert [each.kind for each in items] == ["held", "problem", "leftovers", "no-orders"]
    assert (held.number, held.team, held.words) == (1, None, "Forklift patrols Downtown.")
    assert (deeds(problem.strict.orders), deeds(problem.proposal.orders)) == ({"Forklift rest"}, GUESS)
    assert [colour.words[start:end].strip(".") for start, end in colour.leftovers] == ["My zebra is unwell"]
    assert (colour.proposal, chat.strict.orders, len(campaign.orders.review(TEAM))) == (None, [], 3)
    targets = {each.action: each.targets for each in chat.choices.actions}
    assert (chat.choices.heroes[1], targets["mission"], targets["rest"]) == ("Forklift", ["Stopped Clocks"], [])


def test_a_guess_is_not_played_until_it_is_accepted_and_undo_takes_that_back(campaign):
    write(campaign, MISSPELT)
    assert in_force(campaign) == {"Forklift rest"}
    assert deeds(campaign.orders.confirm(TEAM).orders) == GUESS
    assert (campaign.orders.review(), row(campaign).problems) == ([], [])
    campaign.undo()
    assert (in_force(campaign), len(campaign.orders.review())) == ({"Forklift rest"}, 1)


def test_a_forced_resolution_plays_no_guess_and_publishes_no_leftovers(campaign):
    post(campaign, "Forklift rests.\n\nMy zebra says Mothy should maybe try the airport.")
    post(campaign, "Gooseberry fool for tea.")
    assert b"zebra" in campaign.orders.review()[0].words.encode()
    assert len(campaign.issue.resolve(force=True).unreviewed) == 2
    [played] = [each for each in campaign.log(kind="orders-played") if each.kind == "orders-played"]
    assert "Moth" not in played.summary
    public = public_bytes(campaign)
    assert [word for word in (b"zebra", b"Mothy", b"Gooseberry", b"message-marked") if word in public] == []


def test_a_confirmed_reading_is_in_our_words_does_not_stir_and_shows_in_verify_but_not_the_bulletin(campaign):
    write(campaign, "Forklift rests.\n\nMoth Woman flutters over to patrol the Airport, says my zebra.")
    campaign.what_if("unconfirmed")
    campaign.orders.confirm(TEAM)
    stirs = set()
    for timeline in (None, "unconfirmed"):
        campaign.issue.resolve(force=True, timeline=timeline)
        stirs.add(campaign.audit("1/event/night-shift", timeline=timeline).stir)
    public, verified = public_bytes(campaign), campaign.verify()
    assert (len(stirs), b"Moth Woman patrols Airport." in public, b"zebra" in public) == (1, True, False)
    assert "The referee confirms" in " ".join(verified.disclosures)
    assert "confirm" not in campaign.bulletin()


def test_a_confirmed_reading_replaces_its_own_message_and_yields_to_a_later_one(campaign, clock):
    write(campaign, f"Captain Caffeine rests. {COLOUR}")
    clock.wait(seconds=1)
    write(campaign, "Forklift patrols Downtown.")
    given = campaign.orders.confirm(TEAM, orders=[{"hero": "forklift", "action": "patrol", "target": "airport"}])
    assert (deeds(given.orders), "overrides" in given.warnings[0]) == ({"Forklift Downtown"}, True)


def test_keeping_the_strict_reading_drops_its_problems(campaign):
    write(campaign, MISSPELT)
    assert deeds(campaign.orders.confirm(TEAM, keep=True).orders) == {"Forklift rest"}
    assert campaign.issue.resolve().unreviewed == []


def test_a_look_that_changes_nothing_sends_no_mail_and_leaves_a_silent_team_silent(campaign):
    post(campaign, "Lovely weather!")
    receipts(campaign)
    campaign.orders.confirm(TEAM)
    assert (receipts(campaign), row(campaign).status, campaign.orders.review()) == ([], "silent", [])


@pytest.mark.parametrize("is_undone", [False, True])
def test_a_receipt_that_has_not_gone_gives_way_to_the_confirming_one_while_that_stands(campaign, is_undone):
    post(campaign, MISSPELT)
    campaign.orders.confirm(TEAM)
    if is_undone:
        campaign.undo()
    [receipt] = receipts(campaign)
    assert ("confirms these orders" in prose(receipt.get_content())) != is_undone


def test_orders_given_to_a_late_mail_that_had_none_are_disclosed_as_late(campaign, clock):
    clock.wait(days=30)
    post(campaign, "The usual, but livelier")
    campaign.orders.confirm(TEAM, orders=[{"hero": "Forklift", "action": "rest"}])
    campaign.issue.resolve()
    assert "after the deadline and with the referee's leave: Forklift rests" in " ".join(campaign.verify().disclosures)


def test_an_edit_can_give_orders_to_a_mail_that_had_none(campaign):
    write(campaign, "Captain Caffeine rests.")
    post(campaign, "The usual, but livelier")
    order = {"hero": "Forklift", "action": "mission", "target": "Clocks", "engages": "Runs the all-night diner"}
    [given] = campaign.orders.confirm(TEAM, orders=[order], start_over=True).orders
    assert (given.target, given.engages) == ("Stopped Clocks", "[secret identity]")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "there is no guess to accept"),
        ({"message": "beef"}, "no message beef"),
        ({"keep": True, "orders": []}, "both kept and replaced"),
        ({"orders": [{"hero": "Zed", "action": "rest"}]}, 'no hero of Night Shift is called "Zed"'),
        ({"orders": [{"hero": "Forklift", "action": "patrol", "target": "Gotham"}]}, "no district is called"),
        ({"orders": [{"hero": "Forklift", "action": "dance"}]}, "this is no order"),
        ({"orders": [{"hero": "Forklift", "action": "rest", "where": 1}]}, 'no key "where"'),
        ({"orders": [{"hero": "Forklift", "action": "rest", "racing": True}]}, '"racing" does not go with'),
        ({"orders": [{"hero": "Forklift", "action": "raise", "target": "wits", "to": 0}]}, "from 1 to 100"),
        ({"orders": [{"hero": "Forklift", "action": "rest"}] * 2}, "is given 2 assignments"),
        ({"orders": ["Forklift rests"]}, "must be a table"),
        ({"keep": True, "remember": {"Downtown": "Forklift"}}, "which means Downtown"),
        ({"keep": True, "remember": {"Diner": "Caffeine"}}, "part of a secret identity"),
    ],
)
def test_a_bad_confirmation_is_refused_and_records_nothing(campaign, options, cause):
    write(campaign, "If it rains, Forklift rests.")
    assert cause in refusal(campaign.orders.confirm, TEAM, **options)


def test_a_message_stops_waiting_when_its_only_doubts_are_closed_or_the_team_starts_over(campaign):
    write(campaign, MISSPELT)
    campaign.orders.amend(TEAM, "Moth Woman rests", reason="By phone")
    assert "no message from Night Shift waits" in refusal(campaign.orders.confirm, TEAM)
    write(campaign, f"{MISSPELT}\n\nMy zebra is unwell.")
    campaign.orders.amend(TEAM, "Moth Woman rests", reason="By phone")
    assert [each.kind for each in campaign.orders.review()] == ["leftovers"]
    write(campaign, "Start over.")
    assert campaign.orders.review() == []


def test_a_guessed_nickname_is_offered_and_once_remembered_is_sure(campaign, cli):
    write(campaign, "Forky patrols Downtown.")
    assert campaign.orders.review()[0].nicknames == {"Forky": "Forklift"}
    assert 'Remembered "Forky"' in cli("orders confirm Night --remember").err
    [read] = campaign.orders.check(text("Forky rests."), team=TEAM)
    assert (deeds(read.orders), read.review) == ({"Forklift rest"}, False)
    assert "Forky" in campaign.template("team", team=TEAM)
    assert 'Forklift may be called "Forky"' in " ".join(campaign.verify().disclosures)


def test_a_what_if_that_drops_a_message_does_not_play_its_confirmation(campaign):
    write(campaign, MISSPELT)
    campaign.orders.confirm(TEAM)
    campaign.what_if("unsent", drop=[position_of(campaign, "orders")])
    assert campaign.orders.status(timeline="unsent")[0].status == "silent"


def test_resolving_without_a_terminal_names_what_was_not_reviewed(campaign, cli):
    Path("pat.txt").write_text(COLOUR)
    campaign.orders.submit("pat.txt")
    assert "| [[My zebra is unwell" in cli("orders review").out
    ran = cli("issue resolve")
    assert (ran.status, "Warning: not reviewed: pat.txt, from Night Shift" in ran.err) == (0, True)
