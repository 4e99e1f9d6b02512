"""One short campaign with every kind of event and stored record that the demos lack, played through the library."""

from datetime import timedelta

from ledger import Campaign
from projections.beacon import due_at
from tests.campaigns import Clock
from tests.release.rarities import by_mail, history, tables


def play_rarities():
    """Into the present folder. Returns a mail of each sort that has a seal."""
    clock = Clock(due_at(by_mail.ROUND) - timedelta(days=2))
    with Campaign.new("Rarities", secret="rarities", clock=clock) as campaign:
        mails = by_mail.play_two_seasons(campaign, clock)
        tables.play_each_game(campaign)
        history.rewrite(campaign, clock)
        return [*mails, *by_mail.leave_waiting(campaign, clock), tables.leave_a_bid_sealed(campaign)]
