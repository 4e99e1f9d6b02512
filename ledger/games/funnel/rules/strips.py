"""Starting a Strip, turning its Pages and ending it."""

from collections.abc import Sequence

from events.base import Outcome
from events.errors import Refusal
from events.funnel import strips
from events.funnel.exams import HeroLeftOut
from ledger.games.funnel.rules.lookup import SEE_SHOW, exam_on, present, require_no_strip, sides_named, strip_on
from ledger.games.funnel.rules.panels import require_distinct
from projections.funnel.state import Side, Strip
from projections.handlers import Handlers
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


@deciders.on(strips.StripStarted)
def _start(state: State, decision: strips.StripStarted, _dice: Dice) -> Sequence[Outcome]:
    exam, named = exam_on(state, decision.exam), [id for side in decision.sides for id in side]
    require_no_strip(exam)
    if exam.strip and decision.strip <= exam.strip.number:
        raise Refusal(f"there has already been a Strip {decision.strip}", "start it again")
    require_distinct([panel.name for panel in decision.panels])
    here = set(present(state, named))
    sides = tuple(filter(None, (tuple(id for id in side if id in here) for side in decision.sides)))
    opened = strips.StripOpened(
        decision.strip, decision.title, decision.panels, sides, decision.in_turn, decision.worth
    )
    return [opened, *(HeroLeftOut(id, "strip") for id in named if id not in here)]


@deciders.on(strips.PageTurned)
def _turn(state: State, decision: strips.PageTurned, _dice: Dice) -> Sequence[Outcome]:
    strip = strip_on(exam_on(state, decision.exam), decision.strip)
    if decision.page <= strip.page:
        raise Refusal(f"there has already been a Page {decision.page}", SEE_SHOW)
    return [*_lapsed(strip), strips.PageOpened(decision.page, _whose_page(state, strip, decision.heroes))]


def _whose_page(state: State, strip: Strip, heroes: Sequence[str]) -> tuple[str, ...]:
    if not strip.turn:
        if heroes:
            raise Refusal(f"every Page of Strip {strip.number} is everyone's", "leave out --for")
        return ()
    side, *others = sides_named(state, strip, heroes)
    if others:
        raise Refusal("a Page is for one side", "name one hero with --for")
    return side.heroes


def _lapsed(strip: Strip) -> list[Outcome]:
    """Settles the partial successes that nobody judged, which a What If? can produce.

    They get the rulebook's mildest consequence.
    """
    return [strips.PartialSettled(hero, panel, "lapsed") for hero, panel in strip.partials.items()]


@deciders.on(strips.StripEnded)
def _end(state: State, decision: strips.StripEnded, _dice: Dice) -> Sequence[Outcome]:
    strip = strip_on(exam_on(state, decision.exam), decision.strip)
    return [*_lapsed(strip), strips.StripTallied(strip.number, strip.title, tuple(map(_tally, strip.sides)))]


def _tally(side: Side) -> strips.Tally:
    counted = {name: offer.origin == "surprise" for name, offer in side.latest().items() if not offer.covers}
    panels, surprises = ([name in side.done for name in counted if counted[name] is kind] for kind in (False, True))
    return strips.Tally(side.heroes, sum(panels), len(panels), sum(surprises), len(surprises))
