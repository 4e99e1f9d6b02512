import msgpack
import pytest

from ledger import Campaign
from ledger.audit.comparing import Diff
from tests.audit.forgery import forged
from tests.campaigns import ORDERS, new_campaign, position_of, refusal, sql, team_file
from tests.games.story_points.table import points, pool
from tests.internals import timeline_of
from tests.timelines.test_retcon import verified


def a_what_if(comic, name="other", issues_later=0):
    """It drops a story that is told now."""
    told = comic.story("It rained")[0].position
    for _ in range(issues_later):
        comic.issue.resolve()
    comic.what_if(name, drop=[told])
    return name


def pay(comic, **options):
    comic.story_points.propose("No rain", by="Ann", what_if=a_what_if(comic, **options))
    return comic.story_points.close()


@pytest.mark.parametrize(
    ("issues_later", "type", "cost"), [(0, "what-if-scene", 2), (1, "what-if-scene", 2), (2, "retcon", 8)]
)
def test_the_price_goes_by_how_far_back_it_reaches(comic, game, issues_later, type, cost):
    proposal = game.propose("No rain", by="Ann", what_if=a_what_if(comic, issues_later=issues_later)).table.proposal
    assert (proposal.type, proposal.cost, points(game)) == (type, cost, [20, 20, 20])
    assert game.close().retcon.timeline == "other"
    assert (points(game), game.show().proposal, comic.log(kind="story")) == ([20 - cost, 20, 20], None, [])
    assert f"paid for by Ann {cost}" in verified(comic).disclosures[-1]


def test_it_is_the_edit_that_counts_and_not_the_fork(comic, game):
    for _ in range(3):
        comic.issue.resolve()
    comic.what_if("other", from_=2, drop=[comic.story("It rained")[0].position])
    assert game.propose("No rain", by="Ann", what_if="other").table.proposal.cost == 2


def test_a_whole_issue_or_a_major_event_is_major_and_the_narrator_cannot_go_lower(comic, game):
    comic.roll("d6", by="Ann")
    comic.issue.resolve()
    comic.what_if("again", rerolls=["1"])
    comic.what_if("scene", rerolls=["1/table/ann"])
    assert "is at least Major" in refusal(game.propose, "Again", by="Ann", what_if="again", tier="minor")
    for options, cost in (
        ({"what_if": "again", "type": "what-if-scene"}, 8),
        ({"what_if": "scene"}, 2),
        ({"what_if": "scene", "type": "what-if-issue"}, 8),
    ):
        assert game.propose("Again", by="Ann", **options).table.proposal.cost == cost
        game.veto(reason="No")
    assert comic.timelines()[0].canon


def test_by_consent_it_is_free_and_at_auction_the_winning_bid_is_the_price(comic, game):
    game.propose("No rain", by="Ann", what_if=a_what_if(comic, "first"))
    game.consent("Bob")
    assert "free by consent" in game.close().retcon.effects[-1]
    game.propose("No rain", by="Ann", what_if=a_what_if(comic, "second"))
    game.auction("Bob")
    game.bid("Bob", 3)
    game.bid("Ann", 5)
    game.pass_("Bob")
    assert game.close().retcon.timeline == "second"
    assert (points(game), pool(game, "Bob").set_aside) == ([15, 20, 20], 0)


def test_an_outbid_what_if_stays_a_side_timeline(comic, game):
    game.propose("No rain", by="Ann", what_if=a_what_if(comic))
    game.auction("Bob")
    game.bid("Bob", 3)
    game.pass_("Ann")
    assert (game.close().retcon, points(game), comic.timelines()[0].canon) == (None, [20, 17, 20], True)


def test_what_cannot_be_bought_is_refused(comic, game):
    comic.what_if("same")
    assert "changes nothing" in refusal(game.propose, "Nothing", by="Ann", what_if="same")
    assert "canon already" in refusal(game.propose, "Nothing", by="Ann", what_if="main")
    game.propose("No rain", by="Ann", what_if=a_what_if(comic))
    game.award("Ann", 100, reason="A bribe", timeline="other")
    assert "edited since it was proposed" in refusal(game.close)


def test_a_referees_correction_is_free_and_says_so(comic, game):
    assert "costs no story points" in comic.retcon(a_what_if(comic), reason="My slip").effects[-1]
    assert ("costs no story points" in " ".join(comic.bulletin().split()), points(game)) == (True, [20, 20, 20])


def test_no_what_if_undo_or_rewind_drops_a_payment(comic, game):
    pay(comic)
    payment = position_of(comic, "points-history-paid")
    assert "cannot be dropped" in refusal(comic.what_if, "refund", drop=[payment])
    comic.undo()
    assert points(game, "Ann") == [18]
    comic.what_if("rewind", from_=position_of(comic, "points-holder-added") - 1, stop=True)
    comic.retcon("rewind", reason="Never resumed")
    assert (points(game, "Ann"), len(verified(comic).timelines)) == ([18], 4)


def test_going_back_past_a_refresh_does_not_repay_it(comic, game):
    pay(comic, issues_later=2)
    while comic.issue.show().issue > 1:
        comic.undo()
    held = [points(game, "Ann")[0]]
    for _ in range(3):
        comic.issue.resolve()
        held += points(game, "Ann")
    assert held == [12, 12, 12, 20]


