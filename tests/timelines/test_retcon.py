import random
from itertools import count
from pathlib import Path

import msgpack
import pytest
from msgspec.structs import replace

from ledger import Campaign
from tests.audit.forgery import forged
from tests.campaigns import ORDERS, Clock, position_of, refusal, send_sample_orders, sql, text
from tests.games.mystery_men.random_play import RandomSeason
from tests.second_verifier import verify_export

CLUMSY = {"1/focus/mr-spleen": [1]}
TWICE = "issue 1 was played twice, so the referee could choose which result to keep"


def verified(campaign, *mails):
    """From the ledger and from the export, with every one of these seals."""
    Path("mails").write_text("\n".join([*mails, campaign.bulletin()]), "utf-8")
    campaign.export("players")
    with Campaign.open("players") as copy:
        assert copy.standings() == campaign.standings()
        verify_export(Path("players").read_bytes(), mails)
        assert len(campaign.verify(seals=["mails"]).seals) == len(mails) + 1
        return copy.verify(seals=["mails"])


def prose(text):
    return " ".join(text.split())


def test_a_retcon_moves_canon_deletes_nothing_and_tells_everyone(played):
    old, mail = played.standings(), played.bulletin()
    played.what_if("clumsy", rolls=CLUMSY)
    report = played.retcon("clumsy", reason="He really was busy")
    assert played.standings() == played.standings(timeline="clumsy") != old == played.standings(timeline="main")
    assert report.changes == ["Forced dice: 1/focus/mr-spleen shows 1"]
    changed = "In issue 1, the roll of Mr. Spleen for Focus is changed to 1."
    assert all(said in prose(played.bulletin()) for said in ("He really was busy", changed, *report.effects))
    disclosed = verified(played, mail).disclosures[-1]
    assert all(said in disclosed for said in ("He really was busy", *report.changes, *report.effects))
    assert played.audit("1/focus/mr-spleen").verdict == "unprovable"
    assert "former canon" in refusal(played.story, "Hello", timeline="main")
    played.issue.resolve(force=True)
    assert "Retcon" in played.bulletin()
    played.issue.resolve(force=True)
    assert "Retcon" not in played.bulletin()


def test_orders_sent_before_and_after_the_what_if_stand_and_the_issue_resolves_proved(played):
    commitment = played.issue.show().commitment
    [first] = played.orders.submit(text("Wolfgirl patrols the Airport."))
    played.what_if("clumsy", rolls=CLUMSY)
    [second] = played.orders.submit(text("Lady Grey patrols Downtown."))
    played.roll("d6", by="referee", timeline="clumsy")
    played.retcon("clumsy", reason="Why not")
    assert (played.issue.show().commitment, "Airport" in played.bulletin().split("Special")[0]) == (commitment, False)
    assert verified(played, first.text, second.text).withheld == 4
    played.issue.resolve(force=True)
    assert [played.audit(f"2/focus/{hero}").verdict for hero in ("wolfgirl", "lady-grey")] == ["proved"] * 2
    proof = played.audit("2/table/referee/1")
    assert (proof.verdict, proof.seed is None) == ("unprovable", False)
    assert not any("No longer" in said for said in verified(played, first.text, second.text).seals)


def test_a_retcon_after_canon_moved_on_replays_the_issues_since(played):
    played.what_if("clumsy", rolls=CLUMSY)
    played.rekey()
    played.orders.submit(text("Wolfgirl patrols the Airport."))
    played.issue.resolve(force=True)
    mail = played.bulletin()
    assert played.retcon("clumsy", reason="Late news").issue == 3
    assert played.audit("2/focus/wolfgirl").verdict == "proved"
    played.issue.resolve(force=True)
    assert "key is changed" in " ".join(verified(played, mail).disclosures)


def test_a_retcon_of_a_retcon_and_of_a_fork_of_a_fork(played):
    mails = [played.bulletin()]
    played.what_if("first", rolls=CLUMSY)
    played.retcon("first", reason="One")
    mails.append(played.bulletin())
    played.what_if("draft", rules=["foes_save=false"])
    played.what_if("second", rolls={"1/focus/mr-spleen": [6]}, from_=2, timeline="draft")
    assert len(played.retcon("second", reason="Two").changes) == 2
    played.issue.resolve(force=True)
    assert [reason in played.bulletin() for reason in ("reason: One", "reason: Two")] == [True, True]
    assert verified(played, *mails).timelines == ["main", "first", "second"]


