"""The Funnel, for the bulletin and for `funnel show`."""

from collections.abc import Iterator

from ledger.publish.document import Block, Bullets, Heading, Table
from ledger.publish.games import Hooks
from projections.funnel.summaries import successes
from projections.funnel.views import ExamShown, Hand, PanelShown, SideShown, StripShown
from projections.words import counted, listed

_HEADINGS = ["Hero", "Player", "SHOW", "TEAM", "WILL", "TECH", "EXAM", "HP", "Status"]


def page(exam: ExamShown) -> Iterator[Block]:
    if not exam.number:
        yield "No exam has started at this point."
        return
    mark = "The pass mark is not set" if exam.pass_mark is None else f"The pass mark is {exam.pass_mark}"
    yield f'Exam {exam.number}, "{exam.title}", is {"over" if exam.over else "on"}. {mark}.'
    rows = [[h.hero, h.player, h.show, h.team, h.will, h.tech, h.exam, h.hero_points, h.status] for h in exam.heroes]
    yield Table(_HEADINGS, rows)
    yield Bullets([f"{hero.hero}: {hero.power}" for hero in exam.heroes if hero.power and hero.status != "eliminated"])
    if exam.strip:
        yield from _strip(exam.strip)
    if exam.next:
        yield f"Next: {exam.next}"


def _strip(strip: StripShown) -> Iterator[Block]:
    worth = "" if strip.worth is None else f", worth up to {counted(strip.worth, 'Hero Point')}"
    yield Heading(f'Strip {strip.number}, "{strip.title}"{worth}: Page {strip.page}', 3)
    for side in strip.sides:
        yield f"{listed(map(_hand, side.heroes))}{', waiting for a Page' if not side.has_page else ''}:"
        yield Bullets([_panel(panel) for panel in side.panels])
    yield from (f'{hero} proposes "{panel}".' for panel, hero in strip.proposals.items())
    yield from (f'{hero} has a partial success at "{panel}".' for hero, panel in strip.partials.items())


def open_panels(strip: StripShown) -> Bullets:
    """What can be taken on this Page. Sides whose Panels are alike share a line."""
    playing, offers = [side for side in strip.sides if side.has_page], dict[str, list[SideShown]]()
    for side in playing:
        costs = listed(f'"{panel.panel}" ({panel.cost})' for panel in side.panels if panel.cost is not None)
        offers.setdefault(costs or "nothing", []).append(side)
    heroes = {costs: listed(hand.hero for side in sides for hand in side.heroes) for costs, sides in offers.items()}
    return Bullets([f"Open{f' to {heroes[costs]}' if len(offers) > 1 else ''}: {costs}." for costs in offers])


def _hand(hand: Hand) -> str:
    if hand.ability is None or hand.successes is None:
        return f"{hand.hero} (yet to roll)"
    return (
        f"{hand.hero} ({hand.ability.upper()}, {successes(hand.successes)} left{', has acted' if hand.acted else ''})"
    )


def _panel(panel: PanelShown) -> str:
    now, then = ("closed" if cost is None else f"costs {cost}" for cost in (panel.cost, panel.next_cost))
    if panel.done_by:
        stands = f"done by {panel.done_by}"
    elif now == then:
        stands = now
    elif panel.cost is None:
        stands = f"{then} from the next Page"
    else:
        stands = f"{now}; {then} from the next Page"
    origin = {"surprise": " (Surprise)", "proposal": " (proposed)"}.get(panel.origin, "")
    return f"{panel.panel}{origin}: {stands}" + (f"; covers {listed(panel.covers)}" if panel.covers else "")


HOOKS = Hooks(page)
