"""The short cuts that long histories take give the same results as the plain ways."""

import pytest

from ledger import LedgerError
from tests.campaigns import sql
from tests.internals import timeline_of


def test_a_draft_that_packs_its_outcomes_compares_and_stores_the_same(demo, monkeypatch):
    edit = {"rules": ["foes_save=false"], "drift": True}
    plain = demo.what_if("other", dry_run=True, **edit)
    monkeypatch.setattr("replays.draft.MOST_UNPACKED", 100)
    assert demo.what_if("other", dry_run=True, **edit) == plain
    assert demo.what_if("other", **edit).diff == plain.diff
    assert "other" in demo.verify().timelines


def test_decisions_are_the_commits_with_their_outcomes_fetched_later(demo):
    line = timeline_of(demo)
    lazy = [(each.record, each.header, each.end, list(each.outcomes)) for each in line.decisions()]
    assert lazy == [(each.record, each.header, each.end, each.outcomes) for each in line.commits()]


def test_decisions_do_not_pass_over_an_outcome_that_stands_where_a_decision_should(played):
    turn = list(timeline_of(played).commits())[-1]
    sql("campaign.db", f"UPDATE stored_events SET topic = 'roll.1' WHERE originator_version = {turn.position - 2}")
    with pytest.raises(LedgerError, match="position"):
        [each.decision() for each in timeline_of(played).decisions()]
