"""Lock, send, wait and resolve."""

import json
import socket
import subprocess
from datetime import timedelta

import pytest

from ledger import Campaign
from projections.beacon import CHAIN, due_at, first_round_from
from tests.beacon.rounds import SIGNATURES, answer, ready, relay, resolve
from tests.campaigns import refusal, text
from tests.timelines.test_retcon import prose, verified


def faces(campaign, **where):
    return {roll.address: roll.dice for roll in campaign.rolls(**where)}


def test_the_round_is_the_first_that_is_due_at_least_the_wait_from_now(turn):
    assert (turn.lock.round, turn.lock.at.timestamp()) == (123, 1692803367 + 3 * 122)
    tick = timedelta(microseconds=1)
    assert [first_round_from(due_at(123) + each) for each in (-tick, tick * 0, tick)] == [123, 123, 124]


def test_a_lock_has_the_guards_of_a_resolution_and_they_are_not_weighed_twice(tmp_path):
    campaign, clock = ready(tmp_path)
    with campaign:
        campaign.orders.submit(text("Wolfgirl patrols the Moon."))
        assert "open problem" in refusal(campaign.issue.lock)
        assert "wait" in refusal(campaign.issue.lock, wait=0, force=True)
        assert campaign.issue.lock(force=True).overridden == ["Amazing Amazers has 1 open problem"]
        assert "locked already" in refusal(campaign.issue.lock)
        assert resolve(campaign, clock).overridden == []
        assert "with --force" in " ".join(verified(campaign).disclosures)


def test_too_early_it_says_how_long_to_wait_and_asks_no_relay(turn):
    with relay(answer(123)) as (address, asked):
        assert "wait 15 minutes" in refusal(turn.campaign.issue.resolve, relay=address)
        turn.clock.wait(minutes=14, seconds=30)
        assert "wait 30 seconds" in refusal(turn.campaign.issue.resolve, relay=address)
        turn.clock.wait(seconds=30)
        turn.campaign.issue.resolve(relay=address)
    assert asked == [f"/{CHAIN}/public/123"]


def test_with_no_relay_named_the_public_ones_are_tried_in_turn(turn, monkeypatch):
    turn.clock.wait(minutes=15)
    with relay("", 500) as (down, first), relay(answer(123)) as (up, second):
        monkeypatch.setattr("projections.beacon.PUBLIC_RELAYS", (down, up))
        turn.campaign.issue.resolve()
    assert (len(first), len(second)) == (1, 1)


@pytest.mark.parametrize(
    ("served", "cause"),
    [
        ({"body": "", "status": 425}, "does not have it (HTTP 425)"),
        ({"body": answer(123), "pause": 0.05}, "gave no answer"),
        ({"body": " " * 5_000_000}, "more than the limit"),
        ({"body": "<html>"}, "no round of the beacon"),
        ({"body": answer(1000)}, "gives round 1000"),
        ({"body": answer(123, signature=SIGNATURES[1000])}, "not the beacon's"),
        ({"body": answer(123, signature="c0" + "00" * 47)}, "not the beacon's"),
        ({"body": answer(123, signature="ab")}, "not the beacon's"),
        ({"body": answer(123, randomness="00" * 32)}, "does not come from its signature"),
    ],
)
def test_a_relay_that_is_down_slow_huge_or_lying_records_nothing(turn, monkeypatch, served, cause):
    if "pause" in served:
        monkeypatch.setattr("ledger.transactions.relays.SECONDS_TO_ANSWER", 0.3)
    turn.clock.wait(minutes=15)
    with relay(**served) as (address, _):
        assert cause in refusal(turn.campaign.issue.resolve, relay=address)


def test_a_relay_must_be_there_and_on_the_web(turn):
    turn.clock.wait(minutes=15)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{unused.getsockname()[1]}"
        assert "cannot be reached" in refusal(turn.campaign.issue.resolve, relay=address)
    assert "starts with https://" in refusal(turn.campaign.issue.resolve, relay="file:///round")


