import json
from datetime import timedelta
from pathlib import Path

import pytest

from tests.campaigns import ORDERS, refusal, send_sample_orders, stored_rows, text
from tests.given import SAMPLES

PROBLEMS = SAMPLES / "orders" / "problems.txt"
READINGS = json.loads((SAMPLES / "readings.json").read_text("utf-8"))


def standing(receipt):
    return {order.hero: order.target for order in receipt.orders}


def status(campaign):
    return {row.team: (row.status, len(row.problems)) for row in campaign.orders.status()}["Goodguy Gang"]


def prose(text):
    return " ".join(text.split())


@pytest.mark.parametrize("file", READINGS)
def test_check_gives_the_sample_readings_as_json_and_records_nothing(campaign, cli, file):
    before, expected = stored_rows(), READINGS[file]
    ran = cli("orders check --format json", SAMPLES / file)
    [read] = json.loads(ran.out)
    assert {"team": read["team"], "problems": len(read["problems"]), "orders": read["orders"]} == expected
    assert (ran.status, read["issue"], stored_rows()) == (int(bool(expected["problems"])), 1, before)


def test_a_rest_has_a_null_target_and_a_raise_says_to(campaign, cli):
    campaign.ruling.xp("Spleen", 9, reason="Study")
    Path("orders.txt").write_text("Spleen raises Wits to 5 and rests.\nNote: hello")
    [read] = json.loads(cli("orders check orders.txt --format json").out)
    assert read["notes"] == ["hello"]
    assert read["orders"] == [
        {"hero": "Mr. Spleen", "action": "raise", "target": "wits", "to": 5},
        {"hero": "Mr. Spleen", "action": "rest", "target": None},
    ]


def test_orders_with_problems_are_recorded_and_exit_1(campaign, cli):
    ran = cli("orders submit", PROBLEMS)
    assert ran.status == 1
    assert "- Mr. Spleen patrols Shadow Hill.\n- Achtung Baby has no assignment, and rests." in ran.out
    assert (
        f'Error: {PROBLEMS}, line 4: no hero of the Goodguy Gang is called "Silver Knite"\n'
        "    Silver Knite patrols Downtown\nHint: did you mean Silver Knight?"
    ) in ran.err
    assert status(campaign) == ("received", 2)


def test_a_later_set_changes_only_the_heroes_it_names_unless_it_starts_over(campaign):
    send_sample_orders(campaign)
    [later] = campaign.orders.submit(text("Sorry, I meant Mr. Spleen patrols the Airport."))
    pirates = "Newfoundland Pirates"
    assert standing(later) == {"Achtung Baby": pirates, "Silver Knight": pirates, "Mr. Spleen": "Airport"}
    [afresh] = campaign.orders.submit(text("Start over.\nSilver Knight patrols Downtown."))
    assert standing(afresh) == {"Silver Knight": "Downtown"}


def test_the_same_message_twice_adds_nothing(campaign):
    send_sample_orders(campaign)
    before = stored_rows()
    [again] = campaign.orders.submit(text(ORDERS[1].read_text("utf-8").replace("\n", "\r\n")))
    assert (again.duplicate, stored_rows(), "END SEAL" in again.text) == (True, before, True)


def test_going_back_to_earlier_words_takes_a_new_time_of_arrival_and_the_receipt_says_so(campaign, clock):
    for district in ("Downtown", "Airport", "Downtown"):
        [copy] = campaign.orders.submit(text(f"Mr. Spleen patrols {district}."))
    assert (copy.duplicate, standing(copy)) == (True, {"Mr. Spleen": "Airport"})
    assert "Later orders have replaced some of it" in prose(copy.text)
    clock.wait(hours=1)
    [again] = campaign.orders.submit(text("Mr. Spleen patrols Downtown."), received=clock.now)
    assert (again.duplicate, standing(again)) == (False, {"Mr. Spleen": "Downtown"})


def test_a_whole_folder_can_be_submitted_again_and_adds_nothing(campaign):
    Path("mail").mkdir()
    for number, district in enumerate(("Downtown", "Airport")):
        Path(f"mail/{number}.txt").write_text(f"Goodguy Gang\nMr. Spleen patrols {district}.")
    campaign.orders.submit("mail")
    before = stored_rows()
    assert standing(campaign.orders.submit("mail")[-1]) == {"Mr. Spleen": "Airport"}
    assert stored_rows() == before


def test_late_orders_are_recorded_but_unused_until_accepted(campaign, clock):
    clock.now = campaign.issue.show().due + timedelta(seconds=2)
    [late] = campaign.orders.submit(ORDERS[1])
    assert (late.timing, late.orders, status(campaign)) == ("late", [], ("late", 0))
    assert campaign.orders.submit(ORDERS[1])[0].duplicate
    [accepted] = campaign.orders.submit(ORDERS[1], accept_late=True)
    assert (accepted.timing, len(accepted.orders), status(campaign)) == ("accepted-late", 3, ("received", 0))


def test_lateness_and_second_thoughts_go_by_when_the_mail_arrived(campaign, clock):
    due = campaign.issue.show().due
    clock.now = due + timedelta(days=2)
    campaign.orders.submit(text("Mr. Spleen patrols Downtown."), received=due)
    [earlier] = campaign.orders.submit(text("Mr. Spleen patrols the Airport."), received=due - timedelta(days=1))
    assert (earlier.timing, standing(earlier)) == ("on-time", {"Mr. Spleen": "Downtown"})


