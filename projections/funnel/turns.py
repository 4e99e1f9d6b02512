"""Whose move it is."""

from projections.funnel.state import Exam, Side, Strip
from projections.funnel.summaries import successes
from projections.state import State
from projections.words import agree, listed

_MOST_NAMED = 8


def danger_cost(cost: int) -> int:
    return (cost + 1) // 2


def able(exam: Exam, strip: Strip, side: Side, next_page: bool = False) -> list[str]:
    """A side's heroes who have yet to roll, or who can pay for a Panel, if only as a Danger Panel."""
    offers = side.latest() if next_page else side.panels
    costs = [danger_cost(each.cost) for name, each in offers.items() if not each.closed and name not in side.done]
    ready = (id for id in side.heroes if exam.is_in(id) and (next_page or id not in strip.acted))
    return [id for id in ready if costs and (id not in strip.pools or strip.pools[id].left >= min(costs))]


def next_side(exam: Exam, strip: Strip) -> Side:
    """The side whose Page is next, where sides go in turn.

    A side that can do nothing is skipped, unless no side can do anything.
    """
    after = next(place for place, side in enumerate(strip.sides, 1) if side.heroes == strip.turn)
    order = strip.sides[after:] + strip.sides[:after]
    return next((side for side in order if able(exam, strip, side, next_page=True)), order[0])


def next_move(state: State) -> str:
    exam = state.of(Exam)
    if not exam.is_on:
        return ""
    if strip := exam.open_strip:
        return _awaited_ruling(exam, strip) or _awaited_heroes(exam, strip) or _end_of_page(exam, strip)
    if not exam.heroes:
        return "each player draws heroes."
    if not any(map(exam.is_in, exam.heroes)):
        return "nobody is left, so a player draws more heroes, or the referee finishes the exam."
    if exam.strip:
        return "the referee makes awards, starts a Strip or finishes the exam."
    return "a player draws heroes, or the referee starts a Strip."


def _awaited_ruling(exam: Exam, strip: Strip) -> str:
    for hero in strip.partials:
        return f"the referee judges the partial success of {exam.heroes[hero].name}."
    for panel in strip.proposals:
        return f'the referee allows or declines "{panel}".'
    return ""


def _awaited_heroes(exam: Exam, strip: Strip) -> str:
    waiting = [id for side in strip.sides_of(strip.turn) for id in able(exam, strip, side)]
    if rolling := [exam.heroes[id].name for id in waiting if id not in strip.pools]:
        return f"{_short_list(rolling)} {agree(rolling, 'rolls', 'roll')} for the Strip."
    hands = [f"{exam.heroes[id].name} ({successes(strip.pools[id].left)})" for id in waiting]
    return f"{_short_list(hands)} may take a Panel on Page {strip.page}." if hands else ""


def _end_of_page(exam: Exam, strip: Strip) -> str:
    if any(able(exam, strip, side, next_page=True) for side in strip.sides):
        return "the referee makes any changes, and turns the Page."
    return "the referee ends the Strip, since nobody has a Panel left to take."


def _short_list(names: list[str]) -> str:
    return listed(names if len(names) <= _MOST_NAMED else [*names[:6], f"{len(names) - 6} others"])
