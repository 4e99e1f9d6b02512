"""What a change of canon does to a lock is said beforehand, and a second try at the dice cannot be hidden."""

from ledger import Campaign
from tests.beacon.rounds import resolve


def test_a_dry_run_says_that_the_lock_would_be_voided(turn):
    turn.campaign.story("While we wait")
    assert "told that it was voided" in turn.campaign.undo(dry_run=True).warnings[0]


def test_putting_back_a_lock_or_undoing_its_turn_says_that_the_issue_is_not_locked(turn):
    campaign = turn.campaign
    campaign.undo()
    assert "issue 1 is not locked" in campaign.redo().warnings[0]
    campaign.issue.lock()
    resolve(campaign, turn.clock)
    assert "issue 1 is not locked" in campaign.undo().warnings[0]
    assert campaign.redo().warnings == []


def test_a_restored_lock_is_played_again_as_it_was_and_not_voided_by_a_new_key(turn):
    turn.campaign.backup("saved")
    first = resolve(turn.campaign, turn.clock)
    turn.campaign.close()
    assert Campaign.restore("saved").warnings[-1].endswith("resolve it again, on the same round")
    with Campaign.open(clock=turn.clock) as campaign:
        assert resolve(campaign, turn.clock) == first
