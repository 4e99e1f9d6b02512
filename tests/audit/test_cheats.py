"""Each cheat edits the stored history, and returns the position at which it must be caught."""

import shutil
from hashlib import sha256
from pathlib import Path

import msgpack
import pytest

from ledger import Campaign
from tests.audit.forgery import forged
from tests.campaigns import ORDERS, new_campaign, refusal, send_sample_orders, sql, text
from tests.internals import timeline_of


def change_a_body(rows):
    rows.first("clout-changed").body["change"] += 5
    return rows.first("clout-changed").position


def remove_an_event(rows):
    return rows.pop(rows.index(rows.first("blow"))).position


def insert_an_event(rows):
    reward = rows.first("clout-changed")
    rows.insert(rows.index(reward), reward.copy())
    return reward.position + 1


def swap_two_events(rows):
    at = rows.index(rows.first("roll"))
    rows[at], rows[at + 1] = rows[at + 1], rows[at]
    return at + 1


def change_a_face(rows):
    roll = rows.first("roll", address="1/focus/wolfgirl").body
    roll["total"] += 7 - 2 * roll["faces"][0]
    roll["faces"][0] = 7 - roll["faces"][0]
    return rows.first("roll", address="1/focus/wolfgirl").position


def change_a_table_roll(rows):
    roll = rows.first("roll", address="1/table/referee/1")
    roll.body["total"] = roll.body["faces"][0] = roll.body["faces"][0] % 20 + 1
    return roll.position


def pass_a_roll_off_as_typed(rows):
    rows.first("roll", address="1/focus/wolfgirl").body["source"] = "typed"
    return rows.first("roll", address="1/focus/wolfgirl").position


def force_a_roll_in_new_play(rows):
    roll, resolution = rows.first("roll", address="1/focus/wolfgirl"), rows.first("issue-resolved")
    roll.body["source"] = "forced"
    resolution.header["stamp"]["forced"] = {"rolls": [{"address": "1/focus/wolfgirl", "faces": roll.body["faces"]}]}
    return resolution.position


def change_how_an_order_was_read(rows):
    rows.first("orders", team="goodguy-gang").body["orders"][0]["target"] = "airport"
    return rows.first("orders-played", team="goodguy-gang").position


def change_an_orders_words(rows):
    rows.first("orders").body["text"] += " Please."
    return rows.first("issue-resolved").position


def lose_a_set_of_orders(rows):
    del rows[rows.commit(rows.first("orders"))]
    return rows.first("issue-resolved").position - 2


def reveal_another_seed(rows):
    rows.first("issue-resolved").body["seeds"] = [bytes(32)]
    return rows.first("issue-resolved").position


def draw_on_a_seed_that_was_never_committed(rows):
    body = rows.first("issue-resolved").body
    body["seeds"], body["draw"]["commitment"] = [bytes(32)], sha256(bytes(32)).digest()
    return rows.first("issue-resolved").position


def choose_the_stir(rows):
    rows.first("issue-resolved").body["draw"]["stir"] = "0" * 64
    return rows.first("issue-resolved").position


def choose_the_stir_and_call_it_a_replay(rows):
    rows.first("issue-resolved").header["stamp"]["origin"] = {"timeline": "main", "position": 1}
    return choose_the_stir(rows)


def commit_a_public_seed_again(rows):
    again = rows.first("campaign-started").body["commitment"]
    rows.first("issue-resolved").body["next_commitment"] = rows.first("issue-opened", issue=2).body["commitment"] = (
        again
    )
    rows.first("table-roll", issue=2).body["draw"]["commitment"] = again["digest"]
    return rows.first("table-roll", issue=2).position


def register_an_illegal_team(rows):
    rows.first("team-registered").body["sheet"]["heroes"][0]["ratings"]["power"] = 5
    return rows.first("team-registered").position


def withhold_resolved_orders(rows):
    rows.first("orders").withheld = True
    return rows.first("orders").position


def withhold_what_is_never_secret(rows):
    rows.first("table-roll", issue=2).withheld = True
    return rows.first("table-roll", issue=2).position


def turn_back_the_clock(rows):
    rows.first("orders").header["happened"] -= 1
    return rows.first("orders").position


def cut_a_commit_short(rows):
    return rows.pop().position


ON_THE_CHAIN = [change_a_body, remove_an_event, insert_an_event, swap_two_events]
ON_THE_RULES = [
    change_a_body,
    swap_two_events,
    change_a_face,
    change_a_table_roll,
    pass_a_roll_off_as_typed,
    force_a_roll_in_new_play,
    change_how_an_order_was_read,
    change_an_orders_words,
    lose_a_set_of_orders,
    reveal_another_seed,
    draw_on_a_seed_that_was_never_committed,
    choose_the_stir,
    choose_the_stir_and_call_it_a_replay,
    commit_a_public_seed_again,
    register_an_illegal_team,
    withhold_resolved_orders,
    withhold_what_is_never_secret,
    turn_back_the_clock,
    cut_a_commit_short,
]


@pytest.fixture
def history(campaign):
    campaign.roll("d20", by="referee")
    send_sample_orders(campaign)
    campaign.issue.resolve()
    campaign.roll("d20", by="referee")
    return campaign


