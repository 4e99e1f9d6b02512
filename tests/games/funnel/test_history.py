import random
from collections import Counter
from contextlib import suppress
from fractions import Fraction

import pytest

from events.funnel.strips import PanelPlayed, StripOpened, SuccessesCounted
from events.records import readable
from ledger import Campaign, LedgerError
from tests.games.funnel.random_play import random_move
from tests.games.funnel.table import PANELS, give, points, statuses
from tests.internals import timeline_of
from tests.timelines.test_retcon import verified

STRIP = "1/funnel/exam-1/strip-1"


def conflicts(what_if):
    return [conflict.summary for conflict in what_if.diff.conflicts]


def test_fewer_successes_make_a_named_conflict_and_the_rest_goes_on(school, bank):
    give(bank, Mint=3, Vector=2)
    bank.take("Mint", "bomb")
    bank.page()
    bank.take("Vector", "robbers")
    assert conflicts(school.what_if("poor", rolls={f"{STRIP}/mint/successes": [1] * 6})) == [
        'Conflict: "Defuse the bomb" costs 3, and Mint has 0 successes.'
        ' Not played: Mint takes "Defuse the bomb" on Page 1'
    ]
    assert [each.done_by for each in bank.show(timeline="poor").strip.sides[0].panels] == [None, None, "Vector"]


def test_a_partial_success_that_nobody_judged_fails_as_the_page_turns(school, bank):
    give(bank, Mint=2)
    bank.danger("Mint", "bomb", faces=(6, 6))
    bank.page()
    assert conflicts(school.what_if("close", rolls={f"{STRIP}/mint/page-1": [6, 1]})) == []
    strip = bank.show(timeline="close").strip
    assert (strip.page, strip.partials, strip.sides[0].panels[1].done_by) == (2, {}, None)


def test_another_hero_drawn_keeps_the_abilities_and_inherits_no_move(school, bank):
    give(bank, Vector=2)
    bank.award("Ann", 2)
    assert conflicts(school.what_if("snake", rolls={"1/funnel/exam-1/ann/hero-2/entry": [5]})) == [
        "Vector is not in the exam, and is left out of the Strip",
        "Conflict: Vector is not in the exam. Not played: Vector uses WILL in Strip 1",
        "Vector is not in the exam, and is left out of the award",
    ]
    assert points(bank, timeline="snake") == {"Bloodhound": 12, "Mint": 10, "Snake": 10}
    assert bank.show(timeline="snake").heroes[-1].tech == 5


def test_a_dropped_award_can_eliminate_a_hero_without_stopping_the_others(school, game):
    award = game.award("Mint", 1).events[0].position
    game.penalty("Mint", 10, reason="A trap")
    game.strip("Bank", PANELS)
    assert conflicts(school.what_if("mean", drop=[award])) == ["Mint is not in the exam, and is left out of the Strip"]
    assert statuses(game, timeline="mean")["Mint"] == "eliminated"
    assert len(game.show(timeline="mean").strip.sides[0].heroes) == 2


def test_impact_weighs_successes_and_not_sums(school, bank):
    give(bank, Mint=2)
    bank.danger("Mint", "bomb", faces=(4, 4))
    endings = school.audit(f"{STRIP}/mint/page-1", impact=True).impact
    assert [(each.totals, each.probability, each.as_rolled) for each in endings] == [
        ([0], Fraction(1, 4), False),
        ([1], Fraction(1, 2), False),
        ([2], Fraction(1, 4), True),
    ]


def test_a_word_that_spells_a_name_is_not_about_that_person(school, game):
    game.enrol("Will", "Bomb")
    game.strip("Bank", {"bomb": 1}, sides=[["Mint"]])
    give(game, Mint=1)
    game.take("Mint", "bomb", says="will")
    assert {entry.kind for entry in school.log(about="Will")} == {"funnel-hero-chosen", "funnel-hero-enrolled"}
    assert {entry.kind for entry in school.log(about="Bomb")} == {"roll", "funnel-hero-enrolled"}


def check_spending(campaign):
    """Successes go only where they are spent, and nobody has two rolls in a Strip."""
    held = {}
    for _, event in readable(timeline_of(campaign).records()):
        if isinstance(event, StripOpened):
            held = {}
        elif isinstance(event, SuccessesCounted):
            assert event.hero not in held
            assert len(event.faces) == event.score + 2
            held[event.hero] = sum(face >= 4 for face in event.faces)
        elif isinstance(event, PanelPlayed):
            held[event.hero] -= event.spent
            assert held[event.hero] == event.left >= 0


@pytest.mark.parametrize("seed", range(3))
def test_random_exams_end_and_keep_their_invariants(clock, seed):
    chance, made = random.Random(seed), Counter()
    with Campaign.new("School", secret="test", clock=clock) as campaign:
        for step in range(1, 161):
            with suppress(LedgerError):
                move = random_move(campaign, chance)
                made.update(event.kind for event in move.events)
                exam = move.table
                assert len({hero.hero for hero in exam.heroes}) == len(exam.heroes)
                for hero in exam.heroes:
                    assert hero.hero_points > 0 or hero.status == "eliminated"
                    if exam.over and hero.status != "eliminated":
                        assert (hero.status == "passed") == (hero.hero_points >= exam.pass_mark)
            if step % 50 == 0:
                campaign.issue.resolve()
        assert made["funnel-exam-marked"] and made["funnel-panel-played"] > 5
        check_spending(campaign)
        for hero in campaign.funnel.show().heroes:
            assert campaign.explain(hero.hero, "hero-points")[-1].balance == hero.hero_points
        addresses = [roll.address for roll in campaign.rolls()]
        assert len(set(addresses)) == len(addresses)
        assert conflicts(campaign.what_if("same", from_=2)) == []
        assert campaign.funnel.show(timeline="same") == campaign.funnel.show()
        assert conflicts(campaign.what_if("other", rerolls=["1/funnel"]))
        campaign.retcon("other", reason="New dice")
        check_spending(campaign)
        assert verified(campaign).decisions > 100
