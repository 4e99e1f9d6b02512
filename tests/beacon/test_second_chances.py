"""What a change of canon does to a lock is said beforehand, and a second try at the dice cannot be hidden."""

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