def test_the_forgers_tools_change_nothing_by_themselves(history):
    head = history.bulletin()
    with forged():
        pass
    assert (history.verify().resolutions, history.bulletin()) == (1, head)


@pytest.mark.parametrize("cheat", ON_THE_CHAIN)
def test_a_cheat_breaks_the_chain_at_its_position(history, cheat):
    with forged(rechain=False) as rows:
        position = cheat(rows)
    assert refusal(history.verify).startswith(f"position {position}: expected the hash")


@pytest.mark.parametrize("cheat", ON_THE_RULES)
def test_a_cheat_with_the_whole_chain_recomputed_is_caught_at_its_position(history, cheat):
    with forged() as rows:
        position = cheat(rows)
    message = refusal(history.verify)
    assert message.startswith(f"position {position}: expected ")
    assert "found" in message
    assert "the hash" not in message


@pytest.mark.parametrize(("cheat", "more"), [(remove_an_event, -1), (insert_an_event, 1)])
def test_an_outcome_removed_or_inserted_with_every_header_mended_is_caught(history, cheat, more):
    with forged() as rows:
        position, resolution = cheat(rows), rows.first("issue-resolved")
        resolution.header["stamp"]["outcomes"] += more
        for step, row in enumerate(rows[rows.commit(resolution)][1:], 1):
            row.header["step"] = step
    assert refusal(history.verify).startswith(f'position {position}: expected "')


def test_a_failure_says_what_was_expected_and_what_was_found(history):
    reward = history.log(kind="clout-changed")[0]
    with forged() as rows:
        rows.first("clout-changed").body["change"] = 9
    assert refusal(history.verify).startswith(f'position {reward.position}: expected "{reward.summary}"; found "')
    assert " +9 " in refusal(history.verify)


@pytest.mark.parametrize("cheat", [change_a_face, reveal_another_seed, choose_the_stir, pass_a_roll_off_as_typed])
def test_audit_fails_a_forged_roll_too(history, cli, cheat):
    with forged() as rows:
        cheat(rows)
    assert (history.audit("1/focus/wolfgirl").verdict, cli("audit 1/focus/wolfgirl").status) == ("failed", 1)


def test_a_doctored_snapshot_is_reported_and_can_be_dropped(history):
    honest = history.standings()
    [(position, state)] = sql("campaign.db", "SELECT max(originator_version), state FROM stored_snapshots")
    state = msgpack.unpackb(state)
    state["mystery_men"]["teams"]["goodguy-gang"]["clout"]["fame"] = 99
    [(event,)] = sql("campaign.db", "SELECT state FROM stored_events WHERE originator_version = ?", position)
    checksum = sha256(msgpack.unpackb(event)[2] + msgpack.packb(state)).hexdigest()
    update = "UPDATE stored_snapshots SET state = ?, topic = ? WHERE originator_version = ?"
    sql("campaign.db", update, msgpack.packb(state), checksum, position)
    assert history.standings()[0].fame == 99
    assert refusal(history.verify).startswith(f"position {position}: expected a snapshot")
    assert history.verify(drop_snapshots=True).snapshots == 0
    assert history.standings() == honest


def saved(mail):
    Path("mail.txt").write_text(mail, "utf-8")
    return ["mail.txt"]


def test_a_cut_tail_is_caught_by_a_players_seal(played):
    seals, end = saved(played.bulletin()), played.log()[-1].position
    with forged() as rows:
        del rows[rows.commit(rows.first("issue-resolved"))]
    assert played.verify().resolutions == 0
    assert refusal(played.verify, seals=seals).startswith(f"position {end}: expected the event sealed in mail.txt")


def test_a_backup_restored_and_resolved_again_is_caught_by_a_receipt(campaign):
    campaign.orders.submit(ORDERS[0])
    campaign.backup("backup")
    [receipt] = campaign.orders.submit(ORDERS[1])
    seals, sealed = saved(receipt.text), campaign.log()[-1].position
    campaign.issue.resolve(force=True)
    assert "history holds the sealed event" in campaign.verify(seals=seals).seals[0]
    campaign.close()
    shutil.copy("backup/campaign.db", "campaign.db")
    with Campaign.open() as restored:
        restored.orders.submit(text("Mr. Spleen rests."))
        restored.issue.resolve(force=True)
        assert restored.verify().resolutions == 1
        assert refusal(restored.verify, seals=seals).startswith(f"position {sealed}: expected the event sealed")


def test_a_history_signed_by_another_key_is_caught_by_a_players_seal(played, tmp_path):
    seals = saved(played.bulletin())
    with new_campaign(tmp_path / "other", secret="other") as other, forged() as rows:
        key = msgpack.unpackb(timeline_of(other).record(1).body)["public_key"]
        rows.first("campaign-started").body["public_key"] = key
    assert played.verify().resolutions == 1
    assert refusal(played.verify, seals=seals).startswith("position 1: expected the key that signed the seal")


def test_a_false_endorsement_of_a_new_key_is_caught(played):
    played.rekey()
    with forged() as rows:
        change = rows.first("key-changed")
        change.body["public_key"] = bytes(32)
    assert refusal(played.verify).startswith(f"position {change.position}: expected the old key's signature")
