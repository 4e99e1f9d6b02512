"""Each cheat is refused, or is named to a player who has only the export and their own mail."""

from datetime import timedelta
from pathlib import Path

import pytest

from events.campaign import Beacon, IssueLocked
from ledger import Campaign, LedgerError
from projections.beacon import due_at
from tests.beacon.rounds import SIGNATURES, as_received, resolve
from tests.campaigns import refusal, text
from tests.given import SAMPLES
from tests.second_verifier import Bad, verify_export
from tests.timelines.test_retcon import prose

IN_TIME, TOO_LATE = (due_at(123) + timedelta(minutes=minutes) for minutes in (-14, 1))
VOID = "lock on issue 1, for round 123 of the beacon, was voided"


def players_view(turn, *received):
    """What verify says of the notice, and all that it discloses."""
    with Campaign.open(turn.campaign.export("players").path) as copy:
        found = copy.verify(seals=[as_received(turn.notice, *received)])
    verify_export(Path("players").read_bytes())
    return found.seals[0], " ".join(found.disclosures)


def require_named(turn, expected, by_the_second):
    with Campaign.open(turn.campaign.export("players").path) as copy, pytest.raises(LedgerError, match=expected):
        copy.verify()
    with pytest.raises(Bad, match=by_the_second):
        verify_export(Path("players").read_bytes())


def test_an_honest_turn_is_shown_to_be_unforeseeable(turn):
    assert "not resolved yet" in players_view(turn, IN_TIME)[0]
    turn.campaign.story("While we wait")
    resolve(turn.campaign, turn.clock)
    assert players_view(turn, IN_TIME)[0].endswith(
        "were unforeseeable: your server had this before their round was out."
    )


@pytest.mark.parametrize(
    ("received", "why"),
    [
        ((due_at(123),), "after the round was out"),
        ((TOO_LATE, IN_TIME), "after the round was out"),
        ((), "no Received"),
    ],
)
def test_a_lock_dated_back_to_a_round_already_out_is_not_shown_to_be_fair(turn, received, why):
    resolve(turn.campaign, turn.clock)
    said = players_view(turn, *received)[0]
    assert ("is not shown" in said, why in said) == (True, True)


def test_only_a_mail_that_was_sealed_after_the_lock_and_a_checked_signature_show_it(turn, monkeypatch):
    resolve(turn.campaign, turn.clock)
    notice, turn.notice = turn.notice, next(Path("sent").glob("*receipt*")).read_bytes()
    assert "sealed before the lock" in players_view(turn, IN_TIME)[0]
    turn.notice = notice
    monkeypatch.setattr("ledger.dice.quicknet.find_spec", lambda name: None)
    assert "signature was not checked" in players_view(turn, IN_TIME)[0]


AFTER_THE_LOCK = {
    "an order": lambda campaign: campaign.orders.submit(text("Wolfgirl rests."), accept_late=True),
    "an amendment": lambda campaign: campaign.orders.amend("Amazing Amazers", "Wolfgirl rests.", reason="Why"),
    "a ruling": lambda campaign: campaign.ruling.bonus("Wolfgirl", "focus", 3, reason="Why"),
    "new foes": lambda campaign: campaign.issue.announce(SAMPLES / "issue-1.toml"),
    "a rule": lambda campaign: campaign.rules.set("foes_save=false", reason="Why"),
}


@pytest.mark.parametrize("cheat", AFTER_THE_LOCK)
def test_a_change_after_the_lock_is_refused_and_named_if_the_guard_is_torn_out(turn, monkeypatch, cheat):
    assert "is locked" in refusal(AFTER_THE_LOCK[cheat], turn.campaign)
    monkeypatch.setattr("ledger.transactions.transaction.is_allowed_while_locked", lambda *_: True)
    AFTER_THE_LOCK[cheat](turn.campaign)
    require_named(turn, "only late orders, stories and disputes", "takes no such decision")


def test_an_order_after_the_lock_is_late_even_before_the_deadline(turn):
    [receipt] = turn.campaign.orders.submit(text("Wolfgirl rests."))
    assert (receipt.timing, "was locked before this was read" in prose(receipt.text)) == ("late", True)
    resolve(turn.campaign, turn.clock)
    assert "were unforeseeable:" in players_view(turn, IN_TIME)[0]


def retcon_beneath_it(campaign):
    campaign.what_if("other", rules=["foes_save=false"])
    campaign.retcon("other", reason="Tidying")
    campaign.issue.resolve()


