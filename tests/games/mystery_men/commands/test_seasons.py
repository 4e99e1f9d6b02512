from fractions import Fraction
from itertools import permutations

import pytest

from tests.campaigns import ORDERS, TEAMS, Clock, new_campaign, refusal, text
from tests.games.mystery_men.random_play import RandomSeason


def result(folder, teams=TEAMS, orders=ORDERS, **options):
    with new_campaign(folder, teams=teams, **options) as campaign:
        campaign.orders.submit(*orders)
        campaign.issue.resolve()
        campaign.issue.resolve(force=True)
        return campaign.standings(), campaign.roster(), campaign.rolls()


def test_the_same_secret_and_input_give_the_same_play_in_whatever_order_teams_came(tmp_path):
    first = result(tmp_path / "first")
    for number, order in enumerate(permutations(range(3))):
        teams, orders = [TEAMS[index] for index in order], [ORDERS[index] for index in reversed(order)]
        assert result(tmp_path / str(number), teams, orders) == first


def test_another_secret_or_none_gives_other_dice(tmp_path):
    secrets = ("test", "other", None, None)
    rolls = [repr(result(tmp_path / str(number), secret=secret)[2]) for number, secret in enumerate(secrets)]
    assert len(set(rolls)) == 4


def test_a_players_stir_changes_every_teams_dice(tmp_path):
    stirred = [text(ORDERS[0].read_text("utf-8") + "\nStir: purple monkey"), *ORDERS[1:]]
    plain, changed = (
        [roll.dice for roll in result(tmp_path / name, orders=orders)[2] if roll.address.startswith("1/focus")]
        for name, orders in (("plain", ORDERS), ("stirred", stirred))
    )
    assert plain != changed


@pytest.mark.parametrize("seed", range(5))
def test_a_random_season_keeps_its_invariants_and_verifies(seed):
    with RandomSeason("campaign.db", seed, Clock()) as season:
        campaign = season.play(8)
        for row in campaign.standings():
            for currency in ("fame", "fortune", "luck"):
                moves = campaign.explain(row.team, currency)
                assert sum(move.change for move in moves) == getattr(row, currency)
                assert all(move.balance >= 0 for move in moves)
        starting = {hero.hero: hero for hero in campaign.roster(at=2 + len(season.teams))}
        for hero in campaign.roster():
            earned = sum(move.change for move in campaign.explain(hero.hero, "xp") if "raised" not in move.reason)
            steps = ((getattr(starting[hero.hero], r), getattr(hero, r)) for r in ("power", "speed", "wits", "focus"))
            assert earned == hero.xp + sum(sum(range(old + 1, new + 1)) for old, new in steps)
            assert hero.xp >= 0
        addresses = [roll.address for roll in campaign.rolls()]
        assert len(set(addresses)) == len(addresses) > 500
        verified = campaign.verify()
        assert verified.rolls + verified.typed_rolls == len(addresses)
        for issue in range(1, 9):
            assert campaign.bulletin(issue).startswith(f"Random #{issue}")
        assert all(entry.summary != entry.kind for entry in campaign.log())


def test_a_table_roll_is_numbered_for_its_roller_and_issue(campaign):
    rollers = ("Wolfgirl", "senor nino", "wolfgirl", "Goodguy", "Narrator")
    assert [campaign.roll("d6", by=name).address for name in rollers] == [
        "1/table/wolfgirl/1",
        "1/table/señor-niño/1",
        "1/table/wolfgirl/2",
        "1/table/goodguy-gang/1",
        "1/table/referee/1",
    ]
    campaign.issue.resolve(force=True)
    assert campaign.roll("d6", by="Wolfgirl").address == "2/table/wolfgirl/1"


@pytest.mark.parametrize(
    ("faces", "cause"), [([4, 6], "at least 3 faces"), ([4, 6, 1, 1], "needs 3 faces"), ([4, 7, 1], "no face 7")]
)
def test_typed_faces_must_fit_the_dice(campaign, faces, cause):
    assert cause in refusal(campaign.roll, "3d6", by="Wolfgirl", faces=faces)


def test_rulings_reach_the_views_with_their_reasons(campaign):
    campaign.ruling.adjust("Goodguy", fame=3, luck=1, reason="A parade")
    campaign.ruling.adjust("Goodguy", fame=-1, reason="The mess")
    campaign.ruling.xp("Spleen", "7/3", reason="Study")
    campaign.ruling.award("saved the world", "Wolfgirl", reason="She did")
    assert [(move.change, move.balance, move.reason) for move in campaign.explain("Goodguy", "fame")] == [
        (3, 3, "ruling: A parade"),
        (-1, 2, "ruling: The mess"),
    ]
    assert campaign.roster("Goodguy")[0].xp == Fraction(7, 3)
    assert (len(campaign.awards()), campaign.awards()[0].winners) == (7, ["Wolfgirl"])
