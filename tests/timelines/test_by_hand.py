"""A decision made by hand on a stopped timeline replaces the one that it corrects."""

from tests.campaigns import text
from tests.timelines.test_by_name import dropped


def test_an_announcement_made_by_hand_is_not_overwritten(played):
    played.issue.announce(text('title = "Wrong"'))
    played.issue.announce(text('title = "Still wrong"'))
    played.issue.resolve(force=True)
    played.issue.announce(text('title = "Third"'))
    played.what_if("fixed", from_="issue:1", stop=True)
    played.issue.announce(text('title = "Right"'), timeline="fixed")
    made = played.what_if("fixed", resume=True)
    titles = [each.summary.split('"')[1] for each in played.log(kind="issue-scheduled", timeline="fixed")]
    assert (titles[1:], len(dropped(made)), made.diff.conflicts) == (["Right", "Third"], 2, [])
    played.retcon("fixed", reason="The wrong file")
    assert played.verify().timelines == ["main", "fixed"]


def test_an_announcement_made_by_hand_keeps_the_deadline_so_no_orders_turn_late(played, clock):
    clock.wait(days=40)
    due = played.issue.announce(text('title = "Wrong"')).notice.due
    played.what_if("fixed", from_="issue:1", stop=True)
    assert played.issue.announce(text('title = "Right"'), timeline="fixed").notice.due == due


def test_orders_made_by_hand_replace_only_that_teams(played):
    played.what_if("fixed", from_="1/orders/amazing-amazers", stop=True)
    played.orders.submit(text("Everyone rests."), team="Goodguy", timeline="fixed")
    [gone] = dropped(played.what_if("fixed", resume=True))
    assert gone.startswith("Goodguy Gang orders: Mr. Spleen patrols")
    assert not [each for each in played.log(kind="patrolled", timeline="fixed") if "Spleen" in each.summary]


def test_a_house_rule_made_by_hand_replaces_only_the_same_rule(played):
    played.rules.set("foes_save=false", reason="Quicker")
    played.rules.set("headquarters_bonus=5", reason="A slip")
    played.what_if("fixed", from_="issue:1", stop=True)
    played.rules.set("headquarters_bonus=2", reason="As meant", timeline="fixed")
    [gone] = dropped(played.what_if("fixed", resume=True))
    assert "adds 5 to find crime in the district of its headquarters" in gone


def test_a_ruling_corrects_one_that_is_next_in_line_or_has_the_same_reason_and_else_stands_beside_it(campaign):
    campaign.story("Meanwhile")
    campaign.ruling.xp("Spleen", 4, reason="Study")
    campaign.ruling.xp("Spleen", 1, reason="Gym")

    def by_hand(name, start, reason, **more):
        campaign.what_if(name, from_=start, stop=True)
        campaign.ruling.xp("Spleen", 20, reason=reason, timeline=name)
        made = campaign.what_if(name, resume=True, **more)
        return next(each.xp for each in campaign.roster(timeline=name) if each.hero == "Mr. Spleen"), made.warnings

    assert by_hand("next", "ruling study", "Other") == (21, [])
    assert by_hand("reason", "1/story", "gym") == (24, [])
    assert by_hand("kept", "ruling study", "Other", keep="ruling study") == (25, [])
    assert by_hand("dropped", "ruling study", "Other", drop="ruling study") == (21, [])
    xp, [warning] = by_hand("beside", "1/story", "Other")
    assert (xp, "--from 1/ruling-xp/mr-spleen/1" in warning) == (25, True)


def test_a_corrected_conflict_and_blind_bid_keep_the_moves_that_follow(campaign):
    game = campaign.story_points
    for name in ("Ann", "Vile"):
        game.add(name)
    game.conflict("Roof", {"Ann": 2}, {"Vile": 2})
    game.panel({"Ann": 1})
    game.panel({"Vile": 2})
    campaign.what_if("bolder", from_="conflict roof", stop=True)
    game.conflict("Roof", {"Ann": 4}, {"Vile": 2}, timeline="bolder")
    game.panel({"Ann": 4}, timeline="bolder")
    made = campaign.what_if("bolder", resume=True)
    assert (len(dropped(made)), made.diff.conflicts) == (2, [])
    assert campaign.log(kind="points-conflict-settled", timeline="bolder")[0].summary.startswith('"Roof" goes to Ann')
