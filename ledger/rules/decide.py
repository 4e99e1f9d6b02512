"""The rules. `decide` is pure: no clock, no I/O, no chance but the dice that it is handed."""

from collections.abc import Sequence

from events.base import Binding, Bookkeeping, Decision, Outcome, Rolling
from events.campaign import (
    CampaignStarted,
    IssueLocked,
    IssueOpened,
    IssueResolved,
    RulesChanged,
    RuleSet,
    SeedCommitted,
    StoryTold,
)
from events.dice import TableRollCalled
from events.disputes import DisputeOpened, DisputeSettled
from events.errors import Refusal
from events.ids import REFEREE
from events.kinds import game_of, kinds_of
from ledger.rules import random_tables
from ledger.rules.checks import require_all_faces_used, require_new_number, require_someone
from ledger.rules.formulas import roll_formula
from ledger.rules.games import rules_in_use, rules_of
from ledger.rules.house_rules import with_rule
from projections.handlers import Handlers
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers(random_tables.deciders)


def decide(state: State, decision: Decision, dice: Dice) -> Sequence[Outcome]:
    if decision.issue != state.issue and not isinstance(decision, Binding):
        raise Refusal(
            f"it is for issue {decision.issue}, and issue {state.issue} is open",
            "see campaign issue show",
        )
    game = game_of(decision.kind)
    outcomes = (rules_of(game).deciders if game else deciders)[type(decision)](state, decision, dice)
    if isinstance(decision, Rolling) and decision.draw.typed:
        require_all_faces_used(decision.draw, outcomes)
    return outcomes


@deciders.on(SeedCommitted, IssueLocked, *(kind for kind in kinds_of(None).values() if issubclass(kind, Bookkeeping)))
def _nothing_follows(_state: State, _decision: Decision, _dice: Dice) -> Sequence[Outcome]:
    return []


@deciders.on(CampaignStarted)
def _start(_state: State, decision: CampaignStarted, _dice: Dice) -> Sequence[Outcome]:
    return [IssueOpened(decision.issue, decision.commitment, decision.due)]


@deciders.on(IssueResolved)
def _resolve(state: State, decision: IssueResolved, dice: Dice) -> Sequence[Outcome]:
    played = [outcome for game in rules_in_use(state) for outcome in game.resolve(state, dice)]
    return [*played, IssueOpened(state.issue + 1, decision.next_commitment, decision.next_due)]


@deciders.on(RuleSet)
def _set_rule(state: State, decision: RuleSet, _dice: Dice) -> Sequence[Outcome]:
    return [RulesChanged(with_rule(state.rules, decision.key, decision.value))]


@deciders.on(StoryTold)
def _tell_story(state: State, decision: StoryTold, _dice: Dice) -> Sequence[Outcome]:
    if not state.first_issue <= decision.for_issue <= state.issue:
        raise Refusal(
            f"there is no issue {decision.for_issue}",
            f"choose from issues {state.first_issue} to {state.issue}",
        )
    require_someone(state, decision.by or REFEREE)
    return []


@deciders.on(TableRollCalled)
def _roll_at_table(state: State, decision: TableRollCalled, dice: Dice) -> Sequence[Outcome]:
    require_someone(state, decision.by)
    address = require_new_number(state, f"table/{decision.by}", decision.number)
    return [roll_formula(decision.formula, f"{state.issue}/{address}", decision.by, dice)]


@deciders.on(DisputeOpened)
def _open_dispute(state: State, decision: DisputeOpened, _dice: Dice) -> Sequence[Outcome]:
    require_someone(state, decision.by or REFEREE)
    if decision.number <= state.last_dispute:
        raise Refusal(f"there has already been a dispute {decision.number}", "open it again")
    return []


@deciders.on(DisputeSettled)
def _settle_dispute(state: State, decision: DisputeSettled, _dice: Dice) -> Sequence[Outcome]:
    if decision.number not in state.open_disputes:
        raise Refusal(f"no dispute {decision.number} is open", "campaign dispute list shows them")
    return []
