"""Any timeline can become canon again."""

from pathlib import Path
from unittest.mock import patch

import pytest

from ledger import Campaign
from tests.audit.forgery import forged
from tests.campaigns import position_of, refusal, send_sample_orders, stored_rows, text
from tests.internals import key_of, store_of
from tests.second_verifier import Bad, verify_export
from tests.timelines.test_retcon import CLUMSY, TWICE, verified


def views(campaign, **where):
    rolls = [(roll.address, roll.dice) for roll in campaign.rolls(**where)]
    return campaign.standings(**where), campaign.roster(**where), rolls


def test_redo_brings_a_turn_back_with_its_own_dice_still_proved(played):
    before, commitment, mail = views(played), played.issue.show().commitment, played.bulletin()
    played.undo()
    report = played.redo()
    assert (report.timeline, report.issue, report.warnings) == ("redo-1", 2, [])
    assert (views(played), played.issue.show().commitment) == (before, commitment)
    proof = played.audit("1/focus/wolfgirl")
    assert (proof.verdict, "twice" in proof.why) == ("proved", False)
    played.orders.submit(text("Wolfgirl patrols the Airport."))
    played.issue.resolve(force=True)
    assert played.audit("2/focus/wolfgirl").verdict == "proved"
    assert "twice" not in " ".join(verified(played, mail).disclosures)


def test_redo_takes_back_several_undos_in_turn_and_then_no_more(campaign):
    def stories():
        return [entry.summary[-1] for entry in campaign.log(kind="story")]

    for word in "ABC":
        campaign.story(word)
    campaign.undo()
    campaign.undo()
    campaign.story("D")
    campaign.redo()
    assert stories() == list("ABD")
    campaign.redo()
    assert stories() == list("ABCD")
    assert "no undo to take back" in refusal(campaign.redo)
    verified(campaign)


def test_a_retcon_since_the_undo_leaves_nothing_to_redo(played):
    played.story("Oops")
    played.undo()
    played.what_if("clumsy", rolls=CLUMSY)
    played.retcon("clumsy", reason="So be it")
    assert "retcon NAME" in refusal(played.redo)


def test_a_turn_that_was_played_twice_is_said_to_be_and_no_public_seed_is_played_on(played):
    first, spent = views(played), played.issue.show().commitment
    played.undo()
    played.issue.resolve()
    live = played.issue.show().commitment
    [receipt] = played.orders.submit(text("Wolfgirl patrols the Airport."))
    report = played.retcon("main", reason="The first turn stands")
    assert views(played) == first
    assert "Left behind: Issue 1 is resolved, and its seed revealed (issue 1)" in report.changes
    assert [row.team for row in played.orders.status() if row.status == "received"] == ["Amazing Amazers"]
    assert played.issue.show().commitment == live != spent
    assert "only if some orders arrive" in report.warnings[0]
    proof = played.audit("1/focus/wolfgirl")
    assert (proof.verdict, proof.why.endswith(TWICE)) == ("proved", True)
    played.issue.resolve(force=True)
    assert TWICE in " ".join(verified(played, receipt.text).disclosures)
    # What was left behind must not come back to life in place of what is undone.
    for _ in range(3):
        played.undo()
    assert played.issue.show().issue == 1


def test_a_restoration_keeps_the_present_key_and_leaves_the_old_keys_seed(played):
    played.story("Oops")
    foreseeable = played.issue.show().commitment
    played.undo()
    played.rekey()
    key, live = key_of(played).public, played.issue.show().commitment
    played.orders.submit(text("Wolfgirl patrols the Airport."))
    played.redo()
    assert (key_of(played).public, played.issue.show().commitment) == (key, live) != (key, foreseeable)
    played.issue.resolve(force=True)
    assert played.audit("2/focus/wolfgirl").verdict == "proved"
    verified(played)


def test_a_canon_that_was_emptied_comes_back(demo):
    before, canon, mail = views(demo), demo.timelines()[0], demo.bulletin()
    name = next(each.name for each in demo.timelines() if each.canon)
    demo.what_if("empty", from_=2, stop=True)
    demo.retcon("empty", reason="A slip")
    assert demo.standings() == []
    assert f"campaign retcon {name} --reason" in refusal(demo.undo)
    demo.retcon(name, reason="Back again")
    assert views(demo) == before
    verified(demo, mail)
    assert views(demo, timeline=canon.name) != before


