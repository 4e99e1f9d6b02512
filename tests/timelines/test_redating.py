"""A clock that was a year ahead."""

from datetime import timedelta
from io import BytesIO

import pytest

from ledger import Campaign
from tests.audit.forgery import forged
from tests.campaigns import refusal, send_sample_orders
from tests.mail.post import mail
from tests.timelines.test_retcon import prose, verified


@pytest.fixture
def ahead(campaign, clock):
    """One story is dated a year on, and issue 1 was then played on the true clock."""
    clock.wait(days=365)
    campaign.story("From the future")
    clock.wait(days=-365)
    send_sample_orders(campaign)
    campaign.issue.resolve()
    return campaign


def test_every_recording_command_warns_with_the_cause_and_the_mend(ahead, cli):
    for line in ("story Hello", "roll d6 --by referee", "rules set foes_save=false --reason Why", "rekey", "undo"):
        ran = cli(line)
        assert (ran.status, ran.err.count("in the future"), "campaign correct-clock" in ran.err) == (0, 1, True), line
    assert cli("standings").err == ""
    assert cli("correct-clock").status == 0
    assert cli("story Hello").err == ""


def test_a_correction_changes_no_play_and_lets_mail_in_and_turns_be_proved(ahead, clock):
    clock.wait(seconds=5)
    letter = BytesIO(mail("Goodguy Gang\nEveryone patrols the Airport.", arrived=clock() + timedelta(seconds=2)))
    assert ahead.orders.check(letter)[0].status == "held"
    before, bulletin = (ahead.standings(), [roll.dice for roll in ahead.rolls()]), ahead.bulletin()
    ahead.correct_clock()
    assert (ahead.standings(), [roll.dice for roll in ahead.rolls()]) == before
    assert "put right the dates" in prose(ahead.bulletin())
    letter.seek(0)
    assert ahead.orders.submit(letter)[0].timing == "on-time"
    ahead.issue.resolve(force=True)
    assert ahead.audit("2/focus/mr-spleen").verdict == "proved"
    assert "Correction of the clock" in verified(ahead, bulletin).disclosures[-1]
    assert "nothing is dated in the future" in refusal(ahead.correct_clock)


def test_a_correction_can_change_nothing_else(ahead):
    ahead.correct_clock()
    with forged("clock-1") as rows:
        rows.first("story").body["text"] = "Something else"
    assert "found it changed" in refusal(ahead.verify)


def test_a_campaign_that_began_in_the_future_is_told_what_to_do(clock):
    clock.wait(days=365)
    Campaign.new("Early", clock=clock).close()
    clock.wait(days=-365)
    cautions = []
    with Campaign.open(clock=clock, caution=cautions.append) as campaign:
        campaign.story("Hello")
        assert "start a new campaign" in cautions[0].hint
        assert "start a new campaign" in refusal(campaign.correct_clock)
