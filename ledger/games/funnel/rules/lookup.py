"""Finding what a decision names, or saying why it is not there."""

from collections import Counter
from collections.abc import Sequence

from events.errors import Refusal
from projections.funnel.state import Exam, Side, Strip
from projections.glossary import Glossary
from projections.state import State

SEE_SHOW = "see campaign funnel show"


def exam_on(state: State, number: int | None = None) -> Exam:
    """The exam that is on, which must be exam `number` if that is given."""
    exam = state.of(Exam)
    if not exam.is_on:
        cause = f"exam {exam.number} is over" if exam.number else "no exam has started"
        raise Refusal(cause, "start one with campaign funnel start")
    if number not in (None, exam.number):
        raise Refusal(f"it is for exam {number}, and exam {exam.number} is on", SEE_SHOW)
    return exam


def strip_on(exam: Exam, number: int | None = None, page: int | None = None) -> Strip:
    if not (strip := exam.open_strip):
        cause = f"Strip {exam.strip.number} is over" if exam.strip else "no Strip has started"
        raise Refusal(cause, "start one with campaign funnel strip")
    if number not in (None, strip.number):
        raise Refusal(f"it is for Strip {number}, and Strip {strip.number} is open", SEE_SHOW)
    if page not in (None, strip.page):
        raise Refusal(f"it is for Page {page}, and Page {strip.page} is open", SEE_SHOW)
    return strip


def require_no_strip(exam: Exam) -> None:
    if strip := exam.open_strip:
        raise Refusal(f'Strip {strip.number}, "{strip.title}", is still open', "end it with campaign funnel end")


def absence(state: State, hero: str) -> Refusal:
    why = "has been eliminated" if hero in state.of(Exam).heroes else "is not in the exam"
    return Refusal(f"{Glossary(state)(hero)} {why}", SEE_SHOW)


def side_of(state: State, strip: Strip, hero: str) -> Side:
    """The side of a hero who may act."""
    exam = state.of(Exam)
    if not exam.is_in(hero):
        raise absence(state, hero)
    if not (side := strip.side_of(hero)):
        raise Refusal(f"{exam.heroes[hero].name} is not in Strip {strip.number}", SEE_SHOW)
    return side


def sides_named(state: State, strip: Strip, heroes: Sequence[str]) -> list[Side]:
    if not (sides := strip.sides_of(heroes)):
        raise Refusal(f"Strip {strip.number} has no side with {Glossary(state).all(heroes)}", SEE_SHOW)
    return sides


def present(state: State, heroes: Sequence[str]) -> list[str]:
    """Those of the heroes who are still in.

    The others are skipped, so that one hero's fall in a What If? does not undo the decision for the rest.
    """
    exam = state.of(Exam)
    if twice := [id for id, times in Counter(heroes).items() if times > 1]:
        raise Refusal(f"{Glossary(state)(twice[0])} is named twice", "name each hero once")
    if not (found := list(filter(exam.is_in, heroes))):
        raise absence(state, heroes[0])
    return found
