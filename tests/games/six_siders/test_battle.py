from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from events import six_siders as events
from events.campaign import RuleSet
from events.random_tables import Entry
from ledger.dice.sources import TypedDice
from ledger.files.rules_file import default_rules
from ledger.rules.decide import decide
from tests.games.six_siders.table import Table
from tests.script import DRAW, refusal, when

MONSTER, CAPTURED = Entry("drooling monster"), Entry("captured")


def test_the_templates_rules_are_the_defaults():
    assert default_rules().of(events.Rules) == events.Rules()
    assert set(default_rules().games["six_siders"]) == set(events.Rules.__struct_fields__)


def test_a_success_scores_the_fighters_own_foe_times_the_feat_and_costs_nothing():
    table = Table()
    outcomes = table.fight(3, 4, 5, bid=2, feat=5, danger=5)
    assert outcomes.facts == [events.BattleWon(1, "ann", MONSTER, CAPTURED, 5, 5, 15, 15)]
    assert (table.game.scores, table.game.tokens["ann"]) == ({"ann": 15, "bob": 0, "cy": 0}, 3)


def test_a_failure_costs_the_fighters_bid_alone_and_gives_nothing_back():
    table = Table()
    table.fight(6, 6, 1, bid=1, danger=1)
    table.foes(3, 2, 5)
    table.bids(1, 2, None, None)
    table.feat(5)
    table.headline()
    assert table.danger(4).facts == [events.BattleLost(2, "ann", MONSTER, 4, 5, 2)]
    assert (table.game.tokens, table.game.scores["ann"]) == ({"ann": 1, "bob": 3, "cy": 2}, 0)


def test_a_success_gives_each_other_player_one_token_up_to_three():
    table = Table()
    table.fight(1, 6, 6, bid=1, danger=1)
    table.fight(6, 1, 6, bid=3, danger=1)
    assert table.fight(1, 6, 6, danger=6).of(events.TokensRegained) == [events.TokensRegained(("bob",))]
    assert table.game.tokens == {"ann": 2, "bob": 1, "cy": 3}


@pytest.mark.parametrize(
    ("players", "votes", "needed"),
    [(2, "most", 1), (3, "most", 2), (4, "most", 2), (5, "most", 3), (4, "any", 1), (4, "all", 3)],
)
def test_a_headline_is_clever_if_enough_of_the_others_say_so(players, votes, needed):
    for count, level in ((needed - 1, (4, "plain-headline")), (needed, (3, "clever-headline"))):
        table = Table(players, clever_votes=votes).attack(*[4] * players)
        assert table.headline(*table.game.seats[1 : 1 + count]) == [events.DangerSet(*level)]


@pytest.mark.parametrize("admirers", [("ann", "bob"), ("bob", "bob"), ("bob", "zed")])
def test_only_the_others_vote_and_once_each(admirers):
    table = Table().attack(1, 2, 3)
    assert (
        "only the other players" in refusal(table.state, table.move(events.HeadlineWritten, "News", admirers)).message
    )


def test_a_blank_headline_escapes_no_penalty():
    table = Table().attack(1, 2, 3)
    assert refusal(table.state, table.move(events.HeadlineWritten, " ")).message == "the headline is empty"


def test_no_headline_raises_the_danger_even_to_seven():
    assert Table().attack(3, 6, 6, bid=1).danger(6).facts == [
        events.DangerSet(7, "no-headline"),
        events.BattleLost(1, "ann", MONSTER, 6, 7, 1),
    ]


def test_a_clever_headline_lowers_the_danger_even_to_nothing():
    table = Table().attack(1, 1, 1)
    assert table.headline("bob", "cy") == [events.DangerSet(0, "clever-headline")]
    assert table.danger(1).of(events.BattleWon)


def test_the_sizes_of_both_changes_are_house_rules():
    rules = {"clever_headline_bonus": 3, "no_headline_penalty": 3}
    assert [Table(**rules).attack(1, 1, foe).headline("bob", "cy")[0].danger for foe in (5, 2)] == [2, 0]
    assert [Table(**rules).attack(1, 1, foe).danger(1)[0].danger for foe in (2, 5)] == [5, 7]


@pytest.mark.parametrize(("last", "won"), [((4, 6), None), ((5, 5), 50), ((6, 6), 61)])
def test_the_first_to_fifty_or_more_wins(last, won):
    table, (foe, feat) = Table(2), last
    table.fight(5, 6, feat=5, danger=6)
    table.fight(6, 1, danger=1)
    outcomes = table.fight(foe, 6, feat=feat, danger=6)
    assert outcomes.of(events.GameWon) == ([events.GameWon(1, "ann", won)] if won else [])


def test_a_lowered_winning_score_ends_the_game_after_a_round_that_leaves_one_player_ahead():
    table = Table(2)
    table.fight(5, 6, feat=5, danger=6)
    table.fight(6, 5, feat=5, danger=6)
    when(table.state, RuleSet("winning_score", 20, "It is late", issue=1))
    assert not table.fight(1, 6, danger=1).of(events.GameWon)
    assert table.fight(6, 1, danger=6).of(events.GameWon) == [events.GameWon(1, "bob", 26)]


@pytest.mark.parametrize(("players", "chance"), [(2, "91/216"), (3, "49/144"), (4, "2275/7776")])
def test_the_chance_of_success_with_a_plain_headline(players, chance):
    table, levels, example = Table(players), Counter(), {}
    for foes in product(range(1, 7), repeat=players):
        *_, level, _ = decide(table.state, table.next_round(), TypedDice(foes))
        levels[level.danger] += 1
        example[level.danger] = foes
    wins = 0
    for level, ways in levels.items():
        table = Table(players).attack(*example[level])
        table.headline()
        for face in range(1, 7):
            outcomes = decide(table.state, table.move(events.DangerFaced, draw=DRAW), TypedDice([face]))
            wins += ways * any(isinstance(each, events.BattleWon) for each in outcomes)
    assert Fraction(wins, 6 ** (players + 1)) == Fraction(chance)
