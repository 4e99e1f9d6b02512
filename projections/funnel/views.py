"""The exam as `funnel show` gives it."""

from typing import Literal

from msgspec import Struct

from events.base import Event
from events.funnel.exams import ABILITIES, HeroEnrolled, PointsChanged
from projections.funnel.state import Exam, Side, Strip
from projections.funnel.summaries import successes
from projections.funnel.turns import next_move
from projections.state import State
from projections.words import counted

Status = Literal["in", "eliminated", "passed", "failed"]


class Candidate(Struct, frozen=True):
    hero: str
    player: str
    show: int
    team: int
    will: int
    tech: int
    exam: int
    hero_points: int
    status: Status
    power: str


class Hand(Struct, frozen=True):
    """A hero's part in the Strip.

    `ability`, `rolled` and `successes` are None until the hero rolls. `acted` says whether the hero has acted on this
    Page.
    """

    hero: str
    ability: str | None
    rolled: int | None
    successes: int | None
    acted: bool


class PanelShown(Struct, frozen=True):
    """One side's Panel.

    `cost` is its cost on this Page and `next_cost` on the next. Each is None if the Panel cannot be taken there.
    """

    panel: str
    origin: str
    cost: int | None
    next_cost: int | None
    covers: list[str]
    done_by: str | None


class SideShown(Struct, frozen=True):
    heroes: list[Hand]
    has_page: bool
    panels: list[PanelShown]


class StripShown(Struct, frozen=True):
    """The open Strip.

    `proposals` gives who proposed each Panel, and `partials` each hero's Panel that waits to be judged.
    """

    number: int
    title: str
    worth: int | None
    page: int
    sides: list[SideShown]
    proposals: dict[str, str]
    partials: dict[str, str]


class ExamShown(Struct, frozen=True):
    """The latest exam. `number` is 0 before the first exam. `strip` is None between Strips."""

    number: int
    title: str
    pass_mark: int | None
    over: bool
    heroes: list[Candidate]
    strip: StripShown | None
    next: str


def exam_shown(state: State) -> ExamShown:
    exam = state.of(Exam)
    heroes = [_candidate(exam, id) for id in exam.ranked()]
    strip = _strip(exam, exam.open_strip) if exam.open_strip else None
    return ExamShown(exam.number, exam.title, exam.pass_mark, exam.passed is not None, heroes, strip, next_move(state))


def _candidate(exam: Exam, id: str) -> Candidate:
    hero = exam.heroes[id]
    show, team, will, tech, examination = (hero.abilities[ability] for ability in ABILITIES)
    player, status = exam.players[hero.player], _status(exam, id)
    return Candidate(hero.name, player, show, team, will, tech, examination, hero.points, status, hero.power)


def _status(exam: Exam, id: str) -> Status:
    if exam.heroes[id].eliminated:
        return "eliminated"
    if exam.passed is None:
        return "in"
    return "passed" if id in exam.passed else "failed"


def _strip(exam: Exam, strip: Strip) -> StripShown:
    sides = [
        SideShown(hands, strip.turn in ((), side.heroes), [_panel(exam, side, name) for name in side.latest()])
        for side in strip.sides
        if (hands := [_hand(exam, strip, id) for id in side.heroes if exam.is_in(id)])
    ]
    proposals = {panel: exam.heroes[id].name for panel, id in strip.proposals.items()}
    partials = {exam.heroes[id].name: panel for id, panel in strip.partials.items()}
    return StripShown(strip.number, strip.title, strip.worth, strip.page, sides, proposals, partials)


def _hand(exam: Exam, strip: Strip, id: str) -> Hand:
    name, pool = exam.heroes[id].name, strip.pools.get(id)
    return (
        Hand(name, pool.ability, pool.rolled, pool.left, id in strip.acted)
        if pool
        else Hand(name, None, None, None, False)
    )


def _panel(exam: Exam, side: Side, name: str) -> PanelShown:
    latest = side.coming.get(name) or side.panels[name]
    done_by = exam.heroes[side.done[name]].name if name in side.done else None
    cost = side.panels[name].cost if side.is_open(name) else None
    next_cost = None if done_by or latest.closed else latest.cost
    return PanelShown(name, latest.origin, cost, next_cost, list(latest.covers), done_by)


def standing(state: State) -> dict[str, str]:
    exam = state.of(Exam)
    return {hero.name: _standing(exam, id) for id, hero in exam.heroes.items()}


def _standing(exam: Exam, id: str) -> str:
    hero, status = exam.heroes[id], _status(exam, id)
    parts = ["/".join(str(hero.abilities[ability]) for ability in ABILITIES)]
    if status != "in":
        parts.append(status)
    if (strip := exam.open_strip) and id in strip.pools:
        parts.append(f"{successes(strip.pools[id].left)} left")
        done = [panel for side in strip.sides_of([id]) for panel, by in side.done.items() if by == id]
        if done:
            parts.append(f"{counted(len(done), 'Panel')} done")
        if id in strip.partials:
            parts.append("a partial success")
    return f"{counted(hero.points, 'Hero Point')} ({', '.join(parts)})"


def points_after(event: Event, hero: str, points: int) -> int:
    return event.points if isinstance(event, HeroEnrolled | PointsChanged) and event.hero == hero else points
