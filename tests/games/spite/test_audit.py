from fractions import Fraction

from ledger import Campaign


def test_impact_tells_dice_with_spite_from_others_of_the_same_total():
    with Campaign.new("Delve", secret="test") as campaign:
        campaign.spite.add("Wren", side="Delvers", hp=100, weapon="2d4")
        campaign.spite.add("Ogre", side="Foes", hp=100, weapon="d20")
        campaign.spite.start()
        campaign.spite.round(faces=[2, 3, 15])
        endings = campaign.audit("1/spite/fight-1/round-1/wren", impact=True).impact
    # Of the four ways to roll 5, two hold a 4.
    fives = {each.as_rolled: each.probability for each in endings if 5 in each.totals}
    assert fives == {True: Fraction(1, 8), False: Fraction(1, 8)}
    assert sum(each.probability for each in endings) == 1


def test_impact_counts_the_later_moves_that_could_not_have_been_made(delve, game):
    game.round(faces=[1, 2, 3, 3])
    game.shield("Wren")
    delve.issue.resolve(force=True)
    endings = delve.audit("1/spite/fight-1/round-1/bram", impact=True).impact
    refused = [each for each in endings if "1 later decision could not have been made" in each.differences]
    # From 3 up, Wren's share is no more than her armour, and the shield has nothing to stop.
    assert sorted(total for each in refused for total in each.totals) == [3, 4, 5, 6, 7, 8]


def test_verify_tells_the_players_of_the_referees_hand(delve, game):
    game.hurt("Bram", hp=2, reason="A falling rock")
    assert any("A falling rock" in line for line in delve.verify().disclosures)