def test_undoing_a_resolution_reopens_the_issue_with_its_orders_and_new_dice(played):
    mail, before = played.bulletin(), played.audit("1/focus/wolfgirl")
    assert played.undo(reason="Too soon").changes == ["Dropped: Issue 1 is resolved, and its seed revealed (issue 1)"]
    assert {row.status for row in played.orders.status()} == {"received"}
    assert played.issue.show().commitment != before.commitment
    assert "Too soon" in played.bulletin()
    verified(played, mail)
    played.issue.resolve()
    assert played.audit("1/focus/wolfgirl").verdict == "unprovable"
    assert played.audit("1/focus/wolfgirl", timeline="main") == replace(before, why=f"{before.why}. But {TWICE}")
    assert "No roll of this turn can be proved" in " ".join(verified(played, mail).disclosures)


def test_a_new_order_after_an_undo_makes_the_turn_provable_again(played):
    played.undo()
    played.orders.submit(text("Goodguy Gang\nStir: fresh words"))
    played.issue.resolve()
    assert played.audit("1/focus/wolfgirl").verdict == "proved"


def test_the_referee_alone_is_told_which_secret_an_undo_takes_back(campaign):
    campaign.orders.submit(text("Amazing Amazers\nWolfgirl patrols the Airport."))
    report = campaign.undo()
    assert ["Wolfgirl patrols" in " ".join(lines) for lines in (report.warnings, report.changes)] == [True, False]
    campaign.issue.resolve(force=True)
    assert "Wolfgirl patrols" not in " ".join([*campaign.verify().disclosures, *campaign.undo().warnings])


def test_undo_goes_back_a_decision_at_a_time_until_none_is_left(campaign):
    campaign.orders.submit(ORDERS[1])
    assert campaign.undo().changes == [
        "Dropped: A decision of issue 1 that is still secret (orders), logged as"
        ' "Orders from Goodguy Gang arrive on time"'
    ]
    assert not campaign.orders.submit(ORDERS[1])[0].duplicate
    for _ in range(5):
        campaign.undo()
    assert campaign.standings() == []
    assert "no decision to take back" in refusal(campaign.undo)
    assert len(verified(campaign).timelines) == 7


def test_decisions_that_were_never_resumed_are_listed_as_dropped(played):
    played.story("Gone")
    played.what_if("rewind", from_=position_of(played, "issue-resolved"), stop=True)
    assert played.retcon("rewind", reason="Again").changes == [
        "Dropped: Issue 1 is resolved, and its seed revealed (issue 1)",
        "Dropped: Referee, for issue 2: Gone (issue 2)",
    ]
    played.issue.resolve()
    assert verified(played).resolutions == 2


def test_a_rehearsal_made_canon_opens_the_next_issue_with_a_seed_committed_on_canon(campaign):
    send_sample_orders(campaign)
    campaign.what_if("rehearsal")
    campaign.issue.resolve(timeline="rehearsal")
    campaign.retcon("rehearsal", reason="It was a good one")
    campaign.orders.submit(text("Wolfgirl patrols the Airport."))
    campaign.issue.resolve(force=True)
    assert [campaign.audit(f"{issue}/focus/wolfgirl").verdict for issue in (1, 2)] == ["unprovable", "proved"]
    assert verified(campaign).resolutions == 2


def test_canon_cannot_replace_itself(played):
    played.what_if("fresh", rolls=CLUMSY)
    played.retcon("fresh", reason="First")
    assert "canon already" in refusal(played.retcon, "fresh", reason="Second")