def test_a_history_that_cannot_afford_it_takes_what_is_left_and_records_a_conflict(comic, game):
    award = game.award("Ann", 7, reason="A speech").events[0].position
    game.spend("Big", by="Ann", type="powers", tier="extraordinary")
    game.propose("No rain", by="Ann", what_if=a_what_if(comic), tier="major")
    game.close()
    made = comic.what_if("poorer", drop=[award])
    shortfall = "Ann owes 8 for changing history, and in this one can pay 4"
    assert ([each.summary for each in made.diff.conflicts], made.diff.games["Story points"]) == (
        [shortfall],
        ["Ann: 0 story points, not 3 story points."],
    )
    assert f"{shortfall} (issue 1)" in comic.retcon("poorer", reason="No speech").changes
    assert verified(comic).timelines == ["main", "other", "poorer"]


def test_dropping_an_award_makes_a_later_bid_a_named_conflict(comic, game):
    award = game.award("Bob", 5, reason="A speech").events[0].position
    game.propose("A move", by="Ann", type="storyline")
    game.auction("Bob")
    game.bid("Bob", 23)
    assert [each.summary for each in comic.what_if("quiet", drop=[award]).diff.conflicts] == [
        "Conflict: Bob has 20 story points, and needs 23. Not played: Bob bids 23"
    ]


def test_a_retcon_that_declares_a_dropped_payment_still_fails(comic, game):
    pay(comic)
    payment = position_of(comic, "points-history-paid")
    comic.what_if("refund")
    comic.retcon("refund", reason="Honest")
    with forged("refund") as rows:
        del rows[rows.commit(rows.first("points-history-paid"))]
        rows.first("retconned").body["changes"] = {"dropped": [payment]}
    listed = msgpack.packb({"name": "refund", "position": rows.first("retconned").position})
    sql(
        "campaign.db",
        "UPDATE stored_events SET state = ? WHERE originator_id = 'timelines' AND originator_version = 5",
        listed,
    )
    assert f"expected the binding decision at position {payment}" in refusal(comic.verify)


def test_a_reboot_restarts_the_title_and_the_old_history_stays_readable(comic, game):
    comic.team.add(team_file("Trio", "Ann 3/3/3/3", "Di 3/3/3/3", "Ed 3/3/3/3"))
    comic.issue.resolve(force=True)
    comic.ruling.adjust("Trio", fame=9, reason="Glory")
    game.add("Late", specialties={"theme": 2})
    game.edit("Late", specialties={"theme": 8})
    game.propose("Number one!", by={"Ann": None, "Bob": None}, type="reboot")
    assert "lacks that of Late" in refusal(game.close)
    game.consent("Late")
    assert game.close(all_games=True).retcon.issue == 1
    assert (points(game), pool(game, "Late").specialties, comic.standings()[0].fame) == ([12, 12, 20], {"theme": 2}, 0)
    assert comic.standings(timeline="main")[0].fame >= 9
    comic.issue.resolve(force=True)
    assert (points(game), verified(comic).timelines) == ([20, 20, 20], ["main", "reboot-1"])


def test_the_demo_verifies_and_replays_alike_from_every_point(cli):
    suggestions = [
        line for line in cli("demo . --game story-points").out.splitlines() if line.startswith("  campaign ")
    ]
    assert [cli(line.split("campaign ", 1)[1]).status for line in suggestions] == [0, 0, 0]
    with Campaign.open() as demo:
        kinds = {entry.kind for entry in demo.log()}
        assert {"points-auction", "points-conflict-settled", "points-history-paid"} <= kinds
        assert all(entry.summary != entry.kind for entry in demo.log())
        for point in range(1, demo.log()[-1].position + 1):
            assert demo.what_if(f"from-{point}", from_=point).diff == Diff([], [], [], [])
            assert demo.story_points.show(timeline=f"from-{point}") == demo.story_points.show()
        assert verified(demo).timelines == ["main", "sunrise"]


def test_story_points_change_no_roll_of_a_season_and_leave_no_trace_unused(tmp_path):
    def season(folder, with_points):
        with new_campaign(tmp_path / folder) as campaign:
            if with_points:
                campaign.story_points.add("wolfgirl")
                campaign.story_points.spend("A howl", by="Wolfgirl", type="stunt")
            campaign.orders.submit(*ORDERS)
            campaign.issue.resolve()
            canon = timeline_of(campaign)
            turn = [each.body for each in canon.commit_at(canon.end).outcomes if not each.kind.startswith("points-")]
            return turn, len(campaign.log(kind="points")), "Story points" in campaign.bulletin()

    plain, mixed = season("plain", False), season("mixed", True)
    assert (plain[0], plain[1:], mixed[2]) == (mixed[0], (0, False), True)


def test_a_payment_survives_a_return_to_a_former_canon_until_it_is_refunded(comic, game):
    pay(comic)
    comic.story("Oops")
    comic.undo()
    comic.redo()
    assert points(game) == [18, 20, 20]
    comic.retcon("main", reason="It did rain")
    assert (points(game), game.show().proposal, len(comic.log(kind="story"))) == ([18, 20, 20], None, 2)
    assert "refunds what was paid" in comic.retcon("main", reason="And for free", refund=True).effects[-1]
    assert points(game) == [20, 20, 20]
    assert "no payment to give back" in refusal(comic.retcon, "main", reason="Twice", refund=True)
    comic.issue.resolve()
    assert points(game) == [20, 20, 20]
    verified(comic)


def test_a_season_that_a_reboot_zeroed_comes_back(played):
    before = played.standings(), played.roster(), played.issue.show().commitment
    played.story_points.add("Ann")
    played.story_points.propose("Start again", by="Ann", type="reboot")
    assert "would restart Mystery Men too" in refusal(played.story_points.close)
    assert played.standings() == before[0]
    played.story_points.close(all_games=True)
    assert played.standings() != before[0]
    played.retcon("main", reason="Nobody else agreed", refund=True)
    assert (played.standings(), played.roster(), played.issue.show().commitment) == before
    assert pool(played.story_points, "Ann").points == 20
    verified(played)
