from pathlib import Path

from ledger import Campaign
from tests.campaigns import refusal, team_file


def spans(campaign, **where):
    return [(each.season, each.status, each.first_issue, each.last_issue) for each in campaign.season.list(**where)]


def play(campaign, issues):
    for _ in range(issues):
        campaign.issue.resolve(force=True)


def veterans(more=""):
    return team_file("Veterans", "Ann 3/3/3/3", more=more)


def test_a_season_starts_at_any_issue_and_the_next_follows_it():
    with Campaign.new("Test", first_issue=52) as campaign:
        campaign.team.add(veterans(), carried_over=True)
        campaign.rules.set("season_length=3", reason="Short")
        campaign.season.start(number=4)
        play(campaign, 4)
        assert spans(campaign) == [(4, "ended", 52, 54), (5, "running", 55, 57)]
        assert spans(campaign, at="issue:53") == [(4, "running", 52, 54)]
        assert "already reached season 5" in refusal(campaign.season.start, number=5)
        campaign.verify()


def test_a_reset_zeroes_the_standings_and_keeps_the_heroes_and_the_winners(demo):
    demo.ruling.award("Best Cape", demo.roster()[0].hero, reason="It billows")
    heroes, winners = demo.roster(), demo.awards()
    demo.season.start(reset=True)
    assert {(row.fame, row.fortune, row.luck) for row in demo.standings()} == {(0, 0, 0)}
    assert [each.winners for each in demo.awards()[4:]] == [[], [], []]
    assert (demo.roster(), demo.awards(season=1)) == (heroes, winners)
    assert spans(demo) == [(1, "ended", 1, 8), (2, "running", 9, 16)]
    last = demo.explain(demo.standings()[0].team, "fame")[-1]
    assert (last.balance, last.reason) == (0, "new season")
    demo.verify()


def test_a_season_ended_early_frees_its_captives_and_keeps_its_winners(played, cli):
    played.ruling.capture("Wolfgirl", reason="A net")
    winners, standings = played.awards(), played.standings()
    played.season.end()
    assert spans(played) == [(1, "ended", 1, 1), (2, "running", 2, 9)]
    assert (played.standings(), {row.status for row in played.roster()}) == (standings, {"active"})
    assert "none of it has been played" in refusal(played.season.end)
    played.season.start(reset=True)
    assert (spans(played)[-1], played.awards(season=1)) == ((2, "running", 2, 9), winners)
    assert winners[0].basis in cli("awards").out.partition("The awards of season 1:")[2]
    played.site("site")
    assert winners[0].basis in Path("site/awards.html").read_text("utf-8").partition("Season 1")[2]
    assert "no season 3" in refusal(played.awards, season=3)


def test_a_reset_can_be_undone(played):
    before = played.standings(), spans(played)
    played.season.start(reset=True)
    played.undo(reason="Too soon")
    assert (played.standings(), spans(played)) == before


def test_a_reset_gives_the_world_back(played):
    played.ruling.world_end(reason="A comet")
    played.season.start(reset=True)
    assert {each.basis for each in played.awards(season=1)} == {"the world was destroyed"}
    assert played.awards()[0].basis == "0 Fame"


def test_the_running_season_comes_after_those_of_past_awards():
    with Campaign.new("Test", first_issue=5) as campaign:
        campaign.team.add(veterans('awards = ["best cape (season 2)"]'), carried_over=True)
        assert spans(campaign) == [(2, "carried over", None, None), (3, "running", 1, 8)]
        play(campaign, 1)
        assert "not over" in refusal(campaign.team.edit, veterans('awards = "Season 3: Best Cape"'), reason="More")
