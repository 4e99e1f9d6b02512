import json
import subprocess
from pathlib import Path

import pytest

from tests.campaigns import ORDERS, new_campaign, position_of, refusal, send_sample_orders, text

NASTY_STIR = '-it\'s "$HOME" `id` $(touch pwned) %s \\n\nsecond line ¡olé!'


def test_a_proof_tells_the_rolls_story(demo):
    proof = demo.audit("3/focus/umbrella-man")
    assert (proof.by, proof.purpose, proof.total, proof.needs, proof.passed) == (
        "Umbrella-Man",
        "for Focus",
        3,
        5,
        False,
    )
    assert [(each.amount, each.reason) for each in proof.modifiers] == [(2, "Focus")]
    assert proof.consequences == ["Umbrella-Man is sidetracked by private life"]
    assert (proof.verdict, [each.status for each in proof.disputes]) == ("proved", ["rejected"])
    assert proof.commitment in demo.bulletin(2)
    assert demo.log(at=proof.committed_at)[-1].issue == 3
    assert demo.audit(proof.position) == demo.audit(" 3/Focus/Umbrella Man ") == proof


def test_a_blows_story_ends_with_its_fight(played):
    blow = next(roll for roll in played.rolls(about="Goodguy Gang") if roll.address.endswith("/damage"))
    struck, ended = played.audit(blow.address).consequences
    assert (blow.by in struck, f"for {blow.total}:" in struck) == (True, True)
    assert (ended.startswith("The fight of"), blow.by in ended) == (True, True)


def test_every_roll_of_an_honest_turn_is_proved_by_its_address(played):
    assert {played.audit(roll.address).verdict for roll in played.rolls()} == {"proved"}


@pytest.mark.parametrize("shell", ["sh", "bash"])
def test_the_printed_openssl_lines_give_the_commitment_and_the_faces(campaign, cli, shell):
    roll = campaign.roll("3d6+d1000000+2d34", by="Señor Niño", stir=NASTY_STIR)
    campaign.issue.resolve(force=True)
    proof, printed = campaign.audit(roll.address), cli("audit", roll.address).out
    lines = [line for line in printed.splitlines() if "openssl" in line]
    outputs = [
        subprocess.run([shell, "-ec", line], capture_output=True, text=True, check=True).stdout for line in lines
    ]
    assert outputs[0].split()[-1] == proof.commitment
    assert outputs[1].split()[-1] == proof.openssl[1].prints
    assert f"hexkey:{proof.openssl[1].prints}" in lines[2]
    assert "".join(outputs[2:]).split() == [str(die.face) for die in roll.dice]
    assert not Path("pwned").exists()


def test_a_table_roll_is_pending_until_its_issue_is_resolved(campaign, cli):
    address = campaign.roll("d20", by="Wolfgirl", stir="go").address
    before = json.loads(cli("audit --format json", address).out)
    assert (before["verdict"], before["seed"], before["stir"], before["openssl"]) == ("pending", None, "go", [])
    assert "until issue 1 is resolved" in before["why"]
    campaign.issue.resolve(force=True)
    assert campaign.audit(address).verdict == "proved"
    assert campaign.audit(address, at=before["position"]).seed is None


def test_typed_dice_are_never_proved(campaign):
    address = campaign.roll("2d6", by="Wolfgirl", faces=[6, 6]).address
    campaign.issue.resolve(force=True)
    proof = campaign.audit(address)
    assert (proof.source, proof.verdict, "typed in by hand" in proof.why) == ("typed", "unprovable", True)


@pytest.mark.parametrize(
    ("written", "candidate"),
    [
        ("1/focus", "1/focus/wolfgirl"),
        ("wolfgirl", "1/focus/wolfgirl"),
        ("1/Wolfgirl/focus", "1/focus/wolfgirl"),
        ("1/focus/wolfgrl", "1/focus/wolfgirl"),
        ("focsu/wolfgirl", "1/focus/wolfgirl"),
        ("1/focus/senor-nino", "1/focus/señor-niño"),
    ],
)
def test_a_partial_or_misspelt_address_lists_the_candidates(played, written, candidate):
    assert f"\n    {candidate}\n" in refusal(played.audit, written)


@pytest.mark.parametrize(
    ("written", "cause"), [("Nobody", "no decision is called"), ("9999", "outside"), ("7/x", "no roll has")]
)
def test_what_is_no_roll_is_refused(played, written, cause):
    assert cause in refusal(played.audit, written)


def test_verify_lists_what_a_player_should_know(campaign, clock):
    campaign.ruling.adjust("Goodguy", fame=1, reason="A parade")
    campaign.rules.set("foes_save=false", reason="Speed")
    campaign.roll("d6", by="Wolfgirl", faces=[6])
    campaign.rekey(reason="Spring cleaning")
    campaign.orders.amend("Goodguy", "Spleen rests", reason="He phoned")
    clock.wait(days=30)
    campaign.orders.submit(ORDERS[0], accept_late=True)
    campaign.orders.submit(text("Lady Gray rests."), team="Strike Force", received=campaign.issue.show().due)
    campaign.issue.resolve(force=True)
    expected = ["--secret", "A parade", "can save", "Typed dice", "key is changed", "new dice seed", "He phoned"]
    expected += ["late, and are accepted", "--force"]
    notes = campaign.verify().disclosures
    assert [word in note for word, note in zip(expected, notes, strict=True)] == [True] * len(expected)


def test_a_plain_campaign_has_nothing_to_disclose(tmp_path):
    with new_campaign(tmp_path, secret=None) as campaign:
        send_sample_orders(campaign)
        campaign.issue.resolve()
        assert campaign.verify().disclosures == []


def test_a_dispute_shows_in_the_audit_and_the_bulletin(played):
    opened = played.dispute.open(position_of(played, "roll", 0), by="Amazers", reason="Never!")
    assert (opened.number, opened.by, played.audit(opened.address).disputes) == (1, "Amazing Amazers", [opened])
    settled = played.dispute.settle(1, upheld=False, reason="It is proved")
    assert (settled.status, played.dispute.list()) == ("rejected", [settled])
    assert "Dispute 1 is rejected: It is proved." in played.bulletin()
    assert "no dispute 1 is open" in refusal(played.dispute.settle, 1, upheld=True, reason="Again")
    assert "no roll has the address" in refusal(played.dispute.open, "1/focus/nobody", reason="Never!")


def test_orders_that_arrived_before_a_new_seed_do_not_prove_it_and_the_bulletin_says_so(campaign, clock):
    arrived = clock.now
    clock.wait(seconds=2)
    campaign.rekey()
    campaign.orders.submit(*ORDERS, received=arrived)
    campaign.issue.resolve()
    assert campaign.audit("1/focus/wolfgirl").verdict == "unprovable"
    assert "no roll of this turn can be proved" in campaign.bulletin()


def test_a_roll_that_only_a_retcon_brought_about_says_so(demo):
    assert "later edit to history, on lost-letter" in demo.audit("4/mission/runaway-robot/garden-club/arrival").why
    assert "later edit" not in demo.audit("4/focus/forklift").why


def test_verify_tells_no_pending_order(campaign):
    campaign.orders.amend("Goodguy", "Spleen patrols the Airport", reason="He phoned")
    assert campaign.verify().disclosures[-1].endswith("still secret (orders-amended)")