def test_a_dispute_can_be_settled_by_a_retcon_in_one_step(played):
    played.what_if("clumsy", rolls=CLUMSY)
    played.dispute.open("1/focus/mr-spleen", reason="He was busy")
    assert "no dispute 2" in refusal(played.dispute.settle, 2, upheld=True, reason="Yes", retcon="clumsy")
    assert "needs no remedy" in refusal(played.dispute.settle, 1, upheld=False, reason="No", retcon="clumsy")
    settled = played.dispute.settle(1, upheld=True, reason="So he was", retcon="clumsy")
    assert (settled.status, settled.retcon, played.timelines()[1].canon) == ("upheld", "clumsy", True)
    assert "remedied by the retcon clumsy" in " ".join(verified(played).disclosures)


def slip_in_a_change(rows):
    rows.first("story").body["text"] = "Something else"
    return rows.first("story").position


def slip_in_an_omission(rows):
    rows.remove(rows.first("story"))
    return rows.first("retconned").position - 1


def slip_in_an_insertion(rows):
    extra = rows.first("story").copy()
    extra.header["stamp"] = {"id": bytes(16), "recorded": 0, "outcomes": 0}
    rows.insert(rows.index(rows.first("story")), extra)
    return extra.position


def slip_in_a_new_order_of_events(rows):
    at = rows.index(rows.first("story"))
    rows[at], rows[at + 1] = rows[at + 1], rows[at]
    return rows[at].position


def hide_the_forced_dice(rows):
    del rows.first("retconned").body["changes"]["forced"]
    return rows.first("issue-resolved").position


def take_over_the_key(rows):
    rows.first("retconned").body["public_key"] = bytes(32)
    return rows.first("retconned").position


def call_a_good_decision_a_conflict(rows):
    story = rows.first("story")
    story.kind = story.header["kind"] = "conflict.1"
    story.header["stamp"]["refused"] = {"kind": "story.1", "reason": "No"}
    return story.position


@pytest.mark.parametrize(
    "cheat",
    [
        slip_in_a_change,
        slip_in_an_omission,
        slip_in_an_insertion,
        slip_in_a_new_order_of_events,
        hide_the_forced_dice,
        take_over_the_key,
        call_a_good_decision_a_conflict,
    ],
)
def test_a_retcon_that_does_more_than_it_declares_fails(played, cheat):
    played.story("One")
    played.story("Two")
    played.what_if("clumsy", rolls=CLUMSY)
    played.retcon("clumsy", reason="Honest")
    with forged("clumsy") as rows:
        position = cheat(rows)
    entry = "WHERE topic = 'canon-listed.1'"
    listed = msgpack.packb({"name": "clumsy", "position": rows.first("retconned").position})
    sql("campaign.db", f"UPDATE stored_events SET state = ? {entry}", listed)
    assert refusal(played.verify).startswith(f"timeline clumsy, position {position}: expected")


def test_the_list_of_timelines_is_not_trusted(played):
    played.what_if("clumsy", rolls=CLUMSY)
    listed = msgpack.packb({"name": "clumsy", "position": played.log(timeline="clumsy")[-1].position + 1})
    sql("campaign.db", "INSERT INTO stored_events VALUES ('timelines', 3, 'canon-listed.1', ?)", listed)
    assert "expected a canon-closed event" in refusal(played.verify)


@pytest.mark.parametrize("seed", range(4))
def test_random_play_with_retcons_and_undos_always_verifies(seed):
    chance, mails, steps = random.Random(seed), [], count(seed)
    with RandomSeason("campaign.db", seed, Clock(), teams=3) as season:
        campaign = season.play(1)

        def meddle():
            if next(steps) % 4:
                return
            mails.append(campaign.bulletin())
            name, roll = f"t{len(mails)}", chance.choice(campaign.rolls())
            decision = chance.choice(campaign.log(kind="orders") + campaign.log(kind="ruling")).position
            edit = chance.choice([{"rerolls": [roll.address]}, {"drop": [decision]}, {"rules": ["capture_on=6"]}])
            campaign.what_if(name, **edit)
            if chance.random() < 0.4:
                campaign.roll("d6", by="referee", timeline=name)
            campaign.story("Canon moves on")
            campaign.retcon(name, reason="Meddling")
            if chance.random() < 0.4:
                campaign.undo()

        season.play(3, meddle)
        assert len(verified(campaign, *mails).timelines) > 2
