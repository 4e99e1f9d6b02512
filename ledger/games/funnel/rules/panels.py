"""The referee's changes to the Panels, and the heroes' proposals."""

from collections.abc import Callable, Sequence

from events.base import Outcome
from events.errors import Refusal
from events.funnel import panels
from events.funnel.panels import PANELS_IN_A_STRIP
from ledger.games.funnel.rules.lookup import SEE_SHOW, exam_on, side_of, sides_named, strip_on
from projections.funnel.state import Side, Strip
from projections.handlers import Handlers
from projections.names import name_key
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


def require_distinct(names: Sequence[str]) -> None:
    if len(names) > PANELS_IN_A_STRIP:
        raise Refusal(f"that is past the limit of {PANELS_IN_A_STRIP} Panels in a Strip", "make it two Strips")
    seen: dict[str, str] = {}
    for name in names:
        if (key := name_key(name)) in seen:
            raise Refusal(f'there is already a Panel "{seen[key]}"', "give the new one another name")
        seen[key] = name


def _waits_for_next_page(strip: Strip) -> bool:
    """Whether a change must wait for the next Page.

    A Page's Panels resolve in parallel, so it must once any hero has acted on this one.
    """
    return bool(strip.acted)


def _stands(side: Side, panel: str) -> bool:
    """Whether the side can take the Panel on the next Page."""
    return (offer := side.latest().get(panel)) is not None and not offer.closed and panel not in side.done


def _heroes_of_sides(
    strip: Strip, sides: list[Side], wanted: Callable[[Side], bool], otherwise: Refusal
) -> tuple[str, ...]:
    """The heroes of the sides that pass `wanted`. An empty result means every side."""
    if not (kept := list(filter(wanted, sides))):
        raise otherwise
    return () if len(kept) == len(strip.sides) else tuple(id for side in kept for id in side.heroes)


def _holders(strip: Strip, sides: list[Side], panel: str) -> tuple[str, ...]:
    return _heroes_of_sides(
        strip, sides, lambda side: _stands(side, panel), Refusal(f'"{panel}" is not open', SEE_SHOW)
    )


@deciders.on(panels.PanelAdded)
def _add(state: State, decision: panels.PanelAdded, _dice: Dice) -> Sequence[Outcome]:
    strip, name = strip_on(exam_on(state, decision.exam), decision.strip), decision.panel.name
    sides = sides_named(state, strip, decision.heroes)
    _require_room(strip, name)
    heroes = _heroes_of_sides(
        strip, sides, lambda side: not _stands(side, name) and name not in side.done, _already(name)
    )
    laid = panels.PanelLaid(
        decision.panel, "surprise" if decision.surprise else "referee", heroes, _waits_for_next_page(strip)
    )
    return [laid, *(_undo(strip, sides, panel) for panel in dict.fromkeys(decision.undoes))]


def _undo(strip: Strip, sides: list[Side], panel: str) -> Outcome:
    refusal = Refusal(f'"{panel}" is not done, so it cannot be undone', SEE_SHOW)
    return panels.PanelUndone(panel, _heroes_of_sides(strip, sides, lambda side: panel in side.done, refusal))


def _require_room(strip: Strip, name: str) -> None:
    """Refuses a new Panel whose name clashes, or that is past the limit.

    It is no clash if another side has a Panel of exactly this name, or if a closed one comes back.
    """
    if name in strip.proposals:
        raise Refusal(f'"{name}" has been proposed', "answer with campaign funnel allow, or decline")
    require_distinct(list(dict.fromkeys([*strip.panel_names(), name])))


def _already(name: str) -> Refusal:
    return Refusal(f'there is already a Panel "{name}"', "use another name, or campaign funnel cost")


@deciders.on(panels.CostSet)
def _set_cost(state: State, decision: panels.CostSet, _dice: Dice) -> Sequence[Outcome]:
    strip = strip_on(exam_on(state, decision.exam), decision.strip)
    heroes = _holders(strip, sides_named(state, strip, decision.heroes), decision.panel.name)
    return [panels.CostChanged(decision.panel, heroes, _waits_for_next_page(strip))]


@deciders.on(panels.PanelWithdrawn)
def _withdraw(state: State, decision: panels.PanelWithdrawn, _dice: Dice) -> Sequence[Outcome]:
    strip = strip_on(exam_on(state, decision.exam), decision.strip)
    heroes = _holders(strip, sides_named(state, strip, decision.heroes), decision.panel)
    return [panels.PanelClosed(decision.panel, heroes, _waits_for_next_page(strip))]


@deciders.on(panels.PanelProposed)
def _propose(state: State, decision: panels.PanelProposed, _dice: Dice) -> Sequence[Outcome]:
    strip = strip_on(exam_on(state, decision.exam), decision.strip)
    if decision.panel in side_of(state, strip, decision.hero).latest():
        raise Refusal(f'there is already a Panel "{decision.panel}"', "propose it under another name")
    _require_room(strip, decision.panel)
    return []


def _proposer(strip: Strip, panel: str) -> str:
    if panel not in strip.proposals:
        raise Refusal(f'"{panel}" has not been proposed', SEE_SHOW)
    return strip.proposals[panel]


@deciders.on(panels.ProposalAllowed)
def _allow(state: State, decision: panels.ProposalAllowed, _dice: Dice) -> Sequence[Outcome]:
    """Lays out a proposed Panel. It opens at once, since it is the proposer's move for this Page."""
    strip = strip_on(exam_on(state, decision.exam), decision.strip)
    side, covers = side_of(state, strip, _proposer(strip, decision.panel.name)), tuple(dict.fromkeys(decision.covers))
    if shut := [panel for panel in covers if not side.is_open(panel)]:
        raise Refusal(f'"{shut[0]}" is not open, so it cannot be covered', SEE_SHOW)
    return [panels.PanelLaid(decision.panel, "proposal", side.heroes if len(strip.sides) > 1 else (), covers=covers)]


@deciders.on(panels.ProposalDeclined)
def _decline(state: State, decision: panels.ProposalDeclined, _dice: Dice) -> Sequence[Outcome]:
    _proposer(strip_on(exam_on(state, decision.exam), decision.strip), decision.panel)
    return []
