import json
import random
from pathlib import Path

import pytest

from ledger.audit.comparing import Diff
from replays.rerun import Replayer
from tests.campaigns import TEAMS, Clock, position_of, refusal, send_sample_orders, stored_rows, text
from tests.games.mystery_men.random_play import RandomSeason

EMPTY = Diff([], [], [], [])


def outcomes(campaign, timeline=None):
    return [(e.issue, e.summary) for e in campaign.log(timeline=timeline) if e.kind not in ("forked", "resumed")]


def dice(campaign, timeline=None):
    """Each die that was not forced, by its address, index and sides."""
    rolls = (roll for roll in campaign.rolls(timeline=timeline) if roll.source != "forced")
    return {(roll.address, index, die.sides): die.face for roll in rolls for index, die in enumerate(roll.dice)}


@pytest.mark.parametrize("seed", range(3))
def test_a_replay_with_no_edit_gives_the_same_outcomes_from_any_point(seed):
    with RandomSeason("campaign.db", seed, Clock()) as season:
        campaign = season.play(4)
        season.announce()
        season.send_orders("Amber League")
        campaign.ruling.fight("Amber Yak", against=["Beryl Yak"], reason="A live seed")
        played, source = outcomes(campaign), "main"
        for point in (1, len(played), *random.Random(seed).sample(range(2, len(played)), 4)):
            made = campaign.what_if(f"from-{point}", from_=point, timeline=source)
            assert (made.diff, outcomes(campaign, made.timeline)) == (EMPTY, played)
            assert made.fork_position <= max(point, 2)
            source = made.timeline if point % 2 else source
        assert len(campaign.verify().timelines) == 7


@pytest.mark.parametrize("seed", range(3))
def test_after_an_edit_every_die_that_was_not_forced_keeps_its_face(seed):
    with RandomSeason("campaign.db", seed, Clock()) as season:
        campaign, chance = season.play(4), random.Random(seed)
        before, roll = dice(campaign), chance.choice([r for r in campaign.rolls(issue=1) if "/focus/" in r.address])
        edits = [
            {"rolls": {roll.address: [7 - roll.dice[0].face]}},
            {"rerolls": ["1/patrol"]},
            {"drop": [position_of(campaign, "orders", 0)]},
            {"rules": ["reinforcement_penalty=0", "headquarters_bonus=5"]},
            {"orders": [text("Issue 2\nAmber Yak and Amber Vole patrol Shadow Hill.")]},
        ]
        for number, edit in enumerate(edits):
            assert campaign.what_if(f"edit-{number}", **edit).diff.rolls
            after = dice(campaign, f"edit-{number}")
            shared = before.keys() & after.keys()
            assert len(shared) > len(before) / 2
            assert [die for die in shared if before[die] != after[die]] == []
        assert campaign.verify().forced_rolls > 1


def test_moving_a_unit_between_quiet_districts_changes_no_roll_elsewhere(played):
    moved = played.what_if("moved", orders=[text("Issue 1\nMr. Spleen patrols Shadow Hill.")]).diff
    assert {roll.address.split("/")[2] for roll in moved.rolls} == {"burns-industrial-park", "shadow-hill"}
    assert moved.edits == ["Added: Goodguy Gang orders: Mr. Spleen patrols Shadow Hill (issue 1)"]


def test_a_forced_roll_has_its_faces_and_is_never_proved(played):
    made = played.what_if("clumsy", rolls={"1/Focus/Mr Spleen": [1]})
    proof = played.audit("1/focus/mr-spleen", timeline="clumsy")
    assert (proof.dice[0].face, proof.source, proof.verdict) == (1, "forced", "unprovable")
    assert made.fork_position == position_of(played, "issue-resolved") - 1
    assert "Mr. Spleen is sidetracked by private life" in made.diff.issues[0].second
    assert played.audit("1/focus/wolfgirl", timeline="clumsy").verdict == "proved"


def test_a_fork_of_a_fork_keeps_its_forced_dice_until_they_are_forced_again(played):
    played.what_if("one", rolls={"1/focus/mr-spleen": [1], "1/focus/wolfgirl": [1]})
    played.what_if("two", rolls={"1/focus/wolfgirl": [6]}, timeline="one")
    forced = {roll.address: roll.dice[0].face for roll in played.rolls(timeline="two") if roll.source == "forced"}
    assert forced == {"1/focus/mr-spleen": 1, "1/focus/wolfgirl": 6}
    assert [(each.name, each.parent) for each in played.timelines()] == [
        ("main", None),
        ("one", "main"),
        ("two", "one"),
    ]


