"""The commands of the Funnel that play a Strip."""

from collections.abc import Callable, Mapping, Sequence

from events.base import Decision
from events.errors import LedgerError
from events.funnel import panels, strips
from events.funnel.panels import Panel
from ledger.files.forms import as_name
from ledger.games.funnel.commands import names
from ledger.games.funnel.commands.names import Mode, as_cost, hero_called, heroes_called, panel_called
from ledger.games.funnel.rules.lookup import exam_on, side_of, strip_on
from ledger.games.funnel.rules.panels import require_distinct
from ledger.transactions.inputs import note_of, number_of
from ledger.transactions.moves import Move, Moves
from ledger.transactions.transaction import Transaction
from projections.funnel.state import Exam, Strip
from projections.funnel.turns import next_side
from projections.funnel.views import ExamShown

FunnelMove = Move[ExamShown]


def _require_judged(exam: Exam, strip: Strip) -> None:
    """Refuses to go on while a partial success is unjudged, so that nobody forgets it.

    Only commands check this: the rules let a replay go on without the judgement.
    """
    for hero, panel in strip.partials.items():
        raise LedgerError(
            f'the partial success of {exam.heroes[hero].name} at "{panel}" has not been judged',
            "say whether it is done or failed, with campaign funnel judge",
        )


def _hero_and_panel(transaction: Transaction, hero: str, panel: str) -> tuple[str, str]:
    exam = exam_on(transaction.state)
    id = hero_called(exam, hero)
    return id, panel_called(panel, side_of(transaction.state, strip_on(exam), id).latest())


