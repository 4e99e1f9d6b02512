"""What the referee lays out. A Panel goes by its name, which never changes.

Each side has its own copy of a Panel. An event applies to the sides that its `heroes` are on, or to every side if
it names none.
"""

from typing import Annotated, Literal

from msgspec import Meta

from events import limits
from events.base import Decision, Outcome, Value
from events.limits import Name, Positive, Score

PANELS_IN_A_STRIP = 50
PanelNames = Annotated[tuple[Name, ...], Meta(max_length=PANELS_IN_A_STRIP)]
Whose = Annotated[tuple[Name, ...], Meta(max_length=limits.PEOPLE_IN_A_GAME)]


class Panel(Value, frozen=True):
    name: Name
    cost: Score


class PanelAdded(Decision, frozen=True):
    """The referee adds a Panel, or reopens a closed one. A Surprise Panel may take back the Panels in `undoes`."""

    kind = "funnel-panel-added"
    exam: Positive
    strip: Positive
    panel: Panel
    heroes: Whose = ()
    surprise: bool = False
    undoes: PanelNames = ()


class CostSet(Decision, frozen=True):
    kind = "funnel-cost-set"
    exam: Positive
    strip: Positive
    panel: Panel
    heroes: Whose = ()


class PanelWithdrawn(Decision, frozen=True):
    kind = "funnel-panel-withdrawn"
    exam: Positive
    strip: Positive
    panel: Name
    heroes: Whose = ()


class PanelProposed(Decision, frozen=True):
    kind = "funnel-panel-proposed"
    exam: Positive
    strip: Positive
    hero: Name
    panel: Name


class ProposalAllowed(Decision, frozen=True):
    """The referee allows a proposed Panel. Completing it also completes the Panels in `covers`."""

    kind = "funnel-proposal-allowed"
    exam: Positive
    strip: Positive
    panel: Panel
    covers: PanelNames = ()


class ProposalDeclined(Decision, frozen=True):
    kind = "funnel-proposal-declined"
    exam: Positive
    strip: Positive
    panel: Name


class PanelLaid(Outcome, frozen=True):
    """A Panel is laid out. Here and below, `later` means that the change takes effect when the next Page opens."""

    kind = "funnel-panel-laid"
    panel: Panel
    origin: Literal["referee", "surprise", "proposal"]
    heroes: tuple[str, ...] = ()
    later: bool = False
    covers: tuple[str, ...] = ()


class CostChanged(Outcome, frozen=True):
    kind = "funnel-cost-changed"
    panel: Panel
    heroes: tuple[str, ...] = ()
    later: bool = False


class PanelClosed(Outcome, frozen=True):
    kind = "funnel-panel-closed"
    panel: str
    heroes: tuple[str, ...] = ()
    later: bool = False


class PanelUndone(Outcome, frozen=True):
    kind = "funnel-panel-undone"
    panel: str
    heroes: tuple[str, ...] = ()
