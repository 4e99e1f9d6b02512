"""Every way of changing canon, and of changing the key."""

from tests.campaigns import position_of

WHY = {"reason": "So ruled"}


def rewrite(campaign, clock):
    _pay_and_be_refunded(campaign)
    campaign.season.end()
    campaign.ruling.world_end(**WHY)
    campaign.undo()
    campaign.story("Carried over", by="Old Guard")
    campaign.redo()
    campaign.season.start(reset=True)

    campaign.what_if("paused", from_=position_of(campaign, "season-start-called") - 1, stop=True)
    campaign.story("Meanwhile", timeline="paused")
    campaign.what_if("paused", resume=True)
    campaign.retcon("paused", **WHY)
    campaign.what_if("shown", drop=[position_of(campaign, "story")])
    campaign.publish("shown")

    clock.wait(days=400)
    campaign.story("From the future")
    clock.wait(days=-399)
    campaign.correct_clock()

    # The new seed that comes with a new key voids the lock.
    campaign.issue.lock(force=True)
    campaign.rekey(**WHY)


def _pay_and_be_refunded(campaign):
    game = campaign.story_points
    award = game.award("Ann", 7, **WHY).events[0].position
    game.spend("A great change", by="Ann", type="powers", tier="extraordinary")
    campaign.story("It rains")
    former = next(each.name for each in campaign.timelines() if each.canon)
    campaign.what_if("dry", drop=[position_of(campaign, "story")])
    game.propose("No rain", by="Ann", what_if="dry", tier="major")
    game.close()
    # Without her award, Ann cannot pay in full.
    campaign.what_if("poorer", drop=[award])
    campaign.retcon("poorer", **WHY)
    campaign.what_if("wet", rules=["gimmick_bonus=2"], timeline=former)
    campaign.retcon("wet", refund=True, **WHY)
