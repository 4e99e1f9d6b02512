"""One line of English for each event of In Force."""

from events.base import Event
from events.in_force import actions, levels, sheets
from projections.in_force.sheet_words import TRAINING_WORDS, changes_between
from projections.naming import Naming
from projections.words import agree, because, counted

_SITUATIONS = {"calm": "out of combat", "pressure": "under time pressure", "combat": "in combat"}
_EFFORTS = {"normal": "use {}", "push": "push {} (x5)", "full": "use {} at full power (x50)"}
_STUNTS = {
    "failed": "{who} fails the stunt {what}",
    "first": "{who} pulls off a new stunt, {what}",
    "again": "{who} pulls off the stunt {what}",
    "permanent": "{who} does the stunt {what}, which is permanent and needs no save",
}


def summary(event: Event, name: Naming) -> str | None:
    describers = (_of_sheet, _of_call, _of_action, _of_vitality, _of_pages, _of_choice, _of_training)
    return next(filter(None, (describe(event, name) for describe in describers)), None)


def _of_sheet(event: Event, name: Naming) -> str | None:
    match event:
        case sheets.CharacterAdded(_, sheet):
            return f"A sheet is handed in for {sheet.name}" + (f", played by {sheet.player}" if sheet.player else "")
        case sheets.CharacterJoined(who, level, pages, vitality):
            return f"{name(who)} joins at level {level}, with {counted(pages, 'page')} and {vitality} Vitality"
        case sheets.SheetCorrected(_, before, after, reason):
            return f"The sheet of {before.name} is corrected ({reason}): {'; '.join(changes_between(before, after))}"
        case sheets.SheetFiled(who):
            return f"The corrected sheet of {name(who)} is filed"
        case sheets.CharacterRetired(who):
            return f"{name(who)} retires"
        case sheets.CharacterReturned(who):
            return f"{name(who)} comes out of retirement"
        case sheets.InventionGiven(who, invention, to):
            return f"{name(who)} offers {name.place('invention', invention)} to {name(to)}"
        case sheets.InventionPassed(who, _, invention, to):
            return f"{name(who)} gives the invention {invention} to {name(to)}"
    return None


def _save(save: actions.SaveCalled | actions.SaveRolled) -> str:
    return f"a {save.difficulty.title()} {save.characteristic.title()} save" + (
        f" ({save.purpose})" if save.purpose else ""
    )


def _of_call(event: Event, name: Naming) -> str | None:
    match event:
        case actions.SaveCalled():
            using = f", using {name.place('area', event.area)}" if event.area else ""
            return f"{name(event.character)} tries {_save(event)}{using}"
        case actions.PowerCalled():
            deed = _EFFORTS[event.effort].format(name.place("power", event.power))
            return f"{name(event.character)} sets out to {deed}"
        case actions.StuntCalled():
            return f'{name(event.character)} tries the stunt "{event.name}" with {name.place("power", event.power)}'
    return None


def _of_action(event: Event, name: Naming) -> str | None:
    match event:
        case actions.SaveRolled():
            helped = f", with +{event.bonus} from {event.area}" if event.area else ""
            numbers = f"rolled {event.face}, needing {event.needs} or less{helped}"
            return f"{name(event.character)} {'makes' if event.passed else 'fails'} {_save(event)}: {numbers}"
        case actions.PowerUsed(who, power, "normal"):
            return f"{name(who)} uses {power}"
        case actions.PowerUsed(who, power, effort, situation, automatic, worked):
            deed = f"{_EFFORTS[effort].format(power)} {_SITUATIONS[situation]}"
            if automatic:
                deed += ", with no save needed"
            return f"{name(who)} {'manages' if worked else 'fails'} to {deed}"
        case actions.StuntTried():
            return _STUNTS[event.result].format(who=name(event.character), what=f'"{event.name}" ({event.power_name})')
    return None


def _of_vitality(event: Event, name: Naming) -> str | None:
    match event:
        case actions.Rested(who, vitality):
            rests = f"{name.all(who)} {agree(who, 'rests', 'rest')}" if who else "Everyone rests"
            return f"{rests}, {f'for up to {vitality}' if vitality else 'back to full'} Vitality"
        case actions.Drained(who, vitality, reason):
            return f"The referee drains {name(who)} of {vitality} Vitality: {reason}"
        case actions.VitalityChanged(who, change, left, cause, note):
            how = {
                "power": f"pays {-change} Vitality for {note}",
                "rest": f"regains {change} Vitality",
                "drain": f"loses {-change} Vitality ({note})",
                "correction": f"gets {change:+} Vitality by the correction",
            }
            return f"{name(who)} {how[cause]}, and has {left}"
    return None


def _of_pages(event: Event, name: Naming) -> str | None:
    match event:
        case levels.SceneCredited(who, pages, scene):
            return f"{counted(pages, 'page')} for {name.all(who)}" + because(scene)
        case levels.PagesGained(who, pages, total, scene):
            where = f' for "{scene}"' if scene else ""
            return f"{name(who)} earns {counted(pages, 'page')}{where}, and has {total:,}"
        case levels.CharacterAbsent(who):
            return f"{name(who)} is not in play, and is left out"
        case levels.LevelChanged(who, level, training):
            return f"{name(who)} {'reaches' if training > 0 else 'goes back to'} level {level}"
    return None


def _of_choice(event: Event, name: Naming) -> str | None:
    match event:
        case levels.BasicTrained(who, characteristic):
            return f"{name(who)} trains to bring {characteristic.title()} up to 12"
        case levels.CharacteristicTrained(who, characteristic):
            return f"{name(who)} trains for +1 {characteristic.title()}"
        case levels.InterestTrained(who, _, interest):
            return f"{name(who)} trains for an Interest in {interest}"
        case levels.KnowledgeTrained(who, area):
            return f"{name(who)} trains for +1 in {name.place('area', area)}"
        case levels.StuntTrained(who, _, stunt):
            return f'{name(who)} trains in the stunt "{name.place("stunt", stunt)}"'
        case levels.InventionTrained(who, _, invention):
            return f"{name(who)} works on the invention {invention}"
        case levels.SizeTrained(who, change):
            return f"{name(who)} trains for {change:+} Size"
    return None


def _of_training(event: Event, name: Naming) -> str | None:
    match event:
        case levels.TrainingSpent(who, training):
            return f"{name(who)} uses up one {TRAINING_WORDS[training]}"
        case levels.CharacteristicRaised(who, characteristic, before, after):
            return f"{name(who)} raises {characteristic.title()} from {before} to {after}"
        case levels.KnowledgeGained(who, _, area, bonus, True):
            return f"{name(who)} takes up {area.name} as an Interest, at +{bonus}"
        case levels.KnowledgeGained(who, _, area, bonus):
            return f"{name(who)} raises {area.name} to +{bonus}"
        case levels.StuntMastered(who, _, _, stunt):
            return f'{name(who)} makes the stunt "{stunt}" permanent'
        case levels.InventionMade(who, _, invention):
            return f"{name(who)} makes the invention {invention} permanent"
        case levels.SizeChanged(who, before, after):
            return f"{name(who)} goes from Size {before} to {after}"
    return None