def test_a_what_if_of_a_former_canon_becomes_canon_with_what_both_canons_recorded_since(played):
    played.what_if("stale", rolls=CLUMSY)
    played.story("Before")
    played.what_if("fresh", rules=["foes_save=false"])
    played.retcon("fresh", reason="First")
    played.story("After")
    report = played.retcon("stale", reason="Second")
    assert views(played) == views(played, timeline="stale") != views(played, timeline="main")
    assert [entry.summary.split()[-1] for entry in played.log(kind="story")] == ["Before", "After"]
    assert [rule.key for rule in played.rules.show() if rule.changed] == []
    assert "Forced dice: 1/focus/mr-spleen shows 1" in report.changes
    assert "retcon NAME" in refusal(played.redo)
    verified(played)


def test_turns_played_since_are_carried_over_with_their_dice(campaign):
    campaign.ruling.adjust("Goodguy Gang", fame=7, reason="A gift")
    campaign.undo()
    send_sample_orders(campaign)
    campaign.issue.resolve()
    [(fame, rolls)] = [(row.fame, views(campaign)[2]) for row in campaign.standings() if row.team == "Goodguy Gang"]
    campaign.redo()
    assert (campaign.standings()[0].fame, campaign.issue.show().issue) == (fame + 7, 2)
    assert [roll for roll in views(campaign)[2] if "/focus/" in roll[0]] == [r for r in rolls if "/focus/" in r[0]]
    assert campaign.audit("1/focus/wolfgirl").verdict == "proved"
    verified(campaign)


@pytest.mark.parametrize("is_public", [False, True])
def test_a_roll_that_needs_other_dice_gets_them_from_its_own_seed_whichever_canon_committed_it(campaign, is_public):
    """As a conflict for want of the seed, it would fail `verify` once that seed was revealed."""
    campaign.table.add(text('name = "Weather"\nentries = ["Rain", "Fog"]'))
    campaign.what_if("side")
    campaign.table.add(text('name = "Weather"\nentries = ["Sun", "Snow", "Hail"]'), replace=True, timeline="side")
    for timeline in (None, "side"):
        campaign.issue.resolve(force=True, timeline=timeline)
    campaign.table.roll("Weather", by="referee")
    if is_public:
        campaign.what_if("same")
        campaign.retcon("same", reason="No change")
        campaign.issue.resolve(force=True)
    campaign.retcon("side", reason="Better weather")
    campaign.issue.resolve(force=True)
    verified(campaign)
    assert [roll.dice[0].sides for roll in campaign.rolls(issue=2) if "weather" in roll.address] == [3]


def test_a_ruling_is_carried_over_only_with_its_own_dispute(played):
    played.dispute.open("1/focus/wolfgirl", reason="First")
    played.undo()
    for claim in ("Second", "Third"):
        opened = played.dispute.open("1/focus/mr-spleen", reason=claim)
        played.dispute.settle(opened.number, upheld=True, reason=f"{claim} is right")
    left = [line for line in played.redo().changes if line.startswith("Left behind")]
    assert [(each.claim, each.ruling) for each in played.dispute.list()] == [
        ("First", None),
        ("Third", "Third is right"),
    ]
    assert ["Second" in line for line in left] == [True, True]
    verified(played)


def test_a_move_is_carried_over_only_with_its_own_scene(campaign):
    game = campaign.story_points
    game.add("Ann")
    game.add("Vile", role="villain")
    game.propose("A dear change", by="Ann", type="powers")
    campaign.undo()
    game.propose("A cheap change", by="Ann", type="personal")
    game.close()
    game.conflict("Roof", {"Ann": 1}, {"Vile": 1})
    game.panel({"Ann": 1})
    campaign.redo()
    kinds = [each.name.split("/")[1] for each in campaign.decisions()[-3:]]
    assert (kinds, game.scenes()) == (["points-proposal", "points-conflict", "points-blind-bid"], [])
    verified(campaign)


def test_a_backup_whose_seed_an_undone_turn_revealed_is_warned_of(campaign):
    campaign.backup("saved")
    campaign.issue.resolve(force=True)
    campaign.undo()
    campaign.close()
    assert "its dice may be public" in Campaign.restore("saved").warnings[-1]


def test_a_dry_run_says_the_same_and_records_nothing(played):
    played.what_if("clumsy", rolls=CLUMSY)
    for change in (lambda **how: played.retcon("clumsy", reason="Yes", **how), played.undo, played.redo):
        before = stored_rows()
        preview = change(dry_run=True)
        assert stored_rows() == before
        assert preview == change()


def test_undo_straight_after_a_retcon_says_that_it_passes_over_it(played):
    played.what_if("clumsy", rolls=CLUMSY)
    played.retcon("clumsy", reason="He was busy")
    assert "campaign retcon main" in played.undo(dry_run=True).warnings[0]
    played.story("Since")
    assert played.undo().warnings == []
    assert "passes over" not in " ".join(played.undo().warnings)