def test_a_reroll_takes_in_whole_parts_of_an_address(played):
    for _ in range(10):
        played.issue.resolve(force=True)
    played.what_if("fight", rerolls=["1/mission/newfoundland-pirates"])
    played.what_if("issue", rerolls=["1"])
    for name, prefix in (("fight", "1/mission/newfoundland-pirates/"), ("issue", "1/")):
        assert all((r.source == "forced") == r.address.startswith(prefix) for r in played.rolls(timeline=name))


def test_a_what_if_never_changes_canon_or_shows_its_live_seed(campaign, cli):
    send_sample_orders(campaign)
    address = campaign.roll("9d6", by="referee").address
    canon, commitment = stored_rows(), campaign.issue.show().commitment
    campaign.what_if("rehearsal")
    assert campaign.audit(address, timeline="rehearsal").seed is None
    rehearsed = campaign.roll("9d6", by="referee", timeline="rehearsal")
    campaign.issue.resolve(timeline="rehearsal")
    shown = cli("bulletin --timeline rehearsal").out + cli("audit --timeline rehearsal", address).out
    everything = b"".join(row[3] for row in stored_rows())
    assert [row for row in stored_rows() if row[0] == "timeline/main"] == [r for r in canon if r[0] == "timeline/main"]
    assert campaign.roll("9d6", by="referee").dice != rehearsed.dice
    campaign.issue.resolve()
    proof = campaign.audit("1/focus/wolfgirl")
    assert (proof.commitment, proof.seed in shown, bytes.fromhex(proof.seed) in everything) == (
        commitment,
        False,
        False,
    )
    real, rehearsal = dice(campaign), dice(campaign, "rehearsal")
    shared = real.keys() & rehearsal.keys()
    assert sum(real[die] == rehearsal[die] for die in shared) < len(shared) / 2
    assert campaign.audit("1/focus/wolfgirl", timeline="rehearsal").verdict == "unprovable"
    assert "BEGIN SEAL" not in shown


def conflicts(made):
    return [conflict.summary for conflict in made.diff.conflicts]


def test_xp_never_earned_is_a_named_conflict(campaign):
    campaign.ruling.xp("Spleen", 4, reason="Study")
    campaign.ruling.xp("Spleen", -1, reason="Forgot")
    campaign.orders.submit(text("Spleen raises Focus."))
    campaign.issue.resolve(force=True)
    assert conflicts(campaign.what_if("lazy", drop=[position_of(campaign, "ruling-xp", 0)])) == [
        "Conflict: Mr. Spleen has 0 XP, and cannot lose 1. Not played: Ruling, -1 XP for Mr. Spleen: Forgot",
        'The order "Mr. Spleen raises Focus by one" fails: there is too little XP',
    ]


def test_a_team_never_registered_is_a_conflict_that_a_later_replay_tries_again(played):
    gone = played.what_if("gone", drop=[position_of(played, "team-registered", 1)])
    assert [each.split(". Not")[0] for each in conflicts(gone)] == [
        'Conflict: the team "goodguy-gang" was never registered'
    ]
    assert [(each.team, each.second) for each in gone.diff.standings if not each.second] == [("Goodguy Gang", None)]
    played.what_if("back", from_=2, stop=True, timeline="gone")
    played.team.add(TEAMS[1], timeline="back")
    played.what_if("back", resume=True)
    back = played.diff("main", "back")
    assert (back.standings, back.roster, back.rolls, back.conflicts) == ([], [], [], [])
    assert played.verify().timelines == ["main", "gone", "back"]


def test_stop_and_resume_edit_the_past_by_hand(played, clock):
    clock.wait(days=40)
    played.issue.resolve()
    stopped = played.what_if("trap", from_=position_of(played, "issue-resolved", 0) + 5, stop=True)
    assert (stopped.diff, played.timelines()[1].status, played.issue.show(timeline="trap").issue) == (
        None,
        "stopped",
        1,
    )
    played.ruling.capture("Spleen", reason="A trap", timeline="trap")
    assert played.orders.submit(text("Wolfgirl rests."), timeline="trap")[0].timing == "on-time"
    resumed = played.what_if("trap", resume=True)
    assert conflicts(resumed)[0] == 'The order "Mr. Spleen patrols Burns Industrial Park" fails: the hero is a captive'
    assert (len(resumed.diff.edits), played.issue.show(timeline="trap").issue) == (2, 3)
    assert "not waiting to be resumed" in refusal(played.what_if, "trap", resume=True)


def test_dropping_a_resolution_makes_conflicts_of_all_that_follows(played):
    played.story("Later")
    made = played.what_if("frozen", drop=[position_of(played, "issue-resolved")])
    assert conflicts(made) == [
        "Conflict: it is for issue 2, and issue 1 is open. Not played: Referee, for issue 2: Later"
    ]


