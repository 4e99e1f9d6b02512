"""An entrance exam of three trials: a race, a bank robbery with real dice, and a fight between two sides."""

from collections.abc import Iterator
from pathlib import Path

from ledger import Campaign
from ledger.demo.evening import evening_demo
from ledger.games.funnel.commands.main import Funnel
from ledger.games.funnel.commands.strips import FunnelMove
from projections.funnel.turns import danger_cost
from projections.funnel.views import Hand, SideShown

SUGGESTIONS = (
    "explain Bloodhound hero-points",
    "log --about Bloodhound",
    "what-if fumble --roll 1/funnel/exam-1/strip-2/bloodhound/successes=4,1,1,2,3",
)


def evening(campaign: Campaign, _inputs: Path) -> Iterator[FunnelMove]:
    game = campaign.funnel
    yield game.start(pass_mark=13)
    yield game.enrol("Ann", "Bloodhound", faces=(2, 3, 4, 5, 1))
    yield game.draw("Ann", count=1)
    yield game.draw("Bob", count=2)
    yield from _obstacle_course(game)
    yield from _bank_robbery(game)
    campaign.issue.resolve()
    yield from _capture_the_flag(game)
    yield game.finish()
    campaign.issue.resolve()


def _obstacle_course(game: Funnel) -> Iterator[FunnelMove]:
    yield game.strip("Obstacle course", {"Scale the wall": 1, "Cross the pit": 3}, mode="solo")
    yield from _two_pages(game, "will")
    yield game.end()
    yield game.penalty("Bloodhound", 3, reason="Landed on a trap")


def _bank_robbery(game: Funnel) -> Iterator[FunnelMove]:
    panels = {"Rescue the hostages": 1, "Defuse the bomb": 1, "Stop the robbers": 1}
    yield game.strip("Bank robbery", panels, sides=[["Bloodhound"]], worth=5)
    yield game.roll("Bloodhound", "team", faces=(4, 6, 1, 2, 5))
    yield game.take("Bloodhound", "hostages", says="Stay behind me, everyone!")
    yield game.cost("robbers", 2)
    yield game.page()
    yield game.propose("Bloodhound", "Throw it at the van")
    yield game.allow("throw", 2, covers=["bomb", "robbers"])
    yield game.take("Bloodhound", "throw")
    yield game.surprise("A supervillain makes the catch", 2, undoes=["robbers"])
    yield game.end()
    yield game.award("Bloodhound", 3)
    yield game.award("Bloodhound", 3, bonus=True, reason="Teamwork, and the hostages first")


def _capture_the_flag(game: Funnel) -> Iterator[FunnelMove]:
    yield game.strip("Capture the flag", {"Find their base": 2, "Seize the flag": 3}, sides=[["Ann"], ["Bob"]], worth=4)
    yield from _two_pages(game, "tech")
    sides = _sides(game)
    yield game.end()
    for side in sides:
        if finishers := [panel.done_by for panel in side.panels if panel.done_by]:
            yield game.award([hand.hero for hand in side.heroes], 2 * len(finishers))
            yield game.award(finishers, 1, bonus=True, reason="Led the way")
    slowest = min((hand for side in sides for hand in side.heroes), key=lambda hand: hand.rolled or 0)
    yield game.eliminate(slowest.hero, reason="Cornered and captured")


def _two_pages(game: Funnel, ability: str) -> Iterator[FunnelMove]:
    """Plays two Pages. On each, every hero whose Page it is goes for the first open Panel."""
    for hand in (hand for side in _sides(game) for hand in side.heroes):
        yield game.roll(hand.hero, ability)
    for page in (1, 2):
        if page > 1:
            yield game.page()
        for hand in (hand for side in _sides(game) if side.has_page for hand in side.heroes):
            yield from _act(game, hand)


def _sides(game: Funnel) -> list[SideShown]:
    return strip.sides if (strip := game.show().strip) else []


def _act(game: Funnel, hand: Hand) -> Iterator[FunnelMove]:
    """Has a hero try the first open Panel.

    A hero who cannot pay in full takes the risk, and the referee counts a partial success as done.
    """
    panels, held = next(side.panels for side in _sides(game) if hand in side.heroes), hand.successes or 0
    for panel, cost in [(each.panel, each.cost) for each in panels if each.cost is not None][:1]:
        if held >= cost:
            yield game.take(hand.hero, panel)
        elif held >= danger_cost(cost):
            yield (move := game.danger(hand.hero, panel))
            if move.table.strip and move.table.strip.partials:
                yield game.judge(hand.hero, done=True)


DEMO = evening_demo("funnel", evening, SUGGESTIONS)