def carry_something_else(rows):
    rows.first("story").body["text"] = "Something else"


def pass_off_a_new_decision_as_carried(rows):
    rows.first("story").header["stamp"]["id"] = bytes(16)


def hide_what_is_carried(rows):
    del rows.first("restored").body["carried"]


def hide_what_is_left_behind(rows):
    del rows.first("restored").body["changes"]["dropped"]


def restore_another_history(rows):
    rows.first("restored").body["restores"]["hash"] = bytes(32)


def take_over_the_key(rows):
    rows.first("restored").body["public_key"] = bytes(32)


def call_it_a_plain_retcon(rows):
    row = rows.first("restored")
    row.kind = row.header["kind"] = "retconned.1"
    row.body = {key: value for key, value in row.body.items() if key not in ("restores", "edits", "carried")}


def force_a_carried_roll(rows):
    roll = rows.first("roll")
    roll.body |= {"faces": [6], "total": 6, "source": "forced"}
    forcing = {"rolls": [{"address": roll.body["address"], "faces": [6]}]}
    rows.first("table-roll").header["stamp"]["forced"] = forcing


@pytest.mark.parametrize(
    "cheat",
    [
        carry_something_else,
        pass_off_a_new_decision_as_carried,
        hide_what_is_carried,
        hide_what_is_left_behind,
        restore_another_history,
        take_over_the_key,
        call_it_a_plain_retcon,
        force_a_carried_roll,
    ],
)
def test_a_restoration_that_does_more_than_it_declares_fails_both_verifiers(played, cheat):
    played.undo()
    played.issue.resolve()
    played.story("Since")
    played.roll("d6", by="referee")
    name = played.retcon("main", reason="Honest").timeline
    with forged(name) as rows:
        cheat(rows)
    assert refusal(played.verify).startswith(f"timeline {name}, position")
    # With another key in force, no export can be sealed.
    if cheat is not take_over_the_key:
        played.export("players")
        with pytest.raises(Bad):
            verify_export(Path("players").read_bytes())


def test_forced_dice_that_a_carried_turn_no_longer_rolls_are_left_behind(campaign):
    campaign.team.retire("Amazing Amazers")
    campaign.undo()
    campaign.issue.resolve(force=True)
    campaign.what_if("lucky", rerolls=["1/event/amazing-amazers", "1/event/goodguy-gang"])
    campaign.retcon("lucky", reason="Luckier")
    campaign.retcon("main", reason="They had retired")
    assert [roll.address for roll in campaign.rolls() if roll.source == "forced"] == ["1/event/goodguy-gang"]
    assert verified(campaign).forced_rolls == 3


def test_a_carried_roll_that_sheds_its_forced_face_fails_both_verifiers(played):
    played.undo()
    played.issue.resolve()
    played.what_if("six", rolls={played.roll("d6", by="referee").address: [6]})
    played.retcon("six", reason="Luckier")
    name = played.retcon("main", reason="Honest").timeline
    with forged(name) as rows:
        del rows.first("table-roll").header["stamp"]["forced"]
        rows.first("roll").body.pop("source")
        rows.first("restored").body["changes"]["forced"] = [rows.first("table-roll").header["position"]]
    assert "only the declared copies" in refusal(played.verify)
    played.export("players")
    with pytest.raises(Bad, match="no copy"):
        verify_export(Path("players").read_bytes())


def test_no_retcon_inserts_what_was_first_made_on_canon(played):
    played.what_if("extra", from_=position_of(played, "issue-resolved") - 1, stop=True)
    played.story("Slipped in", timeline="extra")
    played.retcon("extra", reason="Honest")
    with forged("extra") as rows:
        rows.first("story").header["stamp"]["origin"] = {"timeline": "main", "position": 3}
    played.export("players")
    assert "claims to come from main" in refusal(played.verify)
    with pytest.raises(Bad, match="claims to be canon's"):
        verify_export(Path("players").read_bytes())


def test_a_long_run_of_undos_is_read_with_a_like_number_of_queries(tmp_path):
    def queries_after(undos):
        with Campaign.new("Undone", tmp_path / f"{undos}.db") as campaign:
            for _ in range(undos):
                campaign.story("Oops")
                campaign.undo()
            database = store_of(campaign).database
            with (
                patch.object(database, "last_row", wraps=database.last_row) as single,
                patch.object(database, "records", wraps=database.records) as ranges,
            ):
                campaign.bulletin()
                campaign.verify()
            return single.call_count + ranges.call_count

    assert queries_after(40) < 5 * queries_after(10)
