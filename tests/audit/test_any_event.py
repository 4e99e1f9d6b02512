"""Auditing and disputing events that are no rolls."""

import json
import subprocess
from pathlib import Path

import pytest

from ledger import Campaign
from tests.audit.forgery import forged
from tests.campaigns import position_of, refusal, text
from tests.publish.site.reading import dead_links, page, texts


def summaries(entries):
    return [each.summary for each in entries]


@pytest.fixture
def sealed(campaign):
    """Ann and Bob have bid blind, and Vile has yet to."""
    game = campaign.story_points
    for name in ("Ann", "Bob", "Vile"):
        game.add(name)
    game.conflict("Roof", {"Ann": 5, "Bob": 4}, {"Vile": 5})
    game.panel({"Ann": 3, "Bob": 4}, says="Rhubarb!")
    return campaign


def test_an_xp_spend_is_traced_to_its_order(campaign):
    campaign.ruling.xp("Spleen", 4, reason="Study")
    campaign.orders.submit(text("Spleen raises Focus."))
    campaign.issue.resolve(force=True)
    spend = campaign.audit(position_of(campaign, "xp-spent"))
    assert (spend.name, spend.decision.kind, spend.verdict) == ("1/xp-spent/mr-spleen", "issue-resolved", "proved")
    assert "4 XP" in spend.facts[0]
    assert "Goodguy Gang orders: Mr. Spleen raises Focus by one" in summaries(spend.earlier)
    assert "Focus 3, not 2" in spend.effects[0]
    assert campaign.audit(spend.name) == spend
    orders, ruling = campaign.audit("Goodguy orders"), campaign.audit("ruling study")
    assert (orders.by, ruling.by, spend.summary in summaries(orders.turn)) == ("Goodguy Gang", "Referee", True)
    assert f"--drop {orders.position}" in refusal(campaign.audit, orders.position, impact=True)


@pytest.mark.parametrize("game", ["story-points", "six-siders", "spite", "in-force", "funnel"])
def test_every_kind_of_event_in_a_demo_has_an_audit(game, cli):
    cli(f"demo here --game {game}")
    with Campaign.open("here/campaign.db") as campaign:
        for entry in {each.kind: each for each in campaign.log() if each.kind != "roll"}.values():
            audit = campaign.audit(entry.position)
            assert (audit.verdict in ("proved", "unprovable"), audit.kind) == (True, entry.kind)


def test_a_reward_that_the_rules_do_not_give_fails(played, cli):
    with forged() as rows:
        reward = rows.first("clout-changed")
        reward.body["change"] += 5
    ran = cli("audit", reward.position)
    assert (ran.status, "Verdict: failed" in ran.out, f"position {reward.position}" in ran.err) == (1, True, True)


def test_a_blind_bid_shows_only_its_fingerprint_until_it_is_revealed(sealed, cli):
    bid = position_of(sealed, "points-blind-bid")
    sealed.dispute.open(bid, reason="It came late")
    audit, shown = sealed.audit(bid), "".join(cli("audit --format json", at).out for at in (bid, bid + 1))
    assert [(each.by, each.opening, each.matches) for each in audit.fingerprints] == [("Ann", None, None)]
    assert (audit.by, "bob=" in shown, "Rhubarb" in shown) == ("the side of Ann", False, False)
    opening = sealed.story_points.panel({"Vile": 1}).openings[0]
    assert opening.split()[0] not in shown
    assert sealed.audit(bid, at=bid + 2).fingerprints == audit.fingerprints
    sealed.export("players")
    with Campaign.open("players") as copy:
        [checked] = copy.audit(bid).fingerprints
        assert (checked.opening, checked.matches, copy.audit(bid).verdict) == (opening, True, "pending")
    assert (sealed.audit(bid).fingerprints, sealed.audit(bid).verdict) == ([checked], "proved")
    printed = subprocess.run(["sh", "-c", checked.openssl.command], capture_output=True, text=True).stdout
    assert printed.split()[-1] == checked.fingerprint


def test_a_revealed_bid_that_is_not_the_sealed_one_fails(sealed):
    sealed.story_points.panel({"Vile": 1})
    with forged() as rows:
        shown = rows.first("points-panel").body["bids"][0]
        shown["opening"] = shown["opening"].replace("ann=3", "ann=5")
    audit = sealed.audit("1/points-blind-bid/ann")
    assert (audit.verdict, audit.fingerprints[0].matches) == ("failed", False)


def test_neither_an_audit_nor_a_dispute_tells_orders_that_are_still_secret(campaign, cli):
    campaign.orders.submit(text("Spleen patrols the Airport."))
    campaign.orders.amend("Goodguy", "Spleen patrols Shadow Hill", reason="quince")
    campaign.ruling.xp("Spleen", 1, reason="Study")
    positions = [position_of(campaign, kind) for kind in ("orders", "orders-logged", "orders-amended", "ruling-xp")]
    shown = "".join(cli("audit --format json", at).out + cli("dispute open --reason Hm", at).out for at in positions)
    assert not [word for word in ("Airport", "Shadow Hill", "quince") if word in shown]
    assert campaign.dispute.list()[2].address == "1/orders-amended"
    campaign.export("players")
    assert b"quince" not in Path("players").read_bytes()
    with Campaign.open("players") as copy:
        assert [copy.audit(at).verdict for at in positions] == ["pending", "pending", "pending", "proved"]
    campaign.issue.resolve(force=True)
    assert "Airport" in campaign.audit(positions[0]).summary


def test_a_dispute_follows_its_event_through_a_retcon_and_outlives_it(played, cli):
    first = played.log(kind="clout-changed")[0]
    dispute = played.dispute.open(first.position, by="Goodguy", reason="Too little")
    played.dispute.open("Goodguy orders, issue 1", reason="Never sent")
    assert dispute.about == first.summary
    assert f'over "{first.summary}": Too little' in " ".join(cli("audit", dispute.address).out.split())
    played.what_if("longer", from_="1/issue-announced", stop=True)
    played.story("A prologue", timeline="longer")
    played.what_if("longer", resume=True)
    played.retcon("longer", reason="A prologue")
    moved = played.log(kind="clout-changed")[0].position
    assert (moved != first.position, played.audit(moved).disputes, played.audit(moved + 1).disputes) == (
        True,
        [dispute],
        [],
    )
    assert played.audit("1/story").what_if == "longer"
    played.what_if("unsent", drop="Goodguy orders, issue 1")
    played.dispute.settle(2, upheld=True, reason="Forged", retcon="unsent")
    played.dispute.open(position_of(played, "issue-resolved"), reason="Too early")
    played.site("site")
    headings = texts(page("site", "timelines.html"), "#disputes h3")
    assert headings[:2] == [
        f"Over an event of issue 1, at position {position_of(played, 'issue-resolved')}",
        "Over an event that is no longer canon",
    ]
    assert (dead_links("site"), json.loads(cli("dispute list --format json").out)[1]["status"]) == ([], "upheld")
    assert any(first.summary in line for line in played.verify().disclosures)
