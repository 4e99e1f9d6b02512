from fractions import Fraction

from tests.campaigns import refusal, stored_rows


def test_the_totals_fall_into_groups_that_end_as_a_what_if_would(demo):
    before = stored_rows()
    same, other = demo.audit("3/focus/umbrella-man", impact=True).impact
    assert stored_rows() == before
    assert (same.totals, same.probability, same.as_rolled, same.differences) == ([1, 2], Fraction(1, 3), True, [])
    assert (other.totals, other.probability, other.as_rolled) == ([3, 4, 5, 6], Fraction(2, 3), False)
    changed = demo.what_if("passed", rolls={"3/focus/umbrella-man": [4]}).diff
    assert {line.split(":")[0] for line in other.differences} == {hero.hero for hero in changed.roster}


def test_many_dice_are_weighted_by_their_ways(played):
    blow = next(roll for roll in played.rolls() if roll.address.endswith("/damage") and len(roll.dice) == 2)
    endings = played.audit(blow.address, impact=True).impact
    assert sorted(total for ending in endings for total in ending.totals) == list(range(2, 13))
    for ending in endings:
        assert ending.probability == Fraction(sum(6 - abs(7 - total) for total in ending.totals), 36)


def test_a_roll_that_could_not_have_mattered_says_so(played, cli):
    assert "No. Whatever these dice had shown" in cli("audit 1/focus/señor-niño --impact").out


def test_dice_with_too_many_totals_are_refused(campaign):
    assert "limit of 250" in refusal(campaign.audit, campaign.roll("d1000", by="referee").address, impact=True)