@pytest.mark.parametrize(
    ("name", "edit", "cause"),
    [
        ("Main", {}, 'the name "main" is taken'),
        ("canon", {}, "is taken"),
        ("???", {}, "needs a letter"),
        ("x" * 41, {}, "limit of 40"),
        ("new", {"rolls": {"1/focus/wolfgrl": [6]}}, "1/focus/wolfgirl"),
        ("new", {"rolls": {"1/focus": [6]}}, "1/focus/wolfgirl"),
        ("new", {"rolls": {"2/focus/wolfgirl": [6]}}, "no roll has the address"),
        ("new", {"rolls": {"1/focus/wolfgirl": [7]}}, "a d6, which has no face 7"),
        ("new", {"rolls": {"1/focus/wolfgirl": [0]}}, "no face 0"),
        ("new", {"rolls": {"1/focus/wolfgirl": [6, 6]}}, "rolls 1 die, and got 2 faces"),
        ("new", {"rolls": {"1/focus/wolfgirl": [6]}, "drop": [9]}, "is never rolled"),
        ("new", {"rolls": {"1/focus/wolfgirl": [6]}, "from_": "issue:1"}, "the fork is after it"),
        ("new", {"rerolls": ["1/patrol/down"]}, "1/patrol/downtown"),
        ("new", {"rerolls": [""]}, "no roll has the address"),
        ("new", {"drop": [1]}, "no game decision"),
        ("new", {"drop": [7]}, "only a decision can be dropped"),
        ("new", {"drop": [9999]}, "outside the history"),
        ("new", {"rules": ["foe_save=false"]}, "did you mean foes_save?"),
        ("new", {"orders": ["Spleen rests."]}, "does not say which issue"),
        ("new", {"orders": ["Issue 3\nSpleen rests."]}, "outside history"),
        ("new", {"orders": ["Issue 1\nSpleen rests.\nSilver Knite rests."]}, "line 3: no hero"),
        ("new", {"stop": True}, "--stop goes with --from"),
        ("new", {"resume": True}, "no timeline is called"),
        ("new", {"from_": "issue:2"}, "not resolved yet"),
    ],
)
def test_a_bad_edit_is_a_clear_error_and_leaves_no_timeline(played, name, edit, cause):
    assert cause in refusal(played.what_if, name, **edit | {"orders": [text(each) for each in edit.get("orders", ())]})


def test_an_interrupted_replay_leaves_no_timeline(demo, cli, monkeypatch):
    before, rerun = stored_rows(), Replayer.rerun

    def interrupted(self, draft, *more):
        if draft.state.issue == 4:
            raise KeyboardInterrupt
        rerun(self, draft, *more)

    monkeypatch.setattr(Replayer, "rerun", interrupted)
    ran = cli("what-if half")
    assert (ran.status, "Error: interrupted" in ran.err, stored_rows()) == (1, True, before)


def test_a_fork_copies_nothing(demo):
    before = len(stored_rows())
    demo.what_if("bare", from_="issue:7", stop=True)
    assert len(stored_rows()) == before + 2
    assert demo.standings(timeline="bare") == demo.standings(at="issue:7")


def test_the_command_line_draws_the_tree_and_gives_the_diff_as_json(played, cli):
    Path("other.txt").write_text("Goodguy Gang, issue 1\nSpleen rests.")
    assert json.loads(cli("what-if same --format json").out) == {
        "standings": [],
        "roster": [],
        "rolls": [],
        "conflicts": [],
    }
    printed = cli("what-if rest --orders other.txt").out
    for heading in ("Edits, from main to rest", "They part in issue 1", "Issue 1", "Standings", "Ratings", "Conflicts"):
        assert f"\n{heading}" in f"\n{printed}"
    cli("what-if deeper --timeline same --roll 1/focus/wolfgirl=1 --reroll 1/event --rule foes_save=no")
    assert cli("timelines").out == (
        "main (canon)\n"
        "|-- same (what-if, forked after position 2)\n"
        "|   `-- deeper (what-if, forked after position 2)\n"
        "`-- rest (what-if, forked after position 14)\n"
    )
    first = json.loads(cli("timelines --format json").out)[0]
    assert first == {"name": "main", "parent": None, "fork_position": None, "canon": True, "status": "canon"}
    assert {cli(f"diff main deeper --format {format}").status for format in ("markdown", "csv")} == {0}


def test_the_tree_can_be_cut_to_a_family_or_a_point(played):
    played.what_if("early")
    played.what_if("late", from_="issue:1")
    played.what_if("child", timeline="early")
    assert [each.name for each in played.timelines(timeline="early")] == ["main", "early", "child"]
    assert [each.name for each in played.timelines(at=10)] == ["main", "early", "child"]


def test_one_string_is_one_edit_and_a_roll_is_forced_only_once(played, cli):
    assert len(played.what_if("one", rules="foes_save=false", rerolls="1/event").diff.edits) == 2
    assert "forced twice" in cli("what-if two --roll 1/focus/wolfgirl=1 --roll 1/focus/wolfgirl=2").err
