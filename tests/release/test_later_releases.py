"""The two ways in which a later release may change: a new version of an event, and a new rule.

Each test edits a copy of the source as such a release would, and runs it on a campaign that this release froze.
"""

import json
from pathlib import Path

import pytest

from ledger import Campaign, LedgerError
from tests.campaigns import sql
from tests.release.frozen import expected_views, thaw
from tests.release.later import Release


def test_events_of_an_old_version_are_read_verified_replayed_and_continued():
    thaw(1, "mystery-men")
    later = Release()
    later.rename_key("events/campaign.py", "StoryTold", "text", "words")
    later.rename_key("events/mystery_men/turn.py", "CloutChanged", "change", "amount")
    later.rename_key("events/dice.py", "Rolled", "faces", "shown")
    sql("campaign.db", "DELETE FROM stored_snapshots")
    for view in ("standings", "rolls"):
        assert json.loads(later.run(f"{view} --format json")) == expected_views(1, "mystery-men")[view]
    diff = json.loads(later.run("what-if again --from 2", "diff canon again --format json"))
    assert (diff.get("parting"), diff["rolls"], diff["conflicts"]) == (None, [], [])
    later.run("story Onward", "retcon again --reason Test", "issue resolve --force", "verify", "export new")
    later.run("--ledger new verify", "--ledger players.export verify")
    replayed = sql("campaign.db", "SELECT DISTINCT topic FROM stored_events WHERE originator_id = 'timeline/again'")
    # A replayed decision keeps its bytes, and so its version. Outcomes are derived anew.
    assert {"story.1", "story.2", "roll.2", "clout-changed.2"} <= {kind for (kind,) in replayed}
    with Campaign.open() as campaign, pytest.raises(LedgerError, match=r'unknown kind ".*\.2"'):
        campaign.log()


def test_a_new_rule_keeps_the_old_behaviour_for_an_old_campaign_until_it_is_set():
    thaw(1, "funnel")
    with Campaign.open() as campaign:
        campaign.rules.set("heroes_per_draw=2", reason="Ours")
    later = Release()
    later.edit("ledger/games/funnel/rules/enrolment.py", r"(\S+)\.starting_hero_points", r"\g<0> + \1.head_start")
    later.edit("events/funnel/rules.py", r"\Z", "    head_start: int = 0\n")
    later.edit("ledger/games/funnel/house_rules.toml", r"\Z", "head_start = 5\n")
    enrol = ("funnel start", "funnel draw Ann --count 1", "funnel show --format json")

    def points(*first):
        return [hero["hero_points"] for hero in json.loads(later.run(*first, *enrol))["heroes"]]

    assert points("verify") == [10]
    assert points("funnel finish --pass-mark 1", "rules set head_start=5 --reason New") == [15]
    later.run("verify", "what-if again --from 2", "verify")
    Path("campaign.db").unlink()
    Path("campaign.key").unlink()
    assert points("new Fresh") == [15]


def test_a_rule_that_changes_with_no_recorded_value_fails_verify_and_leaves_history_as_it_was():
    thaw(1, "mystery-men")
    later = Release()
    later.edit(
        "ledger/games/mystery_men/rules/fighters.py", "DAMAGE_POINTS_PER_POWER = 5", "DAMAGE_POINTS_PER_POWER = 6"
    )
    sql("campaign.db", "DELETE FROM stored_snapshots")
    assert json.loads(later.run("standings --format json")) == expected_views(1, "mystery-men")["standings"]
    with pytest.raises(LedgerError, match=r"position [0-9]+: expected"):
        later.run("verify")
