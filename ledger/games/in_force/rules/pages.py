"""Pages, and the levels that they bring."""

from collections.abc import Sequence

from events import limits
from events.base import Outcome
from events.errors import Refusal
from events.in_force.levels import LevelChanged, PagesGained, SceneCredited
from events.in_force.rules import Rules
from ledger.games.in_force.rules.lookup import company_of
from projections.handlers import Handlers
from projections.in_force.measures import level_for
from projections.in_force.state import Character
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


@deciders.on(SceneCredited)
def _credit(state: State, decision: SceneCredited, _dice: Dice) -> Sequence[Outcome]:
    (present, absent), rules = company_of(state, decision.characters), state.rules.of(Rules)
    outcomes: list[Outcome] = [*absent]
    for character in present:
        if (total := character.sheet.pages + decision.pages) > limits.AMOUNT:
            raise Refusal(f"{character.name} would be past the limit of {limits.AMOUNT:,} pages", "credit fewer")
        outcomes.append(PagesGained(character.id, decision.pages, total, decision.scene))
        outcomes += level_change(character, total, rules)
    return outcomes


def level_change(character: Character, pages: int, rules: Rules) -> list[LevelChanged]:
    """The change of level that a new total of pages brings, if any.

    The level moves only in the same direction as the pages, so a harsher table of levels takes none away.
    """
    gained = level_for(pages, rules) - character.level
    moves = gained * (pages - character.sheet.pages) > 0
    return [LevelChanged(character.id, character.level + gained, gained)] if moves else []
