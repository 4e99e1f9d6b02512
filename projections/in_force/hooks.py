"""In Force, as the core's views see it."""

from events.in_force import actions, levels, sheets
from projections.games import Balance, Hooks, comparing
from projections.in_force import chronicle, views
from projections.in_force.decisions import DECISIONS
from projections.in_force.state import Cast
from projections.in_force.summaries import summary
from projections.movements import tracing

HOOKS = Hooks(
    title="In Force",
    view=views.characters,
    summary=summary,
    people=lambda state: {id: character.name for id, character in state.of(Cast).characters.items()},
    differences=comparing(views.standing),
    news=(
        *chronicle.MILESTONES,
        actions.SaveRolled, actions.PowerUsed, actions.StuntTried, actions.Rested, actions.Drained,
        levels.SceneCredited,
    ),
    details=(
        sheets.CharacterAdded, sheets.SheetFiled, sheets.InventionGiven,
        actions.SaveCalled, actions.PowerCalled, actions.StuntCalled,
        levels.BasicTrained, levels.CharacteristicTrained, levels.InterestTrained, levels.KnowledgeTrained,
        levels.StuntTrained, levels.InventionTrained, levels.SizeTrained, levels.TrainingSpent,
    ),
    next_move=lambda state: views.characters(state).next,
    purposes={"save": "to save", "stunt": "for a stunt", "push": "to push a power", "full": "for full power"},
    results=(levels.LevelChanged,),
    interventions=(sheets.SheetCorrected, actions.Drained),
    words=(
        "after", "area", "before", "characteristic", "difficulty", "effort", "expertise", "invention", "note",
        "power", "power_name", "scene", "sheet", "situation", "stunt", "training",
    ),
    decisions=DECISIONS,
    balances={
        "pages": Balance(tracing(chronicle.pages_after, summary)),
        "vitality": Balance(tracing(chronicle.vitality_after, summary)),
    },
)  # fmt: skip