class Strips(Moves[ExamShown]):
    """The commands that run a Strip.

    `for_` names heroes or players, and stands for the sides that they are on. By default it is every side.
    """

    def _in_strip(self, timeline: str | None, make: Callable[[Transaction, Exam, Strip], Decision]) -> FunnelMove:
        return self._move(
            timeline,
            lambda transaction: make(transaction, exam_on(transaction.state), strip_on(exam_on(transaction.state))),
        )

    def strip(
        self,
        title: str,
        panels: Mapping[str, int],
        *,
        sides: Sequence[Sequence[str]] = (),
        mode: Mode = "team",
        worth: int | None = None,
        timeline: str | None = None,
    ) -> FunnelMove:
        """Starts a Strip.

        `panels` maps each Panel's name to its cost. By default everyone who is still in takes part, as one side.
        """
        title, worth = as_name(title), None if worth is None else number_of(worth, "worth", 0)
        if not (laid := tuple(Panel(as_name(name), as_cost(cost)) for name, cost in panels.items())):
            raise LedgerError("the Strip has no Panel", 'give one, as in --panel "Defuse the bomb=2"')
        require_distinct([panel.name for panel in laid])

        def start(transaction: Transaction) -> strips.StripStarted:
            exam, found = exam_on(transaction.state), names.sides_called(transaction.state, sides, mode)
            number, in_turn = exam.strip.number + 1 if exam.strip else 1, len(found) > 1 and mode != "solo"
            return strips.StripStarted(exam.number, number, title, laid, found, in_turn, worth, issue=transaction.issue)

        return self._move(timeline, start)

    def roll(
        self, hero: str, ability: str, *, stir: str = "", faces: Sequence[int] = (), timeline: str | None = None
    ) -> FunnelMove:
        used = names.ability_called(ability)

        def roll(transaction: Transaction, exam: Exam, strip: Strip) -> Decision:
            id, dice = hero_called(exam, hero), transaction.draw(stir, tuple(faces))
            return strips.AbilityUsed(exam.number, strip.number, id, used, issue=transaction.issue, draw=dice)

        return self._in_strip(timeline, roll)

    def take(self, hero: str, panel: str, *, says: str = "", timeline: str | None = None) -> FunnelMove:
        def take(transaction: Transaction, exam: Exam, strip: Strip) -> Decision:
            id, name = _hero_and_panel(transaction, hero, panel)
            return strips.PanelTaken(
                exam.number, strip.number, strip.page, id, name, note_of(says, "speech"), issue=transaction.issue
            )

        return self._in_strip(timeline, take)

    def danger(
        self,
        hero: str,
        panel: str,
        *,
        says: str = "",
        stir: str = "",
        faces: Sequence[int] = (),
        timeline: str | None = None,
    ) -> FunnelMove:
        def risk(transaction: Transaction, exam: Exam, strip: Strip) -> Decision:
            (id, name), dice = _hero_and_panel(transaction, hero, panel), transaction.draw(stir, tuple(faces))
            return strips.DangerRisked(
                exam.number,
                strip.number,
                strip.page,
                id,
                name,
                note_of(says, "speech"),
                issue=transaction.issue,
                draw=dice,
            )

        return self._in_strip(timeline, risk)

    def judge(self, hero: str, *, done: bool, timeline: str | None = None) -> FunnelMove:
        """Says whether a partial success completes its Panel."""
        return self._in_strip(
            timeline,
            lambda transaction, exam, strip: strips.PartialJudged(
                exam.number, strip.number, strip.page, hero_called(exam, hero), done, issue=transaction.issue
            ),
        )

    def page(self, *, for_: Sequence[str] = (), timeline: str | None = None) -> FunnelMove:
        """Turns the Page. Where sides take turns, it goes by default to the next side that can do anything."""

        def turn(transaction: Transaction, exam: Exam, strip: Strip) -> Decision:
            _require_judged(exam, strip)
            heroes = heroes_called(transaction.state, for_) or (strip.turn and next_side(exam, strip).heroes)
            return strips.PageTurned(exam.number, strip.number, strip.page + 1, heroes, issue=transaction.issue)

        return self._in_strip(timeline, turn)

    def end(self, *, timeline: str | None = None) -> FunnelMove:
        def end(transaction: Transaction, exam: Exam, strip: Strip) -> Decision:
            _require_judged(exam, strip)
            return strips.StripEnded(exam.number, strip.number, issue=transaction.issue)

        return self._in_strip(timeline, end)

    def panel(self, name: str, cost: int = 1, *, for_: Sequence[str] = (), timeline: str | None = None) -> FunnelMove:
        """Lays out a new Panel, or one that was closed."""
        return self._add(timeline, name, cost, for_, False, ())

    def surprise(
        self,
        name: str,
        cost: int = 1,
        *,
        undoes: Sequence[str] = (),
        for_: Sequence[str] = (),
        timeline: str | None = None,
    ) -> FunnelMove:
        return self._add(timeline, name, cost, for_, True, undoes)

    def _add(
        self, timeline: str | None, name: str, cost: int, for_: Sequence[str], surprise: bool, undoes: Sequence[str]
    ) -> FunnelMove:
        def add(transaction: Transaction, exam: Exam, strip: Strip) -> Decision:
            panel, heroes = Panel(names.spelt_as_in(strip, name), as_cost(cost)), heroes_called(transaction.state, for_)
            undone = names.panels_called(undoes, strip.panel_names())
            return panels.PanelAdded(
                exam.number, strip.number, panel, heroes, surprise, undone, issue=transaction.issue
            )

        return self._in_strip(timeline, add)

    def cost(self, panel: str, cost: int, *, for_: Sequence[str] = (), timeline: str | None = None) -> FunnelMove:
        def set_cost(transaction: Transaction, exam: Exam, strip: Strip) -> Decision:
            priced = Panel(panel_called(panel, strip.panel_names()), as_cost(cost))
            return panels.CostSet(
                exam.number, strip.number, priced, heroes_called(transaction.state, for_), issue=transaction.issue
            )

        return self._in_strip(timeline, set_cost)

    def close(self, panel: str, *, for_: Sequence[str] = (), timeline: str | None = None) -> FunnelMove:
        def close(transaction: Transaction, exam: Exam, strip: Strip) -> Decision:
            name, heroes = panel_called(panel, strip.panel_names()), heroes_called(transaction.state, for_)
            return panels.PanelWithdrawn(exam.number, strip.number, name, heroes, issue=transaction.issue)

        return self._in_strip(timeline, close)

    def propose(self, hero: str, panel: str, *, timeline: str | None = None) -> FunnelMove:
        return self._in_strip(
            timeline,
            lambda transaction, exam, strip: panels.PanelProposed(
                exam.number,
                strip.number,
                hero_called(exam, hero),
                names.spelt_as_in(strip, panel),
                issue=transaction.issue,
            ),
        )

    def allow(self, panel: str, cost: int, *, covers: Sequence[str] = (), timeline: str | None = None) -> FunnelMove:
        """Prices a proposed Panel. Completing it will complete those that it `covers`."""

        def allow(transaction: Transaction, exam: Exam, strip: Strip) -> Decision:
            priced = Panel(panel_called(panel, strip.proposals, "proposed Panel"), as_cost(cost))
            laid = [name for side in strip.sides_of([strip.proposals[priced.name]]) for name in side.panels]
            covered = names.panels_called(covers, laid)
            return panels.ProposalAllowed(exam.number, strip.number, priced, covered, issue=transaction.issue)

        return self._in_strip(timeline, allow)

    def decline(self, panel: str, *, timeline: str | None = None) -> FunnelMove:
        return self._in_strip(
            timeline,
            lambda transaction, exam, strip: panels.ProposalDeclined(
                exam.number,
                strip.number,
                panel_called(panel, strip.proposals, "proposed Panel"),
                issue=transaction.issue,
            ),
        )
