"""The start and finish of an exam, and the Hero Points that decide it."""

from collections.abc import Iterator, Sequence

from events import limits
from events.base import Outcome
from events.errors import Refusal
from events.funnel import exams
from events.funnel.exams import HeroEliminated, HeroLeftOut, PointsChanged
from ledger.games.funnel.rules.lookup import SEE_SHOW, exam_on, present, require_no_strip
from ledger.rules.random_tables import table_called
from projections.funnel.state import Exam
from projections.handlers import Handlers
from projections.state import State
from projections.words import counted
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


@deciders.on(exams.ExamStarted)
def _start(state: State, decision: exams.ExamStarted, _dice: Dice) -> Sequence[Outcome]:
    exam = state.of(Exam)
    if exam.is_on:
        raise Refusal(f'exam {exam.number}, "{exam.title}", is still on', "finish it with campaign funnel finish")
    if decision.exam <= exam.number:
        raise Refusal(f"there has already been an exam {decision.exam}", "start it again")
    table_called(state, decision.table)
    return []


@deciders.on(exams.PointsAwarded)
def _award(state: State, decision: exams.PointsAwarded, _dice: Dice) -> Sequence[Outcome]:
    exam = exam_on(state, decision.exam)
    earned = [_earn(exam, id, decision) for id in present(state, decision.heroes)]
    return [*earned, *(HeroLeftOut(id, "award") for id in decision.heroes if not exam.is_in(id))]


def _earn(exam: Exam, id: str, award: exams.PointsAwarded) -> PointsChanged:
    if (points := exam.heroes[id].points + award.points) > limits.AMOUNT:
        raise Refusal(f"that is past the limit of {limits.AMOUNT:,} Hero Points", "award fewer")
    if award.bonus:
        return PointsChanged(id, award.points, points, "bonus", award.reason)
    return PointsChanged(id, award.points, points, "award", award.reason, _strip_that_pays(exam, id, award.points))


def _strip_that_pays(exam: Exam, id: str, points: int) -> int | None:
    """The number of the Strip that an award counts against, if any.

    That is the latest Strip, if the hero was in it and it has a worth.
    """
    if not (strip := exam.strip) or strip.worth is None or not strip.side_of(id):
        return None
    if (total := strip.awarded.get(id, 0) + points) > strip.worth:
        raise Refusal(
            f"Strip {strip.number} is worth up to {counted(strip.worth, 'Hero Point')},"
            f" and {exam.heroes[id].name} would earn {total:,} in it",
            "award fewer, or add --bonus",
        )
    return strip.number


@deciders.on(exams.PenaltyGiven)
def _penalise(state: State, decision: exams.PenaltyGiven, _dice: Dice) -> Sequence[Outcome]:
    exam = exam_on(state, decision.exam)
    lost = [outcome for id in present(state, decision.heroes) for outcome in _lose(exam, id, decision)]
    return [*lost, *(HeroLeftOut(id, "penalty") for id in decision.heroes if not exam.is_in(id))]


def _lose(exam: Exam, id: str, penalty: exams.PenaltyGiven) -> Iterator[Outcome]:
    points = exam.heroes[id].points - penalty.points
    yield PointsChanged(id, -penalty.points, points, "penalty", penalty.reason)
    if points <= 0:
        yield HeroEliminated(id, "no-points")


@deciders.on(exams.HeroesDismissed)
def _dismiss(state: State, decision: exams.HeroesDismissed, _dice: Dice) -> Sequence[Outcome]:
    exam = exam_on(state, decision.exam)
    out = [HeroEliminated(id, "dismissal", decision.reason) for id in present(state, decision.heroes)]
    return [*out, *(HeroLeftOut(id, "dismissal") for id in decision.heroes if not exam.is_in(id))]


@deciders.on(exams.ExamFinished)
def _finish(state: State, decision: exams.ExamFinished, _dice: Dice) -> Sequence[Outcome]:
    exam = exam_on(state, decision.exam)
    require_no_strip(exam)
    if not (mark := decision.pass_mark or exam.pass_mark):
        raise Refusal("the exam has no pass mark", f"give one with --pass-mark; for the Hero Points, {SEE_SHOW}")
    points = {id: exam.heroes[id].points for id in exam.ranked() if exam.is_in(id)}
    passed, failed = (tuple(id for id in points if (points[id] >= mark) is passes) for passes in (True, False))
    return [exams.ExamMarked(mark, passed, failed)]