def test_the_same_orders_and_seed_under_two_rounds_give_other_dice(tmp_path):
    seen = []
    for round in (123, 1000):
        campaign, clock = ready(tmp_path / str(round), round)
        with campaign:
            campaign.issue.lock()
            resolve(campaign, clock, round)
            proof = campaign.audit("1/focus/wolfgirl")
            seen.append((proof.seed, proof.stir.partition("/")[0], faces(campaign)))
    assert seen[0][:2] == seen[1][:2]
    assert seen[0][2] != seen[1][2]


def test_the_audit_has_the_round_and_its_shell_lines_take_in_the_new_stir(turn, cli):
    resolve(turn.campaign, turn.clock)
    proof = json.loads(cli("audit 1/focus/wolfgirl --format json").out)
    randomness = json.loads(answer(123))["randomness"]
    assert proof["beacon"] == {"round": 123, "at": "2023-08-23T15:15:33Z", "randomness": randomness}
    assert (proof["verdict"], proof["stir"][64:]) == ("proved", f"/{randomness}")
    for check in proof["openssl"]:
        printed = subprocess.run(["sh", "-c", check["command"]], capture_output=True, text=True, check=True).stdout
        assert " ".join(printed.split()).endswith(check["prints"])
    assert f"/{CHAIN}/public/123" in cli("audit 1/focus/wolfgirl").out
    assert f"stir {proof['stir']}" in turn.campaign.bulletin()
    assert verified(turn.campaign).beacons == 1


def test_an_issue_that_is_not_locked_has_no_beacon(played):
    assert played.audit("1/focus/wolfgirl").beacon is None
    assert "is not locked" in refusal(played.issue.resolve, force=True, beacon=text(answer(123)))


def test_a_what_if_and_a_retcon_keep_the_round_and_every_untouched_face(turn):
    campaign = turn.campaign
    resolve(campaign, turn.clock)
    before = faces(campaign)
    campaign.what_if("other", orders=[text("Issue 1\nWolfgirl rests.")])
    campaign.retcon("other", reason="Her letter was lost")
    after = faces(campaign)
    assert before != after
    assert [each for each in after if "/focus/" in each and after[each] != before[each]] == []
    assert campaign.audit("1/focus/mr-spleen").beacon.round == 123
    campaign.story("The lock is over")
    verified(campaign)


def test_the_setting_makes_locking_required_but_not_for_rehearsals_or_odds(tmp_path):
    campaign, _ = ready(tmp_path)
    with campaign:
        campaign.rules.set("require_lock=true", reason="Trust")
        assert "require_lock" in refusal(campaign.issue.resolve, force=True)
        assert [step.code for step in campaign.status()][-2:] == ["lock", "resolve"]
        campaign.what_if("rehearsal")
        assert campaign.issue.resolve(timeline="rehearsal").rolls
        assert campaign.odds.issue(1, runs=2).estimates


def test_the_status_leads_through_and_warns_of_notices_that_went_too_late(tmp_path):
    def to_do():
        return [step.code for step in campaign.status() if not step.done]

    campaign, clock = ready(tmp_path)
    with campaign:
        campaign.issue.lock()
        assert to_do() == ["send", "wait", "resolve"]
        clock.wait(minutes=16)
        assert "before all the notices had gone" in campaign.status()[3].words
        campaign.mail.send(out="sent")
        assert (to_do(), "before all the notices had gone" in campaign.status()[3].words) == (["resolve"], True)
        resolve(campaign, clock)
        assert "lock" in to_do()


def test_notices_that_went_in_time_get_no_warning(turn):
    turn.clock.wait(minutes=16)
    assert turn.campaign.status()[3].words.endswith("15:15:33 UTC.")
    assert "round 123 of the drand beacon" in prose(turn.lock.notice)


def test_without_the_extra_locking_is_refused_and_signatures_are_listed_as_not_checked(turn, monkeypatch, cli):
    resolve(turn.campaign, turn.clock)
    monkeypatch.setattr("ledger.dice.quicknet.find_spec", lambda name: None)
    with Campaign.open() as campaign:
        assert '".[beacon]"' in refusal(campaign.issue.lock, force=True)
    assert "1 signature of the beacon" in cli("verify").out.partition("Not checked")[2]
