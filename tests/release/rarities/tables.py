"""The moves of the table games that their demos do not make."""

from tests.campaigns import position_of
from tests.games.in_force.table import GIFTS, edited, sheet_file

WHY = {"reason": "So ruled"}


def play_each_game(campaign):
    _points_and_roster(campaign)
    _conflict(campaign)
    _six_siders(campaign.six_siders)
    _spite(campaign.spite)
    _in_force(campaign.in_force)
    _funnel(campaign.funnel)
    _leave_people_out(campaign)
    _colours(campaign)


def _points_and_roster(campaign):
    game = campaign.story_points
    game.add("Ann", cast=["May"], powers=["Flight"], specialties={"gestalt": 4})
    for name in ("Bob", "Cy", "Dot"):
        game.add(name)
    game.edit("Ann", cast=["May", "Ben"], powers=["Flight", "Frost"])
    game.rename("Cy", "Cyan")
    game.retire("Cyan", **WHY)
    game.penalize("Bob", 1, **WHY)
    game.support("Bob", 2)
    game.convert("Bob", 1)
    game.spend("A new power", by="Bob", type="powers", power="Magnetism")
    game.spend("A new face", by="Dot", type="character", becomes="Dash", specialties={"gestalt": 4})
    game.propose("It rains", by="Ann", type="coincidence")
    game.veto(**WHY)
    game.propose("It snows", by="Ann", type="coincidence")
    game.auction("Bob")
    game.contribute("Dash", 1, to="Ann")
    game.veto(**WHY)
    game.award("Bob", 16, **WHY)
    game.propose("Bob starts again", by="Bob", type="reboot", hero="Bob")
    game.consent(*(each.holder for each in game.show().pools))
    game.close()


def _conflict(campaign):
    game = campaign.story_points
    game.conflict("The roof", {"Ann": None}, {"Narrator": 3})
    game.commit("Ann", 3)
    game.contribute("Dash", 1, to="Ann")
    game.gimmick("Ann", "May")
    game.share("Ann", 1, says="Take that")
    game.panel({"Narrator": 1})
    game.share("Dash", 1)
    # A side timeline cannot open a panel, so the panel waits for the Narrator once that timeline is canon.
    game.panel({"Ann": 1})
    campaign.what_if("other-bid")
    game.share("Narrator", 1, timeline="other-bid")
    campaign.retcon("other-bid", **WHY)
    game.reveal()
    game.end(**WHY)


def _colours(campaign):
    game = campaign.story_points
    campaign.rules.set("colors=four", **WHY)
    campaign.rules.set("black_refresh_every=1", **WHY)
    for name in ("Eve", "Fay"):
        game.add(name)
        game.allocate(name, {"red": 5, "blue": 5, "yellow": 5, "black": 5})
    game.trade("Eve", {"red": 1}, "Fay", {"blue": 1})
    game.conflict("The cellar", {"Eve": 2}, {"Narrator": 2}, color="red")
    game.swap("Eve", {"yellow": 2}, {"red": 1})
    game.end(**WHY)
    campaign.issue.resolve(force=True)
    campaign.rules.set("colors=none", **WHY)


def _six_siders(game):
    game.start("Sunbeam", "Tin Terrier")
    game.move("foes", faces=[1, 2])
    game.bid(game.show().turn, 1)
    game.pass_(game.show().turn)
    game.feat(faces=[3])
    game.announce("Read all about it")
    game.vote(game.show().voters[0], clever=True)
    game.abandon(**WHY)


def _spite(game):
    game.add("Delver", side="Delvers", hp=3)
    game.edit("Delver", armour=1, **WHY)
    game.hurt("Delver", hp=3, **WHY)
    game.heal("Delver")


def _in_force(game):
    game.add(sheet_file("Apex", GIFTS))
    game.edit("Apex", edited(game, "Apex", "vitality = 40", "vitality = 45"), **WHY)
    game.drain("Apex", 5, **WHY)
    game.credit(["Apex"], 20)
    game.train("Apex", knowledge="Baking")
    game.retire("Apex")
    game.restore("Apex")


def _funnel(game):
    game.start()
    game.enrol("Pat", "Mint", faces=[6, 6, 6, 6, 6])
    game.strip("Trial", {"Scale the wall": 2, "Duck": 1}, sides=[["Mint"]])
    game.close("Duck")
    game.propose("Mint", "Dig a tunnel")
    game.decline("Dig a tunnel")
    dice = game.show().heroes[0].show + 2
    game.roll("Mint", "show", faces=[6, *[1] * (dice - 1)])
    game.danger("Mint", "Scale the wall", faces=[6, 1])
    game.judge("Mint", done=True)
    game.end()


def _leave_people_out(campaign):
    """A retcon drops one of two who are named together, in three games. A move for that one alone is a conflict."""
    campaign.spite.add("Goblin", side="Goblins", hp=3)
    campaign.in_force.add(sheet_file("Bittern"))
    joined = campaign.funnel.enrol("Pat", "Sage", faces=[3, 3, 3, 3, 3]).events[0].position
    dropped = [joined, *(position_of(campaign, kind) for kind in ("spite-fighters-added", "in-force-character-added"))]
    campaign.spite.hurt("Delver", "Goblin", hp=1, **WHY)
    campaign.in_force.credit(["Apex", "Bittern"], 1)
    campaign.funnel.award(["Mint", "Sage"], 1)
    campaign.spite.heal("Goblin")
    campaign.what_if("fewer", drop=dropped)
    campaign.retcon("fewer", **WHY)


def leave_a_bid_sealed(campaign):
    """Returns its receipt."""
    campaign.story_points.conflict("The bridge", {"Ann": 2}, {"Narrator": 2})
    return campaign.story_points.share("Ann", 1).receipt