def rekey_beneath_it(campaign):
    campaign.rekey()
    campaign.issue.resolve()


def resolve_on_the_side(campaign):
    campaign.what_if("aside")
    campaign.issue.resolve(timeline="aside")
    campaign.retcon("aside", reason="Tidying")


def undo_and_resolve_with_no_beacon(campaign):
    campaign.undo()
    campaign.issue.resolve()


@pytest.mark.parametrize(
    "cheat", [retcon_beneath_it, rekey_beneath_it, resolve_on_the_side, undo_and_resolve_with_no_beacon]
)
def test_a_voided_lock_is_named_by_verify_the_audit_and_the_bulletin(turn, cheat):
    cheat(turn.campaign)
    said, disclosed = players_view(turn, IN_TIME)
    proof = turn.campaign.audit("1/focus/wolfgirl")
    assert [VOID in told for told in (said, disclosed, proof.why, prose(turn.campaign.bulletin()))] == [True] * 4
    assert ("is not shown" in said, proof.beacon) == (True, None)


def test_a_lock_that_is_undone_and_made_again_is_named_even_with_the_second_notice(turn):
    turn.campaign.undo()
    turn.clock.now = due_at(1000) - timedelta(minutes=15)
    turn.campaign.issue.lock()
    turn.notice = Path(turn.campaign.mail.send(out="again")[0].detail).read_bytes()
    resolve(turn.campaign, turn.clock, 1000)
    said, disclosed = players_view(turn, due_at(1000) - timedelta(minutes=14))
    assert ("is not shown" in said, VOID in said, VOID in disclosed) == (True, True, True)


def test_voiding_a_lock_is_warned_of_first(turn):
    cautions = []
    with Campaign.open(clock=turn.clock, caution=cautions.append) as campaign:
        campaign.undo()
    assert [(each.message, each.is_final) for each in cautions] == [("this voids the lock on issue 1", True)]


def test_a_retcon_of_a_locked_turn_takes_away_what_the_notice_showed(turn):
    resolve(turn.campaign, turn.clock)
    turn.campaign.what_if("lucky", rerolls=["1"])
    turn.campaign.retcon("lucky", reason="Tidying")
    assert "a retcon has changed that turn" in players_view(turn, IN_TIME)[0]


def resolve_with(turn, monkeypatch, beacon):
    """As a referee would who had torn out the checks."""
    lock = beacon and type("Lock", (), {"round": beacon.round, "forced": False})
    for module in ("ledger.transactions.resolution", "ledger.games.mystery_men.commands.resolving"):
        monkeypatch.setattr(f"{module}.lock_in_force", lambda transaction: lock)
    monkeypatch.setattr("ledger.games.mystery_men.commands.resolving.round_from_relays", lambda *_: beacon)
    turn.clock.now = due_at(1000)
    turn.campaign.issue.resolve()


def test_a_forged_signature_is_named(turn, monkeypatch):
    resolve_with(turn, monkeypatch, Beacon(123, bytes.fromhex(SIGNATURES[1000])))
    require_named(turn, "a forged one", "signature is false")
    assert turn.campaign.audit("1/focus/wolfgirl").verdict == "failed"


def test_another_round_than_the_one_named_is_named(turn, monkeypatch):
    resolve_with(turn, monkeypatch, Beacon(1000, bytes.fromhex(SIGNATURES[1000])))
    require_named(turn, "which the lock names; found round 1000", "not the lock's")


def test_resolving_with_no_beacon_after_a_lock_is_refused_and_named(turn, monkeypatch):
    turn.clock.wait(minutes=15)
    assert "cannot get round 123" in refusal(turn.campaign.issue.resolve, force=True)
    resolve_with(turn, monkeypatch, None)
    require_named(turn, "which the lock names; found none", "not the lock's")


def test_a_lock_for_a_round_that_is_out_by_the_ledgers_own_clock_is_named(turn, monkeypatch):
    turn.campaign.undo()
    monkeypatch.setattr("ledger.transactions.resolution.first_round_from", lambda moment: 1)
    turn.clock.wait(minutes=20)
    turn.campaign.issue.lock()
    require_named(turn, "already out", "already out")


def test_a_lock_on_another_commitment_is_named(turn, monkeypatch):
    turn.campaign.undo()
    monkeypatch.setattr(
        "ledger.transactions.resolution.IssueLocked", lambda _, *rest, issue: IssueLocked(bytes(32), *rest, issue=issue)
    )
    turn.campaign.issue.lock()
    require_named(turn, "on its present commitment", "lock")