def test_resolving_waits_for_missing_orders_until_the_deadline(campaign, clock):
    campaign.orders.submit(*ORDERS[:2])
    assert "Strike Force Seven can still send orders" in refusal(campaign.issue.resolve)
    clock.wait(days=30)
    assert campaign.issue.resolve().overridden == []


def test_resolving_waits_for_problems_unless_forced(campaign, clock):
    campaign.orders.submit(PROBLEMS)
    clock.wait(days=30)
    assert "Goodguy Gang has 2 open problems" in refusal(campaign.issue.resolve)
    assert campaign.issue.resolve(force=True).overridden == ["Goodguy Gang has 2 open problems"]


def test_an_amendment_settles_its_problem_and_does_not_stir_the_dice(campaign):
    campaign.orders.submit(PROBLEMS)
    campaign.what_if("unamended")
    amended = campaign.orders.amend("Goodguy", "Silver Knight patrols Downtown", reason="A typo")
    assert (standing(amended)["Silver Knight"], status(campaign)) == ("Downtown", ("received", 1))
    campaign.orders.amend("Goodguy", reason="No conditions")
    assert status(campaign) == ("received", 0)
    stirs = set()
    for timeline in (None, "unamended"):
        campaign.issue.resolve(force=True, timeline=timeline)
        stirs.add(campaign.audit("1/focus/mr-spleen", timeline=timeline).stir)
    assert len(stirs) == 1


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        ((), {}, "no open problem to dismiss"),
        (("Silver Knite rests",), {}, "did you mean Silver Knight?"),
        (("Spleen rests",), {"problem": 3}, "no open problem 3"),
        (("Wolfgirl rests",), {}, "Wolfgirl is a hero of the Amazing Amazers"),
    ],
)
def test_a_bad_amendment_is_refused(campaign, arguments, options, cause):
    assert cause in refusal(campaign.orders.amend, "Goodguy", *arguments, reason="Why not", **options)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("Goodguy Gang, issue 2\nSpleen rests.", "are for issue 2, and issue 1 is open"),
        ("Goodguy Gang\nThanks for running this!", "no orders in it"),
        ("Hello?", "cannot tell which team"),
        ("Spleen rests. " * 5000, "limit of 64 kB"),
    ],
    ids=range(4),
)
def test_one_unreadable_message_stops_them_all(campaign, message, cause):
    assert cause in refusal(campaign.orders.submit, ORDERS[0], text(message))


def test_status_passes_on_notes_and_unread_prose_but_not_headings(campaign):
    campaign.orders.submit(text("Goodguy Gang, issue 1\n\nSpleen rests.\n\nNote: be kind\n\nLovely weather!"))
    row = campaign.orders.status()[1]
    assert (row.notes, row.unread) == (["be kind"], ["Lovely weather!"])


def test_a_receipt_warns_of_what_will_not_go_as_written(campaign):
    campaign.ruling.capture("Silver Knight", reason="A trap")
    orders = "Spleen patrols Downtown with tipsters.\nBaby raises Wits.\nKnight patrols the Airport."
    said = prose(campaign.orders.submit(text(orders))[0].text)
    assert "The orders spend 1 Fortune, and the team has 0." in said
    assert "Achtung Baby cannot raise Wits (there is too little XP)" in said
    assert "Silver Knight is a captive, and cannot act this issue." in said


def test_a_receipt_lists_the_prose_that_it_passed_over(campaign):
    [receipt] = campaign.orders.submit(text("Spleen rests.\n\nLovely weather!\n> Baby rests."))
    assert "Not read as orders: - Lovely weather! ... > Baby rests. Orders in force" in prose(receipt.text)


def test_arriving_today_means_now_and_an_overridden_message_says_so(campaign, clock):
    campaign.orders.submit(text("Spleen patrols the Airport."), received=clock.now.date())
    assert standing(campaign.orders.submit(text("Spleen patrols Downtown."))[0]) == {"Mr. Spleen": "Downtown"}
    [early] = campaign.orders.submit(text("Spleen rests."), received=clock.now + timedelta(hours=1))
    [outranked] = campaign.orders.submit(text("Spleen patrols the Docks."))
    assert "in the future" in early.warnings[0]
    assert "overrides some of this one" in prose(outranked.text)


def test_a_date_that_the_deadline_falls_in_needs_a_time(campaign):
    campaign.issue.announce(text("due = 2100-01-15T12:00:00"))
    assert "the deadline fell during" in refusal(campaign.orders.submit, text("Spleen rests."), received="2100-01-15")


def test_identities_and_private_prose_that_a_player_writes_never_enter_a_timeline(campaign):
    message = (
        "Knight (a Museum  night guard) patrols Downtown.\n"
        "We can't make it on Saturday, my husband lost his job at the airport.\n\n"
        "Note: A museum night guard has a date."
    )
    campaign.orders.submit(text(message), team="Goodguy")
    campaign.issue.resolve(force=True)
    public = b"".join(row[3] for row in stored_rows() if row[0].startswith("timeline/")).lower()
    assert (b"museum" in public, b"husband" in public, b"[secret identity] has a date" in public) == (
        False,
        False,
        True,
    )
