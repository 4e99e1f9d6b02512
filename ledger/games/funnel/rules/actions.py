"""A hero's one roll for a Strip, and spending its successes."""

from collections.abc import Sequence

from msgspec.structs import replace

from events.base import Outcome
from events.dice import Formula, Pool, Rolled
from events.errors import Refusal
from events.funnel import Rules, strips
from events.funnel.strips import DangerRisked, PanelPlayed, PanelTaken, Result
from ledger.games.funnel.rules.lookup import SEE_SHOW, exam_on, side_of, strip_on
from ledger.rules.checks import require_faces
from ledger.rules.formulas import roll_formula
from projections.funnel.state import Exam, Side, Strip
from projections.funnel.summaries import successes
from projections.funnel.turns import danger_cost
from projections.glossary import Glossary
from projections.handlers import Handlers
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()
# The result of a Danger Panel when none, one or both of its two dice succeed.
_RESULTS: tuple[Result, ...] = ("failure", "partial", "full")


def _roll(state: State, dice: Dice, decision: strips.AbilityUsed | DangerRisked, count: int) -> Rolled:
    """Rolls `count` dice for a hero. The roll's total is the number of successes."""
    purpose, end = ("danger", f"page-{decision.page}") if isinstance(decision, DangerRisked) else ("strip", "successes")
    address = f"{state.issue}/funnel/exam-{decision.exam}/strip-{decision.strip}/{decision.hero}/{end}"
    formula = Formula("", (Pool(count, 6, at_least=state.rules.of(Rules).least_success_face),))
    return replace(roll_formula(formula, address, decision.hero, dice), purpose=purpose)


@deciders.on(strips.AbilityUsed)
def _use_ability(state: State, decision: strips.AbilityUsed, dice: Dice) -> Sequence[Outcome]:
    exam = exam_on(state, decision.exam)
    side_of(state, strip := strip_on(exam, decision.strip), decision.hero)
    hero, extra = exam.heroes[decision.hero], state.rules.of(Rules).strip_extra_dice
    if decision.hero in strip.pools:
        raise Refusal(f"{hero.name} has already rolled for Strip {strip.number}", "one roll lasts the whole Strip")
    score = hero.abilities[decision.ability]
    require_faces(decision.draw, score + extra, f"{score} for {decision.ability.upper()}, and {extra} more")
    roll = _roll(state, dice, decision, score + extra)
    return [roll, strips.SuccessesCounted(decision.hero, decision.ability, score, roll.faces, roll.total)]


@deciders.on(PanelTaken)
def _take(state: State, decision: PanelTaken, _dice: Dice) -> Sequence[Outcome]:
    side, cost, left = _pay(state, decision)
    completes = _completed(side, decision.panel)
    return [PanelPlayed(decision.hero, decision.panel, "paid", cost, left, completes, says=decision.says)]


@deciders.on(DangerRisked)
def _risk(state: State, decision: DangerRisked, dice: Dice) -> Sequence[Outcome]:
    side, cost, left = _pay(state, decision)
    require_faces(decision.draw, 2, "one for each of the two dice")
    roll = _roll(state, dice, decision, 2)
    result = _RESULTS[roll.total]
    completes = _completed(side, decision.panel) if result == "full" else ()
    return [roll, PanelPlayed(decision.hero, decision.panel, result, cost, left, completes, roll.faces, decision.says)]


@deciders.on(strips.PartialJudged)
def _judge(state: State, decision: strips.PartialJudged, _dice: Dice) -> Sequence[Outcome]:
    strip = strip_on(exam_on(state, decision.exam), decision.strip, decision.page)
    side = side_of(state, strip, decision.hero)
    if (panel := strip.partials.get(decision.hero)) is None:
        raise Refusal(f"{Glossary(state)(decision.hero)} has no partial success to judge", SEE_SHOW)
    if decision.done:
        return [strips.PartialSettled(decision.hero, panel, "done", _completed(side, panel))]
    return [strips.PartialSettled(decision.hero, panel, "failed")]


def _completed(side: Side, panel: str) -> tuple[str, ...]:
    """The Panels that taking this one completes.

    They are the Panel itself and all that it covers, directly or not, except those already done or closed.
    """
    found = [panel]
    for name in found:
        found += [covered for covered in side.panels[name].covers if covered not in found]
    return tuple(filter(side.is_open, found))


def _pay(state: State, decision: PanelTaken | DangerRisked) -> tuple[Side, int, int]:
    """The hero's side, what the Panel costs, and the successes left after it."""
    exam = exam_on(state, decision.exam)
    strip = strip_on(exam, decision.strip, decision.page)
    side, hero = side_of(state, strip, decision.hero), exam.heroes[decision.hero].name
    _require_turn(exam, strip, decision.hero)
    _require_open(exam, side, decision.panel, hero)
    full, held = side.panels[decision.panel].cost, strip.pools[decision.hero].left
    cost = danger_cost(full) if isinstance(decision, DangerRisked) else full
    if held < cost:
        cheaper = held >= danger_cost(full)
        raise Refusal(
            f'"{decision.panel}" costs {cost}{" as a Danger Panel" if cost < full else ""},'
            f" and {hero} has {successes(held)}",
            f"it costs {danger_cost(full)} with campaign funnel danger" if cheaper else f"for the others, {SEE_SHOW}",
        )
    return side, cost, held - cost


def _require_turn(exam: Exam, strip: Strip, id: str) -> None:
    hero, turn = exam.heroes[id].name, "the referee turns the Page with campaign funnel page"
    if strip.turn and id not in strip.turn:
        raise Refusal(f"Page {strip.page} is for the side of {exam.heroes[strip.turn[0]].name}, not of {hero}", turn)
    if id not in strip.pools:
        raise Refusal(f"{hero} has not rolled for Strip {strip.number}", "roll with campaign funnel roll")
    if id in strip.acted:
        raise Refusal(f"{hero} has already had a Panel on Page {strip.page}", turn)


def _require_open(exam: Exam, side: Side, panel: str, hero: str) -> None:
    if panel in side.done:
        raise Refusal(f'{exam.heroes[side.done[panel]].name} has already completed "{panel}"', SEE_SHOW)
    if not side.is_open(panel):
        coming = panel in side.coming and not side.coming[panel].closed
        raise Refusal(f'"{panel}" is not open to {hero}{" until the next Page" if coming else ""}', SEE_SHOW)
